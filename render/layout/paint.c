/* The one painter. */
#include "files/file.h"
#include "render/layout/setting.h"

static void paint_text(gp_canvas *canvas, const gp_item *item, gp_box box)
{
    static const double share_before[] = {
        [GP_ALIGN_CENTRE] = 0.5, [GP_ALIGN_RIGHT] = 1, [GP_ALIGN_JUSTIFY] = 0};
    gp_text_style style = item->text.style;
    style.size = item->text.size;
    box.x += (box.width - item->text.measure) * share_before[style.align];
    box.width = item->text.measure;
    gp_text_draw(canvas, &style, item->text.shown, box.x, box.y - item->text.rise, box.width);
}

static void paint_rule(gp_canvas *canvas, const gp_pen *pen, gp_box box)
{
    gp_point middle = gp_box_centre(box);
    if (box.height > box.width)
        gp_draw_line(canvas, pen, (gp_point){middle.x, box.y},
                     (gp_point){middle.x, box.y + box.height});
    else
        gp_draw_line(canvas, pen, (gp_point){box.x, middle.y},
                     (gp_point){box.x + box.width, middle.y});
}

static void paint_contents(gp_canvas *canvas, const gp_item *item, gp_box box)
{
    gp_edges pad = item->options.pad;
    gp_box inner = {box.x + pad.left, box.y + pad.top, box.width - pad.left - pad.right,
                    box.height - pad.top - pad.bottom};
    if (item->kind == GP_ITEM_TEXT)
        paint_text(canvas, item, inner);
    else if (item->kind == GP_ITEM_FIGURE)
        item->figure.paint(canvas, inner, item->figure.subject);
    else if (item->kind == GP_ITEM_RULE)
        paint_rule(canvas, &item->pen, inner);
    for (const gp_item *child = item->first; child; child = child->next)
        if (item->kind != GP_ITEM_CHOICE || child == item->chosen)
            gp_item_paint(canvas, child, (gp_point){box.x + child->box.x, box.y + child->box.y});
}

static void turn_about(cairo_t *cairo, gp_point middle, double angle)
{
    cairo_translate(cairo, middle.x, middle.y);
    cairo_rotate(cairo, angle);
    cairo_translate(cairo, -middle.x, -middle.y);
}

void gp_item_paint(gp_canvas *canvas, const gp_item *root, gp_point corner)
{
    if (gp_item_is_empty(root))
        return;
    const gp_item_options *options = &root->options;
    gp_box box = {corner.x + options->shift.x, corner.y + options->shift.y, root->box.width,
                  root->box.height};
    cairo_t *cairo = gp_canvas_cairo(canvas);
    if (options->turn != 0) {
        cairo_save(cairo);
        turn_about(cairo, gp_box_centre(box), options->turn);
    }
    if (options->fill)
        gp_draw_fill(canvas, box, options->radius, *options->fill);
    if (options->frame)
        gp_draw_frame(canvas, options->frame, box, options->radius);
    paint_contents(canvas, root, box);
    /* Trimmed text is too low to tap. */
    if (root->kind == GP_ITEM_TEXT)
        box = gp_box_inset(box, -root->text.rise);
    if (options->link_page > 0)
        gp_canvas_link_page(canvas, box, options->link_page);
    if (options->url)
        gp_canvas_link_url(canvas, box, options->url);
    if (options->bookmark)
        gp_canvas_bookmark(canvas, options->bookmark);
    if (options->turn != 0)
        cairo_restore(cairo);
}

GBytes *gp_items_make(gp_item *const *pages, int count, const gp_output *output, gp_fonts *fonts,
                      gp_error *error)
{
    gp_size size = {pages[0]->box.width, pages[0]->box.height};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, fonts, size, error);
    if (!canvas)
        return NULL;
    for (int page = 0; page < count; page++) {
        if (page > 0)
            gp_canvas_next_page(canvas);
        gp_item_paint(canvas, pages[page], (gp_point){0});
    }
    return gp_canvas_finish(canvas, error);
}

bool gp_items_save(gp_item *const *pages, int count, const gp_output *output, gp_fonts *fonts,
                   const char *path, gp_error *error)
{
    return gp_file_save(path, gp_items_make(pages, count, output, fonts, error), error);
}
