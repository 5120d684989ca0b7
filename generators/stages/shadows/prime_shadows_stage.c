/* The stage that solves the prime shadows on the sphere, at sizes where the others are too many. */
#include "stages/shadows/rows.h"

static Status run(const StageRun *run, Error *error)
{
    return shadow_rows_of_family(run, SHADOW_FAMILY_PRIME, error);
}

int main(int argc, char **argv)
{
    static const Stage stage = {
        .name = "prime_shadows",
        .family = "shadows",
        .topic = "shadows",
        .coverage = {"prime shadows on the sphere", "crossings",
                     SPHERE_CONVENTIONS "; prime and reduced"},
        .least_size = 2,
        .most_size = ENUMERATE_MOST_CROSSINGS,
        .run = run,
    };
    return stage_main(&stage, argc, argv);
}
