#include "base/memory.h"
#include "tests/support/pdf.h"

#define PUZZLE "9.13...5..2.......4..9.81...7.2..9..5...4...2..8..9.1...94.3..7.......9..4...53.1"

static void a_pdf_holds_the_puzzle_at_the_width_asked_for(void **state)
{
    (void)state;
    shell_ok("gridpress render " PUZZLE " -o a.PDF --width 22p6 --title 'A <b> & 100%%s'");
    gp_size size = pdf_page_size("a.PDF");
    assert_true(size.width == 270 && size.height == 270);
    char found[] = PUZZLE;
    memset(found, '.', strlen(found));
    g_autoptr(GArray) words = pdf_words("a.PDF", 1);
    for (unsigned i = 0; i < words->len; i++) {
        const pdf_word *word = &g_array_index(words, pdf_word, i);
        gp_point centre = gp_box_centre(word->box);
        found[9 * (int)(centre.y / 30) + (int)(centre.x / 30)] = word->text[0];
    }
    assert_string_equal(found, PUZZLE);
    assert_contains(shell_ok("pdfinfo a.PDF"), "A <b> & 100%s");
    pdf_assert_black_only("a.PDF");
}

static void every_format_is_written_alike_twice(void **state)
{
    (void)state;
    shell_ok("for e in pdf eps svg png html; do for n in 1 2; do "
             "echo " PUZZLE " | gridpress render -o $n.$e --dpi 100 --quiet || exit; done; "
             "cmp 1.$e 2.$e || exit; done");
    g_auto(picture) image = picture_of_png("1.png");
    assert_int_equal(image.width, 335);
}

static void solutions_tell_givens_by_weight_and_words_have_rules(void **state)
{
    (void)state;
    shell_ok("gridpress render " PUZZLE " -o a.pdf --solution --word Planet --rules --language de");
    assert_contains(shell_ok("pdffonts a.pdf"), "Inter-SemiBold");
    assert_contains(shell_ok("pdffonts a.pdf"), "Inter-Light");
    assert_contains(shell_ok("pdftotext a.pdf - | tr '\\n' ' '"),
                    "Die getönten Felder ergeben ein Wort.");
    shell_write("paper.ini", "[template]\nextends = daily\n[type]\ndigit_face = DejaVu Serif\n");
    assert_contains(shell_ok("gridpress render " PUZZLE " -o b.pdf --template paper.ini "
                             "--pencil-marks && pdffonts b.pdf"),
                    "DejaVuSerif");
}

static void a_narrow_grid_is_refused_with_a_width_that_does(void **state)
{
    (void)state;
    shell_ok("gridpress gen --shape killer --seed 1 >killer.txt");
    shell_ok("w=$(gridpress render killer.txt -o a.pdf --width 40mm 2>&1 | grep -oP '[0-9.]+mm'); "
             "test ! -e a.pdf && gridpress render killer.txt -o a.pdf --width $w");
    shell_ok("gridpress render killer.txt -o b.pdf --width 40mm --solution");
    g_autoptr(GArray) words = pdf_words("b.pdf", 1);
    assert_true(words->len <= 81);
}

static void a_broken_puzzle_is_drawn_with_a_warning(void **state)
{
    (void)state;
    assert_contains(shell_ok("gridpress render 4x4:1............... -o a.svg 2>&1"), "warning");
    shell_fails(1, "gridpress render 4x4:1............... -o b.svg --solution");
    shell_ok("test -s a.svg && test ! -e b.svg");
}

static void a_link_is_followed_and_a_pipe_is_filled(void **state)
{
    (void)state;
    shell_ok("touch real && ln -s real a.svg && gridpress render " PUZZLE " -o a.svg && "
             "test -L a.svg && grep -q '<svg' real");
    shell_ok("ln -s /dev/stdout b.svg && gridpress render " PUZZLE " -o b.svg | cmp - real");
}

static void bad_requests_say_what_to_do(void **state)
{
    (void)state;
    static const struct {
        int status;
        const char *options, *message;
    } cases[] = {
        {2, "", "-o puzzle.pdf"},
        {2, "-o a.jpg", ".pdf, .eps, .svg, .png or .html"},
        {2, "-o a.pdf extra", "one INPUT"},
        {2, "-o a.pdf --width 85", "--width: '85' needs a unit"},
        {2, "-o a.pdf --width 0", "above 0"},
        {2, "-o a.png --dpi 0", "--dpi: png.dpi: 0 is out of range"},
        {1, "-o a.png --dpi 9000", "400 million pixels"},
        {2, "-o a.html --solution", "web page"},
        {2, "-o a.pdf --solution --pencil-marks", "one of the two"},
        {2, "-o a.pdf --word planet --symbols hex", "leave out --symbols"},
        {2, "-o a.pdf --word letter", "--word: 'LETTER' has T twice"},
        {2, "-o a.pdf --symbols abc", "--symbols"},
        {2, "-o a.pdf --template dialy", "did you mean 'daily'"},
        {1, "-o no/a.pdf", "there is no folder no"},
        {1, "-o folder.pdf", "Is a directory"},
    };
    shell_ok("mkdir folder.pdf");
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        const char *said =
            shell_fails(cases[i].status, "gridpress render " PUZZLE " %s", cases[i].options);
        assert_contains(said, cases[i].message);
    }
    shell_ok("! ls a.*");
}

static void every_template_shows_and_reads_back(void **state)
{
    (void)state;
    assert_true(shell_number("gridpress template list | grep -c '^week .* [A-Z0-9]'") >= 5);
    shell_ok("gridpress template list | tail -n +2 | while read -r kind name _; do "
             "gridpress template show $name --kind $kind >a.ini && "
             "gridpress template show a.ini | cmp - a.ini || exit; done");
    assert_contains(shell_ok("gridpress template show daily"), "\n# The line around the grid.\n");
}

static void shown_wording_is_a_wording_file(void **state)
{
    (void)state;
    shell_ok("gridpress template wording fr >fr.ini && "
             "cmp <(gridpress explain " PUZZLE " --language fr) "
             "<(gridpress explain " PUZZLE " --set text.wording=fr.ini)");
}

static void bad_template_requests_say_what_to_do(void **state)
{
    (void)state;
    assert_contains(shell_fails(2, "gridpress template"), "list, show");
    assert_contains(shell_fails(2, "gridpress template shwo"), "did you mean 'show'");
    assert_contains(shell_fails(2, "gridpress template show"), "which template");
    assert_contains(shell_fails(2, "gridpress template list x"), "does not take 'x'");
    assert_contains(shell_fails(2, "gridpress template show weekdys"), "did you mean 'weekdays'");
    assert_contains(shell_fails(2, "gridpress template wording xx"), "no built-in wording");
    shell_write("a.ini", "[grid]\nbox_lnie = 1pt\n");
    assert_contains(shell_fails(1, "gridpress template show a.ini"), "a.ini:2: unknown key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_pdf_holds_the_puzzle_at_the_width_asked_for),
        shell_test(every_format_is_written_alike_twice),
        shell_test(solutions_tell_givens_by_weight_and_words_have_rules),
        shell_test(a_narrow_grid_is_refused_with_a_width_that_does),
        shell_test(a_broken_puzzle_is_drawn_with_a_warning),
        shell_test(a_link_is_followed_and_a_pipe_is_filled),
        shell_test(bad_requests_say_what_to_do),
        shell_test(every_template_shows_and_reads_back),
        shell_test(shown_wording_is_a_wording_file),
        shell_test(bad_template_requests_say_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
