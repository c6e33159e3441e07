/* What books teach: their guides, and the chapters of a course. */
#include "publish/book/job.h"
#include "render/book/lessons.h"
#include "render/book/reading.h"
#include "tests/support/look.h"
#include "tests/support/shell.h"
#include "tests/support/typed.h"

#define BOOK "gridpress book --name b --seed 1 --set include.cover=no --set printer.least_pages=1 "
#define PDF "out/b/interior.pdf"

enum { MOST_PUZZLES = 40 };

typedef struct filled {
    gp_template *job;
    gp_book *book;
    gp_record *records;
} filled;

/* A book of the sections in `puzzles`, with the puzzles that a command prints. */
static filled fill(const char *puzzles, const char *command)
{
    gp_error error;
    filled made = {gp_job_read(NULL, "a4", &error), .records = g_new(gp_record, MOST_PUZZLES)};
    assert_ok(gp_job_set(made.job, (const char *[]){puzzles, NULL}, &error), error);
    assert_ok(gp_job_expand(made.job, &error), error);
    made.book = gp_book_new(made.job, &error);
    assert_ok(made.book, error);
    int count;
    const char *const *words = shell_lines(shell_ok("%s", command), &count);
    assert_true(count <= MOST_PUZZLES);
    const gp_record *records[MOST_PUZZLES];
    for (int i = 0; i < count; i++) {
        gp_puzzle puzzle = typed_puzzle(words[i]);
        gp_record_init(&made.records[i], &puzzle);
        assert_true(gp_record_learn(&made.records[i], GP_FACT_ALL));
        records[i] = &made.records[i];
    }
    assert_ok(gp_book_fill(made.book, records, count, 2, &error), error);
    return made;
}

static void filled_clear(filled *made)
{
    gp_book_free(made->book);
    gp_template_free(made->job);
    g_free(made->records);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(filled, filled_clear)

static void a_guide_keeps_to_its_grade_and_starts_with_singles(void **state)
{
    (void)state;
    for (gp_grade grade = GP_GRADE_BEGINNER; grade <= GP_GRADE_EXPERT; grade++) {
        g_autofree char *puzzles = g_strdup_printf("book.puzzles=%s:16", gp_grade_name(grade));
        g_autofree char *command =
            g_strdup_printf("gridpress gen -n 16 --seed 1 --grade %s", gp_grade_name(grade));
        g_auto(filled) made = fill(puzzles, command);
        const GArray *lessons = made.book->lessons;
        assert_true(lessons->len >= (grade >= GP_GRADE_MEDIUM ? 3 : 1));
        for (guint i = 0; i < lessons->len; i++) {
            const gp_step *step = g_array_index(lessons, gp_lesson, i).step;
            assert_true(step->rating <= gp_grades[grade].most_rating);
            assert_int_not_equal(step->technique, GP_TECHNIQUE_DIRECT_POINTING);
            if (i < 2)
                assert_int_equal(step->technique,
                                 i ? GP_TECHNIQUE_NAKED_SINGLE : GP_TECHNIQUE_HIDDEN_SINGLE);
        }
        if (grade == GP_GRADE_EXPERT)
            assert_true(gp_lessons_techniques(lessons) & GP_TECHNIQUES_FOR_TEACHING);
    }
}

static void a_course_shows_no_puzzle_as_it_is_printed(void **state)
{
    (void)state;
    g_auto(filled) made =
        fill("book.puzzles=teaches=x-wing:6", "gridpress gen -n 6 --seed 1 --teaches x-wing");
    const GArray *lessons = made.book->sections[0].lessons;
    assert_int_equal(made.book->lessons->len, 0);
    unsigned used = 0;
    for (guint i = 0; i < lessons->len; i++) {
        const gp_lesson *lesson = &g_array_index(lessons, gp_lesson, i);
        assert_int_equal(lesson->step->technique == GP_TECHNIQUE_X_WING, i < 5);
        used |= i < 5 ? 1U << lesson->puzzle : 0;
        int given_away = 0;
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
            given_away +=
                lesson->board->digits[cell] == made.records[lesson->puzzle].solution[cell];
        assert_true(given_away < 20);
    }
    assert_int_equal(__builtin_popcount(used), 5);
    for (int i = 0; i < made.book->puzzle_count; i++)
        assert_false(made.book->puzzles[i].taught & ~gp_lessons_techniques(lessons));
}

#define BASICS                                                                                 \
    "hidden-single,naked-single,pointing,claiming,naked-pair,hidden-pair,naked-triple,hidden-" \
    "triple,x-wing"

static void a_chapters_puzzles_need_its_technique_and_nothing_later(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 8 --seed 1 --teaches skyscraper > a.txt");
    assert_int_equal(
        shell_number("gridpress survey a.txt --format jsonl --techniques " BASICS " | jq .solved"),
        0);
    assert_int_equal(shell_number("gridpress survey a.txt --format jsonl --techniques " BASICS
                                  ",skyscraper | jq .solved"),
                     8);
    shell_ok("gridpress gen -n 3 --seed 1 --teaches x-wing | cat - a.txt | gridpress import");
    assert_int_equal(shell_number("gridpress query --teaches x-wing --format jsonl | wc -l"), 3);
    assert_contains(shell_fails(2, "gridpress gen --grade easy --teaches x-wing"), "has rating");
    assert_contains(shell_fails(2, "gridpress gen --teaches rule-of-45"), "no classic puzzle");
    assert_contains(shell_fails(2, BOOK "--puzzles '6x6 teaches=pointing:2'"),
                    "only a section of classic");
}

static void a_course_is_in_order_and_reprints_the_same(void **state)
{
    (void)state;
    shell_ok(BOOK "--template course --puzzles teaches=hidden-single:3,teaches=pointing:3");
    assert_true(g_regex_match_simple(
        "Hidden single\n.*How to find it.*A worked example.*Spot it.*Did you spot it.*\f.*"
        "Pointing\n.*How to find it.*A worked example.*Spot it.*No help.*Did you spot it",
        shell_ok("pdftotext -raw " PDF " -"), G_REGEX_DOTALL, 0));
    shell_ok("cp " PDF
             " first.pdf && rm -r out && gridpress edition reprint b && cmp first.pdf " PDF);
    assert_contains(shell_run("gridpress book --name c --puzzles easy:1 --set course.positions=2 "
                              "--set include.cover=no")
                        .err,
                    "course.positions has no effect");
}

static void in_large_print_a_diagram_has_its_words_on_its_page(void **state)
{
    (void)state;
    shell_ok(BOOK "--template large-print --puzzles hard:4");
    g_auto(GStrv) pages = g_strsplit(shell_ok("pdftotext -raw " PDF " -"), "\f", -1);
    int diagrams = 0;
    for (char **page = pages; *page; page++) {
        bool has_diagram = g_regex_match_simple("\\bc9\\b", *page, 0, 0);
        assert_int_equal(has_diagram, strstr(*page, "From puzzle") != NULL);
        assert_true(!has_diagram || strstr(*page, "Place") || strstr(*page, "Remove"));
        diagrams += has_diagram;
    }
    assert_true(diagrams >= 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_guide_keeps_to_its_grade_and_starts_with_singles),
        shell_test(a_course_shows_no_puzzle_as_it_is_printed),
        shell_test(a_chapters_puzzles_need_its_technique_and_nothing_later),
        shell_test(a_course_is_in_order_and_reprints_the_same),
        shell_test(in_large_print_a_diagram_has_its_words_on_its_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
