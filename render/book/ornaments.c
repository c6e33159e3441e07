#include "render/book/ornaments.h"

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

gp_item *gp_add_setting(gp_item *column, const gp_book *book, const gp_text_style *style,
                        const char *const *text, double most_height)
{
    return gp_add_fitted(column, style, *text, gp_setting_of(book->template, text)->name,
                         .most_height = most_height, .least_size = book->type[GP_TYPE_TINY].size);
}

gp_text_style gp_book_aligned(const gp_book *book, gp_type_role role)
{
    gp_text_style style = book->type[role];
    style.align = book->theme.settings->centred ? GP_ALIGN_CENTRE : GP_ALIGN_LEFT;
    return style;
}

gp_item *gp_add_grade_mark(gp_item *parent, const gp_book *book, double size, int band)
{
    return gp_add_level(parent, &book->theme, size, gp_book_level(book, band));
}

gp_item *gp_add_divider(gp_item *column, const gp_book *book, double width, double space)
{
    return gp_add_art(column, gp_theme_art(&book->theme, GP_ART_DIVIDER, 0),
                      .most_width = 0.6 * width, .most_height = 0.1 * width,
                      .across = gp_theme_across(&book->theme), .before = space, .after = space);
}

gp_item *gp_add_wreath(gp_item *parent, const gp_book *book, double side, const char *number,
                       const char *word)
{
    double least = book->type[GP_TYPE_TINY].size;
    gp_pen ring = {.width = 1.5, .colour = book->theme.accent};
    gp_item *wreath =
        gp_add_overlay(parent, .width = side, .height = side, .radius = side / 2,
                       .frame = gp_theme_has(&book->theme, GP_ART_WREATH) ? NULL : &ring,
                       .across = gp_theme_across(&book->theme));
    gp_add_art(wreath, gp_theme_art(&book->theme, GP_ART_WREATH, 0), .across = 0.5, .down = 0.5);
    gp_item *words = gp_add_column(wreath, .width = 0.52 * side, .gap = 0.045 * side, .across = 0.5,
                                   .down = 0.48);
    gp_text_style large = book->type[GP_TYPE_NUMBER], small = book->type[GP_TYPE_LABEL];
    large.size = (word ? 0.3 : 0.42) * side;
    small.size = 0.085 * side;
    large.align = small.align = GP_ALIGN_CENTRE;
    gp_add_line(words, &large, number, .least_size = least);
    gp_add_line(words, &small, word, .least_size = least, .optional = true);
    return wreath;
}

const char *gp_counted_word(const gp_book *book)
{
    return gp_book_text(book, book->puzzle_count == 1 ? "cover.puzzle" : "cover.puzzles");
}

gp_item *gp_add_count_wreath(gp_item *parent, const gp_book *book, double side)
{
    return gp_add_wreath(parent, book, side, gp_number_text(book->puzzle_count, 0).text,
                         gp_counted_word(book));
}

gp_item *gp_add_slab(gp_item *column, const gp_book *book, double width, double height)
{
    return gp_add_column(column, .height = height, .pad = gp_edges_all(0.055 * width),
                         .fill = &book->theme.accent, .radius = book->theme.settings->roundness);
}

gp_theme gp_theme_reversed(const gp_theme *theme)
{
    gp_theme reversed = *theme;
    reversed.accent = theme->on_accent;
    reversed.on_accent = theme->accent;
    reversed.pale = gp_colour_tint(theme->accent, 0.62);
    return reversed;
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
