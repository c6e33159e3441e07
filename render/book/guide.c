#include "render/book/guide.h"

#include "base/bits.h"
#include "base/memory.h"
#include "draw/diagram.h"
#include "render/book/illustration.h"
#include "render/book/prose.h"

static void paint_lesson(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_lesson_view *view = subject;
    const gp_lesson *lesson = view->lesson;
    const gp_grid_style *style = &view->book->grid;
    gp_point corner = {box.x, box.y};
    gp_book_look look;
    gp_book_look_up(view->book, lesson->puzzle, &look);
    /* Pencil marks would give a single away. */
    if (view->is_bare && gp_step_is(lesson->step, GP_FAMILY_SINGLE)) {
        gp_grid_view digits = {&lesson->grid, lesson->board->digits, .symbols = &look.symbols};
        gp_diagram_draw_grid(canvas, style, &digits, corner, box.width);
        return;
    }
    gp_scene scene = {lesson->board, view->is_bare ? NULL : lesson->step, &look.symbols};
    gp_diagram_draw(canvas, style, &lesson->grid, &scene, corner, box.width);
}

gp_figure gp_lesson_figure(const gp_lesson_view *view)
{
    return (gp_figure){paint_lesson, view, sizeof *view, .aspect = 1};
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

static const char *const legends[] = {"steps.scan_legend", "steps.legend", "steps.chain_legend"};

/* Bit `i` for each of `legends` that diagrams of the techniques need. */
static unsigned legends_for(gp_techniques techniques)
{
    unsigned needed = 0;
    GP_FOR_BITS (technique, techniques) {
        gp_family family = gp_technique_family(technique);
        needed |= family == GP_FAMILY_SINGLE ? 1 : 2;
        needed |= family == GP_FAMILY_CHAINS ? 4 : 0;
    }
    return needed;
}

void gp_add_legends(gp_item *flow, const gp_book *book, gp_type_role role, const GArray *lessons,
                    gp_techniques known)
{
    unsigned needed = legends_for(gp_lessons_techniques(lessons)) & ~legends_for(known);
    for (int i = 0; i < GP_LENGTH(legends); i++)
        if (needed >> i & 1)
            gp_add_paragraph(flow, book, role, gp_wording_text(book->wording, legends[i]));
}

/* In large print a diagram and its caption fill a page, so the summaries come first, together. */
void gp_add_guide(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    const gp_lesson *first = &g_array_index(book->lessons, gp_lesson, 0);
    const gp_lesson *end = first + book->lessons->len;
    bool apart = first->least_side > 0.7 * gp_plan_room(plan).height;
    gp_add_prose(flow, book, gp_book_text(book, "guide.text"));
    gp_add_legends(flow, book, GP_TYPE_BODY, book->lessons, 0);
    for (const gp_lesson *lesson = first; apart && lesson < end; lesson++) {
        gp_add_subheading(flow, book, gp_wording_technique(book->wording, lesson->step->technique));
        gp_add_prose(flow, book, gp_technique_summary(book->wording, lesson->step->technique));
    }
    for (const gp_lesson *lesson = first; lesson < end; lesson++) {
        gp_technique technique = lesson->step->technique;
        gp_lesson_view view = {book, lesson, false};
        gp_add_illustration(
            flow, plan,
            &(gp_illustration){
                .figure = gp_lesson_figure(&view),
                .side = side_of(plan, lesson),
                .title = gp_wording_technique(book->wording, technique),
                .text = apart ? NULL : gp_technique_summary(book->wording, technique),
                .caption = lesson->caption,
            });
    }
}
