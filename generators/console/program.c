#include "console/program.h"

#include <errno.h>
#include <string.h>

int program_main(const Program *program, int argc, char **argv)
{
    Arguments arguments = {0};
    arguments_declare(&arguments, program->options);
    Error error;
    Status status = arguments_parse(&arguments, argc - 1, argv + 1, &error);
    if (status == STATUS_OK && arguments.wants_help) {
        printf("Usage: %s %s\n", program->name, program->usage);
        arguments_describe(&arguments, stdout);
    } else if (status == STATUS_OK) {
        status = program->run(&arguments, &error);
    }
    return program_conclude(program->name, status, &error);
}

int program_conclude(const char *name, Status status, const Error *error)
{
    const bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (status != STATUS_OK) {
        fprintf(stderr, "%s: %s\n", name, error->message);
    } else if (!written) {
        fprintf(stderr, "%s: cannot write the output: %s\n", name, strerror(errno));
        status = STATUS_FAILURE;
    }
    return status_exit_code(status);
}
