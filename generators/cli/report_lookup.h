/* Reads a report back by name. What it does not hold is null, or an empty list. */
#ifndef CGATLAS_CLI_REPORT_LOOKUP_H
#define CGATLAS_CLI_REPORT_LOOKUP_H

#include "cli/report.h"

Cell report_get(const Report *report, const char *name);

size_t report_list_length(const Report *report, const char *list);
Cell report_list_cell(const Report *report, const char *list, size_t row, const char *column);

#endif
