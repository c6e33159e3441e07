/* Changing an INI text keeps all that the change is not about. */
#include "base/memory.h"
#include "base/rng.h"
#include "config/ini.h"
#include "config/ini_edit.h"
#include "tests/support/testing.h"

#define JOB                                                                                        \
    "# My book\n[book]\ntitle = Old  # for now\n# who\nauthor = A\n\n# first\n[section A]\ncount " \
    "= 1\n\n[section B]\ncount = 2\n"

static void each_change_touches_only_its_own_lines(void **state)
{
    (void)state;
    static const struct {
        const char *before;
        gp_ini_change change;
        const char *after;
    } cases[] = {
        {"", {GP_INI_SET, "a", "b", "1"}, "[a]\nb = 1\n"},
        {"[a]\nb = 1", {GP_INI_SET, "c", "d", ""}, "[a]\nb = 1\n\n[c]\nd =\n"},
        {"[a]\nb = 1\n\n# next\n[c]\n",
         {GP_INI_SET, "a", "e", "2"},
         "[a]\nb = 1\ne = 2\n\n# next\n[c]\n"},
        {"[A]\n  B = x #1   ; why\n", {GP_INI_SET, "a", "b", "y"}, "[A]\n  B = y   ; why\n"},
        {"[a]\nb = \"x  # y\"  # why\n", {GP_INI_SET, "a", "b", "z"}, "[a]\nb = z  # why\n"},
        {"[a]\nb = x  #why\n", {GP_INI_SET, "a", "b", ""}, "[a]\n#why\nb =\n"},
        {"[a]\nb = x  # why\nc = 1\n", {GP_INI_SET, "a", "b", NULL}, "[a]\n# why\nc = 1\n"},
        {"[a]\nb = x\n  y\n# hm\n\n  z\nc = 1\n",
         {GP_INI_SET, "a", "b", "1\n2"},
         "[a]\nb = \"1\\n2\"\n# hm\nc = 1\n"},
        {"[a]\n", {GP_INI_SET, "a", "b", NULL}, "[a]\n"},
        {"[a]  # x\n", {GP_INI_RENAME, "a", .value = "Vol. 2"}, "[Vol. 2]  # x\n"},
        {JOB,
         {GP_INI_REMOVE, .section = "section A"},
         "# My book\n[book]\ntitle = Old  # for now\n# who\nauthor = A\n\n[section B]\ncount = "
         "2\n"},
        {JOB,
         {GP_INI_SWAP, "section B", .value = "section A"},
         "# My book\n[book]\ntitle = Old  # for now\n# who\nauthor = A\n\n[section B]\ncount = "
         "2\n\n# first\n[section A]\ncount = 1\n"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        g_autofree char *text = gp_ini_edit(cases[i].before, &cases[i].change, &error);
        assert_ok(text, error);
        assert_string_equal(text, cases[i].after);
    }
}

static void a_name_that_would_not_read_back_is_refused(void **state)
{
    (void)state;
    static const gp_ini_change changes[] = {
        {GP_INI_SET, "book]\n[cover", "picture", "x"},
        {GP_INI_SET, "book", "a = b\nc", "x"},
        {GP_INI_SET, "book", "# a", "x"},
        {GP_INI_SET, "book", .value = "x"},
        {GP_INI_ADD, .section = "SECTION a"},
        {GP_INI_ADD, .section = NULL},
        {GP_INI_RENAME, "section A", .value = "section B"},
        {GP_INI_SWAP, "section A", .value = "section A"},
        {GP_INI_REMOVE, .section = "none"},
    };
    for (int i = 0; i < GP_LENGTH(changes); i++) {
        gp_error error;
        assert_null(gp_ini_edit(JOB, &changes[i], &error));
    }
}

static void any_value_reads_back_and_every_comment_stays(void **state)
{
    (void)state;
    static const char *const pieces[] = {" ",  "  ", "#",   ";", "\"", "\\",
                                         "\n", "=",  "[x]", "a", "é",  "\t"};
    static const char *const keys[] = {"title", "author", "subtitle"};
    gp_rng rng = gp_rng_make(1, 0);
    g_autofree char *text = g_strdup(JOB);
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GString) value = g_string_new(NULL);
        for (int length = (int)gp_rng_below(&rng, 6); length > 0; length--)
            g_string_append(value, pieces[gp_rng_below(&rng, GP_LENGTH(pieces))]);
        int key = (int)gp_rng_below(&rng, GP_LENGTH(keys));
        gp_error error;
        g_autofree char *before = text;
        text = gp_ini_edit(before, &(gp_ini_change){GP_INI_SET, "book", keys[key], value->str},
                           &error);
        assert_ok(text, error);
        g_autoptr(GArray) entries = gp_ini_read(text, "job", &error);
        assert_ok(entries, error);
        assert_string_equal(g_array_index(entries, gp_ini_entry, 1 + key).value, value->str);
    }
    for (const char *const *comment =
             (const char *const[]){"# My book\n", "# for now\n", "# who\n", "# first\n", NULL};
         *comment; comment++)
        assert_contains(text, *comment);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_touches_only_its_own_lines),
        cmocka_unit_test(a_name_that_would_not_read_back_is_refused),
        cmocka_unit_test(any_value_reads_back_and_every_comment_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
