/* Sentences and diagrams, on a puzzle for each kind of step. */
#include "base/bits.h"
#include "draw/diagram.h"
#include "draw/emphasis.h"
#include "draw/packing.h"
#include "rate/step_parts.h"
#include "tests/support/look.h"
#include "tests/support/pdf.h"
#include "tests/support/typed.h"
#include "words/steps/names.h"

typedef void step_check(const gp_puzzle *puzzle, const gp_scene *scene, const void *context);

/* The number by which steps.txt tells the forms of a technique apart. */
static int type_of(const gp_step *step)
{
    switch (gp_technique_family(step->technique)) {
    case GP_FAMILY_SINGLE:
        return step->single.is_last_cell;
    case GP_FAMILY_DEADLY:
        return step->deadly.escape;
    case GP_FAMILY_CHAINS:
        return step->chains.forcing;
    case GP_FAMILY_MARKED:
        return step->marked.needed != 0;
    case GP_FAMILY_HOUSE_SUM:
        return step->house_sum.sticks_out;
    default:
        return 0;
    }
}

/* Checks the first step of that technique and type (-1 for any), which must exist. */
static void check_step(const char *word, gp_techniques techniques, const char *technique, int type,
                       step_check *check, const void *context)
{
    gp_puzzle puzzle = typed_puzzle(word);
    gp_record record;
    gp_record_init(&record, &puzzle);
    gp_path path;
    bool is_taught = false;
    GP_FOR_BITS (named, GP_TECHNIQUES_FOR_TEACHING)
        is_taught |= g_str_equal(gp_technique_name(named), technique);
    gp_path_find(&path, &record,
                 &(gp_path_request){.techniques = techniques, .is_for_teaching = is_taught});
    gp_board *board = gp_board_new(&puzzle);
    const gp_step *step = path.steps, *end = step + path.step_count;
    while (step < end && (strcmp(gp_technique_name(step->technique), technique) != 0 ||
                          (type >= 0 && type_of(step) != type)))
        gp_board_apply(board, step++);
    assert_that(step < end, "no %s of type %d in %s", technique, type, word);
    check(&puzzle, &(gp_scene){board, step, NULL}, context);
    gp_board_free(board);
    gp_path_clear(&path);
}

static void check_every_kind(step_check *check, const void *context)
{
    int count;
    const char *const *lines =
        shell_lines(shell_ok("grep -v '^#' \"$SOURCE/tests/words/steps.txt\""), &count);
    assert_true(count > 50);
    for (int i = 0; i < count; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[i], " ", -1);
        gp_error error;
        gp_techniques techniques = 0;
        assert_true(!fields[3] || gp_techniques_parse(fields[3], &techniques, &error));
        check_step(fields[2], techniques, fields[0], (int)g_ascii_strtoll(fields[1], NULL, 10),
                   check, context);
    }
}

static void assert_names_cell(const char *text, const gp_puzzle *puzzle, int cell)
{
    char name[GP_CELL_NAME_SIZE];
    assert_contains(text, gp_cell_name(puzzle->shape, cell, name));
}

static void check_sentences(const gp_puzzle *puzzle, const gp_scene *scene, const void *wordings)
{
    const gp_step *step = scene->step;
    for (gp_wording *const *wording = wordings; *wording; wording++) {
        g_autofree char *where = gp_step_text(*wording, scene, GP_DEPTH_WHERE);
        g_autofree char *hint = gp_step_text(*wording, scene, GP_DEPTH_TECHNIQUE);
        g_autofree char *reason = gp_step_text(*wording, scene, GP_DEPTH_REASON);
        g_autofree char *all = g_strjoin("|", where, hint, reason, NULL);
        assert_that(!g_regex_match_simple("[{}]|  | [.,]|\\(\\)", all, 0, 0), "a gap in %s", all);
        assert_lacks(where, gp_wording_technique(*wording, step->technique));
        assert_contains(hint, gp_wording_technique(*wording, step->technique));
        assert_that(g_regex_match_simple("(\\. |。).", reason, 0, 0), "no reason in %s", reason);
        if (step->placement.digit)
            assert_names_cell(reason, puzzle, step->placement.cell);
        for (int i = 0; i < step->removal_count; i++)
            assert_names_cell(reason, puzzle, step->removals[i].cell);
        gp_cell_list others = gp_step_cells(step, GP_ROLE_SECOND);
        for (int i = 0; i < others.count; i++)
            assert_names_cell(reason, puzzle, others.at[i]);
        for (int i = 0; i < gp_step_chains(step)->statement_count; i++)
            assert_names_cell(reason, puzzle, gp_step_chains(step)->statements[i].candidate.cell);
    }
}

static void every_kind_of_step_is_told_in_every_language(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(GPtrArray) wordings = g_ptr_array_new_with_free_func((GDestroyNotify)gp_wording_free);
    for (int i = 0; gp_language_name_at(i); i++)
        g_ptr_array_add(wordings, gp_wording_new(gp_language_name_at(i), &error));
    g_ptr_array_add(wordings, NULL);
    check_every_kind(check_sentences, wordings->pdata);
}

/* The mean grey in a small square. */
static double grey_about(const picture *image, gp_point centre, int reach)
{
    double sum = 0;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            sum += picture_grey(image, (int)centre.x + x, (int)centre.y + y);
    return sum / ((2 * reach + 1) * (2 * reach + 1));
}

/* A strike runs on past the corner of its mark, and a placed digit is mostly black disc. */
static void check_diagram(const gp_puzzle *puzzle, const gp_scene *scene,
                          G_GNUC_UNUSED const void *context)
{
    const double side = 500;
    const gp_step *step = scene->step;
    gp_grid_style style = look_style();
    gp_canvas *canvas = look_canvas((gp_output){.medium = GP_MEDIUM_PNG, .dpi = 72}, side, side);
    gp_diagram_draw(canvas, &style, puzzle, scene, (gp_point){0, 0}, side);
    look_save(canvas, "a.png");
    canvas = look_canvas((gp_output){0}, side, side);
    gp_diagram_draw(canvas, &style, puzzle, scene, (gp_point){0, 0}, side);
    assert_true(look_facts(canvas).lightest_tint > 0.0999);
    g_auto(picture) image = picture_of_png("a.png");
    gp_box grid = gp_diagram_grid(&style, puzzle->shape, (gp_point){0, 0}, side);
    gp_grid_metrics metrics =
        gp_grid_measure(&style, puzzle->shape, (gp_point){grid.x, grid.y}, grid.width, false);
    gp_cell_emphasis cells[GP_MAX_CELLS];
    gp_emphasis_choose(cells, scene->board, step);
    uint8_t circles[GP_MAX_CELLS];
    bool is_large = gp_emphasis_scan(circles, scene->board, step);
    for (int i = 0; i < step->removal_count + (step->placement.digit != 0); i++) {
        gp_candidate changed = i < step->removal_count ? step->removals[i] : step->placement;
        gp_position position = scene->board->rules->cells[changed.cell].position;
        gp_packed_mark mark = gp_packing_place(&style, puzzle->shape, &metrics, position,
                                               cells[changed.cell].shown, changed.digit);
        gp_point at = gp_box_centre(is_large ? gp_metrics_cell(&metrics, position) : mark.box);
        double out = 0.36 * MIN(mark.box.width, mark.box.height);
        if (i < step->removal_count)
            assert_true(grey_about(&image, (gp_point){at.x + out, at.y + out}, 1) < 200);
        else
            assert_that(grey_about(&image, at, (int)(is_large ? metrics.pencil_size : out)) < 128,
                        "no disc in a %s", gp_technique_name(step->technique));
    }
    /* Nothing is shown but what the position has, and a single digit's pattern shows no other. */
    bool is_of_one_digit = gp_step_is(step, GP_FAMILY_FISH) || gp_step_is(step, GP_FAMILY_LOCK) ||
                           gp_step_is(step, GP_FAMILY_TWO_LINKS);
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        assert_false(cells[cell].shown & ~scene->board->candidates[cell]);
        assert_false(is_of_one_digit && cells[cell].shown & ~gp_step_digits(step, GP_ROLE_MAIN));
    }
}

static bool boxes_meet(gp_box a, gp_box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void check_packing(const gp_shape *shape, int count)
{
    gp_grid_style style = look_style();
    double side = (gp_packing_least_cell(&style, shape, count) + 0.5) * shape->side;
    gp_grid_metrics metrics = gp_grid_measure(&style, shape, (gp_point){0, 0}, side, false);
    gp_box cell = gp_metrics_cell(&metrics, (gp_position){0, 0}), boxes[GP_MAX_DIGITS];
    for (int i = 0; i < count; i++) {
        gp_packed_mark mark = gp_packing_place(&style, shape, &metrics, (gp_position){0, 0},
                                               (1U << count) - 1, i + 1);
        gp_box box = boxes[i] = mark.box;
        assert_true(mark.size >= style.least_type);
        assert_true(box.x > cell.x && box.x + box.width < cell.x + cell.width);
        assert_true(box.y > cell.y && box.y + box.height < cell.y + cell.height);
        for (int other = 0; other < i; other++)
            assert_false(boxes_meet(box, boxes[other]));
    }
}

static void a_cells_marks_never_meet(void **state)
{
    (void)state;
    static const char *const names[] = {"4x4", "classic", "killer", "kropki", "16x16"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        gp_error error;
        const gp_shape *shape = gp_shape_find(names[i], &error);
        assert_ok(shape, error);
        for (int count = 1; count <= shape->digits; count++)
            check_packing(shape, count);
    }
}

static void every_kind_of_step_shows_its_outcome(void **state)
{
    (void)state;
    check_every_kind(check_diagram, NULL);
}

static void check_reason(G_GNUC_UNUSED const gp_puzzle *puzzle, const gp_scene *scene,
                         const void *wanted)
{
    gp_error error;
    g_autoptr(gp_wording) wording = gp_wording_new("en", &error);
    g_autofree char *reason = gp_step_text(wording, scene, GP_DEPTH_REASON);
    assert_string_equal(reason, wanted);
}

static void sentences_say_what_the_grid_shows(void **state)
{
    (void)state;
    int count;
    const char *const *lines =
        shell_lines(shell_ok("grep -v '^#' \"$SOURCE/tests/words/sentences.txt\""), &count);
    assert_true(count > 0 && count % 2 == 0);
    for (int i = 0; i < count; i += 2) {
        g_auto(GStrv) fields = g_strsplit(lines[i], " ", -1);
        check_step(fields[1], 0, fields[0], -1, check_reason, lines[i + 1]);
    }
}

static void houses_have_names_that_a_reader_can_find(void **state)
{
    (void)state;
    static const struct {
        const char *shape;
        gp_house_list houses;
        const char *name;
    } cases[] = {
        {"classic", {2, {13, 10}}, "rows 2 and 5"},
        {"classic", {2, {18, 0}}, "box 1 and column 1"},
        {"x", {2, {27, 28}}, "the falling diagonal and the rising diagonal"},
        {"hyper", {1, {28}}, "shaded area 2"},
        {"center-dot", {1, {27}}, "the shaded cells"},
        {"samurai", {1, {41}}, "the row from r1c1 to r1c9"},
    };
    gp_error error;
    g_autoptr(gp_wording) wording = gp_wording_new("en", &error);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        gp_puzzle puzzle;
        gp_puzzle_init(&puzzle, gp_shape_find(cases[i].shape, &error));
        gp_board *board = gp_board_new(&puzzle);
        g_autofree char *name =
            gp_name_houses(&(gp_telling){.wording = wording, .board = board}, &cases[i].houses);
        assert_string_equal(name, cases[i].name);
        gp_board_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_kind_of_step_is_told_in_every_language),
        shell_test(every_kind_of_step_shows_its_outcome),
        cmocka_unit_test(a_cells_marks_never_meet),
        shell_test(sentences_say_what_the_grid_shows),
        cmocka_unit_test(houses_have_names_that_a_reader_can_find),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
