#include "render/book/style.h"

/* Sizes are steps from that of running text, not multiples of it, so that large print does not get
 * headings an inch high. */
static void set_type(gp_book *book)
{
    const gp_theme *theme = &book->theme;
    double em = book->em, small = em - 1.75;
    gp_text_style *type = book->type;
    type[GP_TYPE_BODY] = (gp_text_style){.size = em, .leading = 1.45};
    type[GP_TYPE_STRONG] = (gp_text_style){.size = em, .weight = GP_WEIGHT_BOLD};
    type[GP_TYPE_SMALL] = (gp_text_style){.size = small, .leading = 1.36};
    type[GP_TYPE_SMALL_STRONG] = type[GP_TYPE_SMALL];
    type[GP_TYPE_SMALL_STRONG].weight = GP_WEIGHT_SEMIBOLD;
    type[GP_TYPE_TINY] = (gp_text_style){.size = em - 2.75};
    type[GP_TYPE_LABEL] = gp_theme_label(theme, small);
    type[GP_TYPE_HEADING] = gp_theme_heading(theme, em + 17);
    type[GP_TYPE_DISPLAY] = gp_theme_heading(theme, em + 40);
    type[GP_TYPE_DISPLAY].leading = 1.06;

    /* Small headings and numbers have the headings' face, but none of their spacing. */
    gp_text_style plain = {.weight = type[GP_TYPE_HEADING].weight,
                           .face = GP_FACE_HEADING,
                           .italic = type[GP_TYPE_HEADING].italic,
                           .colour = theme->accent};
    gp_text_style *number = &type[GP_TYPE_NUMBER], *subheading = &type[GP_TYPE_SUBHEADING];
    *number = *subheading = plain;
    number->size = gp_theme_heading(theme, em + 15).size;
    number->leading = 1;
    bool is_light = plain.weight < GP_WEIGHT_SEMIBOLD;
    subheading->size = MAX(em + (is_light ? 4 : 2.5), gp_theme_heading(theme, em + 2.5).size);
    subheading->weight = MIN(plain.weight, GP_WEIGHT_BOLD);
    subheading->leading = 1.2;
    for (int role = 0; role < GP_TYPE_COUNT; role++)
        type[role].size = MAX(book->settings->type.least_size, type[role].size);
}

void gp_book_take_colour(gp_book *book, int turn)
{
    gp_theme *theme = &book->theme;
    gp_theme_take_colour(theme, turn);
    set_type(book);
    book->faint_rule =
        (gp_pen){.width = theme->least_line,
                 .colour = gp_colour_tint(theme->accent, gp_theme_share(theme, 0.35))};
    const gp_grid_style *given = &GP_SETTINGS(book->template, gp_grid_settings)->style;
    book->grid = *given;
    book->grid.tint_colour = theme->accent;
    book->grid.house_tint = gp_theme_share(theme, given->house_tint);
    book->grid.mark_tint = gp_theme_share(theme, given->mark_tint);
    book->grid.box_tint = gp_theme_share(theme, given->box_tint);
    book->grid.region_tint = gp_theme_share(theme, given->region_tint);
    if (!gp_setting_of(book->template, &given->line_colour)->is_users)
        book->grid.line_colour = theme->accent;
}

bool gp_book_read_style(gp_book *book, gp_error *error)
{
    const gp_book_settings *settings = book->settings;
    if (!gp_theme_read(&book->theme, book->template, book->printer.colour, settings->page.tint,
                       error))
        return false;
    book->em = MAX(settings->type.least_size,
                   settings->type.size * MAX(1, book->theme.settings->text_scale));
    gp_book_take_colour(book, 0);
    return true;
}
