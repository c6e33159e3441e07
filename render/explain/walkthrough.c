#include "render/explain/walkthrough.h"

#include "base/memory.h"
#include "draw/draw.h"
#include "draw/grid/metrics.h"
#include "draw/text/stamps.h"

#include <math.h>

#define MARGIN (17 * GP_MM)
#define USUAL_DIAGRAM (84 * GP_MM)
#define RULER 10.0 /* room for the numbers of rows and columns */
#define RULE_SPACE (1.25 * GAP)
#define WIDEST_BESIDE_TEXT (112 * GP_MM)
#define GAP 14.0
#define NUMBER_WIDTH 20.0 /* a single's number, at the left of its line */
#define NAME_WIDTH 96.0   /* and its technique */
#define SLACK 0.01        /* lets a length that was worked out twice still fit */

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

/* Pages that fill from the top. Text goes down a column, which may stand beside a diagram. */
typedef struct flow {
    const gp_walkthrough *solve;
    gp_canvas *canvas;
    gp_box area;
    int page;
    double y;
    double left;  /* of the column */
    double clear; /* the foot of the diagram beside it, or 0 */

    bool after_block; /* the last thing was a diagram and its text, not a single's line */
    gp_techniques introduced;
} flow;

const char *gp_paper_name_at(int index)
{
    return index < GP_LENGTH(papers) ? papers[index].name : NULL;
}

static void number_page(const flow *pages)
{
    gp_text_style type = note_type;
    type.align = GP_ALIGN_CENTRE;
    gp_box area = pages->area;
    gp_text_draw(pages->canvas, &type, gp_number_text(pages->page, 0).text, area.x,
                 area.y + area.height + GAP, area.width);
}

static double room(const flow *pages)
{
    return pages->area.y + pages->area.height - pages->y + SLACK;
}

static void make_room(flow *pages, double height)
{
    if (height <= room(pages) || pages->y == pages->area.y)
        return;
    number_page(pages);
    gp_canvas_next_page(pages->canvas);
    pages->page++;
    pages->y = pages->area.y;
    pages->left = pages->area.x;
    pages->clear = 0;
}

static void add_text(flow *pages, const gp_text_style *type, const char *text)
{
    gp_fonts *fonts = gp_canvas_fonts(pages->canvas);
    double line = gp_text_measure(fonts, type, " ", 0).height;
    while (*text) {
        make_room(pages, line);
        double width = pages->area.x + pages->area.width - pages->left;
        size_t taken = gp_text_split(fonts, type, text, width, (int)(room(pages) / line));
        g_autofree char *part = g_strchomp(g_strndup(text, taken));
        pages->y += gp_text_draw(pages->canvas, type, part, pages->left, pages->y, width).height;
        text += taken;
    }
    pages->y += line / 3;
}

static void add_rule(flow *pages)
{
    if (pages->y == pages->area.y)
        return;
    double y = pages->y + GAP / 2;
    gp_draw_line(pages->canvas, &(gp_pen){.width = 0.5, .colour = gp_tint(0.35)},
                 (gp_point){pages->area.x, y}, (gp_point){pages->area.x + pages->area.width, y});
    pages->y += RULE_SPACE;
}

static void number_lines(const flow *pages, gp_point corner, double side)
{
    const gp_shape *shape = pages->solve->record->puzzle.shape;
    gp_grid_metrics metrics = gp_grid_measure(pages->solve->style, shape, corner, side, false);
    gp_text_style type = {.size = 7, .align = GP_ALIGN_CENTRE, .colour = note_type.colour};
    gp_stamping numbers[2 * GP_MAX_SIDE];
    for (int i = 0; i < shape->side; i++) {
        gp_point centre = gp_box_centre(gp_metrics_cell(&metrics, (gp_position){i, i}));
        gp_label number = gp_number_text(i + 1, 0);
        numbers[2 * i] = (gp_stamping){number, {centre.x, corner.y - RULER / 2}};
        numbers[2 * i + 1] = (gp_stamping){number, {corner.x - 0.7 * RULER, centre.y}};
    }
    gp_stamps_draw(pages->canvas, &type, numbers, 2 * shape->side);
}

/* Returns where the block's grid goes, and moves the column to its side or below it. The numbers
 * of the rows hang in the margin. */
static gp_point begin_block(flow *pages, double side)
{
    bool beside = side <= WIDEST_BESIDE_TEXT;
    make_room(pages, RULE_SPACE + RULER / 2 + side + (beside ? 0 : 5 * GAP));
    add_rule(pages);
    pages->y += RULER / 2;
    gp_point corner = {pages->area.x, pages->y};
    number_lines(pages, corner, side);
    pages->clear = pages->y + side;
    if (beside)
        pages->left += side + GAP;
    else
        pages->y += side + GAP / 2;
    return corner;
}

/* Three diagrams fill a page, but a chain's arrows need more room. */
static double diagram_side(const flow *pages, const gp_step *step)
{
    const gp_walkthrough *solve = pages->solve;
    double third = (pages->area.height - 2 * (RULE_SPACE + GAP / 4)) / 3 - RULER / 2;
    double wanted = step && gp_step_is(step, GP_FAMILY_CHAINS) ? WIDEST_BESIDE_TEXT : third;
    double least = gp_diagram_least_side(solve->style, solve->record->puzzle.shape);
    return fmin(fmax(wanted, least), pages->area.width);
}

static void end_block(flow *pages)
{
    pages->y = fmax(pages->y, pages->clear) + GAP / 4;
    pages->left = pages->area.x;
    pages->after_block = true;
}

static void add_single(flow *pages, const gp_scene *scene, int number)
{
    const gp_wording *wording = pages->solve->wording;
    gp_fonts *fonts = gp_canvas_fonts(pages->canvas);
    g_autofree char *reason = gp_step_text(wording, scene, GP_DEPTH_REASON);
    const char *name = gp_wording_technique(wording, scene->step->technique);
    double indent = NUMBER_WIDTH + NAME_WIDTH, width = pages->area.width - indent;
    double height = fmax(gp_text_measure(fonts, &body_type, reason, width).height,
                         gp_text_measure(fonts, &label_type, name, NAME_WIDTH).height);
    make_room(pages, height + (pages->after_block ? 2 * GAP : 0));
    if (pages->after_block)
        add_rule(pages);
    pages->after_block = false;
    gp_text_style number_type = label_type;
    number_type.align = GP_ALIGN_RIGHT;
    double left = pages->area.x;
    gp_text_draw(pages->canvas, &number_type, gp_number_text(number, 0).text,
                 left + NUMBER_WIDTH - GAP / 2, pages->y, 0);
    gp_text_draw(pages->canvas, &label_type, name, left + NUMBER_WIDTH, pages->y, NAME_WIDTH);
    gp_text_draw(pages->canvas, &body_type, reason, left + indent, pages->y, width);
    pages->y += height;
}

static void add_diagram(flow *pages, const gp_scene *scene, int number)
{
    const gp_walkthrough *solve = pages->solve;
    gp_technique technique = scene->step->technique;
    g_autofree char *name = gp_step_heading(solve->wording, technique, scene->step->rating);
    g_autofree char *heading = g_strdup_printf("%d. %s", number, name);
    g_autofree char *reason = gp_step_text(solve->wording, scene, GP_DEPTH_REASON);
    double side = diagram_side(pages, scene->step);
    gp_diagram_draw(pages->canvas, solve->style, &solve->record->puzzle, scene,
                    begin_block(pages, side), side);
    gp_canvas_bookmark(pages->canvas, 0, heading);
    add_text(pages, &heading_type, heading);
    if (!(pages->introduced & GP_TECHNIQUE_BIT(technique)))
        add_text(pages, &note_type, gp_technique_summary(solve->wording, technique));
    pages->introduced |= GP_TECHNIQUE_BIT(technique);
    add_text(pages, &body_type, reason);
    end_block(pages);
}

static double plain_side(const flow *pages)
{
    const gp_walkthrough *solve = pages->solve;
    double least = gp_grid_least_side(solve->style, solve->record->puzzle.shape, 0);
    return fmin(fmax(USUAL_DIAGRAM, least), pages->area.width);
}

static bool has_chain(const gp_path *path)
{
    for (int i = 0; i < path->step_count; i++)
        if (gp_step_is(&path->steps[i], GP_FAMILY_CHAINS))
            return true;
    return false;
}

static void add_opening(flow *pages)
{
    const gp_walkthrough *solve = pages->solve;
    const gp_puzzle *puzzle = &solve->record->puzzle;
    g_autofree char *rules = gp_rules_line(solve->wording, puzzle->shape, solve->symbols);
    g_autofree char *outcome = gp_path_outcome(solve->wording, solve->path, puzzle->shape);
    gp_grid_view view = {.puzzle = puzzle, .symbols = solve->symbols};
    add_text(pages, &title_type, gp_wording_text(solve->wording, "steps.solve.title"));
    pages->y -= GAP;
    gp_grid_draw(pages->canvas, solve->style, &view, begin_block(pages, plain_side(pages)),
                 plain_side(pages));
    add_text(pages, &heading_type, gp_wording_shape(solve->wording, puzzle->shape));
    add_text(pages, &body_type, rules);
    add_text(pages, &label_type, outcome);
    add_text(pages, &note_type, gp_wording_text(solve->wording, "steps.solve.cells"));
    add_text(pages, &note_type, gp_wording_text(solve->wording, "steps.legend"));
    if (has_chain(solve->path))
        add_text(pages, &note_type, gp_wording_text(solve->wording, "steps.chain_legend"));
    end_block(pages);
}

static void add_ending(flow *pages, const gp_board *board)
{
    const gp_walkthrough *solve = pages->solve;
    const gp_puzzle *puzzle = &solve->record->puzzle;
    g_autofree char *outcome = gp_path_outcome(solve->wording, solve->path, puzzle->shape);
    double side = solve->path->solved ? plain_side(pages) : diagram_side(pages, NULL);
    gp_diagram_draw(pages->canvas, solve->style, puzzle, &(gp_scene){board, NULL, solve->symbols},
                    begin_block(pages, side), side);
    add_text(pages, &label_type, outcome);
    number_page(pages);
}

static void paint_pages(gp_canvas *canvas, const void *subject)
{
    const gp_walkthrough *solve = subject;
    gp_size paper = papers[solve->paper].size;
    gp_box area = gp_box_inset((gp_box){0, 0, paper.width, paper.height}, MARGIN);
    flow pages = {
        .solve = solve, .canvas = canvas, .area = area, .page = 1, .y = area.y, .left = area.x};
    add_opening(&pages);
    gp_board *board = gp_board_new(&solve->record->puzzle);
    for (int i = 0; i < solve->path->step_count; i++) {
        const gp_step *step = &solve->path->steps[i];
        bool is_single = step->technique == GP_TECHNIQUE_HIDDEN_SINGLE ||
                         step->technique == GP_TECHNIQUE_NAKED_SINGLE ||
                         step->technique == GP_TECHNIQUE_CAGE_REMAINDER;
        (is_single ? add_single : add_diagram)(&pages, &(gp_scene){board, step, solve->symbols},
                                               i + 1);
        gp_board_apply(board, step);
    }
    add_ending(&pages, board);
    gp_board_free(board);
}

bool gp_walkthrough_write(const gp_walkthrough *solve, gp_fonts *fonts, const char *path,
                          gp_error *error)
{
    gp_output output = {.press = {.title = gp_wording_text(solve->wording, "steps.solve.title"),
                                  .language = gp_wording_language(solve->wording)}};
    return gp_paint_file(path, &output, fonts, papers[solve->paper].size, paint_pages, solve,
                         error);
}

bool gp_walkthrough_write_step(const gp_walkthrough *solve, int index, const gp_output *output,
                               gp_fonts *fonts, const char *path, gp_error *error)
{
    double side =
        fmax(WIDEST_BESIDE_TEXT, gp_diagram_least_side(solve->style, solve->record->puzzle.shape));
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, fonts, (gp_size){side, side}, error);
    if (!canvas)
        return false;
    gp_board *board = gp_board_new(&solve->record->puzzle);
    for (int i = 0; i < index; i++)
        gp_board_apply(board, &solve->path->steps[i]);
    gp_scene scene = {board, &solve->path->steps[index], solve->symbols};
    gp_diagram_draw(canvas, solve->style, &solve->record->puzzle, &scene, (gp_point){0, 0}, side);
    gp_board_free(board);
    return gp_canvas_save(canvas, path, error);
}
