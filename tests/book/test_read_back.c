/* Books as a reader finds them. Grids are found in the pages' pixels and read from their text, so
 * nothing here knows the layout. */
#include "grid/rules.h"
#include "grid/text.h"
#include "rate/record.h"
#include "tests/support/pdf.h"

#include <math.h>
#include <stdlib.h>

enum { DPI = 100, DARK = 110, LEAST_GRID = 85, MOST_PUZZLES = 1000 };

typedef struct printing {
    int page, cites;
    uint8_t digits[GP_MAX_CELLS];
} printing;

typedef struct reading {
    int count;
    gp_puzzle rules[MOST_PUZZLES]; /* only their shapes, regions and cages are used */
    printing puzzles[MOST_PUZZLES], answers[MOST_PUZZLES];
} reading;

/* Whitens the dark pixels that are joined to one, and returns the box around them in points. */
static gp_box take_blot(picture *image, int start)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(pending, start);
    while (pending->len > 0) {
        int at = g_array_index(pending, int, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        if (at < 0 || at >= image->width * image->height || image->greys[at] > DARK)
            continue;
        image->greys[at] = UINT8_MAX;
        left = MIN(left, at % image->width);
        right = MAX(right, at % image->width + 1);
        top = MIN(top, at / image->width);
        bottom = MAX(bottom, at / image->width + 1);
        const int next[] = {at - 1, at + 1, at - image->width, at + image->width};
        g_array_append_vals(pending, next, G_N_ELEMENTS(next));
    }
    double scale = GP_INCH / DPI;
    return (gp_box){left * scale, top * scale, (right - left) * scale, (bottom - top) * scale};
}

static GArray *find_grids(int page)
{
    g_autofree char *path = g_strdup_printf("page-%d.png", page);
    g_auto(picture) image = picture_of_png(path);
    GArray *grids = g_array_new(FALSE, FALSE, sizeof(gp_box));
    for (int at = 0; at < image.width * image.height; at++) {
        if (image.greys[at] > DARK)
            continue;
        gp_box blot = take_blot(&image, at);
        if (blot.width > LEAST_GRID && fabs(blot.width - blot.height) < 2)
            g_array_append_val(grids, blot);
    }
    return grids;
}

static const pdf_word *word_at(const GArray *words, guint index)
{
    static const pdf_word none = {0};
    return index < words->len ? &g_array_index(words, pdf_word, index) : &none;
}

static int number_in(const pdf_word *word)
{
    char *end = NULL;
    long number = strtol(word->text, &end, 10);
    return *end ? 0 : (int)number;
}

static bool holds(gp_box box, gp_point point)
{
    return point.x > box.x && point.x < box.x + box.width && point.y > box.y &&
           point.y < box.y + box.height;
}

static double distance(const pdf_word *word, gp_point corner)
{
    gp_point centre = gp_box_centre(word->box);
    return hypot(centre.x - corner.x, centre.y - corner.y);
}

/* The N of the "LEAD p. N" that is nearest to a corner; 0 if the page has none. */
static int reference_near(const GArray *words, const char *lead, gp_point corner)
{
    const pdf_word *best = NULL;
    for (guint i = 0; i < words->len; i++)
        if (g_str_equal(word_at(words, i)->text, lead) &&
            g_str_equal(word_at(words, i + 1)->text, "p.") &&
            (!best || distance(word_at(words, i + 2), corner) < distance(best, corner)))
            best = word_at(words, i + 2);
    return best ? number_in(best) : 0;
}

/* The bare number that is level with the grid's top, and nearest to its left. */
static int number_of(const GArray *words, const GArray *grids, gp_box grid)
{
    const pdf_word *best = NULL;
    gp_point corner = {grid.x, grid.y};
    for (guint i = 0; i < words->len; i++) {
        const pdf_word *word = word_at(words, i);
        bool is_label = number_in(word) > 0 && fabs(gp_box_centre(word->box).y - grid.y) < 25 &&
                        !g_str_equal(word_at(words, i - 1)->text, "p.");
        for (guint g = 0; g < grids->len; g++)
            is_label &= !holds(g_array_index(grids, gp_box, g), gp_box_centre(word->box));
        if (is_label && (!best || distance(word, corner) < distance(best, corner)))
            best = word;
    }
    return best ? number_in(best) : 0;
}

/* Cage sums and pencil marks are left out by their size, or where two run together by their
 * value. */
static void read_digits(const GArray *words, gp_box grid, const gp_shape *shape, uint8_t *digits)
{
    double pitch = grid.width / shape->side;
    for (guint i = 0; i < words->len; i++) {
        const pdf_word *word = word_at(words, i);
        gp_point centre = gp_box_centre(word->box);
        if (!holds(grid, centre) || word->box.height < 0.5 * pitch ||
            number_in(word) > shape->digits)
            continue;
        int cell =
            gp_rules_of_shape(shape)
                ->cell_at[(int)((centre.y - grid.y) / pitch)][(int)((centre.x - grid.x) / pitch)];
        assert_that(cell >= 0 && digits[cell] == 0, "a stray %s", word->text);
        digits[cell] = number_in(word);
    }
}

static void read_page(reading *book, const char *pdf, int page)
{
    g_autoptr(GArray) words = pdf_words(pdf, page);
    bool has_puzzles = reference_near(words, "Answer", (gp_point){0}) > 0;
    if (!has_puzzles && reference_near(words, "Puzzle", (gp_point){0}) == 0)
        return;
    const pdf_word *lowest = word_at(words, 0);
    for (guint i = 0; i < words->len; i++)
        lowest = word_at(words, i)->box.y > lowest->box.y ? word_at(words, i) : lowest;
    assert_int_equal(number_in(lowest), page);
    assert_int_equal(lowest->box.x > 200, page % 2);

    g_autoptr(GArray) grids = find_grids(page);
    for (guint i = 0; i < grids->len; i++) {
        gp_box grid = g_array_index(grids, gp_box, i);
        int number = number_of(words, grids, grid);
        assert_that(number >= 1 && number <= book->count, "page %d has a grid %d", page, number);
        printing *found = has_puzzles ? &book->puzzles[number - 1] : &book->answers[number - 1];
        assert_that(found->page == 0, "%d is on pages %d and %d", number, found->page, page);
        found->page = page;
        found->cites =
            reference_near(words, has_puzzles ? "Answer" : "Puzzle",
                           (gp_point){grid.x + grid.width, grid.y + has_puzzles * grid.height});
        read_digits(words, grid, book->rules[number - 1].shape, found->digits);
    }
}

static void check_puzzle(const reading *book, int index)
{
    const printing *puzzle = &book->puzzles[index];
    const printing *answer = &book->answers[index];
    const gp_puzzle *stored = &book->rules[index];
    assert_that(puzzle->page > 0 && answer->page > 0, "puzzle or answer %d is missing", index + 1);
    assert_int_equal(puzzle->cites, answer->page);
    assert_int_equal(answer->cites, puzzle->page);
    assert_memory_equal(puzzle->digits, stored->digits, stored->shape->cells);
    gp_puzzle printed = gp_puzzle_with_digits(stored, puzzle->digits);
    gp_record record;
    gp_record_init(&record, &printed);
    assert_true(gp_record_learn(&record, GP_FACT_SOLUTION));
    assert_memory_equal(record.solution, answer->digits, stored->shape->cells);
}

/* Each title of the contents is the first thing said on the page that it gives. */
static void check_contents(int entries)
{
    int count = 0;
    const char *const *lines = shell_lines(
        shell_ok(
            "pdftotext -layout -f 3 -l 4 out/b/interior.pdf - | sed '/^\\f.*How to play/,$d' | "
            "sed -nE 's/^ *([A-Z].*[^ ])   +([0-9]+)$/\\2 \\1/p'"),
        &count);
    assert_int_equal(count, entries);
    for (int i = 0; i < count; i++) {
        char *title = NULL;
        int page = (int)strtol(lines[i], &title, 10);
        const char *text = shell_ok("pdftotext -layout -f %d -l %d out/b/interior.pdf - | "
                                    "tr -s ' \\n' ' ' | sed -E 's/^[ 0-9]+//'",
                                    page, page);
        assert_that(g_str_has_prefix(text, title + 1), "%s is not on page %d: %s", title, page,
                    text);
    }
}

static void read_back(const char *options, int puzzles, int entries)
{
    shell_ok("gridpress book --name b --seed 6 %s", options);
    g_autofree reading *book = g_new0(reading, 1);
    const char *const *words =
        shell_lines(shell_ok("gridpress query --edition b --format line --columns slot,puzzle | "
                             "sort -n | cut -d' ' -f2"),
                    &book->count);
    assert_int_equal(book->count, puzzles);
    gp_error error;
    for (int i = 0; i < book->count; i++)
        assert_ok(gp_puzzle_read(&book->rules[i], words[i], strlen(words[i]), NULL, &error), error);
    shell_ok("gs -q -r%d -sDEVICE=pnggray -o page-%%d.png out/b/interior.pdf", DPI);
    int pages = (int)shell_number("ls page-*.png | wc -l");
    for (int page = 1; page <= pages; page++)
        read_page(book, "out/b/interior.pdf", page);
    for (int i = 0; i < book->count; i++)
        check_puzzle(book, i);
    check_contents(entries);
}

static void every_shape_reads_back(void **state)
{
    (void)state;
    read_back("--template kdp-6x9 --set include.guide=no --puzzles 4x4/beginner:1,6x6/easy:1,"
              "8x8/easy:1,hard:3,x/easy:1,hyper/easy:1,center-dot/easy:1,jigsaw/easy:1,"
              "killer/medium:1,12x12/easy:1,16x16/easy:1,25x25/easy:1,samurai/easy:1",
              15, 16);
    shell_ok("\"$SOURCE/tests/book/measure.sh\" kdp out/b 6 9");
}

static void answers_of_several_sizes_share_a_page(void **state)
{
    (void)state;
    read_back("--template kdp-8.5x11 --set printer.least_pages=1 --set include.guide=no "
              "--puzzles easy:1,16x16/easy:2,6x6/easy:1,samurai/easy:1",
              5, 6);
    assert_string_equal(shell_ok("pdftotext -layout out/b/interior.pdf - | "
                                 "grep -oP 'Answer p. \\K[0-9]+' | uniq -c | awk '{ print $1 }'"),
                        "4\n1\n");
}

static void four_a_page_read_back(void **state)
{
    (void)state;
    read_back("--puzzles easy:7,medium:6 --set puzzles.pencil_marks=yes", 13, 5);
}

static void crowded_pages_read_back(void **state)
{
    (void)state;
    read_back("--template lulu-a5 --puzzles hard:13 --set puzzles.per_page=6 --set "
              "answers.per_page=9 --set printer.least_pages=1 --set include.guide=no",
              13, 4);
}

static void one_huge_paragraph_runs_over_pages(void **state)
{
    (void)state;
    shell_ok("gridpress book --name b --puzzles easy:1 --set include.cover=no "
             "--front-text \"$(seq -f 'wow%%g' 9000 | xargs -s 99999)\"");
    assert_int_equal(shell_number("pdftotext out/b/interior.pdf - | grep -oE 'wow[0-9]+' | wc -l"),
                     9000);
}

/* For a book too large for every run: test_read_back OPTIONS PUZZLES ENTRIES. */
static void the_book_named_reads_back(void **state)
{
    char **argv = *state;
    read_back(argv[1], (int)strtol(argv[2], NULL, 10), (int)strtol(argv[3], NULL, 10));
}

int main(int argc, char **argv)
{
    const struct CMUnitTest named[] = {cmocka_unit_test_prestate_setup_teardown(
        the_book_named_reads_back, shell_enter, shell_leave, argv)};
    const struct CMUnitTest tests[] = {
        shell_test(every_shape_reads_back),
        shell_test(answers_of_several_sizes_share_a_page),
        shell_test(four_a_page_read_back),
        shell_test(crowded_pages_read_back),
        shell_test(one_huge_paragraph_runs_over_pages),
    };
    return argc == 4 ? cmocka_run_group_tests(named, NULL, NULL)
                     : cmocka_run_group_tests(tests, NULL, NULL);
}
