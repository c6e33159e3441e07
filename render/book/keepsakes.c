#include "render/book/keepsakes.h"

#include "render/book/ornaments.h"
#include "render/theme/frame.h"

static gp_text_style centred(const gp_book *book, gp_type_role role)
{
    gp_text_style style = book->type[role];
    style.align = GP_ALIGN_CENTRE;
    return style;
}

static void add_phrase(gp_item *column, const gp_book *book, gp_type_role role, const char *text,
                       double most_height)
{
    gp_text_style style = centred(book, role);
    gp_add_fitted(column, &style, text, "type.size", .most_height = most_height,
                  .least_size = book->type[GP_TYPE_TINY].size);
}

/* A line to write on, over its label if it has one. */
static void add_blank(gp_item *parent, const gp_book *book, const char *phrase, double width)
{
    gp_item *blank = gp_add_column(parent, .width = width, .across = 0.5, .gap = 0.4 * book->em);
    gp_pen line = {.width = 1, .colour = book->theme.accent};
    gp_add_rule(blank, &line, 0);
    if (phrase)
        add_phrase(blank, book, GP_TYPE_SMALL, gp_wording_text(book->wording, phrase),
                   3 * book->em);
}

/* A keepsake has a border even if the theme's pages have none. Returns the column to fill, and
 * makes `room` that column's. */
static gp_item *within_border(gp_item *body, const gp_book *book, gp_size *room)
{
    if (gp_frame_inset(&book->theme) > 0)
        return body;
    double pad = 0.06 * room->width;
    gp_pen pen = {.width = pad / 3, .colour = book->theme.pale};
    gp_item *inside = gp_add_column(body, .height = room->height, .pad = gp_edges_all(pad),
                                    .frame = &pen, .radius = 2 * book->theme.settings->roundness);
    *room = (gp_size){room->width - 2 * pad, room->height - 2 * pad};
    return inside;
}

static void add_age_and_portrait(gp_item *body, const gp_book *book, gp_size room)
{
    gp_add_space(body, 0.07 * room.height, 0);
    add_blank(body, book, "pupil.owner.age", 0.35 * room.width);
    gp_add_space(body, 0.04 * room.height, 0);
    gp_item *row = gp_add_row(body, .height = 0.4 * room.height, .gap = book->em);
    gp_add_art(gp_add_overlay(row, .flex = 1, .fills = true),
               gp_theme_art(&book->theme, GP_ART_SPOTS, 0), .down = 1);
    gp_pen line = {.width = 1.5, .colour = book->theme.accent};
    gp_item *frame =
        gp_add_column(row, .width = 0.54 * room.width, .fills = true, .frame = &line,
                      .radius = book->theme.settings->roundness, .pad = gp_edges_all(book->em / 2));
    gp_add_space(frame, 0, 1);
    add_phrase(frame, book, GP_TYPE_SMALL, gp_wording_text(book->wording, "pupil.owner.portrait"),
               3 * book->em);
    gp_add_art(gp_add_overlay(row, .flex = 1, .fills = true),
               gp_theme_art(&book->theme, GP_ART_SPOTS, 1), .down = 1);
}

void gp_add_owner_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_display_room(plan);
    body = within_border(body, book, &room);
    gp_add_space(body, 0, 1);
    add_phrase(body, book, GP_TYPE_HEADING, gp_wording_text(book->wording, "pupil.owner.title"),
               0.16 * room.height);
    gp_add_space(body, 0.1 * room.height, 0);
    add_blank(body, book, NULL, 0.8 * room.width);
    if (GP_SETTINGS(book->template, gp_wording_settings)->voice == GP_VOICE_CHILD) {
        add_age_and_portrait(body, book, room);
    } else {
        gp_add_divider(body, book, room.width, 0.06 * room.height);
        gp_add_space(body, 0.1 * room.height, 0);
    }
    gp_add_space(body, 0, 1);
}

/* How many puzzles there were: on the theme's badge, or else in its wreath. */
static void add_seal(gp_item *body, const gp_book *book, double side)
{
    gp_label count = gp_number_text(book->puzzle_count, 0);
    gp_text_style style = book->type[GP_TYPE_DISPLAY];
    style.size = side / 2.6;
    gp_item *seal = gp_theme_has(&book->theme, GP_ART_BADGE)
                        ? gp_add_badge(body, &book->theme, &style, count.text, side,
                                       book->type[GP_TYPE_TINY].size)
                        : gp_add_count_wreath(body, book, 1.1 * side);
    seal->options.across = 0.5;
}

void gp_add_certificate(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_display_room(plan);
    body = within_border(body, book, &room);
    gp_add_art(body, gp_theme_art(&book->theme, GP_ART_BANNER, 0),
               .most_height = 0.14 * room.height, .across = 0.5);
    gp_add_space(body, 0, 1);
    add_phrase(body, book, GP_TYPE_DISPLAY,
               gp_wording_text(book->wording, "pupil.certificate.title"), 0.13 * room.height);
    gp_add_space(body, 0.03 * room.height, 0);
    add_seal(body, book, MIN(0.2 * room.height, 0.5 * room.width));
    gp_add_space(body, 0.03 * room.height, 0);
    add_phrase(body, book, GP_TYPE_SUBHEADING,
               gp_wording_text(book->wording, "pupil.certificate.for"), 0.06 * room.height);
    gp_add_space(body, 0.09 * room.height, 0);
    add_blank(body, book, NULL, 0.8 * room.width);
    gp_add_space(body, 0.02 * room.height, 0);
    g_autofree char *reason =
        gp_wording_fill(book->wording, "pupil.certificate.text", "title", book->short_title, NULL);
    gp_text_style style = centred(book, GP_TYPE_BODY);
    gp_add_text(body, &style, reason, .most_height = 0.13 * room.height, .may_cut = true,
                .optional = true, .least_size = book->type[GP_TYPE_TINY].size);
    gp_add_space(body, 0.07 * room.height, 1);
    gp_item *foot = gp_add_row(body, .pad = {0, 0.06 * room.width, 0, 0.06 * room.width});
    add_blank(foot, book, "pupil.sheet.date", 0.36 * room.width);
    gp_add_space(foot, 0, 1);
    add_blank(foot, book, "pupil.certificate.signed", 0.36 * room.width);
    gp_add_space(body, 0, 0.4);
}
