#include "render/week/proof.h"

#include "base/memory.h"

#include <math.h>

/* As wide as A4 and as high as US Letter, so that it prints unscaled on either. */
static const gp_size page_size = {210 * GP_MM, 11 * GP_INCH};
#define MARGIN (10 * GP_MM)
#define HEAD_HEIGHT (11 * GP_MM)
#define WIDEST_NARROW_CARD (70 * GP_MM)
#define GRID_GAP (1.5 * GP_MM)

/* Up to this many puzzles get two columns and still fit two pages; more get three. */
enum { MOST_IN_TWO_COLUMNS = 16 };

static char *describe_measures(const gp_wording *wording, const gp_record *record)
{
    const gp_difficulty *difficulty = &record->difficulty;
    const struct {
        const char *phrase;
        int value, decimals;
    } measures[] = {
        {"week.proof.rating", difficulty->rating, 1},
        {"week.proof.minutes", difficulty->minutes, 2},
        {"week.proof.clues", gp_puzzle_clues(&record->puzzle), 0},
    };
    GString *text = g_string_new("");
    for (int i = 0; i < GP_LENGTH(measures); i++) {
        if (measures[i].value == GP_UNMEASURED)
            continue;
        g_autofree char *value = gp_wording_number(
            wording, measures[i].value / pow(10, measures[i].decimals), measures[i].decimals);
        g_autofree char *phrase =
            gp_wording_fill(wording, measures[i].phrase, "value", value, NULL);
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", phrase);
    }
    return g_string_free(text, FALSE);
}

/* From the hardest down. */
static char *describe_techniques(const gp_wording *wording, const gp_difficulty *difficulty)
{
    GString *text = g_string_new("");
    for (int technique = GP_TECHNIQUE_COUNT - 1; technique >= 0; technique--)
        if (difficulty->uses[technique])
            g_string_append_printf(text, "%s%s\u00A0×%d",
                                   text->len ? gp_wording_text(wording, "common.list.between") : "",
                                   gp_wording_technique(wording, technique),
                                   difficulty->uses[technique]);
    return g_string_free(text, FALSE);
}

static gp_item *card_new(const gp_week_look *look, const gp_dated_puzzle *dated, double width)
{
    gp_item *card = gp_column_new(look->fonts, .width = width);
    /* Decided by the width and not by the words, so that the grids of a row stand level. */
    bool is_narrow = width < WIDEST_NARROW_CARD;
    const char *id = dated->record.keys.id;
    g_autofree char *caption = gp_dated_caption(dated, look, GP_DATE_SHORT);
    g_autofree char *label = g_strdup_printf("%s%s%s%s%s", dated->title, *dated->title ? " " : "",
                                             caption, is_narrow ? " · " : "", is_narrow ? id : "");
    gp_text_style heading = {.size = is_narrow ? 7 : 8.5, .weight = GP_WEIGHT_BOLD};
    gp_add_grade_line(card, look, dated, &heading, label, is_narrow);

    gp_item *grids = gp_add_row(card, .before = 2, .after = 3, .gap = GRID_GAP);
    gp_grid_view puzzle = gp_dated_view(dated), solution = gp_dated_solution(dated);
    gp_add_grid(grids, &look->grid, &puzzle, .flex = 1);
    if (dated->is_secret)
        gp_add_overlay(grids, .flex = 1, .fills = true);
    else
        gp_add_grid(grids, &look->grid, &solution, .flex = 1);

    g_autofree char *measures = describe_measures(look->wording, &dated->record);
    g_autofree char *facts = g_strjoin(" · ", measures, is_narrow ? NULL : id, NULL);
    g_autofree char *techniques = describe_techniques(look->wording, &dated->record.difficulty);
    gp_text_style style = {.size = 7, .weight = GP_WEIGHT_MEDIUM, .leading = 1.25};
    gp_add_text(card, &style, facts, 0);
    style.weight = GP_WEIGHT_REGULAR;
    gp_add_text(card, &style, techniques, 0);
    return card;
}

/* Takes over the rows. */
static gp_item *page_new(gp_item *rows, const char *edition, const char *folio)
{
    gp_text_style title = {.size = 15, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
    gp_item *page = gp_column_new(rows->fonts, .width = page_size.width, .height = page_size.height,
                                  .pad = gp_edges_all(MARGIN));
    gp_item *head = gp_add_column(page, .height = HEAD_HEIGHT, .gap = 2);
    gp_item *row = gp_add_row(head, .height = 1.31 * title.size);
    gp_add_text(row, &title, edition, .flex = 85, .least_size = 7);
    gp_add_text(row, (&(gp_text_style){.size = 9, .align = GP_ALIGN_RIGHT}), folio, .flex = 15,
                .shift.y = 6);
    gp_add_bar(head, 1, GP_BLACK);
    gp_item_append(page, rows);
    gp_item_set(page, page_size);
    return page;
}

GPtrArray *gp_proof_lay_out(const gp_week_look *look, const char *edition, const gp_panel *panels,
                            int count)
{
    gp_size room = {page_size.width - 2 * MARGIN, page_size.height - 2 * MARGIN - HEAD_HEIGHT};
    int most_columns = count <= MOST_IN_TWO_COLUMNS ? 2 : 3;
    double gap = (most_columns == 2 ? 8 : 4) * GP_MM;
    gp_item *rows = gp_column_new(look->fonts, .gap = 3 * GP_MM);
    for (int i = 0; i < count; i++) {
        const gp_dated_puzzle *dated = panels[i].puzzle;
        double least =
            2 * gp_grid_least_side(&look->grid, dated->record.puzzle.shape, 0) + GRID_GAP;
        double width = gp_card_width(room.width, gap, most_columns, least);
        gp_add_wrapped(rows, card_new(look, dated, width), room.width, gap);
    }
    GPtrArray *pages = gp_item_paginate(rows, room);
    for (unsigned i = 0; i < pages->len; i++) {
        g_autofree char *folio = g_strdup_printf("%u / %u", i + 1, pages->len);
        pages->pdata[i] = page_new(pages->pdata[i], edition, folio);
    }
    return pages;
}
