# Compiles the programs into BUILD, laid out as an installation is. Run from the project's root.
#
# Each folder of generators/ becomes an archive. A stage links only its own family's, so editing
# one family leaves the other families' programs, and therefore their parts, untouched.

BUILD ?= out
OBJ := $(BUILD)/obj

include generators/pipeline/common.mk
include generators/build/flags.mk

FAMILIES := domineering dots shadows

objects = $(patsubst %.c,$(OBJ)/%.o,$1)
archives = $(foreach folder,$1,$(OBJ)/generators/$(folder).a)
# A file that holds a program's main is named main.c or NAME_stage.c.
members = $(filter-out %/main.c %_stage.c,$(wildcard $1/*.c))
stage_programs = $(patsubst %_stage.c,$(BUILD)/libexec/cgatlas/%,$(notdir $(wildcard $1/*_stage.c)))

FOLDERS := base values $(FAMILIES) console store sql publish verify stages $(FAMILIES:%=stages/%) cli
CORE_ARCHIVES := $(call archives,$(FAMILIES) values base)
ALL_ARCHIVES := $(call archives,cli verify $(FAMILIES:%=stages/%) stages publish store sql console) $(CORE_ARCHIVES)

STAGE_PROGRAMS := $(foreach folder,stages $(FAMILIES:%=stages/%),\
                    $(call stage_programs,generators/$(folder)))
SHARED := $(addprefix $(BUILD)/share/cgatlas/,schema notebooks pipeline)

.PHONY: programs
programs: $(BUILD)/bin/cgatlas $(BUILD)/lib/cgatlas.so $(STAGE_PROGRAMS) $(SHARED)

$(eval $(call remember,$(OBJ)/flags,$(COMPILE) $(LINK)))

$(OBJ)/generators/%.o: generators/%.c $(OBJ)/flags
	$(call announce,compile,$<)
	$(COMPILE) $(WARNINGS) -MMD -MP -MT $@ -MF $(@:.o=.d) -c -o $@.tmp $< && mv $@.tmp $@

# The list of members is remembered, so that deleting a source file rebuilds its archive.
define archive
$(call remember,$(OBJ)/$1.members,$2)
$(OBJ)/$1.a: $(call objects,$2) $(OBJ)/$1.members
	rm -f $$@.tmp && $(AR) rcs $$@.tmp $$(filter %.o,$$^) && mv $$@.tmp $$@
endef
$(foreach folder,$(FOLDERS:%=generators/%),\
  $(eval $(call archive,$(folder),$(call members,$(folder)))))

define link
$(call announce,link,$@)
$(LINK) -o $@.tmp $^ $1 $(LIBRARIES) && mv $@.tmp $@
endef

$(BUILD)/bin/cgatlas: $(OBJ)/generators/cli/main.o $(ALL_ARCHIVES)
	$(call link)

# The extension reaches SQLite through its host, so it must not bring a copy of its own. It stays
# mapped, because SQLite unloads one that fails to start even if it has registered some functions.
$(BUILD)/lib/cgatlas.so: LIBRARIES := $(filter-out -lsqlite3,$(LIBRARIES))
$(BUILD)/lib/cgatlas.so: $(call objects,$(wildcard generators/sql/*.c)) $(CORE_ARCHIVES)
	$(call link,-shared -z defs -z nodelete)

define stages_of
$(call stage_programs,generators/$1): $(BUILD)/libexec/cgatlas/%: \
    $(OBJ)/generators/$1/%_stage.o $(call archives,$2)
	$$(call link)
endef
$(eval $(call stages_of,stages/domineering,stages/domineering stages store console domineering values base))
$(eval $(call stages_of,stages/dots,stages/dots stages store console dots base))
$(eval $(call stages_of,stages/shadows,stages/shadows stages store console shadows base))
$(eval $(call stages_of,stages,stages publish store sql console $(FAMILIES) values base))

$(BUILD)/share/cgatlas/schema $(BUILD)/share/cgatlas/notebooks:
	mkdir -p $(@D) && ln -sfnr $(@F) $@
$(BUILD)/share/cgatlas/pipeline:
	mkdir -p $(@D) && ln -sfnr generators/pipeline $@

-include $(wildcard $(FOLDERS:%=$(OBJ)/generators/%/*.d))
