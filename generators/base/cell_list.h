/* A list of cells that owns their bytes. Start from `CellList list = {0}`; end with
 * cell_list_free. Like Text, it remembers running out of memory until cell_list_status asks. */
#ifndef CGATLAS_BASE_CELL_LIST_H
#define CGATLAS_BASE_CELL_LIST_H

#include "base/cell.h"
#include "base/text.h"

typedef struct {
    size_t count;
    Cell *cells; /* a text or blob keeps its offset into `bytes`, since those may move */
    size_t capacity;
    Text bytes;
} CellList;

void cell_list_free(CellList *list);

/* Empties the list, keeping its memory. */
void cell_list_reset(CellList *list);

void cell_list_append(CellList *list, const Cell *cells, size_t count);

/* Valid until the list changes. Past the end, the cell is null. */
Cell cell_list_at(const CellList *list, size_t index);

Status cell_list_status(const CellList *list, Error *error);

#endif
