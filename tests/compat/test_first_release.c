/* The first release's catalogue, commands and templates, which every later one must honour. */
#include "tests/support/shell.h"

#define FIXTURES "\"$SOURCE/tests/compat/first-release\""
#define SHOW "gridpress edition show --format line "
#define NEXT_WEEK "gridpress week --template " FIXTURES "/courier.ini --formats pdf "

static const char *const *fixture_lines(const char *name)
{
    int count;
    const char *const *lines = shell_lines(shell_ok("cat " FIXTURES "/%s", name), &count);
    assert_true(count > 0);
    return lines;
}

static void unpack_catalogue(void)
{
    shell_ok("zcat " FIXTURES "/catalogue.db.gz >catalogue.db");
}

/* The numbers of the solutions in a day's panel, by the wording that courier.ini sets. */
static const char *solutions_on(const char *date)
{
    return shell_ok("pdftotext -raw out/courier-*/%s-panel.pdf - | tr -d ' \\n' | "
                    "{ grep -oP 'SN\\K[0-9]+(?=NS)' || true; } | sort | xargs",
                    date);
}

static void its_catalogue_reads_the_same(void **state)
{
    (void)state;
    unpack_catalogue();
    shell_ok("gridpress db verify");
    shell_ok("sed -n 's/^\\$ //p' " FIXTURES "/readings.txt | while read -r command; do "
             "echo \"\\$ $command\"; bash -o pipefail -c \"$command\" </dev/null; done | "
             "diff " FIXTURES "/readings.txt -");
}

static void its_editions_are_reprinted_with_their_files(void **state)
{
    (void)state;
    unpack_catalogue();
    shell_ok("for name in $(jq -r .name " FIXTURES "/manifests.jsonl); do "
             "gridpress edition reprint $name --out out || exit; done");
    shell_ok("while read -r file; do test -s $file || { echo $file; exit 1; }; done <" FIXTURES
             "/files.txt");
    /* Later manifests may have more keys, in the edition and in each puzzle. */
    shell_write("same.jq", "def within($new): to_entries | all(.value == $new[.key]);\n"
                           "length == ($old | length) and (. as $all | $old | all(. as $was\n"
                           "  | ($all[] | select(.name == $was.name)) as $is\n"
                           "  | (del(.puzzles) | within($is))\n"
                           "    and (.puzzles | length) == ($is.puzzles | length)\n"
                           "    and ([.puzzles, $is.puzzles] | transpose\n"
                           "         | all(.[1] as $new | .[0] | within($new)))))\n");
    shell_ok("jq -es --slurpfile old " FIXTURES "/manifests.jsonl -f same.jq out/*/manifest.json");

    assert_string_equal(solutions_on("2027-12-06"), "1503\n"); /* from the back issues */
    assert_string_equal(solutions_on("2027-12-08"), "\n");     /* after the prize puzzle */
    assert_string_equal(solutions_on("2027-12-14"), "1505 1509\n");
    assert_string_equal(solutions_on("2027-12-17"), "1512\n");
    assert_string_equal(solutions_on("2027-12-21"), "1510 1514\n");
}

static void its_publication_carries_on(void **state)
{
    (void)state;
    unpack_catalogue();
    const char *ids = shell_ok(SHOW "courier-2027-12-20 --columns id");
    shell_ok(NEXT_WEEK "--start 2027-12-20");
    assert_string_equal(shell_ok(SHOW "courier-2027-12-20 --columns id"), ids);

    shell_ok(NEXT_WEEK "--today 2027-12-27 --set schedule.lead_days=0");
    assert_string_equal(shell_ok(SHOW "courier-2027-12-27 --columns number | xargs"),
                        "1518 1519 1520 1521 1522\n");
    assert_string_equal(solutions_on("2027-12-27"), "1517\n");
    assert_string_equal(solutions_on("2027-12-28"), "1515 1518\n");
    assert_int_equal(shell_number("sqlite3 catalogue.db 'SELECT count(*) FROM repeats'"), 0);
    shell_ok("gridpress db verify");
}

static void its_editions_can_be_amended_and_merged(void **state)
{
    (void)state;
    unpack_catalogue();
    const char *before = shell_ok(SHOW "kurier --columns id");
    shell_ok("gridpress edition swap courier-2027-12-06 2027-12-06 --out out");
    assert_string_not_equal(shell_ok(SHOW "kurier --columns id"), before);
    assert_string_equal(shell_ok(SHOW "kurier --columns id"),
                        shell_ok(SHOW "courier-2027-12-06 --columns id"));
    shell_ok("gridpress edition withdraw courier-2027-12-20 2027-12-22 --out out");
    assert_string_equal(shell_ok(SHOW "courier-2027-12-20 --columns number | xargs"),
                        "1514 1515 1517\n");

    const char *ids = shell_ok(SHOW "first-book --columns id");
    shell_ok("gridpress book --title 'First Book' --puzzles easy:3,killer/easy:1");
    assert_string_equal(shell_ok(SHOW "first-book --columns id"), ids);

    shell_ok("zcat " FIXTURES "/catalogue.db.gz >old.db && gridpress db merge old.db --db new.db");
    assert_string_equal(shell_ok(SHOW "kurier --columns id --db new.db"), before);
    shell_ok("gridpress db verify && gridpress db verify --db new.db");
}

static void its_commands_and_options_are_there(void **state)
{
    (void)state;
    shell_write("offered.sh",
                "gridpress help --format bash >completion && . ./completion || exit\n"
                "completer=$(complete -p gridpress | grep -oP -- '-F \\K\\S+')\n"
                "while IFS='|' read -r place words; do\n"
                "    COMP_WORDS=(gridpress $place)\n"
                "    [[ $place == *'- ' ]] || COMP_WORDS+=('')\n"
                "    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                "    $completer\n"
                "    for word in $words; do\n"
                "        [[ \" ${COMPREPLY[*]} \" == *\" $word \"* ]] || echo \"$place: $word\"\n"
                "    done\n"
                "done\n");
    assert_string_equal(shell_ok("bash offered.sh <" FIXTURES "/words.txt"), "");
    shell_ok("while read -r command option; do "
             "{ test -e $command.help || gridpress $command --help >$command.help; } && "
             "grep -qF -e \"$option\" $command.help || { echo $command $option; exit 1; }; "
             "done <" FIXTURES "/letters.txt");
}

/* More may follow them. */
static void its_default_columns_keep_their_order(void **state)
{
    (void)state;
    unpack_catalogue();
    for (const char *const *line = fixture_lines("columns.txt"); *line; line++) {
        size_t length = strcspn(*line, " ");
        const char *out = shell_run("gridpress %s --format csv", *line + length).out;
        assert_that(strncmp(out, *line, length) == 0 && strchr(",\r\n", out[length]),
                    "%s\ngave %.200s", *line, out);
    }
}

static void its_exit_statuses_stay(void **state)
{
    (void)state;
    unpack_catalogue();
    shell_fails(2, "gridpress week --no-such-option");
    shell_fails(2, "gridpress week --start 2027-02-30");
    shell_fails(2, "gridpress edition swap kurier");
    shell_fails(1, "gridpress edition show no-such-edition");
    shell_fails(1, "gridpress edition reprint courier");
    shell_fails(1, NEXT_WEEK "--start 2027-12-08");
    shell_fails(1, "gridpress query --db no-such-catalogue.db");
    shell_ok("gridpress query --format line --limit 1 --columns puzzle | gridpress seen");
    shell_fails(1, "gridpress check 11%079d", 0);
}

static void its_templates_and_keys_are_there(void **state)
{
    (void)state;
    shell_ok("while read -r kind name; do gridpress template show $name --kind $kind || exit; "
             "done <" FIXTURES "/templates.txt");
    shell_ok("gridpress template show --kind week " FIXTURES "/week-keys.ini");
    shell_ok("gridpress template show --kind book " FIXTURES "/book-keys.ini");
    shell_ok("gridpress week --template " FIXTURES "/week-keys.ini --start 2027-12-06 --formats "
             "svg --set schedule.skip_dates=2027-12-07..2027-12-12 --set text.wording=" FIXTURES
             "/phrases.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(its_catalogue_reads_the_same),
        shell_test(its_editions_are_reprinted_with_their_files),
        shell_test(its_publication_carries_on),
        shell_test(its_editions_can_be_amended_and_merged),
        shell_test(its_commands_and_options_are_there),
        shell_test(its_default_columns_keep_their_order),
        shell_test(its_exit_statuses_stay),
        shell_test(its_templates_and_keys_are_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
