#include "base/cell_list.h"

#include "base/array.h"

#include <stdlib.h>

static bool has_bytes(Cell cell)
{
    return cell.kind == CELL_TEXT || cell.kind == CELL_BLOB;
}

void cell_list_free(CellList *list)
{
    free(list->cells);
    text_free(&list->bytes);
    *list = (CellList){0};
}

void cell_list_reset(CellList *list)
{
    list->count = 0;
    text_reset(&list->bytes);
}

void cell_list_append(CellList *list, const Cell *cells, size_t count)
{
    if (!ARRAY_RESERVE(list->cells, list->capacity, list->count + count)) {
        list->bytes.failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Cell cell = cells[i];
        if (has_bytes(cell)) {
            const size_t offset = list->bytes.length;
            text_append_bytes(&list->bytes, cell.bytes, cell.length);
            text_append_char(&list->bytes, '\0');
            cell.integer = (int64_t)offset;
        }
        list->cells[list->count++] = cell;
    }
}

Cell cell_list_at(const CellList *list, size_t index)
{
    if (index >= list->count || list->bytes.failed) {
        return cell_null();
    }
    Cell cell = list->cells[index];
    if (has_bytes(cell)) {
        cell.bytes = list->bytes.bytes + cell.integer;
    }
    return cell;
}

Status cell_list_status(const CellList *list, Error *error)
{
    return text_status(&list->bytes, error);
}
