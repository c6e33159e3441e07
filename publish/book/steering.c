#include "publish/book/steering.h"

#include "render/theme/settings.h"

#include <string.h>

void gp_book_steer(const gp_template *job, gp_order *order)
{
    const gp_target *target = &order->target;
    bool is_classic = gp_target_is_classic(target);
    if (is_classic && target->grade == GP_GRADE_EASY)
        order->least_clues = GP_SETTINGS(job, gp_theme_settings)->easy_clues;
    order->reuses_solutions =
        !is_classic && GP_SETTINGS(job, gp_book_settings)->puzzles.reuse_grids;
}

void gp_book_explain_shortage(const gp_template *job, gp_error *error)
{
    if (error->kind != GP_ERROR_EXHAUSTED || !strstr(error->message, "run out") ||
        GP_SETTINGS(job, gp_book_settings)->puzzles.reuse_grids)
        return;
    gp_error_set(
        error, error->kind,
        "%s. A small shape has few filled grids (a 4x4 has 288), but each makes many "
        "different puzzles: " GP_SETTING(
            "puzzles.reuse_grids") " = yes gives new puzzles on "
                                   "grids that you have used, and never the same puzzle twice",
        error->message);
}
