#include "render/book/plan.h"

#include "render/theme/frame.h"

gp_box gp_plan_frame(const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    double top = book->settings->page.top;
    double outside = book->settings->page.outside;
    return (gp_box){gp_is_right_hand(book, number) ? plan->inside : outside, top,
                    book->trim.width - plan->inside - outside,
                    book->trim.height - top - book->settings->page.bottom};
}

/* Inside a frame the running head and the page number stand closer to the body. */
static double closeness(const gp_plan *plan)
{
    const gp_theme *theme = &plan->book->theme;
    return theme->settings->frame_on == GP_ON_ALL_PAGES && gp_frame_inset(theme) > 0 ? 5 : 0;
}

double gp_plan_foot(const gp_plan *plan)
{
    return plan->book->type[GP_TYPE_SMALL].size + 12 - closeness(plan);
}

gp_box gp_plan_body(const gp_plan *plan, int number)
{
    double head = 1.5 * plan->book->type[GP_TYPE_SMALL].size + 14 - 1.6 * closeness(plan);
    double inset = closeness(plan) > 0 ? gp_frame_inset(&plan->book->theme) : 0;
    gp_box inside = gp_box_inset(gp_plan_frame(plan, number), inset);
    return (gp_box){inside.x, inside.y + head, inside.width,
                    inside.height - head - gp_plan_foot(plan)};
}

double gp_plan_corner(const gp_plan *plan)
{
    return gp_theme_has(&plan->book->theme, GP_ART_CORNER) ? 0.22 * gp_plan_frame(plan, 1).width
                                                           : 0;
}

gp_box gp_plan_display(const gp_plan *plan, int number)
{
    double frame = gp_frame_inset(&plan->book->theme), corner = gp_plan_corner(plan);
    if (frame == 0 && corner == 0)
        return gp_plan_body(plan, number);
    gp_box inside = gp_box_inset(gp_plan_frame(plan, number), frame + MAX(8, 0.32 * corner));
    inside.height -= MAX(gp_plan_foot(plan) - 6, 0.15 * corner);
    return inside;
}

void gp_plan_add(gp_plan *plan, gp_page page)
{
    g_array_append_val(plan->pages, page);
}
