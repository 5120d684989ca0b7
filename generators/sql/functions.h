/* The entry point of the SQLite extension. */
#ifndef CGATLAS_SQL_FUNCTIONS_H
#define CGATLAS_SQL_FUNCTIONS_H

#include <sqlite3.h>

/* Adds every function to a connection. SQLite derives this name from the file's, cgatlas.so. */
__attribute__((visibility("default"))) int
sqlite3_cgatlas_init(sqlite3 *database, char **message, const sqlite3_api_routines *routines);

#endif
