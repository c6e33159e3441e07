#include "render/book/ornaments.h"

enum { PIP_COUNT = GP_GRADE_EXTREME + 1 };

static const double PIP_STEP = 1.22;
static const double PIP_SIZE = 0.8; /* of the size that is asked for */

gp_item *gp_item_add_fitted(gp_item *parent, const gp_text_style *style, const char *text,
                            const char *key, const gp_item_options *options)
{
    gp_item *item = gp_item_add_text(parent, style, text, options);
    item->options.may_cut = true;
    item->options.name = gp_item_own(
        item,
        g_strdup_printf(GP_SETTING("%s") " does not fit in its place even at %spt: shorten it", key,
                        gp_number_text(options->least_size, 1).text));
    return item;
}

void gp_set_or_fail(gp_canvas *canvas, gp_item *root, gp_size room)
{
    gp_item_set(root, room);
    if (!root->is_cramped)
        return;
    const char *complaint = gp_item_blame(root);
    gp_error error;
    gp_error_set(&error, GP_ERROR_FAILED, "%s",
                 complaint ? complaint : "a page does not fit: lower " GP_SETTING("type.size"));
    gp_canvas_fail(canvas, &error);
}

double gp_pips_width(double size)
{
    return size * PIP_SIZE * (PIP_STEP * (PIP_COUNT - 1) + 1);
}

void gp_draw_coloured_pips(gp_canvas *canvas, gp_point at, double size, gp_grade grade,
                           gp_colour filled, gp_colour empty)
{
    double side = size * PIP_SIZE;
    for (int i = 0; i < PIP_COUNT; i++)
        gp_draw_fill(canvas, (gp_box){at.x + i * side * PIP_STEP, at.y - side, side, side},
                     side / 6, i <= (int)grade ? filled : empty);
}

typedef struct pips {
    gp_grade grade;
    double empty_ink;
} pips;

static void paint_pips(gp_canvas *canvas, gp_box box, const void *subject)
{
    const pips *shown = subject;
    gp_draw_coloured_pips(canvas, (gp_point){box.x, box.y + box.height}, box.height / PIP_SIZE,
                          shown->grade, GP_BLACK, gp_tint(shown->empty_ink));
}

gp_item *gp_add_pips(gp_item *parent, const gp_book *book, double size, gp_grade grade)
{
    pips shown = {grade, MAX(0.2, book->settings->page.tint)};
    return gp_add_figure(parent, (&(gp_figure){paint_pips, &shown, .subject_size = sizeof shown}),
                         .width = gp_pips_width(size), .height = PIP_SIZE * size, .down = 1);
}

static void paint_writing_lines(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_book *book = subject;
    double step = book->em + 13;
    for (int line = (int)(box.height / step) - 1; line >= 0; line--) {
        double y = box.y + box.height - line * step;
        gp_draw_line(canvas, &book->faint_rule, (gp_point){box.x, y},
                     (gp_point){box.x + box.width, y});
    }
}

gp_item *gp_add_writing_lines(gp_item *parent, const gp_book *book)
{
    return gp_add_figure(parent, (&(gp_figure){paint_writing_lines, .subject = book}), .flex = 1);
}

int gp_book_link(const gp_book *book, int page)
{
    return book->settings->page.links ? page : 0;
}

gp_item *gp_add_centred(gp_item *overlay, const gp_text_style *style, const char *text)
{
    return gp_add_text(overlay, style, text, .across = 0.5, .down = 0.5, .hugs = true,
                       .one_line = true, .trimmed = true);
}

void gp_draw_centred(gp_canvas *canvas, gp_text_style style, const char *text, gp_box box)
{
    style.align = GP_ALIGN_CENTRE;
    style.leading = 1;
    gp_text_draw(canvas, &style, text, box.x + box.width / 2, box.y + (box.height - style.size) / 2,
                 0);
}
