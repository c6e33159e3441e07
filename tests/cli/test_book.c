/* `book` as a publisher uses it: jobs, reruns, volumes, reprints, formats and mistakes. */
#include "base/memory.h"
#include "render/book/prose.h"
#include "tests/support/shell.h"

#include <glib.h>

static const char *text_of(const char *name)
{
    return shell_ok("pdftotext -layout out/%s/interior.pdf - | tr -s ' \\n' ' '", name);
}

static int published(void)
{
    return (int)shell_number("gridpress query --published --count");
}

static void a_job_says_everything(void **state)
{
    (void)state;
    shell_ok("mkdir job && gridpress gen -n 2 --grade medium --seed 1 >job/mine.sdm");
    shell_write("job/book.ini", "[book]\n"
                                "template = letter\n"
                                "title = Harbour Puzzles\n"
                                "author = Harbour Press\n"
                                "isbn = 978-0-306-40615-7\n"
                                "year = 2031\n"
                                "dedication = For the ferry crew\n"
                                "front_text = A line that\n"
                                "    goes on.\n"
                                "    == A subheading\n"
                                "    - An item\n"
                                "back_text = Until next time.\n"
                                "[section Vol. 2: Warm-up]\n"
                                "count = 3\n"
                                "minutes = 4-5\n"
                                "text = Stretch first.\n"
                                "[section Ours]\n"
                                "puzzles = mine.sdm\n"
                                "[section 3]\n"
                                "count = 2\n"
                                "grade = easy\n"
                                "words = lighters, Сад\n");
    shell_ok("gridpress book job/book.ini --subtitle Two --seed 1");
    const char *text = text_of("harbour-puzzles-two");
    static const char *const wanted[] = {"© 2031 Harbour Press",
                                         "ISBN 978-0-306-40615-7",
                                         "For the ferry crew",
                                         "Until next time.",
                                         "A line that goes on. A subheading - An item",
                                         "Vol. 2: Warm-up",
                                         "Stretch first.",
                                         "Puzzles 4–5",
                                         "Wordoku: Easy",
                                         "L I G H T E R S",
                                         "А Д О П Р С Т У Ф"};
    for (int i = 0; i < GP_LENGTH(wanted); i++)
        assert_contains(text, wanted[i]);
    shell_ok("gridpress query --published --columns puzzle --format line | grep -cFf job/mine.sdm "
             "| grep -x 2");
    shell_ok("rm -r job && cp -r out first && gridpress edition reprint harbour-puzzles-two && "
             "diff -r first out");
}

static void the_same_job_gives_the_same_bytes(void **state)
{
    (void)state;
    const char *job = "gridpress book --puzzles easy:4,hard:3 --template kdp-6x9";
    shell_ok("%s --seed 5 -j1 && cp -r out first && %s && diff -r first out", job, job);
    shell_ok("%s --seed 5 -j3 --db other.db --out other && for f in interior cover; do "
             "cmp other/sudoku/$f.pdf out/sudoku/$f.pdf || exit; done",
             job);
    assert_int_equal(published(), 7);
}

static void volumes_share_nothing_and_sections_rise(void **state)
{
    (void)state;
    shell_ok("for volume in 1 2; do gridpress book --title 'Big Sudoku' --subtitle $volume --seed "
             "1 --puzzles easy:9; done");
    assert_int_equal(
        shell_number(
            "gridpress query --published --format line --columns solution_key | sort -u | wc -l"),
        18);
    shell_ok("gridpress query --edition big-sudoku-2 --format line --columns slot,minutes | sort "
             "-n | cut -d' ' -f2 | sort -cg");
}

static void a_section_can_have_a_pattern(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --puzzles 'medium pattern=heart:3'");
    assert_string_equal(
        shell_ok("gridpress query --edition b --format line --columns puzzle | tr 1-9 x | uniq"),
        shell_ok("gridpress gen --seed 103 --pattern heart | tr 1-9 x"));
    assert_contains(
        shell_fails(2, "gridpress book --seed 1 --name c --puzzles 'easy pattern=haert:1'"),
        "did you mean 'heart'");
}

static void a_made_name_keeps_to_its_book(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --title 'Big Sudoku' --puzzles easy:1");
    assert_contains(
        shell_fails(1, "gridpress book --seed 1 --title 'Big: Sudoku!' --puzzles easy:1"),
        "whose title is 'Big Sudoku'");
    assert_contains(
        shell_fails(
            1,
            "gridpress book --seed 1 --title 'Big Sudoku' --puzzles easy:1 --isbn 9780306406157"),
        "--name");
    shell_ok(
        "gridpress book --seed 1 --title 'Big Sudoku' --puzzles easy:1 --isbn 9780306406157 --name "
        "big-sudoku");
    shell_ok(
        "gridpress book --seed 1 --title 'Big Sudoku' --puzzles easy:1 --isbn 978-0-306-40615-7");
    assert_contains(
        shell_fails(
            1,
            "gridpress book --seed 1 --title 'Big Sudoku' --puzzles easy:1 --isbn 9781861972712"),
        "whose isbn");
    shell_fails(1, "gridpress book --seed 1 --name big-sudoku --puzzles hard:1");
    assert_int_equal(published(), 1);
}

static void a_reprint_in_large_print_has_the_same_puzzles(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --title Tides --isbn 9780306406157 --language de "
             "--puzzles "
             "easy:3,medium:2 --set 'section 2.title=Flut' --set cover.colour=#005544");
    assert_contains(shell_run("gridpress edition reprint b --as large --template large-print").err,
                    "has the ISBN of b");
    shell_ok("\"$SOURCE/tests/book/measure.sh\" large-print out/large 8.5 11");
    assert_contains(shell_ok("pdftotext out/large/cover.pdf -"), "Großdruck");
    assert_lacks(shell_ok("pdftotext out/b/cover.pdf -"), "Großdruck");
    assert_contains(text_of("large"), "Flut");
    assert_contains(text_of("large"), "Lösungen");
    shell_ok("diff <(grep '\"puzzle\"' out/b/manifest.json) <(grep '\"puzzle\"' "
             "out/large/manifest.json)");
    assert_int_equal(published(), 5);
}

static void an_isbn_names_one_product(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name one --puzzles easy:1 --isbn 'ISBN-10: 0 306 40615 2'");
    assert_contains(text_of("one"), "ISBN 978-0-306-40615-7");
    assert_lacks(shell_run("gridpress edition reprint one --as shop --set page.links=no").err,
                 "ISBN");
    shell_result second = shell_run(
        "gridpress book --seed 1 --name two --puzzles easy:1 --isbn 'isbn-13: 9780306406157'");
    assert_contains(second.err, "two has the ISBN of one");
    assert_contains(text_of("two"), "ISBN 9780306406157");
}

static void titles_keep_japanese_words_whole(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --template kdp-6x9 --puzzles easy:1 --title "
             "毎日のナンプレ");
    assert_contains(shell_ok("pdftotext -l 1 out/b/interior.pdf -"), "ナンプレ\n");
    assert_string_equal(
        shell_ok("pdftotext -x 450 -W 450 -H 300 out/b/cover.pdf - | grep -o ナンプレ"),
        "ナンプレ\n");
    g_autofree char *joined = gp_join_lines("毎日\n解く\n\n매일\n푸는");
    assert_string_equal(joined, "毎日解く\n\n매일 푸는");
}

static void many_sections_fit_one_page_of_contents(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --template kdp-6x9 --puzzles $(yes easy:1 | head "
             "-13 | paste "
             "-sd,)");
    assert_contains(shell_ok("pdftotext -f 3 -l 3 out/b/interior.pdf -"), "Answers");
    assert_contains(text_of("b"), " Puzzle Minutes to beat");
}

static void the_guide_and_hints_follow_the_puzzles(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name easy --puzzles easy:2");
    assert_contains(text_of("easy"), "Hidden single");
    assert_lacks(text_of("easy"), "Pointing");
    assert_lacks(text_of("easy"), "Hint");
    const char *job =
        "gridpress book --name b --seed 1 --puzzles 'easy:1,hard teaches=x-wing:1,extreme:1'";
    shell_ok("%s", job);
    const char *hints = strstr(text_of("b"), "Stuck?");
    assert_non_null(hints);
    assert_contains(hints, " 2 X-wing: ");
    assert_lacks(hints, "Place");
    assert_contains(text_of("b"), "From puzzle 3");
    int page =
        (int)shell_number("pdftotext out/b/interior.pdf - | grep -oP 'Hint p. \\K[0-9]+' | uniq");
    assert_contains(shell_ok("pdftotext -f %d -l %d out/b/interior.pdf -", page, page), "X-wing");
    shell_ok("%s --set include.guide=no --set include.hints=no", job);
    assert_lacks(text_of("b"), "X-wing: ");
    assert_lacks(text_of("b"), "From puzzle");
}

static void the_default_faces_have_all_nine_figures(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --puzzles 'hard symbols=figures:1'");
    assert_contains(text_of("b"), "⌂");
}

static void every_language_and_a_long_title_fit(void **state)
{
    (void)state;
    static const char *const languages[][2] = {
        {"de", "Spielregeln"}, {"fr", "Sommaire"}, {"es", "Soluciones"}, {"ja", "解答"}};
    for (int i = 0; i < GP_LENGTH(languages); i++) {
        shell_ok("gridpress book --name b --seed 1 --template kdp-6x9 --puzzles beginner:1,hard:1 "
                 "--language %s --set puzzles.per_page=%d --set cover.spine=1in --set "
                 "printer.spine_text_pages=1 --title \"毎日のナンプレ $(yes 'Very Long' | head -20 "
                 "| xargs)\"",
                 languages[i][0], i % 2 ? 2 : 6);
        assert_contains(text_of("b"), languages[i][1]);
        assert_contains(text_of("b"), "…");
    }
}

static void long_text_runs_over_pages_whole(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --puzzles easy:1 --front-text \"$(seq -f w%%g 1300 "
             "| xargs)\"");
    shell_ok(
        "pdftotext -layout out/b/interior.pdf - | grep -oP '\\bw\\K[0-9]+' | diff - <(seq 1300)");
}

static void other_formats_are_written(void **state)
{
    (void)state;
    shell_ok(
        "gridpress book --seed 1 --name b --puzzles easy:2 --formats png,svg,pieces,html --set "
        "png.dpi=100 "
        "--set 'section 1.title==1+1, or so' --set 'book.url=https://example.org/{number}.html'");
    assert_string_equal(
        shell_ok("cd out/b && ls pages | sed -n '1p;$p' && ls web pieces/*2-* | xargs"),
        "001.png\n010.png\npieces/002-answer.png pieces/002-answer.svg pieces/002-puzzle.png "
        "pieces/002-puzzle.svg web: 1.html 2.html index.html\n");
    const char *table = shell_ok("cat out/b/pieces/merge.csv");
    assert_contains(table, ",id,rules,@puzzle_svg,@answer_svg");
    assert_contains(table, "the numbers 1 to 9.\",002-puzzle.svg");
    assert_contains(table, "\n2,\"'=1+1, or so\",Easy,");
    shell_ok("test -s out/b/front-cover.png && gridpress edition reprint b --formats pdf,pieces");
    assert_string_equal(shell_ok("pdftoppm -r 250 -f 8 -l 8 -png -singlefile out/b/interior.pdf p "
                                 "&& zbarimg -q --raw p.png | sort"),
                        "https://example.org/1.html\nhttps://example.org/2.html\n");
    assert_string_equal(shell_ok("pdftotext -layout out/b/pieces/001-answer.pdf - | tr -dc 1-9"),
                        shell_ok("gridpress query --edition b --format line --columns "
                                 "slot,solution | sed -n 's/^1 //p' | tr -d '\\n'"));
}

static void a_dry_run_marks_every_page(void **state)
{
    (void)state;
    shell_ok(
        "gridpress book --seed 1 --puzzles easy:2 --template ingram-6x9 --set cover.spine=0.1in "
        "--dry-run && test ! -e catalogue.db");
    assert_int_equal(shell_number("pdftotext -raw out/sudoku-proof/interior.pdf - | grep -c PROOF"),
                     18);
    assert_contains(shell_ok("pdftotext -raw out/sudoku-proof/cover.pdf -"), "PROOF");
}

static void mistakes_are_named_and_reserve_nothing(void **state)
{
    (void)state;
    static const struct {
        int status;
        const char *options, *message;
    } mistakes[] = {
        {2, "--puzzles easy", "'easy' is not TARGET:COUNT"},
        {2, "--puzzles easy:0", "a count from 1 to 10000"},
        {2, "--puzzles eazy:3", "did you mean 'easy'"},
        {2, "--puzzles ''", "--puzzles"},
        {1, "--puzzles easy:9000,hard:1001", "10000 puzzles at most"},
        {2, "--isbn 978-0-306-40615-8", "a check digit of 7, not 8"},
        {2, "--isbn 12345", "is not an ISBN"},
        {2, "--title ' '", "needs a title"},
        {2, "--title '?!'", "give --name"},
        {2, "--name ../up", "../up"},
        {2, "--template kdp6x9", "did you mean 'kdp-6x9'"},
        {2, "--set puzzles.per_page=3", "choose from 1, 2, 4, 6"},
        {2, "--set printer.name=blurb", "the printers are home, ingram"},
        {2, "--set 'printer.most_pages=9, 8'", "VALUE from THRESHOLD"},
        {2, "--set printer.most_pages=828002252in", "is not a whole number"},
        {2, "--set printer.most_pages=99999999999", "out of range"},
        {2, "--set 'printer.inside_margin=1in, 2 from 151'", "'2' needs a unit"},
        {2, "--word letters", "--word"},
        {2, "one.ini two.ini", "one job file"},
        {1, "none.ini", "none.ini"},
        {1, "--template kdp-6x9 --puzzles easy:2000", "KDP takes 828 at most"},
        {1, "--template lulu-a5 --puzzles easy:1", "notes.most_pages"},
        {1, "--template kdp-6x9 --set page.width=9in", "trim size"},
        {1, "--template kdp-6x9 --puzzles easy:7 --set page.inside=0.2in", "inside margin: 0.2in"},
        {1, "--template kdp-6x9 --puzzles easy:7 --set grid.least_line=0.3pt", "line weight"},
        {1, "--template large-print --puzzles 25x25/easy:1", "a 25x25 grid needs a square of"},
        {1, "--set page.outside=4in", "the margins leave less than"},
        {1, "--template lulu-a5 --set page.impose=yes", "set page.impose=no"},
        {1, "--puzzles easy:1 --set cover.text=\"$(seq 5000 7500 | xargs)\"", "shorten cover.text"},
        {1, "--puzzles easy:1 --subtitle \"$(seq 900 | xargs)\" --name b",
         "book.subtitle does not fit"},
        {1, "--puzzles easy:1 --set wording.book.puzzle.answer=\"$(seq 40 | xargs)\"",
         "the captions of puzzle 1"},
    };
    for (int i = 0; i < GP_LENGTH(mistakes); i++)
        assert_contains(
            shell_fails(mistakes[i].status, "gridpress book --seed 1 %s", mistakes[i].options),
            mistakes[i].message);
    assert_int_equal(published(), 0);
    shell_ok("test -z \"$(ls -A out)\"");
}

static void mistakes_in_a_job_give_their_line(void **state)
{
    (void)state;
    static const char *const jobs[][2] = {
        {"# Nothing yet.\n", "job.ini sets nothing"},
        {"[book]\ntitel = A\n", "job.ini:2"},
        {"[section A]\ncount = 2\ngrade = eazy\n", "job.ini:3"},
        {"[section A]\ngrade = easy\n", "[section A] needs a count"},
        {"[section A]\npuzzles = none.sdm\n", "job.ini:2"},
        {"[section A]\npuzzles = one.sdm\ncount = 2\n", "given 1 puzzles, not 2"},
        {"[section A]\npuzzles = one.sdm\ngrade = hard\n", "either given puzzles or a target"},
        {"[book]\npuzzles = easy:1\n[section A]\ncount = 1\n", "use one or the other"},
        {"[book]\ntemplate = kdp\n", "job.ini: book.template"},
    };
    shell_ok("gridpress gen --seed 123 >one.sdm");
    for (int i = 0; i < GP_LENGTH(jobs); i++) {
        shell_write("job.ini", jobs[i][0]);
        assert_contains(shell_fails(1, "gridpress book --seed 1 job.ini"), jobs[i][1]);
    }
    shell_write("job.ini", "[template]\nextends = letter\n[section 1]\ncount = 1\n");
    assert_contains(shell_fails(2, "gridpress book --seed 1 job.ini --template a4"),
                    "template = letter");
    assert_contains(shell_run("gridpress book --seed 1 job.ini --set puzzles.per_page=6 --set "
                              "'section 1.target=16x16/easy'")
                        .err,
                    "need room, and go 1 to a page");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_job_says_everything),
        shell_test(the_same_job_gives_the_same_bytes),
        shell_test(volumes_share_nothing_and_sections_rise),
        shell_test(a_section_can_have_a_pattern),
        shell_test(a_made_name_keeps_to_its_book),
        shell_test(a_reprint_in_large_print_has_the_same_puzzles),
        shell_test(an_isbn_names_one_product),
        shell_test(titles_keep_japanese_words_whole),
        shell_test(many_sections_fit_one_page_of_contents),
        shell_test(the_guide_and_hints_follow_the_puzzles),
        shell_test(the_default_faces_have_all_nine_figures),
        shell_test(every_language_and_a_long_title_fit),
        shell_test(long_text_runs_over_pages_whole),
        shell_test(other_formats_are_written),
        shell_test(a_dry_run_marks_every_page),
        shell_test(mistakes_are_named_and_reserve_nothing),
        shell_test(mistakes_in_a_job_give_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
