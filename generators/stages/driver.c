#include "stages/driver.h"

#include "console/program.h"
#include "console/progress.h"

static const Option common_options[] = {
    {"size", "N", NULL, "the size to compute"},
    {"out", "FILE", NULL, "the part to write"},
    OPTION_SHARD,
    OPTION_THREADS,
    {0},
};

static void write_settings(Text *settings, const Stage *stage, const Arguments *arguments)
{
    for (const Option *option = stage->options; option != NULL && option->name != NULL; option++) {
        const char *const value = arguments_text(arguments, option->name);
        const bool is_file =
            option->placeholder != NULL && strcmp(option->placeholder, "FILE") == 0;
        if (value != NULL && !is_file) {
            text_format(settings, "%s%s=%s", settings->length == 0 ? "" : " ", option->name, value);
        }
    }
}

static Status write_part(const Stage *stage, StageRun *run, const char *path, Error *error)
{
    Text settings = {0};
    write_settings(&settings, stage, run->arguments);
    const PartKey key = {stage->name, stage->family,   stage->topic,
                         run->size,   run->work.shard, text_string(&settings)};
    Status status = text_status(&settings, error);
    if (status == STATUS_OK) {
        status = part_create(&run->part, path, &key, error);
    }
    if (status == STATUS_OK) {
        status = stage->run(run, error);
        if (status == STATUS_OK && stage->coverage.subject != NULL) {
            status = part_add_coverage(run->part, &stage->coverage, run->size, error);
        }
        status = part_finish(run->part, status, error);
    }
    text_free(&settings);
    return status;
}

static Status run_stage(const Stage *stage, const Arguments *arguments, Error *error)
{
    StageRun run = {.arguments = arguments};
    int64_t size = 0;
    const char *path = NULL;
    Status status =
        arguments_integer(&size, arguments, "size", stage->least_size, stage->most_size, error);
    if (status == STATUS_OK) {
        status = arguments_required(&path, arguments, "out", error);
    }
    if (status == STATUS_OK) {
        status = arguments_work(&run.work, arguments, error);
    }
    if (status != STATUS_OK) {
        return status;
    }
    run.size = (uint32_t)size;

    char label[128];
    const Shard shard = run.work.shard;
    if (shard.modulus == 1) {
        snprintf(label, sizeof label, "%s %u", stage->name, run.size);
    } else {
        snprintf(label, sizeof label, "%s %u, shard %u/%u", stage->name, run.size, shard.residue,
                 shard.modulus);
    }
    Progress progress;
    progress_start(&progress, &run.work, label);
    status = write_part(stage, &run, path, error);
    progress_clear(&progress);
    if (status == STATUS_OK) {
        printf("solve    %s (%.1f s)\n", label, progress_seconds(&progress));
    }
    return status;
}

int stage_main(const Stage *stage, int argc, char **argv)
{
    Arguments arguments = {0};
    arguments_declare(&arguments, common_options);
    arguments_declare(&arguments, stage->options);
    Error error;
    Status status = arguments_parse(&arguments, argc - 1, argv + 1, &error);
    if (status == STATUS_OK && arguments.wants_help) {
        printf("Usage: %s --size N --out FILE [OPTION...]\n", stage->name);
        arguments_describe(&arguments, stdout);
    } else if (status == STATUS_OK) {
        status = run_stage(stage, &arguments, &error);
    }
    return program_conclude(stage->name, status, &error);
}
