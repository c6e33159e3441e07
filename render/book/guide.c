#include "render/book/guide.h"

#include "draw/diagram.h"
#include "render/book/illustration.h"
#include "render/book/lessons.h"
#include "render/book/prose.h"

typedef struct diagram {
    const gp_book *book;
    const gp_lesson *lesson;
} diagram;

static void paint_diagram(gp_canvas *canvas, gp_box box, const void *subject)
{
    const diagram *shown = subject;
    gp_book_look look;
    gp_book_look_up(shown->book, shown->lesson->puzzle, &look);
    gp_diagram_draw(canvas, &shown->book->grid, look.view.puzzle,
                    &(gp_scene){shown->lesson->board, shown->lesson->step, &look.symbols},
                    (gp_point){box.x, box.y}, box.width);
}

/* Two or three to a page, with a column of words beside each. */
static double side_of(const gp_plan *plan, const gp_lesson *lesson)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_room(plan);
    double words = gp_caption_gap(book) + 14 * book->type[GP_TYPE_SMALL].size;
    int count = room.height / 3 > 1.08 * lesson->least_side ? 3 : 2;
    return MAX(lesson->least_side, MIN(room.width - words, room.height / count - 2 * book->em));
}

static void add_legend(gp_item *flow, const gp_book *book)
{
    bool has_chains = false;
    for (guint i = 0; i < book->lessons->len; i++)
        has_chains |= gp_step_is(g_array_index(book->lessons, gp_lesson, i).step, GP_FAMILY_CHAINS);
    gp_add_prose(flow, book, gp_wording_text(book->wording, "steps.legend"));
    if (has_chains)
        gp_add_prose(flow, book, gp_wording_text(book->wording, "steps.chain_legend"));
}

/* In large print a diagram and its caption fill a page, so the summaries come first, together. */
void gp_add_guide(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    const gp_lesson *first = &g_array_index(book->lessons, gp_lesson, 0);
    const gp_lesson *end = first + book->lessons->len;
    bool apart = first->least_side > 0.7 * gp_plan_room(plan).height;
    gp_add_prose(flow, book, gp_book_text(book, "guide.text"));
    add_legend(flow, book);
    for (const gp_lesson *lesson = first; apart && lesson < end; lesson++) {
        gp_add_subheading(flow, book, gp_wording_technique(book->wording, lesson->technique));
        gp_add_prose(flow, book, lesson->summary);
    }
    for (const gp_lesson *lesson = first; lesson < end; lesson++) {
        diagram shown = {book, lesson};
        gp_add_illustration(flow, plan,
                            &(gp_illustration){
                                .figure = {paint_diagram, &shown, sizeof shown, .aspect = 1},
                                .side = side_of(plan, lesson),
                                .title = gp_wording_technique(book->wording, lesson->technique),
                                .text = apart ? NULL : lesson->summary,
                                .caption = lesson->caption,
                            });
    }
}
