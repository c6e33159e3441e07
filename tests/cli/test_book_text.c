/* A publisher's own text and pages, read back by poppler. */
#include "base/memory.h"
#include "tests/support/pdf.h"
#include "words/emphasis.h"
#include "words/passages.h"

#define BOOK \
    "gridpress book -q --seed 1 --name b --set include.guide=no --set include.how_to_play=no "
#define INTERIOR "out/b/interior.pdf"

static void markdown_becomes_passages(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"en", "It's \"so\" -- yes...", "It’s “so” – yes…"},
        {"de-CH", "\"so\"", "„so“"},
        {"de", "“so”", "“so”"},
        {"en", "a\nb\n\n3. c\n3. d\n   - e", "a b\n\n3. c\n4. d\n– e"},
        {"en", "== H\ntext <b> `*x*`", "H\ntext <b> *x*"},
        {"en", "[us](https://a.example) <https://b.example>",
         "us (https://a.example) https://b.example"},
        {"ja", "毎日\n解く", "毎日解く"},
    };
    gp_error error;
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        g_autoptr(GArray) passages = gp_passages_of_markdown(cases[i][1], cases[i][0], &error);
        g_autofree char *joined = gp_passages_join(passages), *plain = gp_emphasis_strip(joined);
        assert_string_equal(plain, cases[i][2]);
    }
    assert_null(gp_passages_of_markdown("a\n\n![x](y.png)", "en", &error));
    assert_contains(error.message, "line 3 has a picture");
    assert_null(gp_passages_of_markdown(">>>>>>>> deep", "en", &error));
}

static void emphasis_is_set_and_goes_on_overleaf(void **state)
{
    (void)state;
    shell_ok("{ printf 'Plain *leaning* **'; seq -f 'w%%gx' 1500 | xargs | tr -d '\\n'; printf "
             "'**\\n\\n- item'; } >front.md");
    shell_ok(BOOK "--puzzles easy:1 --set book.front_file=front.md --set book.markup=markdown "
                  "--set 'cover.text=== Why\nA **strong** claim' --set 'cover.bullets=*Neat* too'");
    shell_ok("pdftohtml -xml -stdout " INTERIOR " >b.xml");
    assert_contains(shell_ok("grep leaning b.xml"), "<i>leaning");
    assert_int_equal(shell_number("pdftotext " INTERIOR " - | grep -oP 'w\\d+x' | sort -u | wc -l"),
                     1500);
    assert_int_equal(shell_number("grep -cP 'w\\d+x' b.xml"),
                     shell_number("grep -P 'w\\d+x' b.xml | grep -c '<b>'"));
    assert_contains(shell_ok("pdftotext -layout " INTERIOR " - | grep item"), "•");
    const char *cover = shell_ok("pdftotext out/b/cover.pdf -");
    assert_contains(cover, "A strong claim");
    assert_lacks(cover, "*");
    assert_lacks(cover, "==");
}

static void plain_text_stays_as_typed(void **state)
{
    (void)state;
    shell_ok(BOOK "--puzzles easy:1 --set 'cover.text=== Why\nso' --front-text \"2 *and* 3. $(seq "
                  "-f 'https://a%%g.example' 60 | xargs)\"");
    assert_contains(shell_ok("pdftotext " INTERIOR " -"), "2 *and* 3.");
    assert_lacks(shell_ok("pdftotext " INTERIOR " -"), "://\n");
    assert_lacks(shell_ok("pdftotext out/b/cover.pdf -"), "==");
}

static void quotes_are_dealt_and_own_pages_lead_a_section(void **state)
{
    (void)state;
    shell_write("quotes.txt", "Alpha said \"so\".\n\nBeta said much more, and went on saying it "
                              "for longer than one line holds.\n");
    shell_write("own.md", "# Halfway\nTake a rest.");
    shell_ok("gridpress book -q --name o --title Guest --puzzles easy:1 && pdfseparate -l 1 "
             "out/o/interior.pdf own.pdf");
    shell_ok(BOOK "--puzzles 'easy:2,easy per_page=4:3' --set puzzles.quotes_file=quotes.txt --set "
                  "include.contents=no "
                  "--set 'section 1.insert=own.pdf' --set 'section 2.insert=own.md'");
    assert_string_equal(
        shell_ok("pdftotext -raw " INTERIOR
                 " - | grep -oiE 'Alpha said “|Beta|Guest|Halfway' | cut -c1 | tr -d '\\n'"),
        "GABHABA");
}

static void a_text_that_cannot_be_used_names_its_key(void **state)
{
    (void)state;
    shell_write("empty.md", "\n");
    shell_write("art.md", "![x](y.png)");
    static const char *const cases[][2] = {
        {"book.front_file=none.md", "book.front_file: "},
        {"book.back_file=empty.md", "is empty"},
        {"cover.text_file=art.md", "cover.text_file: line 1 has a picture"},
        {"book.front_file=art.md --front-text x", "book.front_text is set too"},
        {"puzzles.quotes=$(seq 200 | xargs | tr ' ' x)", "400 bytes at most"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_result result = shell_run(BOOK "--puzzles easy:1 --set %s", cases[i][0]);
        assert_int_not_equal(result.status, 0);
        assert_contains(result.err, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_becomes_passages),
        shell_test(emphasis_is_set_and_goes_on_overleaf),
        shell_test(plain_text_stays_as_typed),
        shell_test(quotes_are_dealt_and_own_pages_lead_a_section),
        shell_test(a_text_that_cannot_be_used_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
