/* The manual: its commands run, its links lead somewhere, and its reference is the program's. */
#include "tests/support/shell.h"

#include <glib.h>
#include <glob.h>

/* A page's ```sh blocks run in order in one shell. Blocks of any other kind are only shown. */
static void page_commands_run(void **state)
{
    const char *page = *state;
    shell_ok("awk '/^```/ { on = $0 == \"```sh\"; next } on' \"%s\" >.page.sh && "
             "bash -ex .page.sh",
             page);
}

static void links_lead_somewhere(void **state)
{
    (void)state;
    assert_string_equal(shell_ok("cd \"$SOURCE\" && grep -oP '\\]\\(\\K[^)#:]+(?=[)#])' README.md "
                                 "docs/{,*/}*.md | while IFS=: read -r page link; do test -e "
                                 "\"$(dirname $page)/$link\" || echo $page: $link; done"),
                        "");
    assert_string_equal(
        shell_ok("cd \"$SOURCE\" && grep -oP '\\]\\(\\K[^):]*#[^)]+' README.md docs/{,*/}*.md | "
                 "while IFS=:# read -r page link heading; do "
                 "sed -n '/^#/{s/^#* //; s/[^[:alnum:] -]//g; s/ /-/g; p}' "
                 "$(dirname $page)/${link:-${page##*/}} | grep -ix -- $heading >/dev/null || "
                 "echo $page: $link#$heading; done"),
        "");
    assert_string_equal(
        shell_ok("cd \"$SOURCE\" && for page in docs/{,*/}*.md; do "
                 "grep -qF \"($page)\" README.md || echo the README lacks $page; done"),
        "");
}

static void the_written_pages_are_current(void **state)
{
    (void)state;
    shell_ok(
        "for pair in markdown:commands keys:keys; do gridpress help --format ${pair%%:*} | "
        "diff - \"$SOURCE/docs/reference/${pair#*:}.md\" || ! echo Run make docs. || exit; done");
}

/* The page tells of larger sets and fish with a "likewise". */
static void each_technique_is_told_in_the_programs_words(void **state)
{
    (void)state;
    shell_ok("gridpress template wording | sed -En '/(triple|quad|fish) =/d; "
             "s/^summary[.][a-z0-9-]* = //p' >summaries && "
             "test -s summaries");
    assert_string_equal(shell_ok("while read -r summary; do grep -qF \"$summary\" "
                                 "\"$SOURCE/docs/reference/techniques.md\" || echo \"$summary\"; "
                                 "done <summaries"),
                        "");
}

int main(void)
{
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    g_autofree char *pattern = g_build_filename(g_getenv("SOURCE"), "docs", "{,*/}*.md", NULL);
    glob_t pages;
    if (glob(pattern, GLOB_BRACE, NULL, &pages) != 0)
        return 1;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *page = pages.gl_pathv[i];
        struct CMUnitTest test = {page, page_commands_run, shell_enter, shell_leave, page};
        g_array_append_val(tests, test);
    }
    const struct CMUnitTest others[] = {
        shell_test(links_lead_somewhere),
        shell_test(the_written_pages_are_current),
        shell_test(each_technique_is_told_in_the_programs_words),
    };
    g_array_append_vals(tests, others, G_N_ELEMENTS(others));
    int failed =
        _cmocka_run_group_tests("docs", (struct CMUnitTest *)tests->data, tests->len, NULL, NULL);
    globfree(&pages);
    return failed;
}
