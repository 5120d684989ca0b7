/* The main function of a program that has options and no subcommands. */
#ifndef CGATLAS_CONSOLE_PROGRAM_H
#define CGATLAS_CONSOLE_PROGRAM_H

#include "console/arguments.h"

typedef struct {
    const char *name;
    const char *usage; /* what follows the name in --help */
    const Option *options;
    Status (*run)(const Arguments *arguments, Error *error);
} Program;

/* Returns the exit status. */
int program_main(const Program *program, int argc, char **argv);

/* Flushes standard output, prints any failure on standard error as "NAME: message", and returns
 * the exit status. */
int program_conclude(const char *name, Status status, const Error *error);

#endif
