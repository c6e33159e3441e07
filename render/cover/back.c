#include "render/book/lessons.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"
#include "render/book/texts.h"
#include "render/cover/panels.h"
#include "render/cover/parts.h"
#include "words/emphasis.h"

static void add_line(GStrvBuilder *lines, const char *line)
{
    g_autofree char *bare = g_strstrip(g_strdup(g_str_has_prefix(line, "- ") ? line + 2 : line));
    if (*bare)
        g_strv_builder_add(lines, bare);
}

char *gp_cover_description(const gp_cover *cover)
{
    g_autofree char *joined = gp_passages_join(cover->book->texts.cover);
    return gp_emphasis_strip(joined);
}

char **gp_cover_bullets(const gp_cover *cover)
{
    const gp_book *book = cover->book;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_auto(GStrv) own = g_strsplit(cover->settings->bullets, "\n", -1);
    for (char **line = own; *line; line++)
        add_line(lines, *line);
    bool all_timed = true;
    for (int i = 0; i < book->puzzle_count; i++)
        all_timed &= gp_book_time_to_beat(book, i) > 0;
    const struct {
        const char *phrase;
        bool is_true;
    } stock[] = {
        {"cover.unique", gp_book_grades(book, 0, book->puzzle_count).most < GP_GRADE_BEYOND},
        {"cover.times", all_timed},
        {"cover.guide", gp_book_teaches(book)},
        {"cover.hints", book->hint_count > 0},
        {"cover.answers", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(stock) && !*own; i++)
        if (stock[i].is_true)
            add_line(lines, gp_book_text(book, stock[i].phrase));
    return g_strv_builder_end(lines);
}

/* The back's text at one size. */
typedef struct blurb {
    const gp_cover *cover;
    gp_item *column;
    double size;
    gp_colour text, mark, panel;
    gp_theme theme; /* the interior's, in these colours */
} blurb;

/* It is on one line if that costs little, and otherwise on a few. */
static void add_heading(const blurb *back)
{
    const gp_cover *cover = back->cover;
    const gp_design_settings *design = cover->design->settings;
    const char *given =
        *cover->settings->heading ? cover->settings->heading : cover->book->short_title;
    g_autofree char *text = design->capitals ? g_utf8_strup(given, -1) : g_strdup(given);
    gp_text_style style = {2.4 * back->size,
                           gp_cover_weight(cover, GP_FACE_HEADING, design->weight),
                           GP_FACE_HEADING,
                           .leading = 1.12,
                           .align = design->back.align,
                           .colour = back->mark};
    gp_item *choice = gp_add_choice(back->column, .after = back->size);
    gp_add_text(choice, &style, text, .one_line = true, .least_size = 0.7 * style.size);
    gp_add_text(choice, &style, text, .least_size = back->size, .may_cut = true,
                .most_height = 2.4 * (style.size * style.leading + 1));
    style.size = back->size;
    gp_add_text(choice, &style, text, .may_cut = true);
}

static void add_description(const blurb *back)
{
    const gp_cover *cover = back->cover;
    gp_text_style style = {.size = back->size,
                           .leading = 1.45,
                           .align = cover->design->settings->back.align,
                           .colour = back->text};
    gp_text_style heading = style;
    heading.weight = GP_WEIGHT_BOLD;
    heading.colour = back->mark;
    const GArray *passages = cover->book->texts.cover;
    gp_item *column = gp_add_column(back->column, 0);
    for (unsigned i = 0; i < passages->len; i++) {
        const gp_text_passage *passage = &g_array_index(passages, gp_text_passage, i);
        if (passage->kind == GP_PASSAGE_HEADING)
            gp_add_text(column, &heading, passage->text, .may_cut = true, .before = back->size);
        else
            gp_add_passage(column, &style, passage);
    }
}

static void add_bullets(const blurb *back)
{
    gp_text_style style = {
        .size = back->size, .weight = GP_WEIGHT_MEDIUM, .leading = 1.4, .colour = back->text};
    bool centred = back->cover->design->settings->back.align == GP_ALIGN_CENTRE;
    gp_item *list =
        gp_add_column(back->column, .gap = 0.45 * back->size, .hugs = centred, .across = 0.5);
    double side = 0.66 * back->size;
    gp_shown_art mark = gp_theme_art(&back->theme, GP_ART_MARK, 0);
    g_auto(GStrv) lines = gp_cover_bullets(back->cover);
    for (char **line = lines; *line; line++) {
        gp_item *row = gp_add_row(list, .gap = 1.1 * side);
        gp_item *bullet = gp_add_overlay(row, .width = side, .height = side, .radius = side,
                                         .shift.y = (style.leading * style.size - side) / 2,
                                         .fill = mark.picture ? NULL : &back->mark);
        gp_add_art(bullet, mark, .across = 0.5, .down = 0.5);
        g_autofree char *text = gp_book_inline(back->cover->book, *line);
        gp_add_text(row, &style, text, .flex = 1, .may_cut = true, .balances = true);
    }
}

static void add_sections(const blurb *back)
{
    const gp_book *book = back->cover->book;
    gp_item *table = gp_add_column(back->column, .gap = 0.3 * back->size);
    gp_text_style style = {.size = back->size, .weight = GP_WEIGHT_BOLD, .colour = back->text};
    gp_text_style number = style;
    number.align = GP_ALIGN_RIGHT;
    double pad = 0.55 * back->size;
    for (const gp_book_section *section = book->sections;
         section < book->sections + book->section_count; section++) {
        gp_item *row =
            gp_add_row(table, .on_baseline = true, .pad = {pad, 1.5 * pad, pad, 1.5 * pad},
                       .fill = &back->panel, .radius = pad / 1.5);
        gp_add_text(row, &style, section->title, .flex = 1, .may_cut = true);
        int band = gp_book_bands(book, section->first, section->count).most;
        gp_add_level(row, &back->theme, back->size, gp_book_level(book, band))->options.down = 0.5;
        gp_add_text(row, &number, gp_number_text(section->count, 0).text, .width = 3.4 * back->size,
                    .one_line = true);
    }
}

static gp_item *new_column(const gp_cover *cover, double size, bool with_sections)
{
    static const struct {
        const char *name;
        void (*add)(const blurb *back);
    } stock[] = {{"heading", add_heading},
                 {"text", add_description},
                 {"bullets", add_bullets},
                 {"sections", add_sections}};
    const gp_design_settings *design = cover->design->settings;
    blurb back = {
        .cover = cover,
        .column =
            gp_column_new(cover->fonts, .gap = 1.4 * size, .down = 0.3,
                          .name = "the back cover has no room for its text: shorten " GP_SETTING(
                              "cover.text") " or set " GP_SETTING("book.short_title")),
        .size = size,
        .text = gp_cover_colour(cover, design->back.colour, GP_PAINT_TEXT),
        .mark = gp_cover_colour(cover, design->back.heading, GP_PAINT_ACCENT),
        .panel = gp_cover_colour(cover, design->back.panel, GP_PAINT_PANEL),
        .theme = cover->book->theme,
    };
    back.theme.accent = back.mark;
    back.theme.pale = gp_colours_mix(back.panel, back.text, 0.2);
    for (size_t i = 0; i < G_N_ELEMENTS(stock) - !with_sections; i++)
        if (!gp_cover_leaves_out(cover, stock[i].name))
            stock[i].add(&back);
    return back.column;
}

/* So many of the cover's units, but no smaller than the interior's least type. */
static double text_size(const gp_cover *cover, double units)
{
    return MAX(MAX(cover->least_type, cover->book->settings->type.least_size), units * cover->unit);
}

/* The type shrinks until all fits. The table of sections is dropped before it gets too small. */
static void draw_column(const gp_cover *cover, gp_canvas *canvas, gp_box box)
{
    static const double step = 0.96;
    gp_size room = {box.width, box.height};
    double largest = text_size(cover, 3.3);
    double size = largest;
    bool with_sections = true;
    g_autoptr(gp_item) column = new_column(cover, size, with_sections);
    for (gp_item_set(column, room); column->is_cramped; gp_item_set(column, room)) {
        if (with_sections && size <= MAX(cover->least_type, 0.68 * largest)) {
            with_sections = false;
            size = largest;
        } else if (size > cover->least_type) {
            size = MAX(cover->least_type, step * size);
        } else {
            break;
        }
        gp_item_free(column);
        column = new_column(cover, size, with_sections);
    }
    gp_set_or_fail(canvas, column, room);
    gp_item_paint(
        canvas, column,
        (gp_point){box.x, box.y + column->options.down * (box.height - column->box.height)});
}

/* The publisher stands beside the barcode, or above it on a narrow back. Returns the top of both.
 */
static double draw_foot(const gp_cover *cover, gp_canvas *canvas, gp_box text)
{
    const gp_book *book = cover->book;
    double unit = cover->unit;
    gp_box barcode = cover->barcode;
    double bottom = MIN(barcode.y + barcode.height, cover->back.y + cover->back.height - 8 * unit);
    gp_box box = {text.x, bottom - 13 * unit, MIN(text.width, barcode.x - text.x - 3 * unit),
                  13 * unit};
    if (box.width < 18 * unit)
        box = (gp_box){text.x, barcode.y - 10 * unit, text.width, 8 * unit};
    if (gp_cover_leaves_out(cover, "publisher"))
        return barcode.y;
    gp_text_style style = {
        text_size(cover, 2.6), GP_WEIGHT_SEMIBOLD,
        .colour = gp_cover_colour(cover, cover->design->settings->back.foot, GP_PAINT_TEXT)};
    g_autoptr(gp_item) foot = gp_row_new(cover->fonts, .gap = 2 * unit, .fills = true);
    /* What is black in the logo's outlines takes the colour of the name, so that it shows. */
    gp_shown_art logo = gp_theme_art(&book->theme, GP_ART_LOGO, 0);
    logo.is_inked = true;
    logo.ink = style.colour;
    if (logo.picture)
        gp_add_art(foot, logo,
                   .width = MIN(7 * unit * gp_picture_aspect(logo.picture), 0.45 * box.width),
                   .down = 1);
    gp_add_fitted(foot, &style, book->publisher, "book.publisher", .flex = 1, .down = 1,
                  .least_size = cover->least_type);
    gp_set_or_fail(canvas, foot, (gp_size){box.width, box.height});
    gp_item_paint(canvas, foot, (gp_point){box.x, box.y});
    return MIN(barcode.y, box.y);
}

void gp_cover_draw_back_text(const gp_cover *cover, gp_canvas *canvas)
{
    gp_box box = gp_cover_place(cover->back, cover->design->settings->back.at);
    double foot = draw_foot(cover, canvas, box);
    box.height = MIN(box.height, foot - 3 * cover->unit - box.y);
    draw_column(cover, canvas, box);
}
