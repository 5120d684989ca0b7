# How a stage becomes rules. The files of stages/ declare the stages and their sizes by profile.

RESIDUES := $(call sizes,0,$(call plus,$(SHARDS),-1))

# $(call parts_of,STAGE,SIZES)
parts_of = $(foreach size,$2,$(RESIDUES:%=$(PARTS)/$1/$(size).%-of-$(SHARDS).db))

# In the recipe of the part SIZE.RES-of-MOD.db:
part_size = $(basename $*)
part_shard = $(subst -of-,/,$(patsubst .%,%,$(suffix $*)))

# A program's checksum counts among its settings, because a package's files carry old dates.
checksum = $(firstword $(shell cksum $1 2>/dev/null))

# $(eval $(call stage,NAME,TOPIC,SIZES,OPTIONS)): a part for each size and shard. They are made
# again when the program, its options or its topic's tables change. The merge loads parts in the
# order declared. Options that differ by size go in a target-specific MORE_OPTIONS.
define stage
SETTINGS_FILES += $(PARTS)/$1/settings
shard/$1/%: $(foreach size,$3,$(PARTS)/$1/$(size).%-of-$(SHARDS).db) ;
PART_SETS += $(addprefix $1/,$3)
ALL_PARTS += $(call parts_of,$1,$3)
$(call remember,$(PARTS)/$1/settings,$4 $(call checksum,$(LIBEXEC)/$1))
$(call parts_of,$1,$3): $(PARTS)/$1/%.db: $(LIBEXEC)/$1 $(PARTS)/$1/settings \
    $(SCHEMA)/core/tables.sql $(wildcard $(SCHEMA)/$2/tables.sql $(SCHEMA)/$2/staging.sql)
ifdef SURVEY
	echo $1 $$(firstword $$(subst /, ,$$(part_shard)))
else
	$(LIBEXEC)/$1 --size $$(part_size) --shard $$(part_shard) --threads $(THREADS) \
	  --out $$@ $4 $$(MORE_OPTIONS)
endif
endef
