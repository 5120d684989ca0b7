/* One cell of a table, in SQLite's five types. A Cell borrows its bytes. */
#ifndef CGATLAS_BASE_CELL_H
#define CGATLAS_BASE_CELL_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef enum { CELL_NULL, CELL_INTEGER, CELL_REAL, CELL_TEXT, CELL_BLOB } CellKind;

typedef struct {
    CellKind kind;
    size_t length; /* of `bytes`; text is NUL-terminated as well */
    union {
        int64_t integer;
        double real;
        const char *bytes;
    };
} Cell;

static inline Cell cell_null(void)
{
    return (Cell){.kind = CELL_NULL};
}

static inline Cell cell_integer(int64_t integer)
{
    return (Cell){.kind = CELL_INTEGER, .integer = integer};
}

/* For a count of things visited one by one, which cannot reach 2^63. */
static inline Cell cell_count(uint64_t count)
{
    return cell_integer((int64_t)count);
}

static inline Cell cell_real(double real)
{
    return (Cell){.kind = CELL_REAL, .real = real};
}

/* NULL gives a null cell. */
static inline Cell cell_text(const char *text)
{
    return text == NULL ? cell_null()
                        : (Cell){.kind = CELL_TEXT, .length = strlen(text), .bytes = text};
}

static inline Cell cell_blob(const void *bytes, size_t length)
{
    return (Cell){.kind = CELL_BLOB, .length = length, .bytes = bytes};
}

/* Two arguments, an array and its length: `table_add(table, ROW(cell_integer(1)), error)`. */
#define ROW(...) (const Cell[]){__VA_ARGS__}, sizeof((const Cell[]){__VA_ARGS__}) / sizeof(Cell)

#endif
