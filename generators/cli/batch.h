/* Solves every row of --input. Rows are taken a few hundred at a time, solved in parallel and
 * printed in order, so memory does not grow with the file. */
#ifndef CGATLAS_CLI_BATCH_H
#define CGATLAS_CLI_BATCH_H

#include "cli/solver.h"

/* Each row's report starts as a copy of `blank`. A row that fails gets a message in the output and
 * on standard error, after `name`, and the other rows go on. */
Status batch_run(const Solver *solver, const char *name, const Arguments *arguments,
                 const Report *blank, uint32_t threads, Error *error);

#endif
