/* What the pages hold. tests/web/ plays them in a browser. */
#include "tests/support/shell.h"
#include "words/wording.h"

#define DATA_OF(page) "sed -n 's|^<script id=\"data\"[^>]*>\\(.*\\)</script>|\\1|p' " page

static void a_page_holds_the_rules_and_steps_that_reach_the_solution(void **state)
{
    (void)state;
    shell_ok("for target in classic/expert killer/medium jigsaw/hard x/easy; do gridpress gen "
             "--shape ${target%%/*} --grade ${target#*/} --seed 1 >puzzle && gridpress render "
             "puzzle -o page.html &&"
             " diff <(gridpress rate puzzle --format jsonl --columns "
             "cells,houses,cages,solution_cells | jq -c '[.[]]')"
             " <(" DATA_OF("page.html") " | jq -c '[.givens, .houses, (.constraints | map({sum: "
                                        ".value, cells})), reduce "
                                        "(.steps[].placement | values) as [$cell, $digit] "
                                        "(.givens; .[$cell] = $digit)]') || exit 1; done");
}

static void an_edition_has_an_index_and_whole_pages_in_each_language(void **state)
{
    (void)state;
    for (int i = 0; gp_language_name_at(i); i++) {
        shell_ok(
            "gridpress week --start 2030-01-07 --template weekend --seed 1 --formats html --set "
            "schedule.saturday=beginner --set schedule.sunday=easy --set text.language=%s --set "
            "prize.days=sunday --set 'panel.title=</script><b> {data}' && cp out/*/web/* .",
            gp_language_name_at(i));
        const char *page = shell_ok("cat 2030-01-12.html");
        g_autofree char *opening = g_strdup_printf("<html lang=\"%s\">", gp_language_name_at(i));
        assert_contains(page, opening);
        assert_lacks(page, "{player_");
        assert_true(!strstr(page, "</svg>Undo") == !g_str_equal(gp_language_name_at(i), "en"));
    }
    const char *index = shell_ok("cat index.html");
    assert_contains(index, "<h1>&lt;/script&gt;&lt;b&gt; {data}</h1>");
    assert_contains(index, "href=\"2030-01-13.html\"");
    assert_string_equal(
        shell_ok(DATA_OF(
            "2030-01-12.html 2030-01-13.html") " | jq -c '[has(\"solution\"), has(\"steps\")]'"),
        "[true,true]\n[false,false]\n");
    shell_ok("! grep -E 'https?:|src=|@import' *.html");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_page_holds_the_rules_and_steps_that_reach_the_solution),
        shell_test(an_edition_has_an_index_and_whole_pages_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
