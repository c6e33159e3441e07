/* Panels and boxes of any size, checked on their trees. */
#include "base/memory.h"
#include "base/rng.h"
#include "render/week/box.h"
#include "render/week/keys.h"
#include "render/week/panel.h"
#include "tests/support/look.h"
#include "tests/support/shell.h"
#include "tests/support/typed.h"

#include <math.h>

enum { MOST = 6, ROUNDS = 50 };

#define NEAR 0.01

static const char *const shapes[] = {"classic", "classic", "classic", "6x6",
                                     "x",       "killer",  "samurai"};

static void make_stock(gp_dated_puzzle *stock)
{
    for (int i = 0; i < GP_LENGTH(shapes); i++) {
        g_autofree char *word =
            g_strdup(shell_ok("gridpress gen --shape %s --seed %d --grade easy", shapes[i], i));
        gp_puzzle puzzle = typed_puzzle(g_strchomp(word));
        stock[i] = (gp_dated_puzzle){.number = 5250 + i};
        gp_record_init(&stock[i].record, &puzzle);
        assert_true(gp_record_learn(&stock[i].record, GP_FACT_ALL));
        g_date_set_dmy(&stock[i].date, 22, G_DATE_SEPTEMBER, 2027);
        g_date_set_dmy(&stock[i].solution_date, 29, G_DATE_SEPTEMBER, 2027);
    }
}

/* What has ink in a tree, and where on the page. */
typedef struct survey {
    GArray *boxes;
    int grids;
    double grid_area;
} survey;

static void visit(const gp_item *item, gp_point corner, survey *seen)
{
    gp_box box = {corner.x + item->box.x, corner.y + item->box.y, item->box.width,
                  item->box.height};
    bool has_words = item->kind == GP_ITEM_TEXT && *item->text.words;
    if (has_words)
        assert_that(item->text.size >= 7 - NEAR, "'%s' is %g pt", item->text.words,
                    item->text.size);
    if (item->kind == GP_ITEM_FIGURE && item->figure.least_width > 0) {
        assert_true(box.width >= item->figure.least_width - NEAR);
        seen->grids++;
        seen->grid_area += box.width * box.height;
    }
    if (has_words || item->kind == GP_ITEM_FIGURE || item->options.fill || item->options.frame)
        g_array_append_val(seen->boxes, box);
    for (const gp_item *child = item->first; child; child = child->next)
        if (item->kind != GP_ITEM_CHOICE || child == item->chosen)
            visit(child, (gp_point){box.x, box.y}, seen);
}

/* Returns the share of the hole that grids cover. */
static double assert_sound(const gp_item *tree, gp_size size, int grids, const char *about)
{
    assert_float_equal(tree->box.width, size.width, NEAR);
    assert_float_equal(tree->box.height, size.height, NEAR);
    g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(gp_box));
    survey seen = {.boxes = boxes};
    visit(tree, (gp_point){0}, &seen);
    assert_that(seen.grids == grids, "%d grids for %d: %s", seen.grids, grids, about);
    for (unsigned i = 0; i < boxes->len; i++) {
        gp_box a = g_array_index(boxes, gp_box, i);
        assert_that(a.x > -NEAR && a.y > -NEAR && a.x + a.width < size.width + NEAR &&
                        a.y + a.height < size.height + NEAR,
                    "something is outside: %s", about);
        for (unsigned k = 0; k < i; k++) {
            gp_box b = g_array_index(boxes, gp_box, k);
            assert_that(fmin(a.x + a.width, b.x + b.width) < fmax(a.x, b.x) + NEAR ||
                            fmin(a.y + a.height, b.y + b.height) < fmax(a.y, b.y) + NEAR,
                        "two things overlap: %s", about);
        }
    }
    return seen.grid_area / (size.width * size.height);
}

static gp_week_look *look_of(const char *about)
{
    gp_error error;
    g_auto(GStrv) sets = g_strsplit(about, ";", -1);
    gp_template *template =
        gp_template_load(&gp_week_template, NULL, (const char *const *)sets, &error);
    assert_ok(template, error);
    gp_week_look *look = gp_week_look_new(template, &error);
    assert_ok(look, error);
    return look;
}

static char *random_settings(gp_rng *rng, const char *what, int width, int height)
{
    static const char *const extras[] = {
        "text.language=de",
        "text.language=ja",
        "panel.show_number=no",
        "panel.show_id=no",
        "panel.show_rules=no",
        "panel.logo=logo.svg",
        "panel.top_line=0",
        "panel.title=The Great Weekend Number Puzzle",
        "panel.credit=© 2027 The Courier",
        "prize.address=Sudoku, The Courier, 12 Mill Lane, York",
        "prize.cells=7",
        "panel.theme=classic",
    };
    GString *sets = g_string_new(NULL);
    g_string_printf(sets, "%s.width=%dmm;%s.height=%dmm", what, width, what, height);
    for (int i = 0; i < GP_LENGTH(extras); i++)
        if (gp_rng_below(rng, 4) == 0)
            g_string_append_printf(sets, ";%s", extras[i]);
    if (g_str_equal(what, "box") && gp_rng_below(rng, 3) == 0)
        g_string_append_printf(sets, ";box.ad_width=%dmm;box.ad_height=%dmm", width / 3,
                               height / 4);
    return g_string_free(sets, false);
}

/* Returns how many grids they have. */
static int random_day(gp_rng *rng, const gp_dated_puzzle *stock, const gp_week_look *look,
                      int count, gp_dated_puzzle *puzzles, const gp_dated_puzzle **solved,
                      gp_panel *panels)
{
    gp_error error;
    int grids = count;
    for (int i = 0; i < count; i++) {
        puzzles[i] = stock[gp_rng_below(rng, GP_LENGTH(shapes))];
        puzzles[i].is_prize = gp_rng_below(rng, 6) == 0;
        assert_ok(gp_dated_dress(&puzzles[i], look->template, &error), error);
        solved[2 * i] = solved[2 * i + 1] = &puzzles[i];
        panels[i] = (gp_panel){&puzzles[i], &solved[2 * i], (gp_rng_below(rng, 6) + 3) / 4,
                               gp_rng_below(rng, 4) ? NULL : "https://example.com/2027-09-22"};
        grids += panels[i].solution_count;
    }
    return grids;
}

static void any_size_is_filled_without_overlap_or_refused(void **state)
{
    (void)state;
    shell_write("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'>"
                            "<rect width='20' height='10'/></svg>");
    g_autofree gp_dated_puzzle *stock = g_new(gp_dated_puzzle, GP_LENGTH(shapes) + MOST);
    make_stock(stock);
    int fitted = 0;
    double covered = 0;
    for (int round = 0; round < ROUNDS; round++) {
        gp_rng rng = gp_rng_make(16, round);
        bool is_box = round % 2;
        int count = is_box ? 1 + gp_rng_below(&rng, MOST) : 1;
        int least = (int)(60 * sqrt(count)), range = (int)(150 * sqrt(count));
        int width = least + gp_rng_below(&rng, range), height = least + gp_rng_below(&rng, range);
        g_autofree char *about = random_settings(&rng, is_box ? "box" : "panel", width, height);
        g_autoptr(gp_week_look) look = look_of(about);
        const gp_dated_puzzle *solved[2 * MOST];
        gp_panel panels[MOST];
        int grids = random_day(&rng, stock, look, count, stock + GP_LENGTH(shapes), solved, panels);
        gp_error error;
        g_autoptr(GPtrArray) trees = is_box ? NULL : gp_panels_lay_out(look, panels, 1, &error);
        g_autoptr(gp_item) box = is_box ? gp_box_lay_out(look, panels, count, true, &error) : NULL;
        const gp_item *tree = trees ? trees->pdata[0] : box;
        if (!tree) {
            assert_contains(error.message, "does not fit");
            assert_that(MIN(width, height) < 180 * sqrt(count), "%s: %s", about, error.message);
            continue;
        }
        covered += assert_sound(tree, (gp_size){width * GP_MM, height * GP_MM}, grids, about);
        fitted++;
    }
    assert_in_range(fitted, ROUNDS / 2, ROUNDS - 1);
    assert_that(covered / fitted > 0.55, "grids cover only %g", covered / fitted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {shell_test(any_size_is_filled_without_overlap_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
