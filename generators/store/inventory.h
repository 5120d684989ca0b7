/* The catalogue's record of its own contents: for each table, its number of rows and a digest.
 *
 * The digest is the sum, modulo 2^64, of a hash of each row, so it does not depend on the order of
 * rows or the layout of pages. Two builds agree exactly when their inventories do, barring a
 * collision. It shows accidents, not forgery: whoever edits a table can edit the inventory. */
#ifndef CGATLAS_STORE_INVENTORY_H
#define CGATLAS_STORE_INVENTORY_H

#include "store/database.h"

/* Fills the table `inventory` from all the others. */
Status inventory_take(sqlite3 *database, Error *error);

/* Fails, naming the first table that differs from its record. `*rows` counts the rows read. */
Status inventory_check(uint64_t *rows, sqlite3 *database, Error *error);

#endif
