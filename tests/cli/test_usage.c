/* What all commands share: options, help, the manual, completion and exit statuses. */
#include "base/memory.h"
#include "tests/support/shell.h"

#define COMMANDS \
    "gridpress --help | awk '/^Commands/ { on = 1; next } !NF { on = 0 } on { print $1 }'"

static void every_command_has_help_with_examples_that_parse(void **state)
{
    (void)state;
    assert_string_equal(
        shell_ok(COMMANDS " | xargs"),
        "gen solve check rate explain hint steps survey scale shuffle render import "
        "query seen stats week site book edition db template studio census help\n");
    for (const char *const *name = shell_lines(shell_ok(COMMANDS), NULL); *name; name++) {
        const char *help = shell_ok("gridpress %s --help", *name);
        assert_string_equal(shell_ok("gridpress help %s", *name), help);
        const char *examples = strstr(help, "\nExample");
        assert_that(examples && strstr(examples, *name), "%s has no example", *name);

        /* With --help added, an example has its options checked and does nothing. */
        shell_write("examples", strchr(examples + 1, '\n'));
        shell_ok("gridpress() { command gridpress \"$@\" --help >/dev/null; }; set -e; "
                 "eval \"$(grep -o 'gridpress [^|<>&)]*' examples)\"");
    }
}

static void options_are_read_in_every_usual_form(void **state)
{
    (void)state;
    const char *expected = shell_ok("gridpress gen -n 3 -j 1 --seed 7");
    assert_string_equal(shell_ok("gridpress gen -n3 -qj2 --seed=7"), expected);
    assert_string_equal(
        shell_ok(
            "gridpress gen --count=3 --seed 7 >./-n && gridpress solve --columns puzzle -- -n"),
        expected);
    assert_contains(shell_ok("gridpress --version"), "gridpress 1.");
}

static void a_wrong_command_line_exits_with_2(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "no command given"},
        {"gne", "did you mean 'gen'"},
        {"--db x stats", "the command comes first"},
        {"gen --grad hard", "did you mean --grade"},
        {"gen --wholly-unknown", "'gridpress gen --help' lists"},
        {"gen -z", "unknown option -z"},
        {"gen --seed", "--seed needs a value"},
        {"gen -j", "--jobs needs a value"},
        {"gen --store=yes", "takes no value"},
        {"gen -n 1 -n 2", "given twice"},
        {"gen hard", "unexpected 'hard'"},
        {"gen -j 0", "--jobs: '0' is not a whole number from 1"},
        {"gen --seed -1", "--seed: '-1'"},
        {"gen --grade $'\\e[2J'", "\\x1B[2J"},
        {"help --format fish", "--format: unknown value 'fish'"},
        {"help gen --format man", "name one command"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_contains(shell_fails(2, "gridpress %s", cases[i][0]), cases[i][1]);
}

static void an_option_with_no_effect_gets_a_warning(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"explain $p --paper letter", "--paper"},   {"explain $p --dpi 90", "--dpi"},
        {"survey $p --language de", "--language"},  {"survey $p --pixels grey", "--pixels"},
        {"render $p -o a.svg --dpi 90", "--dpi"},   {"query --language de", "--language"},
        {"template wording --kind book", "--kind"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_contains(shell_run("p=1.....2..3.....4; gridpress %s -q 2>&1 | "
                                  "grep 'has no effect'",
                                  cases[i][0])
                            .out,
                        cases[i][1]);
}

static void output_that_cannot_be_written_is_a_failure(void **state)
{
    (void)state;
    assert_contains(shell_fails(1, "gridpress --help >/dev/full"), "standard output");
    assert_contains(shell_fails(1, "gridpress gen >/dev/full"), "No space left");
}

static void slow_work_shows_progress_on_a_terminal_alone(void **state)
{
    (void)state;
    shell_write("slow.sh", "(gridpress gen -n 2000; sleep 1.2; gridpress gen -n 2000) | gridpress "
                           "solve -j1 \"$@\" >/dev/null\n");
    assert_contains(shell_ok("script -qec 'sh slow.sh' /dev/null"), "\rSolving");
    assert_string_equal(
        shell_ok("script -qec 'sh slow.sh --quiet' /dev/null & sh slow.sh 2>&1; wait"), "");
}

static void the_man_page_is_sound(void **state)
{
    (void)state;
    shell_result page = shell_run("gridpress help --format man | MANWIDTH=200 man --warnings -l -");
    assert_string_equal(page.err, "");
    assert_contains(page.out, "--dry-run");
    assert_contains(page.out, "solution_key");
    assert_contains(page.out, "GRIDPRESS_DB");
}

static void bash_completes_commands_options_and_values(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"we", "week\n"},
        {"gen --sy", "--symmetry\n"},
        {"gen --grade ex", "expert extreme\n"},
        {"edition s", "show swap\n"},
        {"query --shape = ki", "killer\n"},
        {"solve puz", "\n"},
    };
    shell_ok("gridpress help --format bash >completion");
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_string_equal(
            shell_ok(
                ". ./completion; COMP_WORDS=(gridpress %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                "_gridpress; echo ${COMPREPLY[@]}",
                cases[i][0]),
            cases[i][1]);
}

static void zsh_completes_them_too(void **state)
{
    (void)state;
    shell_ok("gridpress help --format zsh >_gridpress");
    shell_write(
        "type.zsh",
        "zmodload zsh/zpty; zpty shell zsh -fi\n"
        "zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; gridpress() "
        "print -r \"<$*>\"'\n"
        "zpty -w shell $'gridpress ge\\t--sym\\tdih\\t; gridpress edition withd\\t; exit'\n"
        "zpty -r shell\n");
    const char *screen = shell_ok("timeout 60 zsh -f type.zsh || true");
    assert_contains(screen, "<gen --symmetry=dihedral>");
    assert_contains(screen, "<edition withdraw>");
}

static void many_threads_fit_under_a_cap_on_memory(void **state)
{
    (void)state;
    if (strstr(shell_ok("nm $(command -v gridpress) | grep '__[at]san_init' || true"), "san_init"))
        skip(); /* a sanitizer reserves terabytes */
    shell_ok("yes $(gridpress gen --seed 1) | head -n 40000 >many || true");
    assert_int_equal(shell_number("ulimit -v 524288; gridpress solve many -j 64 | wc -l"), 40000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_command_has_help_with_examples_that_parse),
        shell_test(options_are_read_in_every_usual_form),
        shell_test(a_wrong_command_line_exits_with_2),
        shell_test(an_option_with_no_effect_gets_a_warning),
        shell_test(output_that_cannot_be_written_is_a_failure),
        shell_test(slow_work_shows_progress_on_a_terminal_alone),
        shell_test(the_man_page_is_sound),
        shell_test(bash_completes_commands_options_and_values),
        shell_test(zsh_completes_them_too),
        shell_test(many_threads_fit_under_a_cap_on_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
