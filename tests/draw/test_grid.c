#include "base/memory.h"
#include "draw/grid/metrics.h"
#include "grid/rules.h"
#include "rate/record.h"
#include "tests/support/look.h"
#include "tests/support/pdf.h"
#include "tests/support/typed.h"

#include <math.h>

static gp_record generated(const char *shape)
{
    g_autofree char *word =
        g_strdup(shell_ok("gridpress gen --shape %s --seed 1 -j1 --symmetry none", shape));
    gp_puzzle puzzle = typed_puzzle(g_strchomp(word));
    gp_record record;
    gp_record_init(&record, &puzzle);
    assert_true(gp_record_learn(&record, GP_FACT_SOLUTION));
    return record;
}

static void save_grid(const gp_grid_view *view, gp_output output, double side, const char *path)
{
    gp_grid_style style = look_style();
    gp_canvas *canvas = look_canvas(output, side, side);
    gp_grid_draw(canvas, &style, view, (gp_point){0, 0}, side);
    look_save(canvas, path);
}

/* Cells are found by dividing the page, without asking the layout. Sums are the small type. */
static void assert_reads_back(const gp_record *record, double side)
{
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    double cell_side = side / rules->shape->side;
    g_autoptr(GArray) words = pdf_words("a.pdf", 1);
    assert_int_equal(words->len, rules->cell_count + rules->mark_count);
    for (unsigned i = 0; i < words->len; i++) {
        const pdf_word *word = &g_array_index(words, pdf_word, i);
        gp_point centre = gp_box_centre(word->box);
        int cell = rules->cell_at[(int)(centre.y / cell_side)][(int)(centre.x / cell_side)];
        int number = (int)g_ascii_strtoll(word->text, NULL, 10);
        assert_true(cell >= 0);
        if (word->box.height > 0.45 * cell_side) {
            assert_int_equal(number, record->solution[cell]);
        } else {
            assert_int_equal(number, gp_rules_cage_at(rules, cell)->value);
            assert_int_equal(cell, gp_rules_cage_at(rules, cell)->cells[0]);
        }
    }
    gp_rules_release(rules);
}

static void digits_and_sums_read_back_in_their_cells(void **state)
{
    (void)state;
    static const char *const shapes[] = {"classic", "6x6", "12x12", "killer", "samurai"};
    for (int i = 0; i < GP_LENGTH(shapes); i++) {
        gp_record record = generated(shapes[i]);
        save_grid(&(gp_grid_view){.puzzle = &record.puzzle, .answers = record.solution},
                  (gp_output){0}, 400, "a.pdf");
        assert_reads_back(&record, 400);
    }
}

static gp_page_facts facts_at(const gp_grid_style *style, const gp_grid_view *view, double side)
{
    gp_canvas *canvas = look_canvas((gp_output){0}, side, side);
    gp_grid_draw(canvas, style, view, (gp_point){0, 0}, side);
    return look_facts(canvas);
}

static void the_least_side_keeps_type_and_lines_to_their_limits(void **state)
{
    (void)state;
    gp_grid_style style = look_style();
    style.least_line = 0.75;
    for (int i = 0; i < gp_shape_count(); i++) {
        const gp_shape *shape = &gp_shapes[i];
        gp_puzzle puzzle;
        gp_puzzle_init(&puzzle, shape);
        if (gp_shape_has_marks(shape))
            puzzle = generated(shape->name).puzzle;
        puzzle.digits[0] = shape->digits;
        gp_digits candidates[GP_MAX_CELLS] = {[1] = 1};
        puzzle.digits[1] = 0;
        for (unsigned needs = 0; needs <= (GP_GRID_PENCIL_MARKS | GP_GRID_OMIT_CAGES); needs++) {
            style.least_type = needs % 2 ? 7 : 18;
            gp_grid_view view = {.puzzle = &puzzle,
                                 .candidates = needs & GP_GRID_PENCIL_MARKS ? candidates : NULL,
                                 .omit_cages = needs & GP_GRID_OMIT_CAGES};
            double side = gp_grid_least_side(&style, shape, needs);
            gp_page_facts facts = facts_at(&style, &view, side);
            assert_true(facts.smallest_type > style.least_type - 1e-4 &&
                        facts.thinnest_line >= 0.75);
            assert_true(facts_at(&style, &view, side * 0.8).smallest_type < style.least_type);
        }
    }
}

/* The widths of the runs of black across a row of pixels, as digits. Any grey fails. */
static char *runs_across(const picture *image, int y)
{
    GString *runs = g_string_new(NULL);
    for (int x = 0, run = 0; x <= image->width; x++) {
        int grey = x < image->width ? picture_grey(image, x, y) : 255;
        assert_that(grey == 0 || grey == 255, "grey %d at %d", grey, x);
        if (grey && run)
            g_string_append_printf(runs, "%d ", run);
        run = grey ? 0 : run + 1;
    }
    return g_string_free(runs, false);
}

static void equal_lines_have_equal_pixels(void **state)
{
    (void)state;
    gp_puzzle empty;
    gp_puzzle_init(&empty, GP_CLASSIC);
    for (int dpi = 90; dpi < 330; dpi += 37) {
        save_grid(&(gp_grid_view){.puzzle = &empty},
                  (gp_output){.medium = GP_MEDIUM_PNG, .dpi = dpi}, 85 * GP_MM, "a.png");
        g_auto(picture) image = picture_of_png("a.png");
        g_autofree char *runs = runs_across(&image, image.height / 2);
        assert_that(
            g_regex_match_simple("^(\\d+ )(\\d+ )\\2(?!\\2)(\\d+ )\\2\\2\\3\\2\\2\\1$", runs, 0, 0),
            "at %d dpi: %s", dpi, runs);
    }
}

static void heavy_lines_follow_regions_and_tints_follow_houses(void **state)
{
    (void)state;
    enum { CELL = 40, SIDE = 9 * CELL };
    gp_puzzle jigsaw = generated("jigsaw").puzzle, hyper;
    memset(jigsaw.digits, 0, sizeof jigsaw.digits);
    save_grid(&(gp_grid_view){.puzzle = &jigsaw}, (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 72},
              SIDE, "a.png");
    g_auto(picture) regions = picture_of_png("a.png");
    for (int row = 0; row < 9; row++) {
        g_autofree char *runs = runs_across(&regions, row * CELL + CELL / 2);
        g_auto(GStrv) widths = g_strsplit(runs, " ", -1);
        for (int column = 1; column < 9; column++)
            assert_int_equal(
                strcmp(widths[column], "1") == 0,
                gp_marks_groups(&jigsaw, GP_SITE_REGIONS).of_cell[9 * row + column - 1] ==
                    gp_marks_groups(&jigsaw, GP_SITE_REGIONS).of_cell[9 * row + column]);
    }
    gp_error error;
    gp_puzzle_init(&hyper, gp_shape_find("hyper", &error));
    save_grid(&(gp_grid_view){.puzzle = &hyper}, (gp_output){.medium = GP_MEDIUM_EPS}, SIDE,
              "a.eps");
    g_auto(picture) tints = picture_of_page("a.eps", 72);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            assert_int_equal(picture_grey(&tints, column * CELL + 20, row * CELL + 20) < 255,
                             row % 4 && column % 4);
}

static gp_point ink_centre(const picture *image, gp_box box)
{
    double left = INFINITY, top = INFINITY, right = 0, bottom = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++) {
        for (int x = (int)box.x; x < box.x + box.width; x++) {
            if (picture_grey(image, x, y) > 128)
                continue;
            left = fmin(left, x);
            right = fmax(right, x + 1);
            top = fmin(top, y);
            bottom = fmax(bottom, y + 1);
        }
    }
    return (gp_point){(left + right) / 2, (top + bottom) / 2};
}

static void digits_and_figures_are_centred_by_their_ink(void **state)
{
    (void)state;
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, GP_CLASSIC);
    for (int cell = 0; cell < 9; cell++)
        puzzle.digits[cell] = cell + 1;
    gp_grid_style style = look_style();
    for (int figures = 0; figures < 2; figures++) {
        save_grid(&(gp_grid_view){.puzzle = &puzzle, .symbols = &(gp_symbols){.figures = figures}},
                  (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 72}, 900, "a.png");
        g_auto(picture) image = picture_of_png("a.png");
        for (int cell = 0; cell < 9; cell++) {
            gp_grid_metrics metrics =
                gp_grid_measure(&style, GP_CLASSIC, (gp_point){0}, 900, false);
            gp_box box = gp_metrics_cell(&metrics, (gp_position){.column = cell});
            gp_point ink = ink_centre(&image, gp_box_inset(box, 8));
            assert_float_equal(ink.x, gp_box_centre(box).x, (figures ? 3 : 1));
            assert_float_equal(ink.y, gp_box_centre(box).y, (figures ? 3 : 1));
        }
    }
}

static int ink_in(const picture *image, gp_box box)
{
    int ink = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
            ink += 255 - picture_grey(image, x, y);
    return ink;
}

static void givens_are_heavier_than_answers_in_any_face(void **state)
{
    (void)state;
    static const char *const sets[] = {"numbers", "さくらも", "figures"};
    gp_puzzle puzzle = typed_puzzle("4x4:1...............");
    for (int i = 0; i < GP_LENGTH(sets); i++) {
        gp_error error;
        gp_symbols symbols;
        assert_true(gp_symbols_read(&symbols, sets[i], puzzle.shape, &error));
        save_grid(&(gp_grid_view){&puzzle, (uint8_t[16]){1, 1}, .symbols = &symbols},
                  (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 72}, 400, "a.png");
        g_auto(picture) image = picture_of_png("a.png");
        assert_true(ink_in(&image, (gp_box){10, 10, 80, 80}) >
                    1.3 * ink_in(&image, (gp_box){110, 10, 80, 80}));
    }
}

static void pencil_marks_keep_the_solution(void **state)
{
    (void)state;
    gp_record killer = generated("killer");
    gp_digits candidates[GP_MAX_CELLS], narrowed = 0;
    gp_grid_pencil_marks(&killer.puzzle, candidates);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        assert_true(killer.puzzle.digits[cell] ||
                    candidates[cell] & gp_digit_bit(killer.solution[cell]));
        narrowed += candidates[cell] != 0x1ff;
    }
    assert_true(narrowed > 20);
    gp_puzzle small = typed_puzzle("4x4:1......2.3......");
    gp_grid_pencil_marks(&small, candidates);
    assert_int_equal(candidates[0], 0);
    assert_int_equal(candidates[5], gp_digit_bit(4));
}

static void words_hide_in_any_alphabet(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"sunflower", "SUNFLOWER"},
                                           {"größe", "GRÖßE"},
                                           {"книга", "КНИГА"},
                                           {"さくらもち", "さくらもち"}};
    gp_record record = generated("classic");
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        gp_symbols symbols;
        uint8_t marks[GP_MAX_CELLS] = {0};
        assert_ok(gp_symbols_hide_word(&symbols, marks, cases[i][0], &record.puzzle,
                                       record.solution, &error),
                  error);
        g_autoptr(GString) spelt = g_string_new(NULL);
        for (int column = 0; column < 9; column++)
            for (int cell = column; cell < GP_CLASSIC_CELLS; cell += 9)
                if (marks[cell])
                    g_string_append(spelt, gp_symbol_text(&symbols, record.solution[cell]).text);
        assert_string_equal(spelt->str, cases[i][1]);
        for (int a = 0; a < 9; a++) {
            assert_int_equal(g_unichar_get_script(g_utf8_get_char(symbols.text[a])),
                             g_unichar_get_script(g_utf8_get_char(spelt->str)));
            for (int b = 0; b < a; b++)
                assert_string_not_equal(symbols.text[a], symbols.text[b]);
        }
    }
}

static void bad_symbols_and_words_are_refused(void **state)
{
    (void)state;
    static const char *const sets[][2] = {{"ABCA", "has A twice"},
                                          {"A, B, C", "gives 3 symbols, but classic needs 9"},
                                          {"figure", "did you mean 'figures'"},
                                          {"\x01", "cannot fill a cell"},
                                          {"\xff", "UTF-8"}};
    static const char *const words[][2] = {
        {"Sudokus", "has U twice"}, {"two words", "not one word"}, {"abcdefghij", "abcdefghij"}};
    gp_error error;
    gp_symbols symbols;
    for (int i = 0; i < GP_LENGTH(sets); i++) {
        assert_false(gp_symbols_read(&symbols, sets[i][0], GP_CLASSIC, &error));
        assert_contains(error.message, sets[i][1]);
    }
    const gp_shape *killer = gp_shape_find("killer", &error);
    assert_true(gp_symbols_read(&symbols, "alphanumeric", killer, &error));
    assert_false(gp_symbols_read(&symbols, "hex", killer, &error));
    assert_contains(error.message, "its sums need digits");
    for (int i = 0; i < GP_LENGTH(words); i++) {
        assert_false(gp_symbols_check_word(words[i][0], GP_CLASSIC, &error));
        assert_contains(error.message, words[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(digits_and_sums_read_back_in_their_cells),
        shell_test(the_least_side_keeps_type_and_lines_to_their_limits),
        shell_test(equal_lines_have_equal_pixels),
        shell_test(heavy_lines_follow_regions_and_tints_follow_houses),
        shell_test(digits_and_figures_are_centred_by_their_ink),
        shell_test(givens_are_heavier_than_answers_in_any_face),
        shell_test(pencil_marks_keep_the_solution),
        shell_test(words_hide_in_any_alphabet),
        cmocka_unit_test(bad_symbols_and_words_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
