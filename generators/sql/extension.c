#include "sql/functions.h"

#include "base/version.h"

#include <sqlite3ext.h>
#include <stddef.h>

SQLITE_EXTENSION_INIT1

static void version(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count, (void)arguments;
    sqlite3_result_text(context, CGATLAS_VERSION, -1, SQLITE_STATIC);
}

int sqlite3_cgatlas_init(sqlite3 *database, char **message, const sqlite3_api_routines *routines)
{
    (void)message;
    SQLITE_EXTENSION_INIT2(routines)
    return sqlite3_create_function(database, "cgatlas_version", 0, SQLITE_UTF8 | SQLITE_INNOCUOUS,
                                   NULL, version, NULL, NULL);
}
