/* The aggregate and window function game_sum(g). It skips NULL, and the sum of no rows is 0. */
#ifndef CGATLAS_SQL_GAME_SUM_H
#define CGATLAS_SQL_GAME_SUM_H

#include "sql/session.h"

extern const SqlFunction game_sum_function;

void game_sum_step(sqlite3_context *context, int count, sqlite3_value **values);
void game_sum_inverse(sqlite3_context *context, int count, sqlite3_value **values);
void game_sum_value(sqlite3_context *context);
void game_sum_final(sqlite3_context *context);

#endif
