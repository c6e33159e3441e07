/* Books for children, classes and tablets, read back by other programs. */
#include "base/memory.h"
#include "tests/support/shell.h"

#define BOOK "gridpress book --seed 1 --name b "
#define SHEETS BOOK "--template worksheet "
#define MANIFEST(filter) "jq -c '" filter "' out/b/manifest.json"

static const char *page_text(const char *file, int page)
{
    return shell_ok("pdftotext -f %d -l %d out/b/%s.pdf - | tr '\\n' ' '", page, page, file);
}

static void a_childs_book_is_their_own_and_grows_harder(void **state)
{
    (void)state;
    shell_ok(BOOK "--template kids --set include.cover=no --set 'wording.book.play.start=Our own.' "
                  "--puzzles '4x4/beginner pictures=fruit:6, 6x6/beginner:4'");
    assert_string_equal(shell_ok(MANIFEST("[.puzzles[].clues]")), "[10,10,8,8,6,6,22,20,18,16]\n");
    assert_contains(page_text("interior", 3), "This book belongs to");
    const char *text = shell_ok("pdftotext out/b/interior.pdf - | tr '\\n' ' '");
    assert_contains(text, "all 4 pictures");
    assert_contains(text, "No twins allowed!");
    assert_contains(text, "Our own.");
    assert_contains(text, "My age");
    assert_contains(text, "Notes");
    assert_true(strstr(text, "This certificate goes to") < strstr(text, "No peeking"));
    assert_contains(text, "This certificate goes to");
}

static void an_adult_is_asked_no_age_and_a_loose_sheet_names_its_book(void **state)
{
    (void)state;
    shell_ok(SHEETS "--puzzles 4x4:1 --title Fridays --set book.theme=classic "
                    "--set text.voice=adult --set include.owner=yes");
    assert_contains(page_text("interior", 1), "BELONGS");
    assert_lacks(page_text("interior", 1), "My age");
    shell_ok("pdftotext -f 2 out/b/interior.pdf - | tr -d ' ' | grep -i Fridays");
}

static void a_users_pictures_fill_the_clues_and_the_key(void **state)
{
    (void)state;
    shell_ok(
        "mkdir job && for i in 1 2 3 4; do convert -size 700x700 xc:gray${i}0 job/$i.png; done");
    shell_write("job/j.ini", "[book]\ntemplate = worksheet\n[section 1]\ntarget = 4x4\nclues = 8\n"
                             "count = 1\npictures = 1.png, 2.png, 3.png, 4.png\n");
    shell_ok(BOOK "job/j.ini && cd / && gridpress edition reprint b --as c --out $OLDPWD/out");
    assert_int_equal(shell_number("pdfimages -list out/c/interior.pdf | grep -c ' image '"), 8 + 4);
    assert_int_equal(shell_number("pdfimages -list out/c/key.pdf | grep -c ' image '"), 16);
}

static void any_custom_symbols_have_a_key_in_their_order(void **state)
{
    (void)state;
    shell_ok(SHEETS "--puzzles '4x4 symbols=zyxw:1' --set worksheet.head=no");
    shell_ok("pdftotext -layout out/b/interior.pdf - | grep -E '(^| )z +y +x +w$'");
}

static void each_pupil_has_a_sheet_and_the_key_is_apart(void **state)
{
    (void)state;
    shell_ok(
        SHEETS
        "--puzzles 4x4/beginner:3 --set puzzles.per_page=2 --set 'worksheet.pupils=Ana,<Bo>' --set "
        "puzzles.falling_clues=yes");
    assert_string_equal(shell_ok(MANIFEST("[.puzzles[].clues]")), "[10,8,6,10,8,6]\n");
    assert_int_equal(shell_number(MANIFEST("[.puzzles[].solution] | unique | length")), 6);
    assert_string_equal(shell_ok("ls out/b"), "interior.pdf\nkey.pdf\nmanifest.json\n");
    assert_int_equal(shell_number("qpdf --show-npages out/b/interior.pdf"), 4);
    for (int page = 1; page <= 4; page++) {
        const char *text = page_text("interior", page);
        assert_contains(text, page <= 2 ? "Ana" : "<Bo>");
        assert_contains(text, "Date");
        assert_contains(text, "Fill in the empty squares");
        assert_lacks(text, "Answer");
    }
    assert_contains(page_text("key", 1), "<Bo>");
}

static void a_tablet_book_is_one_linked_file_without_filler(void **state)
{
    (void)state;
    shell_ok(BOOK
             "--template tablet --title Tide --puzzles easy:2,medium:1 --set include.guide=no");
    assert_string_equal(shell_ok("qpdf --check out/b/interior.pdf >/dev/null && ls out/b"),
                        "interior.pdf\nmanifest.json\n");
    assert_contains(page_text("interior", 1), "Tide");
    const char *text = shell_ok("pdftotext out/b/interior.pdf -");
    assert_lacks(text, "\f\f");
    assert_lacks(text, "Notes");
    assert_true(shell_number("qpdf --qdf out/b/interior.pdf - | grep -ac '/Subtype /Link'") >= 6);
    assert_int_equal(shell_number("pdftotext -bbox out/b/interior.pdf - | grep '>Time<' | cut "
                                  "-d'\"' -f2 | sort -u | wc -l"),
                     1);
}

static void what_cannot_be_done_is_refused_by_its_key(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--set puzzles.pictures=cat,owl", "there are 2 pictures, but 6x6 needs 6"},
        {"--set puzzles.pictures=cat,cat", "cat is there twice"},
        {"--set puzzles.pictures=fruits", "give animals, fruit"},
        {"--puzzles 'killer pictures=fruit:1'", "make a sum"},
        {"--set worksheet.pupils=0", "1 to 500 pupils"},
        {"--set worksheet.pupils=99999999999", "1 to 500 pupils"},
        {"--set page.links=yes", "links cannot lead into another file"},
        {"--set page.impose=yes", "not for a bound or folded book"},
        {"--set include.cover_page=yes", "needs include.cover"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_result result = shell_run(SHEETS "%s", cases[i][0]);
        assert_int_not_equal(result.status, 0);
        assert_contains(result.err, cases[i][1]);
    }
}

static void picture_puzzles_show_every_figure(void **state)
{
    (void)state;
    shell_ok(BOOK "--set printer.least_pages=1 --template kids --puzzles "
                  "'4x4/beginner symbols=figures:1' && "
                  "qpdf --qdf out/b/interior.pdf --pages . 6 -- page.pdf");
    /* Besides the clues, the strip under the grid has one star, whose ten corners take nine
     * lines. */
    const char *stars =
        "tr '\\n' ' ' <page.pdf | grep -aoP ' m( +[0-9.]+ +[0-9.]+ +l){9} +h' | wc -l";
    assert_int_equal(
        shell_number("%s", stars),
        1 + shell_number("gridpress query --format line --columns cells | tr -dc 4 | wc -c"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(picture_puzzles_show_every_figure),
        shell_test(a_childs_book_is_their_own_and_grows_harder),
        shell_test(an_adult_is_asked_no_age_and_a_loose_sheet_names_its_book),
        shell_test(a_users_pictures_fill_the_clues_and_the_key),
        shell_test(any_custom_symbols_have_a_key_in_their_order),
        shell_test(each_pupil_has_a_sheet_and_the_key_is_apart),
        shell_test(a_tablet_book_is_one_linked_file_without_filler),
        shell_test(what_cannot_be_done_is_refused_by_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
