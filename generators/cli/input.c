#include "cli/input.h"

#include "base/scanner.h"

#include <ctype.h>
#include <inttypes.h>
#include <unistd.h>

enum { HEADER_SEARCH_LINES = 100 };

/* The last is KnotInfo's. It comes last because grids and values are full of it. */
static const char delimiters[] = ",;\t|";

static uint32_t next_letter(Scanner *name)
{
    uint32_t code = scanner_next(name);
    while (code != 0 && code < 0x80 && strchr(" \t\n_-", (int)code) != NULL) {
        code = scanner_next(name);
    }
    return code < 0x80 ? (uint32_t)tolower((int)code) : code;
}

static bool same_name(const char *a, const char *b)
{
    Scanner first = scanner_start(a);
    Scanner second = scanner_start(b);
    for (uint32_t code = next_letter(&first); code == next_letter(&second);
         code = next_letter(&first)) {
        if (code == 0) {
            return true;
        }
    }
    return false;
}

static bool record_has_name(const Record *record, const char *name)
{
    for (size_t i = 0; i < record->cells.count && record->fault == NULL; i++) {
        if (same_name(record_text(record, i), name)) {
            return true;
        }
    }
    return false;
}

static bool is_among_names(const Record *record, const char *const *names, size_t *rank)
{
    for (*rank = 0; names != NULL && names[*rank] != NULL; ++*rank) {
        if (record_has_name(record, names[*rank])) {
            return true;
        }
    }
    return false;
}

/* A line that may be the header. */
typedef struct {
    const char *name; /* NULL until one is found */
    LinePlace place;
    char delimiter;
    size_t names; /* how many of its cells are not empty */
} Candidate;

static size_t count_names(const Record *record)
{
    size_t count = 0;
    for (size_t i = 0; i < record->cells.count; i++) {
        count += record_text(record, i)[0] != '\0';
    }
    return count;
}

static bool is_better(const Candidate *candidate, const Candidate *other)
{
    return candidate->names > other->names;
}

/* Tries each delimiter on the line at the present place. The one that yields most names wins. */
static Status try_line(Candidate *candidate, Input *input, const char *const *names, Error *error)
{
    *candidate = (Candidate){.place = input->lines.place};
    Status status = STATUS_OK;
    for (const char *at = delimiters; *at != '\0' && status == STATUS_OK; at++) {
        status = record_read(&input->record, &input->lines, *at, error);
        input->lines.place = candidate->place;
        size_t rank = 0;
        if (status == STATUS_OK && is_among_names(&input->record, names, &rank)) {
            const Candidate found = {names[rank], candidate->place, *at,
                                     count_names(&input->record)};
            *candidate = is_better(&found, candidate) ? found : *candidate;
        }
    }
    return status;
}

/* Finds the first line with one of the names. A line with that name alone may be a title, so it
 * yields to a later one with more names. */
static Status search(Candidate *header, Input *input, const char *const *names, Error *error)
{
    /* Someone who is typing expects an answer to each line. */
    const uint64_t most_lines = isatty(fileno(input->lines.stream)) ? 1 : HEADER_SEARCH_LINES;
    input->lines.place = (LinePlace){0};
    const char *line = "";
    Status status = STATUS_OK;
    while (status == STATUS_OK && line != NULL && header->names < 2 &&
           input->lines.place.number < most_lines) {
        Candidate candidate;
        status = try_line(&candidate, input, names, error);
        if (is_better(&candidate, header)) {
            *header = candidate;
        }
        if (status == STATUS_OK) {
            status = lines_next(&line, &input->lines, error);
        }
    }
    input->lines.place = (LinePlace){0};
    return status;
}

static Status refuse_missing_column(Input *input, const char *name, Error *error)
{
    const char *line = NULL;
    const Status status = lines_next(&line, &input->lines, error);
    return status != STATUS_OK
               ? status
               : error_set(error, STATUS_BAD_INPUT, "%s has no column '%s'; its first line is: %s",
                           input->lines.name, name, line == NULL ? "" : line);
}

static Status adopt_header(Input *input, const Candidate *header, Error *error)
{
    input->has_header = true;
    input->lines.place = header->place;
    const Status status = record_read(&input->record, &input->lines, header->delimiter, error);
    if (status != STATUS_OK) {
        return status;
    }
    /* With one column nothing needs dividing, and users leave the commas in a cell unquoted. */
    if (input->record.cells.count > 1) {
        input->delimiter = header->delimiter;
    }
    for (size_t i = 0; i < input->record.cells.count; i++) {
        cell_list_append(&input->columns, ROW(cell_text(record_text(&input->record, i))));
    }
    return input->columns.bytes.failed
               ? error_no_memory(error)
               : input_find_column(&input->argument, input, header->name, error);
}

Status input_open(Input *input, const char *path, const InputWishes *wishes, Error *error)
{
    *input = (Input){.delimiter = RECORD_UNDIVIDED};
    Status status = lines_open(&input->lines, path, error);
    if (status != STATUS_OK) {
        return status;
    }
    Candidate header = {0};
    if (wishes->binary != NULL && lines_skip_signature(&input->lines, wishes->binary->signature)) {
        input->binary = wishes->binary;
    } else {
        status = search(&header, input, (const char *const[]){wishes->column, NULL}, error);
        if (status == STATUS_OK && header.name == NULL) {
            status = wishes->is_required ? refuse_missing_column(input, wishes->column, error)
                                         : search(&header, input, wishes->aliases, error);
        }
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (header.name != NULL) {
        return adopt_header(input, &header, error);
    }
    cell_list_append(&input->columns, ROW(cell_text(wishes->column)));
    return cell_list_status(&input->columns, error);
}

void input_close(Input *input)
{
    lines_close(&input->lines);
    cell_list_free(&input->columns);
    record_free(&input->record);
    text_free(&input->scratch);
}

Status input_find_column(size_t *place, const Input *input, const char *name, Error *error)
{
    *place = input->columns.count;
    for (size_t i = 0; i < input->columns.count; i++) {
        if (!same_name(cell_list_at(&input->columns, i).bytes, name)) {
            continue;
        }
        if (*place < i) {
            return error_set(error, STATUS_BAD_INPUT,
                             "%s, line %" PRIu64 ": columns %zu and %zu are both named '%s'; "
                             "rename one",
                             input->lines.name, input->record.line, *place + 1, i + 1, name);
        }
        *place = i;
    }
    return STATUS_OK;
}

void input_locate(const Input *input, uint64_t row_number, const char *column, Error *error)
{
    const char *const unit = input->binary != NULL ? "object" : "line";
    if (column == NULL || !input->has_header) {
        error_locate(error, "%s, %s %" PRIu64, input->lines.name, unit, row_number);
    } else {
        error_locate(error, "%s, %s %" PRIu64 ", column %s", input->lines.name, unit, row_number,
                     column);
    }
}

static Status next_binary(InputRow *row, Input *input, Error *error)
{
    text_reset(&input->scratch);
    row->number = ++input->binary_count;
    const Status status =
        input->binary->read(&input->scratch, &input->binary_state, input->lines.stream, error);
    if (status != STATUS_OK) {
        input_locate(input, row->number, NULL, error);
        return status;
    }
    row->found = input->scratch.length > 0;
    cell_list_append(&row->cells, ROW(cell_text(text_string(&input->scratch))));
    return text_status(&input->scratch, error);
}

/* Files that were joined end to end repeat their header. */
static bool repeats_header(const Input *input)
{
    for (size_t i = 0; i < input->columns.count; i++) {
        if (!same_name(record_text(&input->record, i), cell_list_at(&input->columns, i).bytes)) {
            return false;
        }
    }
    return input->has_header;
}

/* Copies the record into the row. Cells beyond the header's join the last, so nothing is lost. */
static void fill_row(InputRow *row, Input *input)
{
    const Record *const record = &input->record;
    const size_t count = input->columns.count;
    const bool overflows = !record_is_blank_from(record, count);
    for (size_t i = 0; i + 1 < count; i++) {
        cell_list_append(&row->cells, ROW(cell_text(record_text(record, i))));
    }
    text_reset(&input->scratch);
    text_append(&input->scratch, record_text(record, count - 1));
    for (size_t i = count; overflows && i < record->cells.count; i++) {
        text_format(&input->scratch, "%c%s", input->delimiter, record_text(record, i));
    }
    cell_list_append(&row->cells, ROW(cell_text(text_string(&input->scratch))));

    if (record->fault != NULL) {
        error_write(&row->fault, STATUS_BAD_INPUT, "%s", record->fault);
    } else if (overflows) {
        error_write(&row->fault, STATUS_BAD_INPUT,
                    "the row has %zu cells and the header %zu; put double quotes round a cell "
                    "that holds the delimiter '%c'",
                    record->cells.count, count, input->delimiter);
    }
}

static Status next_text(InputRow *row, Input *input, Error *error)
{
    const Record *const record = &input->record;
    do {
        lines_forget(&input->lines);
        const Status status = record_read(&input->record, &input->lines, input->delimiter, error);
        if (status != STATUS_OK || !record->found) {
            return status;
        }
    } while (record_is_blank_from(record, 0) || repeats_header(input));
    row->found = true;
    row->number = record->line;
    fill_row(row, input);
    return text_status(&input->scratch, error);
}

Status input_next(InputRow *row, Input *input, Error *error)
{
    row->found = false;
    row->fault.status = STATUS_OK;
    cell_list_reset(&row->cells);
    const Status status =
        input->binary != NULL ? next_binary(row, input, error) : next_text(row, input, error);
    return status == STATUS_OK ? cell_list_status(&row->cells, error) : status;
}
