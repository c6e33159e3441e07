#include "render/week/proof.h"

#include "base/memory.h"
#include "render/week/flow.h"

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

static gp_sheet *lay_out_card(const gp_week_look *look, const gp_dated_puzzle *dated, double width)
{
    gp_sheet *card = gp_sheet_new(look->fonts, (gp_size){width, 0});
    /* Decided by the width and not by the words, so that the grids of a row stand level. */
    bool is_narrow = width < WIDEST_NARROW_CARD;
    const char *id = dated->record.keys.id;
    g_autofree char *caption = gp_dated_caption(dated, look, GP_DATE_SHORT);
    g_autofree char *label = g_strjoin(" · ", caption, is_narrow ? id : NULL, NULL);
    gp_text_style heading = {.size = is_narrow ? 7 : 8.5, .weight = GP_WEIGHT_BOLD};
    gp_panel_add_grade_line(card, look, dated, &heading, label, is_narrow);

    double side = (width - GRID_GAP) / 2, top = card->size.height + 2;
    gp_grid_view puzzle = gp_dated_view(dated);
    gp_grid_view solution = gp_dated_solution(dated, &look->grid, side);
    gp_sheet_grid(card, &look->grid, &puzzle, (gp_point){0, top}, side);
    gp_sheet_grid(card, &look->grid, &solution, (gp_point){width - side, top}, side);

    g_autofree char *measures = describe_measures(look->wording, &dated->record);
    g_autofree char *facts = g_strjoin(" · ", measures, is_narrow ? NULL : id, NULL);
    g_autofree char *techniques = describe_techniques(look->wording, &dated->record.difficulty);
    gp_text_style style = {.size = 7, .weight = GP_WEIGHT_MEDIUM, .leading = 1.25};
    top += side + 3;
    top += gp_sheet_text(card, &style, facts, (gp_point){0, top}, width);
    style.weight = GP_WEIGHT_REGULAR;
    card->size.height = top + gp_sheet_text(card, &style, techniques, (gp_point){0, top}, width);
    return card;
}

static void add_head(gp_sheet *page, const char *edition, const char *folio)
{
    double width = page_size.width - 2 * MARGIN;
    gp_text_style title = {.size = 15, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
    gp_size room = {0.85 * width, 1.31 * title.size};
    title.size = fmax(7, gp_text_fit(page->fonts, &title, edition, room, 7));
    gp_sheet_text(page, &title, edition, (gp_point){MARGIN, MARGIN}, room.width);
    gp_sheet_text(page, &(gp_text_style){.size = 9, .align = GP_ALIGN_RIGHT}, folio,
                  (gp_point){MARGIN, MARGIN + 6}, width);
    gp_sheet_bar(page, (gp_box){MARGIN, MARGIN + room.height + 2, width, 1});
}

GPtrArray *gp_proof_lay_out(const gp_week_look *look, const char *edition, const gp_panel *panels,
                            int count)
{
    gp_box area = gp_box_inset((gp_box){0, 0, page_size.width, page_size.height}, MARGIN);
    area.y += HEAD_HEIGHT;
    area.height -= HEAD_HEIGHT;
    int most_columns = count <= MOST_IN_TWO_COLUMNS ? 2 : 3;
    gp_size gap = {(most_columns == 2 ? 8 : 4) * GP_MM, 3 * GP_MM};
    gp_flow flow = gp_flow_start(look->fonts, page_size, area, gap);
    for (int i = 0; i < count; i++) {
        const gp_dated_puzzle *dated = panels[i].puzzle;
        double least =
            2 * gp_grid_least_side(&look->grid, dated->record.puzzle.shape, 0) + GRID_GAP;
        g_autoptr(gp_sheet) card =
            lay_out_card(look, dated, gp_flow_card_width(&flow, most_columns, least));
        gp_flow_add(&flow, card);
    }
    gp_flow_break(&flow);
    for (unsigned i = 0; i < flow.pages->len; i++) {
        g_autofree char *folio = g_strdup_printf("%u / %u", i + 1, flow.pages->len);
        add_head(flow.pages->pdata[i], edition, folio);
    }
    return flow.pages;
}
