/* What a book's plan and pages make of their room. */
#include "base/memory.h"
#include "publish/book/job.h"
#include "render/book/pages.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"
#include "tests/support/pdf.h"

#define PDF "out/b/interior.pdf"
#define BARE                                                                                \
    "gridpress book --name b --seed 1 --set include.cover=no --set include.guide=no --set " \
    "include.title_page=no --set include.copyright=no --set include.contents=no --set "     \
    "include.openers=no --set printer.least_pages=1 "

typedef struct planned {
    gp_template *job;
    gp_book *book;
    gp_plan *plan;
} planned;

/* Of a book that has no puzzles yet. */
static planned plan_of(const char *template, const char *const *sets)
{
    gp_error error;
    planned made = {.job = gp_job_read(NULL, template, &error)};
    assert_ok(gp_job_set(made.job, sets, &error), error);
    assert_ok(gp_job_expand(made.job, &error), error);
    made.book = gp_book_new(made.job, &error);
    assert_ok(made.book, error);
    made.plan = gp_plan_new(made.book, &error);
    assert_ok(made.plan, error);
    return made;
}

static void planned_clear(planned *made)
{
    gp_plan_free(made->plan);
    gp_book_free(made->book);
    gp_template_free(made->job);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(planned, planned_clear)

static void grids_use_the_room_that_they_have(void **state)
{
    (void)state;
    g_auto(planned) large =
        plan_of("large-print", (const char *[]){"book.puzzles=easy:2", "puzzles.per_page=2", NULL});
    const gp_page *page = gp_plan_page(large.plan, large.plan->whereabouts[0].puzzle);
    assert_int_equal(page->count, 2);
    assert_true(page->arrangement.side > 0.47 * gp_plan_room(large.plan).height);

    g_auto(planned) samurai =
        plan_of("kdp-8.5x11", (const char *[]){"book.puzzles=samurai:5", NULL});
    double width = gp_plan_room(samurai.plan).width;
    assert_true(samurai.plan->whereabouts[0].answer_card.width > 0.47 * width);
    assert_float_equal(samurai.plan->whereabouts[4].answer_card.width, width, 0.01);
}

static void value_has_twenty_answers_where_the_type_allows(void **state)
{
    (void)state;
    static const struct {
        const char *floor;
        int answers;
    } cases[] = {{"grid.least_type=7pt", 20}, {"grid.least_type=12pt", 12}};
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        g_auto(planned) value = plan_of("value", (const char *[]){cases[i].floor, NULL});
        assert_int_equal(gp_plan_page(value.plan, value.plan->whereabouts[0].answer)->count,
                         cases[i].answers);
    }
}

static void the_mark_counts_the_grades_that_the_book_has(void **state)
{
    (void)state;
    gp_book book = {.grades = 1U << GP_GRADE_EASY | 1U << GP_GRADE_HARD | 1U << GP_GRADE_EXTREME};
    assert_int_equal(gp_book_level(&book, GP_GRADE_HARD).reached, 2);
    assert_int_equal(gp_book_level(&book, GP_GRADE_HARD).total, 3);
    book.grades = 1U << GP_GRADE_HARD;
    assert_int_equal(gp_book_level(&book, GP_GRADE_HARD).total, 0);
}

/* The example's last row is filled in, and so is a line of digits in the page's text. */
static void how_to_play_shows_each_shape_and_gives_no_puzzle_away(void **state)
{
    (void)state;
    shell_ok(BARE "--template letter --puzzles easy:1,jigsaw/easy:1,6x6/easy:1");
    const char *rows =
        shell_ok("pdftotext -layout " PDF " - | sed '/Answer p/,$d' | "
                 "grep -oP '^ *([1-9] +){5,8}[1-9]' | tr -d ' ' | grep -vE '(.).*\\1'");
    int count = 0, full = 0;
    const char *solutions =
        shell_ok("gridpress query --edition b --format line --columns solution");
    for (const char *const *row = shell_lines(rows, &count); *row; row++) {
        full += strlen(*row) == 9;
        assert_true(strlen(*row) < 9 || !strstr(solutions, *row));
    }
    assert_true(full >= 2);
    assert_int_equal(shell_number("pdftotext " PDF " - | grep -c 'An example'"), 3);
}

/* How many light tints of black a page has that cover a hundredth of it or more. */
static int tints_on(int page)
{
    return (int)shell_number("gs -q -r40 -sDEVICE=pgmraw -dFirstPage=%d -dLastPage=%d -o - " PDF
                             " | od -An -v -tu1 -w1 | "
                             "awk '$1 > 170 && $1 < 255 { n[$1]++ } END { for (k in n) c += n[k] > "
                             "NR / 100; print c + 0 }'",
                             page, page);
}

static void regions_and_patterns_are_tinted(void **state)
{
    (void)state;
    static const char *const job = BARE "--set include.how_to_play=no --set puzzles.per_page=1 "
                                        "--puzzles 'jigsaw/easy:1,pattern=heart:1,easy:1'";
    shell_ok("%s", job);
    assert_in_range(tints_on(1), 2, 3);
    assert_int_equal(tints_on(2), 1);
    assert_int_equal(tints_on(3), 0);
    shell_ok("%s --set grid.region_tint=0%% --set 'section 2.shade_clues=no' --set grid.box_tint=",
             job);
    assert_int_equal(tints_on(1) + tints_on(2), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_use_the_room_that_they_have),
        cmocka_unit_test(value_has_twenty_answers_where_the_type_allows),
        cmocka_unit_test(the_mark_counts_the_grades_that_the_book_has),
        shell_test(how_to_play_shows_each_shape_and_gives_no_puzzle_away),
        shell_test(regions_and_patterns_are_tinted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
