#include "cli/illustration.h"

enum { MOST_FORMATS = 32 };

Status report_format_read(ReportFormat *format, const Arguments *arguments, Error *error)
{
    const char *names[MOST_FORMATS] = {0};
    size_t tables = 0;
    for (; table_format_names[tables] != NULL; tables++) {
        names[tables] = table_format_names[tables];
    }
    names[tables + PICTURE_SVG] = "svg";
    names[tables + PICTURE_TIKZ] = "tikz";
    size_t index = 0;
    const Status status = arguments_choice(&index, arguments, "format", names, error);
    *format = index < tables
                  ? (ReportFormat){.table = (TableFormat)index}
                  : (ReportFormat){.is_picture = true, .picture = (PictureFormat)(index - tables)};
    return status;
}

Status illustration_draw(Report *report, Illustrator *illustrate, const Arguments *request,
                         Status status, Error *error)
{
    ReportFormat format;
    Error failure;
    const bool has_position =
        status == STATUS_OK || (status == STATUS_LIMIT && report->results.count > 0);
    if (!has_position || report_format_read(&format, request, &failure) != STATUS_OK ||
        !format.is_picture) {
        return status;
    }
    Status drawing = report_status(report, &failure);
    if (drawing == STATUS_OK) {
        Figure figure = figure_start(format.picture);
        illustrate(&figure, report, request);
        drawing = figure_write(&report->picture, &figure, &failure);
        figure_free(&figure);
    }
    if (status == STATUS_OK && drawing != STATUS_OK) {
        *error = failure;
        error_locate(error, "the picture");
        return drawing;
    }
    return status;
}

void illustration_print(const Report *report, PictureFormat format, bool is_in_file)
{
    if (report->picture.length == 0 && is_in_file) {
        puts(format == PICTURE_SVG ? "<!-- This row has no picture. -->"
                                   : "% This row has no picture.");
    }
    fputs(text_string(&report->picture), stdout);
    /* To TeX a blank line starts a new paragraph, which puts the next picture below. */
    fputs(is_in_file && format == PICTURE_TIKZ ? "\n" : "", stdout);
}
