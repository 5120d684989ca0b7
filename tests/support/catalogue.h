/* Queries, with the extension's functions built in, of the `quick` catalogue or of none. */
#ifndef CGATLAS_TESTS_SUPPORT_CATALOGUE_H
#define CGATLAS_TESTS_SUPPORT_CATALOGUE_H

#include "store/database.h"

const char *catalogue_path(void);

/* The result of the statements, with "," between cells and ";" between rows, or "error: " and the
 * message. It is valid until the next query. */
const char *query_database(sqlite3 *database, const char *sql);
const char *query_catalogue(const char *sql);
const char *query_functions(const char *sql);

#endif
