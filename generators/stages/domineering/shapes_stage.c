/* Solves every Domineering shape of one size. */
#include "stages/domineering/shape_rows.h"
#include "stages/domineering/shape_tables.h"
#include "stages/driver.h"

static const Option options[] = {
    {"tables", "FILE", NULL, "share the tables of the smaller sizes with other shards here"},
    {0},
};

static Status run(const StageRun *stage, Error *error)
{
    Census census;
    Tally tally = {0};
    ShapeList list = {0};
    const ShapeSink sink = shape_list_sink(&list);
    Status status = census_init(&census, stage->size, error);
    if (status == STATUS_OK) {
        status = shape_tables_obtain(&census, arguments_text(stage->arguments, "tables"),
                                     &stage->work, error);
    }
    if (status == STATUS_OK) {
        status = census_solve(&tally, &census, stage->size, &sink, &stage->work, error);
    }
    if (status == STATUS_OK) {
        census_release_tables(&census);
        const CensusSize size = {census.store, stage->size, stage->work.shard, &tally, &list};
        status = shape_rows_write(stage->part, &size, error);
    }
    shape_list_free(&list);
    tally_free(&tally);
    census_free(&census);
    return status;
}

int main(int argc, char **argv)
{
    static const Stage stage = {
        .name = "shapes",
        .family = "domineering",
        .topic = "shapes",
        .coverage = {"Domineering shapes", "cells", SHAPE_CONVENTIONS},
        .least_size = 1,
        .most_size = SHAPE_MOST_CELLS,
        .options = options,
        .run = run,
    };
    return stage_main(&stage, argc, argv);
}
