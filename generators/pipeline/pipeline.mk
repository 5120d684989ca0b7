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

$(eval $(call remember,$(PARTS)/list,$(SHARDS) $(PART_SETS)))

$(CATALOGUE): $(ALL_PARTS) $(PARTS)/list $(LIBEXEC)/merge \
              $(filter-out $(SCHEMA)/exports/%,$(wildcard $(SCHEMA)/*/*.sql))
	$(LIBEXEC)/merge --parts $(PARTS) --shards $(SHARDS) --damaged $(PARTS)/damaged \
	  --out $@ $(PART_SETS)

.DEFAULT_GOAL := all
.PHONY: all catalogue

all: catalogue
	+@$(MAKE) -f $(SELF) -j$(THREADS) published

# Stages run one at a time, because each uses every thread. A merge that finds damaged parts
# deletes them, and then a second pass computes those again.
catalogue:
	+@$(MAKE) -f $(SELF) $(CATALOGUE) || { rm $(PARTS)/damaged 2>/dev/null && \
	  echo "Computing the damaged parts again." && $(MAKE) -f $(SELF) $(CATALOGUE); }
