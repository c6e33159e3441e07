#include "render/book/plan.h"

gp_box gp_plan_frame(const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    double top = book->settings->page.top;
    double outside = book->settings->page.outside;
    return (gp_box){number % 2 ? plan->inside : outside, top,
                    book->trim.width - plan->inside - outside,
                    book->trim.height - top - book->settings->page.bottom};
}

gp_box gp_plan_body(const gp_plan *plan, int number)
{
    double line = plan->book->type[GP_TYPE_SMALL].size;
    double head = 1.5 * line + 14;
    double foot = line + 12;
    gp_box frame = gp_plan_frame(plan, number);
    return (gp_box){frame.x, frame.y + head, frame.width, frame.height - head - foot};
}

void gp_plan_add(gp_plan *plan, gp_page page)
{
    g_array_append_val(plan->pages, page);
}
