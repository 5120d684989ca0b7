# The pipeline: parts, then the catalogue, then what is published from it.
#
# It needs no compiler, so an installed copy runs it too. It finds the programs and the data from
# its own place, PREFIX/share/cgatlas/pipeline/.

SELF := $(lastword $(MAKEFILE_LIST))
HERE := $(patsubst %/,%,$(dir $(SELF)))
SHARE := $(patsubst %/pipeline,%,$(HERE))
ROOT := $(patsubst %/share/cgatlas,%,$(SHARE))
LIBEXEC := $(ROOT)/libexec/cgatlas
SCHEMA := $(SHARE)/schema
NOTEBOOKS := $(SHARE)/notebooks

include $(HERE)/common.mk

OUT ?= out
PROFILE ?= standard
SHARDS ?= 1
ENGINE ?= local
ifndef THREADS
THREADS := $(shell nproc)
endif

PARTS := $(OUT)/parts
CATALOGUE := $(OUT)/catalogue.db

# $(call by_profile,QUICK,STANDARD,DEEP)
by_profile = $(strip $(if $(filter quick,$(PROFILE)),$1,$(if $(filter deep,$(PROFILE)),$3,$2)))
ifneq ($(filter quick standard deep,$(PROFILE)) $(words $(PROFILE)),$(PROFILE) 1)
$(error PROFILE is quick, standard or deep, not '$(PROFILE)')
endif

ifneq ($(filter local slurm,$(ENGINE)) $(words $(ENGINE)),$(ENGINE) 1)
$(error ENGINE is local or slurm, not '$(ENGINE)')
endif

# $(call whole_numbers,VARIABLE...): stops unless each variable holds one.
whole_numbers = $(foreach name,$1,\
  $(if $(shell case $(call quote,$($(name))) in (''|*[!0-9]*|???????*) echo bad;; esac),\
    $(error $(name) is a whole number below a million, not '$($(name))')))
$(call whole_numbers,THREADS SHARDS)
ifneq ($(filter 0%,$(THREADS) $(SHARDS)),)
$(error THREADS and SHARDS are at least 1)
endif

# Arithmetic on sizes: $(call sizes,3,5) is "3 4 5", and $(call plus,5,-2) is 3.
sizes = $(shell seq $1 $2)
plus = $(shell echo $$(($1 + $2)))
least = $(shell echo $$(($1 < $2 ? $1 : $2)))
greatest = $(shell echo $$(($1 > $2 ? $1 : $2)))

include $(HERE)/stages.mk
include $(sort $(wildcard $(HERE)/stages/*.mk))
include $(HERE)/publish.mk
include $(HERE)/site.mk

$(eval $(call remember,$(PARTS)/list,$(SHARDS) $(PART_SETS)))

$(CATALOGUE): $(ALL_PARTS) $(PARTS)/list $(LIBEXEC)/merge \
              $(filter-out $(SCHEMA)/exports/%,$(wildcard $(SCHEMA)/*/*.sql))
	$(LIBEXEC)/merge --parts $(PARTS) --shards $(SHARDS) --damaged $(PARTS)/damaged \
	  --out $@ $(PART_SETS)

.DEFAULT_GOAL := all
.PHONY: all catalogue parts settings slurm

all:
	+sh $(HERE)/packages.sh require pipeline
	+$(MAKE) -f $(SELF) catalogue
	+$(MAKE) -f $(SELF) -j$(THREADS) published

# A merge that finds damaged parts deletes them, and then a second pass computes those again.
catalogue:
	+$(compute_and_merge) || { rm $(PARTS)/damaged 2>/dev/null && \
	  echo "Computing the damaged parts again." && $(compute_and_merge); }

# Here, stages run one at a time, because each uses every thread.
compute_and_merge = $(if $(filter slurm,$(ENGINE)),$(MAKE) -f $(SELF) slurm &&) \
                    $(MAKE) -f $(SELF) $(CATALOGUE)

# The steps of slurm.sh. With SURVEY=1, `parts` only names the stage and shard of each one missing.
settings: $(SETTINGS_FILES)
parts: $(ALL_PARTS)

slurm: settings
	sh $(HERE)/slurm.sh $(SELF) $(PARTS)/slurm $(call quote,$(MAKEOVERRIDES)) \
	  $(call quote,$(value SBATCH_OPTIONS)) $(if $(filter-out file,$(origin THREADS)),$(THREADS))
