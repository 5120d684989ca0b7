# What the compile, test and pipeline rules share. V=1 shows the commands.

MAKEFLAGS += --no-builtin-rules --no-print-directory $(if $(V),,--silent)
.DELETE_ON_ERROR:
.PHONY: FORCE

# $(call quote,TEXT): one word for the shell, whatever TEXT holds.
quote = '$(subst ','\'',$1)'

# $(call announce,VERB,OBJECT): the first line of a recipe; also makes the target's folder.
announce = @mkdir -p $(@D) && printf '%-8s %s\n' $1 $(call quote,$2)

same = $(and $(findstring x$1,x$2),$(findstring x$2,x$1))

# $(eval $(call remember,FILE,TEXT)): Make does not see a changed variable, so a rule depends on a
# FILE that holds TEXT and is rewritten only when TEXT changes.
define remember
$1: $(if $(call same,$(strip $(file <$1)),$(strip $2)),,FORCE)
	@mkdir -p $$(@D) && printf '%s\n' $(call quote,$(strip $2)) >$$@.tmp && mv $$@.tmp $$@
endef
