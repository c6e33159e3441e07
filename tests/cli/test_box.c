/* Panels and boxes that are fitted to a hole, read back by poppler and Ghostscript. */
#include "base/memory.h"
#include "tests/support/pdf.h"

#define WEEK "gridpress week -q --start 2027-12-06 --seed 1 --formats pdf -t weekend "
#define THREE                                                  \
    WEEK "--set schedule.saturday=beginner,easy,medium --set " \
         "schedule.sunday=beginner,easy,medium "
#define SUNDAY "out/daily-2027-12-06/2027-12-12-"
#define BOX(width, height) "--set box.width=" #width "mm --set box.height=" #height "mm "

static const char *text_of(const char *path)
{
    return shell_ok("pdftotext -raw %s - | tr '\\n' ' '", path);
}

static void assert_size(const char *path, double width, double height)
{
    gp_size size = pdf_page_size(path);
    assert_float_equal(size.width, width * GP_MM, 0.01);
    assert_float_equal(size.height, height * GP_MM, 0.01);
}

/* The share of a part of the page, in millimetres, that lies in blank squares of 18 mm. */
static double blank_share(const char *path, gp_box part)
{
    enum { DPI = 50, SQUARE = 36 };
    g_auto(picture) page = picture_of_page(path, DPI);
    double scale = DPI / 25.4;
    int squares = 0, blank = 0;
    for (int top = (int)(part.y * scale); top + SQUARE < (part.y + part.height) * scale; top += 6) {
        for (int left = (int)(part.x * scale); left + SQUARE < (part.x + part.width) * scale;
             left += 6) {
            int darkest = 255;
            for (int i = 0; i < SQUARE * SQUARE; i++)
                darkest = MIN(darkest, picture_grey(&page, left + i % SQUARE, top + i / SQUARE));
            squares++;
            blank += darkest == 255;
        }
    }
    return (double)blank / squares;
}

static void assert_fills(const char *path, double width, double height)
{
    assert_size(path, width, height);
    double blank = blank_share(path, (gp_box){0, 0, width, height});
    assert_that(blank < 0.02, "%g of %g by %g is blank", blank, width, height);
}

static gp_box place_of(const char *path, const char *text)
{
    g_autoptr(GArray) words = pdf_words(path, 1);
    for (unsigned i = 0; i < words->len; i++)
        if (g_str_equal(g_array_index(words, pdf_word, i).text, text))
            return g_array_index(words, pdf_word, i).box;
    fail_msg("'%s' is not in %s", text, path);
    return (gp_box){0};
}

static void a_panel_fills_its_hole(void **state)
{
    (void)state;
    static const int sizes[][2] = {{85, 120}, {130, 90}, {100, 100}, {180, 60}};
    for (int i = 0; i < GP_LENGTH(sizes); i++) {
        shell_ok(WEEK "--set panel.width=%dmm --set panel.height=%dmm", sizes[i][0], sizes[i][1]);
        assert_fills(SUNDAY "panel.pdf", sizes[i][0], sizes[i][1]);
        assert_contains(text_of(SUNDAY "panel.pdf"), "Solution to No. 1");
    }
}

static void a_samurai_does_not_shrink_to_tiny_cells(void **state)
{
    (void)state;
    const char *week = WEEK "--set schedule.saturday= --set schedule.sunday=samurai/easy";
    assert_contains(shell_fails(1, "%s --set panel.height=90mm", week), "cells of 4.5mm or more");
    shell_result chosen = shell_run("%s", week);
    assert_int_equal(chosen.status, 0);
    assert_contains(chosen.err, "cells of 4.1mm, which are hard to write in");
}

static void a_box_names_a_dates_puzzles_and_solutions(void **state)
{
    (void)state;
    static const int sizes[][2] = {{260, 130}, {130, 300}};
    for (int i = 0; i < GP_LENGTH(sizes); i++) {
        shell_ok(THREE "--set box.width=%dmm --set box.height=%dmm", sizes[i][0], sizes[i][1]);
        assert_fills(SUNDAY "box.pdf", sizes[i][0], sizes[i][1]);
        assert_string_equal(
            shell_ok("pdftotext -raw " SUNDAY
                     "box.pdf - | grep -oP '(to )?No. \\d' | LC_ALL=C sort | xargs"),
            "No. 4 No. 5 No. 6 to No. 1 to No. 2 to No. 3\n");
    }
    assert_contains(shell_ok("cat out/*/manifest.json"), "2027-12-11-box.pdf");
    pdf_assert_black_only(SUNDAY "box.pdf");
}

static void the_weekend_page_is_one_page_without_gaps(void **state)
{
    (void)state;
    shell_ok(
        "gridpress week -q --start 2027-12-06 --weeks 2 --seed 1 --formats pdf -t weekend-page");
    const char *page = "out/daily-2027-12-13/2027-12-18-box.pdf";
    assert_fills(page, 265, 340);
    assert_contains(text_of(page), "Solution to Samurai Sudoku No. 1");
    assert_contains(text_of(page), "Jigsaw Sudoku No. 11");
}

static void an_editor_may_arrange_a_box_and_keep_a_space(void **state)
{
    (void)state;
    shell_ok(THREE BOX(200, 200) "--set 'box.arrangement=3 (2 / 1) / ad solutions' --set "
                                 "box.ad_width=70mm --set box.ad_height=50mm");
    gp_box first = place_of(SUNDAY "box.pdf", "Beginner"),
           second = place_of(SUNDAY "box.pdf", "Easy");
    assert_true(place_of(SUNDAY "box.pdf", "Medium").x < second.x && second.y < first.y);
    assert_true(blank_share(SUNDAY "box.pdf", (gp_box){0, 150, 70, 50}) == 1);
    shell_ok(THREE BOX(260, 180) "--set box.ad_width=90mm --set box.ad_height=60mm");
    assert_true(blank_share(SUNDAY "box.pdf", (gp_box){170, 120, 90, 60}) == 1);
}

static void a_box_that_cannot_be_made_says_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--set box.width=9cm", "--set: box.width: set box.height too"},
        {BOX(200, 50), "it would fit"},
        {BOX(260, 130) "--set 'box.arrangement=1 3'",
         "2027-12-11: --set: box.arrangement: puzzle 2 has no place"},
        {BOX(260, 130) "--set 'box.arrangement=classic ad'", "'ad' has no size"},
        {BOX(260, 130) "--set box.arrangement=classic --set box.ad_width=3cm", "add 'ad'"},
        {BOX(260, 130) "--set box.ad_height=14cm", "larger than the box"},
        {"--set panel.logo=none.png", "--set: panel.logo: "},
        {"--set prize.closes_after=7", "must close before the solution"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_contains(shell_fails(1, THREE "%s", cases[i][0]), cases[i][1]);
    assert_contains(shell_fails(2, THREE "--set 'box.arrangement=(1'"), "brackets");
    assert_contains(shell_fails(2, THREE "--set 'box.arrangement=1 / 1'"), "'1' has two places");
    assert_int_equal(shell_number("gridpress query --count"), 0);
    assert_contains(shell_run(WEEK "--set box.title=A").err, "no effect without box.width");
}

static void a_prize_has_letters_an_address_and_a_closing_date(void **state)
{
    (void)state;
    const char *week = WEEK "--set prize.days=sunday --set 'prize.address=Box {7}, York'";
    shell_ok("%s", week);
    assert_string_equal(
        shell_ok("pdftotext " SUNDAY "puzzle.pdf - | tr -cd A-Z | fold -w1 | sort | xargs"),
        "A B C\n");
    assert_contains(text_of(SUNDAY "panel.pdf"), "Entries by 18 December 2027 to Box {7}, York");
    shell_ok("%s --set prize.closes_after=3", week);
    assert_contains(text_of(SUNDAY "panel.pdf"), "Entries by 15 December 2027");
}

static void stars_keep_to_their_scale_and_a_logo_leads(void **state)
{
    (void)state;
    shell_write("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>"
                            "<rect width='10' height='10' fill='#c00'/></svg>");
    shell_ok(WEEK "--set panel.stars=3 --set panel.logo=logo.svg");
    gp_box grade = place_of(SUNDAY "panel.pdf", "Expert");
    assert_in_range((int)(85 * GP_MM - grade.x - grade.width), 3 * 8, 4 * 8);
    assert_true(place_of(SUNDAY "panel.pdf", "Sudoku").x > 20);
    pdf_assert_black_only(SUNDAY "panel.pdf");
}

static void a_theme_dresses_a_panel_under_the_editors_own_keys(void **state)
{
    (void)state;
    shell_ok("mkdir look");
    shell_write("look/mine.ini", "[template]\nextends = classic\n[theme]\nheading_case = capitals");
    shell_write("look/week.ini", "[template]\nextends = weekend\n[panel]\ntheme = mine.ini\n"
                                 "[type]\nface = DejaVu Sans");
    shell_ok("gridpress week -q --start 2027-12-06 --formats pdf -t look/week.ini");
    shell_ok("cd look && gridpress edition reprint daily-2027-12-06 --out ../out");
    const char *faces = shell_ok("pdffonts " SUNDAY "panel.pdf");
    assert_contains(faces, "Libertine");
    assert_contains(faces, "DejaVuSans");
    assert_contains(shell_ok("pdftotext " SUNDAY "panel.pdf - | tr -d ' '"), "SUDOKU");
    pdf_assert_black_only(SUNDAY "panel.pdf");
    assert_contains(shell_fails(2, WEEK "--set panel.theme=clasic"), "did you mean 'classic'");
}

static void pages_keep_their_rows_and_their_headings(void **state)
{
    (void)state;
    shell_ok(WEEK "--set pages.columns=2");
    assert_lacks(shell_ok("pdftotext -l 1 out/daily-*/pages.pdf -"), "Solutions");
    shell_ok(THREE "--publication b --set pages.columns=3 --set pages.rows=1");
    assert_string_equal(
        shell_ok("pdftotext -l 1 out/b-*/pages.pdf - | grep -oP 'No. \\K.' | sort | xargs"),
        "1 2 3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_panel_fills_its_hole),
        shell_test(a_samurai_does_not_shrink_to_tiny_cells),
        shell_test(a_box_names_a_dates_puzzles_and_solutions),
        shell_test(the_weekend_page_is_one_page_without_gaps),
        shell_test(an_editor_may_arrange_a_box_and_keep_a_space),
        shell_test(a_box_that_cannot_be_made_says_why),
        shell_test(a_prize_has_letters_an_address_and_a_closing_date),
        shell_test(stars_keep_to_their_scale_and_a_logo_leads),
        shell_test(a_theme_dresses_a_panel_under_the_editors_own_keys),
        shell_test(pages_keep_their_rows_and_their_headings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
