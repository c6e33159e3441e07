#include "render/explain/walkthrough.h"

#include "base/memory.h"
#include "render/layout/figures.h"

#include <math.h>

#define MARGIN (17 * GP_MM)
#define USUAL_DIAGRAM (84 * GP_MM)
#define RULE_SPACE (1.25 * GAP)
#define WIDEST_BESIDE_TEXT (112 * GP_MM)
#define GAP 14.0
#define NUMBER_WIDTH 44.0 /* a single's number, or those of a run, at the left of its line */
#define NAME_WIDTH 96.0   /* and its technique */

static const struct {
    const char *name;
    gp_size size;
} papers[] = {
    [GP_PAPER_A4] = {"a4", {210 * GP_MM, 297 * GP_MM}},
    [GP_PAPER_LETTER] = {"letter", {8.5 * GP_INCH, 11 * GP_INCH}},
};

static const gp_text_style title_type = {
    .size = 22, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
static const gp_text_style heading_type = {
    .size = 11, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
static const gp_text_style body_type = {.size = 9, .leading = 1.45};
static const gp_text_style label_type = {.size = 9, .leading = 1.45, .weight = GP_WEIGHT_SEMIBOLD};
static const gp_text_style note_type = {
    .size = 8, .leading = 1.4, .colour = {.red = 0.3, .green = 0.3, .blue = 0.3}};

/* A solve while it is being set as one long column. */
typedef struct flow {
    const gp_walkthrough *solve;
    gp_item *column;
    gp_size room;     /* of a page */
    bool after_block; /* the last thing was a diagram and its text, not a single's line */
    gp_techniques introduced;
} flow;

enum { OPENING = -1 };

/* The grid before step `index`, which may be the count of steps; or the bare puzzle at OPENING. */
typedef struct diagram {
    const gp_walkthrough *solve;
    int index;
} diagram;

const char *gp_paper_name_at(int index)
{
    return index < GP_LENGTH(papers) ? papers[index].name : NULL;
}

static void paint_diagram(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_walkthrough *solve = ((const diagram *)subject)->solve;
    int index = ((const diagram *)subject)->index;
    const gp_puzzle *puzzle = &solve->record->puzzle;
    gp_point corner = {box.x, box.y};
    if (index == OPENING) {
        gp_grid_view view = {.puzzle = puzzle, .symbols = solve->symbols};
        gp_diagram_draw_grid(canvas, solve->style, &view, corner, box.width);
        return;
    }
    gp_board *board = gp_path_board_before(solve->path, puzzle, index);
    const gp_step *step = index < solve->path->step_count ? &solve->path->steps[index] : NULL;
    gp_diagram_draw(canvas, solve->style, puzzle, &(gp_scene){board, step, solve->symbols}, corner,
                    box.width);
    gp_board_free(board);
}

static gp_item *add_text(gp_item *column, const gp_text_style *type, const char *text)
{
    double line = gp_text_measure(column->fonts, type, " ", 0).height;
    return gp_add_text(column, type, text, .breaks = true, .after = line / 3);
}

/* It stays with `keep` of what follows, and is left out at the top of a page. */
static void add_rule(flow *pages, double keep)
{
    gp_pen pen = {.width = 0.5, .colour = gp_tint(0.35)};
    gp_add_rule(pages->column, &pen, .height = RULE_SPACE, .pad.bottom = RULE_SPACE - GAP,
                .keep = keep);
}

/* Adds a diagram, with the column of its words beside it or else below. They part only if no page
 * could hold both. */
static void add_block(flow *pages, int index, double side, gp_item *words)
{
    bool beside = side <= WIDEST_BESIDE_TEXT;
    gp_item *block = gp_item_new(words->fonts, beside ? GP_ITEM_ROW : GP_ITEM_COLUMN,
                                 GP_OPTIONS(.gap = beside ? GAP : GAP / 2, .after = GAP / 4));
    diagram shown = {pages->solve, index};
    gp_figure figure = {paint_diagram, &shown, sizeof shown, .aspect = 1};
    gp_add_figure(block, &figure, .width = side);
    words->options = (gp_item_options){.flex = beside, .breaks = true, .pad.top = beside * GAP / 2};
    gp_item_append(block, words);
    double height = gp_item_set(block, (gp_size){pages->room.width, INFINITY}).height;
    block->options.breaks = height > pages->room.height;
    add_rule(pages, block->options.breaks ? side + 5 * GAP * !beside : height);
    gp_item_append(pages->column, block);
    pages->after_block = true;
}

/* Three diagrams fill a page, but a chain's arrows need more room. */
static double diagram_side(const flow *pages, const gp_scene *scene)
{
    double third = (pages->room.height - 2 * (RULE_SPACE + GAP / 4)) / 3 - 1;
    bool is_chain = scene->step && gp_step_is(scene->step, GP_FAMILY_CHAINS);
    double least = gp_diagram_least_side(pages->solve->style, scene);
    return fmin(fmax(is_chain ? WIDEST_BESIDE_TEXT : third, least), pages->room.width);
}

static double plain_side(const flow *pages)
{
    const gp_grid_style *style = pages->solve->style;
    const gp_shape *shape = pages->solve->record->puzzle.shape;
    double least = gp_diagram_side_for(style, shape, gp_grid_least_side(style, shape, 0));
    return fmin(fmax(USUAL_DIAGRAM, least), pages->room.width);
}

static void add_line(flow *pages, const char *number, const char *name, const char *text)
{
    gp_item *row = gp_row_new(pages->column->fonts, 0);
    gp_text_style number_type = label_type;
    number_type.align = GP_ALIGN_RIGHT;
    gp_add_text(row, &number_type, number, .width = NUMBER_WIDTH, .shift.x = -GAP / 2);
    gp_add_text(row, &label_type, name, .width = NAME_WIDTH);
    gp_add_text(row, &body_type, text, .flex = 1);
    if (pages->after_block)
        add_rule(pages,
                 0.75 * GAP + gp_item_set(row, (gp_size){pages->room.width, INFINITY}).height);
    pages->after_block = false;
    gp_item_append(pages->column, row);
}

static void add_single(flow *pages, const gp_scene *scene, int index)
{
    const gp_wording *wording = pages->solve->wording;
    g_autofree char *reason = gp_step_text(wording, scene, GP_DEPTH_REASON);
    add_line(pages, gp_number_text(index + 1, 0).text,
             gp_wording_technique(wording, scene->step->technique), reason);
}

static void add_run(flow *pages, const gp_scene *scene, int index, int count)
{
    const gp_wording *wording = pages->solve->wording;
    g_autofree char *numbers = g_strdup_printf("%d–%d", index + 1, index + count);
    g_autofree char *text = gp_singles_text(wording, scene, count);
    add_line(pages, numbers, gp_wording_text(wording, "steps.solve.singles"), text);
}

static void add_diagram(flow *pages, const gp_scene *scene, int index)
{
    const gp_wording *wording = pages->solve->wording;
    gp_technique technique = scene->step->technique;
    g_autofree char *name = gp_step_heading(wording, technique, scene->step->rating);
    g_autofree char *reason = gp_step_text(wording, scene, GP_DEPTH_REASON);
    gp_item *words = gp_column_new(pages->column->fonts, 0);
    const char *heading = gp_item_own(words, g_strdup_printf("%d. %s", index + 1, name));
    add_text(words, &heading_type, heading)->options.bookmark = heading;
    if (!(pages->introduced & GP_TECHNIQUE_BIT(technique)))
        add_text(words, &note_type, gp_technique_summary(wording, technique));
    pages->introduced |= GP_TECHNIQUE_BIT(technique);
    add_text(words, &body_type, reason);
    add_block(pages, index, diagram_side(pages, scene), words);
}

static bool has_chain(const gp_path *path)
{
    for (int i = 0; i < path->step_count; i++)
        if (gp_step_is(&path->steps[i], GP_FAMILY_CHAINS))
            return true;
    return false;
}

static void add_opening(flow *pages, const char *outcome)
{
    const gp_walkthrough *solve = pages->solve;
    const gp_shape *shape = solve->record->puzzle.shape;
    g_autofree char *rules = gp_rules_line(solve->wording, &solve->record->puzzle, solve->symbols);
    gp_item *title =
        add_text(pages->column, &title_type, gp_wording_text(solve->wording, "steps.solve.title"));
    title->options.pad.bottom = -GAP;
    gp_item *words = gp_column_new(pages->column->fonts, 0);
    add_text(words, &heading_type, gp_wording_shape(solve->wording, shape));
    add_text(words, &body_type, rules);
    add_text(words, &label_type, outcome);
    add_text(words, &note_type, gp_wording_text(solve->wording, "steps.solve.cells"));
    add_text(words, &note_type, gp_wording_text(solve->wording, "steps.legend"));
    if (has_chain(solve->path))
        add_text(words, &note_type, gp_wording_text(solve->wording, "steps.chain_legend"));
    add_block(pages, OPENING, plain_side(pages), words);
}

static void add_solve(flow *pages)
{
    const gp_walkthrough *solve = pages->solve;
    const gp_path *path = solve->path;
    g_autofree char *outcome = gp_path_outcome(solve->wording, path, solve->record->puzzle.shape);
    add_opening(pages, outcome);
    gp_board *board = gp_board_new(&solve->record->puzzle);
    for (int i = 0; i < path->step_count;) {
        gp_scene scene = {board, &path->steps[i], solve->symbols};
        int run = gp_path_run_of_singles(path, i);
        if (run > 0)
            add_run(pages, &scene, i, run);
        else if (gp_step_is(scene.step, GP_FAMILY_SINGLE) ||
                 scene.step->technique == GP_TECHNIQUE_CAGE_REMAINDER)
            add_single(pages, &scene, i);
        else
            add_diagram(pages, &scene, i);
        for (int end = i + MAX(run, 1); i < end; i++)
            gp_board_apply(board, &path->steps[i]);
    }
    gp_item *words = gp_column_new(pages->column->fonts, 0);
    add_text(words, &label_type, outcome);
    double side =
        path->solved ? plain_side(pages) : diagram_side(pages, &(gp_scene){.board = board});
    add_block(pages, path->step_count, side, words);
    gp_board_free(board);
}

/* Moves the first page's worth of the column to a page. */
static gp_item *cut_page(flow *pages, gp_size paper, int number)
{
    gp_item *body = pages->column, *first = body->first;
    if (first->kind == GP_ITEM_RULE) {
        body->first = first->next;
        gp_item_free(first);
    }
    pages->column = gp_item_cut(body, pages->room);
    gp_text_style type = note_type;
    type.align = GP_ALIGN_CENTRE;
    gp_item *page = gp_column_new(body->fonts, .height = paper.height, .gap = GAP,
                                  .pad = {MARGIN, MARGIN, 0, MARGIN});
    gp_item_append(gp_add_column(page, .height = pages->room.height), body);
    gp_add_text(page, &type, gp_number_text(number, 0).text, 0);
    gp_item_set(page, paper);
    return page;
}

bool gp_walkthrough_write(const gp_walkthrough *solve, gp_fonts *fonts, const char *path,
                          gp_error *error)
{
    gp_size paper = papers[solve->paper].size;
    flow pages = {.solve = solve,
                  .column = gp_column_new(fonts, 0),
                  .room = {paper.width - 2 * MARGIN, paper.height - 2 * MARGIN}};
    add_solve(&pages);
    g_autoptr(GPtrArray) cut = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    while (pages.column)
        g_ptr_array_add(cut, cut_page(&pages, paper, (int)cut->len + 1));
    gp_output output = {.press = {.title = gp_wording_text(solve->wording, "steps.solve.title"),
                                  .language = gp_wording_language(solve->wording)}};
    return gp_items_save((gp_item **)cut->pdata, (int)cut->len, &output, fonts, path, error);
}

GBytes *gp_walkthrough_draw_step(const gp_walkthrough *solve, int index, const gp_output *output,
                                 gp_fonts *fonts, gp_error *error)
{
    gp_board *board = gp_path_board_before(solve->path, &solve->record->puzzle, index);
    gp_scene scene = {board, &solve->path->steps[index], solve->symbols};
    double side = fmax(WIDEST_BESIDE_TEXT, gp_diagram_least_side(solve->style, &scene));
    gp_board_free(board);
    g_autoptr(gp_item) page = gp_column_new(fonts, 0);
    gp_figure figure = {paint_diagram, &(diagram){solve, index}, .aspect = 1};
    gp_add_figure(page, &figure, 0);
    gp_item_set(page, (gp_size){side, side});
    return gp_items_make(&page, 1, output, fonts, error);
}
