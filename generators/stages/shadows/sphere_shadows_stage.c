/* The stage that solves every shadow on the sphere. */
#include "stages/shadows/rows.h"

static Status run(const StageRun *run, Error *error)
{
    return shadow_rows_of_family(run, SHADOW_FAMILY_SPHERE, error);
}

int main(int argc, char **argv)
{
    static const Stage stage = {
        .name = "sphere_shadows",
        .family = "shadows",
        .topic = "shadows",
        .coverage = {"shadows on the sphere", "crossings", SPHERE_CONVENTIONS},
        .least_size = 1,
        .most_size = ENUMERATE_MOST_CROSSINGS,
        .run = run,
    };
    return stage_main(&stage, argc, argv);
}
