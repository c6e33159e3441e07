/* Covers' designs, measured by other programs, and what a publisher can change. */
#include "base/memory.h"
#include "render/cover/design.h"
#include "tests/support/made_pdf.h"
#include "tests/support/pdf.h"

#define BOOK "gridpress book --seed 1 --name b --set printer.least_pages=1 "
#define KDP BOOK "--template kdp-6x9 "
#define SMALL KDP "--puzzles easy:2 "
#define WORDS " >/dev/null && pdftotext out/b/cover.pdf - | tr '\\n' ' '"

/* Each design meets one printer and one title here. tests/conformance/covers.sh tries them all. */
static void every_design_passes_a_printers_rules(void **state)
{
    (void)state;
    g_auto(GStrv) designs = gp_template_built_in(&gp_design_template);
    assert_in_range(g_strv_length(designs), 6, 100);
    for (int i = 0; designs[i]; i++)
        shell_ok("\"$SOURCE/tests/book/try-cover.sh\" %s %d %d", designs[i], i % 5, i % 3);
    assert_contains(shell_ok("gridpress template list --kind cover"), "playful");
}

/* The digits of a cover's puzzles are outlines, so they are compared as pixels. */
static void a_cover_shows_the_books_own_kind(void **state)
{
    (void)state;
    static const char *const kinds[] = {"4x4/beginner", "4x4/beginner symbols=figures",
                                        "jigsaw/easy"};
    for (int i = 0; i < GP_LENGTH(kinds); i++)
        shell_ok(KDP "--db %d.db --puzzles '%s:1' --set cover.leave_out=lettering && "
                     "pdftoppm -r 20 -x 125 -singlefile out/b/cover.pdf %d",
                 i, kinds[i], i);
    assert_int_equal(shell_number("cksum ?.ppm | cut -d' ' -f1 | sort -u | wc -l"),
                     GP_LENGTH(kinds));
}

static void every_part_of_the_back_can_change_or_go(void **state)
{
    (void)state;
    const char *words = shell_ok(
        SMALL "--set book.publisher=Quay --set cover.heading=Welcome --set cover.text=Mine "
              "--set 'cover.bullets=- First\n\nSecond'" WORDS);
    assert_contains(words, "Welcome");
    assert_contains(words, "Mine First Second Easy");
    assert_contains(words, "Quay");
    assert_lacks(words, "Every answer");
    shell_ok("gridpress edition reprint b --set cover.design=classic "
             "--set 'cover.leave_out=heading, text, bullets, sections, publisher, barcode, head, "
             "head-rule, foot, foot-rule'");
    assert_int_equal(shell_number("pdftoppm -gray -r 30 -W 180 out/b/cover.pdf | tail -c 49000 | "
                                  "od -An -v -tu1 -w1 | sort -u | wc -l"),
                     1);
    assert_contains(shell_run("gridpress edition reprint b --set cover.leave_out=blob").err,
                    "this cover has no 'blob': it has heading, ");
}

static void an_emptied_phrase_leaves_no_bullet(void **state)
{
    (void)state;
    shell_ok(SMALL "--set puzzles.times=no && cp out/b/cover.pdf without.pdf && " SMALL
                   "--set wording.book.cover.times= && cmp without.pdf out/b/cover.pdf");
}

static gp_box spine_word(const char *folder, const char *text, double spine)
{
    g_autofree char *path = g_strconcat(folder, "/cover.pdf", NULL);
    g_autoptr(GArray) words = pdf_words(path, 1);
    for (guint i = 0; i < words->len; i++) {
        const pdf_word *word = &g_array_index(words, pdf_word, i);
        if (g_str_equal(word->text, text) &&
            fabs(gp_box_centre(word->box).x - (6.125 + spine / 2) * GP_INCH) < 3)
            return word->box;
    }
    assert_that(false, "no %s on the spine of %s", text, folder);
}

static void a_series_has_spines_that_line_up(void **state)
{
    (void)state;
    const char *job = "gridpress book --seed %d --puzzles easy:1 --template kdp-6x9 --title '%s' "
                      "--set printer.least_pages=1 "
                      "--set printer.spine_text_pages=1 --set cover.spine=%s --set "
                      "book.series=Harbour --set book.volume=%d --name %d";
    shell_ok(job, 1, "Dawn", "0.4in", 3, 3);
    shell_ok(job, 2, "Dawn over the long and winding estuary", "0.9in", 4, 4);
    assert_float_equal(spine_word("out/3", "Dawn", 0.4).y, spine_word("out/4", "Dawn", 0.9).y,
                       0.01);
    assert_float_equal(spine_word("out/3", "Harbour", 0.4).y, spine_word("out/4", "Harbour", 0.9).y,
                       0.01);
    assert_float_equal(spine_word("out/3", "3", 0.4).y, spine_word("out/4", "4", 0.9).y, 0.01);
    assert_contains(shell_ok("pdftotext out/3/cover.pdf -"), "Volume 3");
}

/* The darkest and lightest greys where the title is. */
static const char *title_greys(const char *art)
{
    g_autofree char *svg = g_strdup_printf("<svg viewBox=\"0 0 6 9\">%s</svg>", art);
    shell_write("art.svg", svg);
    return shell_ok(
        SMALL
        "--set cover.picture=art.svg --set cover.title_on_picture=yes >/dev/null && "
        "pdftoppm -gray -x 1000 -y 100 -W 700 -H 300 out/b/cover.pdf | tail -c 210000 | od -An -v "
        "-tu1 -w1 | "
        "awk '{ n[int($1 / 86)]++ } END { print (n[0] > 3000) (n[1] > 20000) (n[2] > 3000) }'");
}

static void a_title_reads_on_any_art(void **state)
{
    (void)state;
    assert_string_equal(title_greys("<rect width='6' height='9' fill='#000'/>"), "101\n");
    assert_string_equal(title_greys("<rect width='6' height='9' fill='#fff'/>"), "101\n");
    /* On black and white at once, it needs a halo. */
    title_greys("<rect width='3' height='9'/>");
    shell_ok("qpdf --qdf out/b/cover.pdf - | grep -a '^1 j' >/dev/null");
    assert_contains(shell_run(SMALL "--set cover.title_place=middle").err,
                    "cover.title_place has no effect");
}

#define SHEET "/MediaBox [0 0 918 666] /TrimBox [9 9 909 657] /Annots [<< /Subtype /Link >>]"
#define FINISHED BOOK "--puzzles easy:2 --set cover.spine=0.5in --set cover.file=own.pdf "

static void a_finished_cover_is_checked_and_converted(void **state)
{
    (void)state;
    made_pdf_write("own.pdf", 1, SHEET, "1 0 0 rg 0 0 918 666 re f");
    shell_ok(FINISHED
             "--template ingram-6x9 --isbn 0-306-40615-2 --formats pdf,png --set png.dpi=20 && "
             "\"$SOURCE/tests/book/measure-cover.sh\" ingram out/b/cover.pdf 6 9 12 0.5");
    assert_contains(shell_ok("pdftotext out/b/cover.pdf -"), "ISBN 978");
    assert_in_range(
        shell_number("pdftoppm -r 9 -W 1 -H 1 out/b/cover.pdf | tail -c 1 | od -An -tu1"), 0, 60);
    g_auto(picture) front = picture_of_png("out/b/front-cover.png");
    assert_in_range(picture_grey(&front, 60, 90), 70, 135);

    static const char *const refusals[][3] = {
        {"/MediaBox [0 0 900 666]", "",
         "own.pdf is 12.5 by 9.25 inches, and KDP needs 12.75 by 9.25"},
        {SHEET, "/Faint gs 0 0 99 99 re f", "export it flattened"},
        {SHEET, "BT /E 9 Tf 455 300 Td (B) Tj ET", "on a spine too thin for text"},
        {SHEET, "BT /E 9 Tf 900 300 Td (B) Tj ET", "too near an edge"},
        {SHEET, "99 0 0 99 0 0 cm /Rgb Do", "image resolution"},
    };
    for (int i = 0; i < GP_LENGTH(refusals); i++) {
        made_pdf_write("own.pdf", 1, refusals[i][0], refusals[i][1]);
        const char *complaint = shell_fails(1, FINISHED "--template kdp-6x9");
        assert_contains(complaint, refusals[i][2]);
    }
}

static void a_guide_has_the_covers_size(void **state)
{
    (void)state;
    const char *words = shell_ok(BOOK "--template kdp-hardcover-6x9 --puzzles easy:2 --set "
                                      "cover.spine=0.45in --set cover.guide=yes "
                                      "&& pdftotext out/b/cover-guide.pdf -");
    assert_contains(words, "Sheet width: 14.025 in (356.2 mm)");
    assert_contains(words, "Hinge: 0.394 in");
    assert_float_equal(pdf_page_size("out/b/cover-guide.pdf").width,
                       pdf_page_size("out/b/cover.pdf").width, 0.001);
}

static void a_design_of_ones_own_is_read_and_checked(void **state)
{
    (void)state;
    shell_ok("mkdir job && gridpress template show gift --kind cover >job/mine.ini && "
             "printf '[book]\\ntitle = T\\n[cover]\\ndesign = mine.ini\\n' >job/job.ini && " SMALL
             "job/job.ini && cp out/b/cover.pdf mine.pdf && gridpress edition reprint b && cmp "
             "mine.pdf out/b/cover.pdf && "
             "gridpress edition reprint b --set cover.design=gift && cmp mine.pdf out/b/cover.pdf");
    static const char *const faults[][2] = {
        {"in = b", "a.ini:2: part a.in: 'b' is not front"},
        {"in = a", "an earlier part"},
        {"text = {titel}", "title"},
        {"text = A\npicture = star", "only one of"},
        {"picture = stra", "did you mean 'star'"},
        {"at = 1 2 3", "left, top, width and height"},
        {"fill = acent", "did you mean 'accent'"},
    };
    for (int i = 0; i < GP_LENGTH(faults); i++) {
        g_autofree char *text = g_strconcat("[part a]\n", faults[i][0], NULL);
        shell_write("a.ini", text);
        gp_error error;
        assert_null(gp_design_load("a.ini", &error));
        assert_contains(error.message, faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_design_passes_a_printers_rules),
        shell_test(a_cover_shows_the_books_own_kind),
        shell_test(every_part_of_the_back_can_change_or_go),
        shell_test(an_emptied_phrase_leaves_no_bullet),
        shell_test(a_series_has_spines_that_line_up),
        shell_test(a_title_reads_on_any_art),
        shell_test(a_finished_cover_is_checked_and_converted),
        shell_test(a_guide_has_the_covers_size),
        shell_test(a_design_of_ones_own_is_read_and_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
