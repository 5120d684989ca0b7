/* The stage that solves every shadow on the projective plane, the torus and the Klein bottle. */
#include "stages/shadows/rows.h"

static Status run(const StageRun *run, Error *error)
{
    return shadow_rows_of_family(run, SHADOW_FAMILY_SURFACES, error);
}

int main(int argc, char **argv)
{
    static const Stage stage = {
        .name = "surface_shadows",
        .family = "shadows",
        .topic = "shadows",
        .coverage = {"shadows on the projective plane, torus and Klein bottle", "crossings",
                     SHADOW_CONVENTIONS
                     "; link_game is searched; boards are listed to 5 crossings"},
        .least_size = 1,
        .most_size = ENUMERATE_MOST_CROSSINGS,
        .run = run,
    };
    return stage_main(&stage, argc, argv);
}
