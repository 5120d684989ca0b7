# What is published from the catalogue: a CSV file for each query of schema/exports/, and a chart
# for each script of notebooks/charts/.

EXPORTS := $(basename $(notdir $(wildcard $(SCHEMA)/exports/*.sql)))
CSV_FILES := $(EXPORTS:%=$(OUT)/csv/%.csv)

CHARTS := $(basename $(notdir $(wildcard $(NOTEBOOKS)/charts/*.gp)))
CHART_FILES := $(foreach format,svg pdf png,$(CHARTS:%=$(OUT)/charts/%.$(format)))

.PHONY: published spreadsheets
published: $(CSV_FILES) $(CHART_FILES)
spreadsheets: $(EXPORTS:%=$(OUT)/spreadsheets/%.csv)

# A stage's file adds NAME=INTEGER to EXPORT_SETTINGS, and a query uses it as :NAME.
$(eval $(call remember,$(PARTS)/export_settings,$(EXPORT_SETTINGS)))

define export_as
$(OUT)/$1/%.csv: $(SCHEMA)/exports/%.sql $(CATALOGUE) $(LIBEXEC)/export $(PARTS)/export_settings
	$$(call announce,export,$$@)
	$(LIBEXEC)/export --db $(CATALOGUE) --query $$< --format $2 --out $$@ $(EXPORT_SETTINGS)
endef
$(eval $(call export_as,csv,csv))
$(eval $(call export_as,spreadsheets,spreadsheet))

$(OUT)/charts/%.svg $(OUT)/charts/%.pdf $(OUT)/charts/%.png: $(NOTEBOOKS)/charts/%.gp \
    $(CSV_FILES) $(wildcard $(NOTEBOOKS)/charts/theme/*) $(HERE)/chart.sh
	$(call announce,chart,$(OUT)/charts/$*)
	sh $(HERE)/chart.sh $< $(OUT)/csv $(OUT)/charts/$* svg pdf png
