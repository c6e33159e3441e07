/* --format and --columns. */
#include "tests/support/shell.h"

#include "formats/writer.h"
#include "tests/formats/samples.h"

#include <jansson.h>

static bool can_say(gp_format format, const gp_shape *shape)
{
    gp_error error;
    if (format == GP_FORMAT_IPUZ)
        return shape <= gp_shape_find("killer", &error) && strcmp(shape->name, "center-dot") != 0;
    if (format >= GP_FORMAT_FPUZZLES)
        return shape->grid_count == 1 && shape->digits <= 16 && !gp_shape_is_latin(shape) &&
               strcmp(shape->name, "greater-than") != 0;
    if (format == GP_FORMAT_GRID)
        return !gp_shape_has_marks(shape) || shape <= gp_shape_find("killer", &error);
    return format < GP_FORMAT_GRID || shape == GP_CLASSIC;
}

static void test_every_shape_reads_back_or_is_refused(void **state)
{
    (void)state;
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++)
        shell_ok("gridpress gen --shape %s -n %d --seed 1 >%s", shape->name,
                 shape->digits > 16 ? 1 : 2, shape->name);
    for (gp_format format = 0; format < GP_FORMAT_COUNT; format++) {
        g_autoptr(GString) inputs = g_string_new(NULL);
        const char *name = gp_format_name(format);
        for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++) {
            if (can_say(format, shape))
                g_string_append_printf(inputs, " %s", shape->name);
            else if (shape->cells == GP_CLASSIC_CELLS || format == GP_FORMAT_IPUZ)
                assert_contains(shell_fails(1, "gridpress solve --format %s %s", name, shape->name),
                                "cannot say the rules");
        }
        bool has_both =
            format <= GP_FORMAT_GRID || format == GP_FORMAT_IPUZ || format >= GP_FORMAT_FPUZZLES;
        shell_ok("gridpress solve --format %s --columns %s %s | gridpress solve --columns puzzle |"
                 "cmp - <(cat %s)",
                 name, has_both ? "puzzle,solution" : "puzzle", inputs->str, inputs->str);
    }
}

static char *all_columns(void)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; gp_column_name_at(i); i++)
        g_string_append_printf(names, "%s%s", i ? "," : "", gp_column_name_at(i));
    return g_string_free(names, false);
}

static void test_all_columns_read_back(void **state)
{
    (void)state;
    g_autofree char *columns = all_columns();
    shell_ok("(echo " PUZZLE "; gridpress gen --shape killer --seed 1) >in");
    for (gp_format format = 0; format <= GP_FORMAT_JSONL; format++)
        shell_ok("gridpress rate in --format %s --columns %s | gridpress solve --columns puzzle |"
                 "cmp - in",
                 gp_format_name(format), columns);
}

static void assert_member(json_t *object, const char *key, const char *wanted)
{
    char *text = json_dumps(json_object_get(object, key), JSON_ENCODE_ANY | JSON_COMPACT);
    assert_that(text && g_str_has_prefix(text, wanted), "%s is %s", key, text);
    free(text);
}

static void test_columns_have_their_types(void **state)
{
    (void)state;
    g_autofree char *columns = all_columns();
    shell_ok("echo 2024-03-04," PUZZLE " | gridpress import --published gazette");
    json_t *row = json_loads(
        shell_ok("gridpress rate --format jsonl --columns %s " PUZZLE, columns), 0, NULL);
    assert_member(row, "shape", "\"classic\"");
    assert_member(row, "clues", "32");
    assert_member(row, "clue_level", "\"medium\"");
    assert_member(row, "symmetry", "\"rotate180\"");
    assert_member(row, "solution", "\"" SOLUTION "\"");
    assert_member(row, "grade", "\"easy\"");
    assert_member(row, "on_grade", "true");
    assert_member(row, "hardest", "\"hidden-single\"");
    assert_member(row, "techniques", "{\"hidden-single\":49}");
    assert_member(row, "edition", "\"gazette\"");
    assert_member(row, "date", "\"2024-03-04\"");
    assert_member(row, "cells", "[4,5,9,0,0,0,3,");
    assert_member(row, "solution_cells", "[4,5,9,2,6,8,3,");
    assert_member(row, "houses", "[[0,1,2,9,10,11,18,19,20],");
    assert_member(row, "cages", "[]");
    assert_true(json_is_real(json_object_get(row, "rating")));
    assert_true(json_is_real(json_object_get(row, "minutes")));
    assert_int_equal(json_array_size(json_object_get(row, "houses")), 27);
    json_decref(row);
}

static void test_what_needs_one_solution_is_null_without(void **state)
{
    (void)state;
    assert_string_equal(shell_run("gridpress check --format csv --columns clues,id,solution,grade,"
                                  "rating,minutes,hardest,solution_key,edition " AMBIGUOUS
                                  " | tail -n 1")
                            .out,
                        "31,,,,,,,,\n");
}

static void test_other_programs_formats_look_as_they_should(void **state)
{
    (void)state;
    assert_contains(shell_ok("gridpress rate --format sdm " PUZZLE), "459000300000300002");
    assert_contains(shell_ok("gridpress solve --format sdk " PUZZLE), "459268371\n761359842\n");
    assert_contains(shell_ok("gridpress rate --format ss " PUZZLE), ".23|..1|..6\n-----------\n");
    assert_contains(shell_ok("gridpress rate --format opensudoku " PUZZLE), "<game data=\"459000");
    assert_contains(shell_ok("gridpress rate --format grid " PUZZLE),
                    "+-------+-------+-------+\n| 4 5 9 | . . . | 3 . . |\n");
    const char *ipuz = shell_ok("gridpress solve --format ipuz " PUZZLE);
    assert_contains(ipuz, "\"kind\":[\"http://ipuz.org/sudoku#1\"]");
    assert_contains(ipuz, "\"puzzle\":[[4,5,9,0,0,0,3,0,0],");
    assert_contains(ipuz, "\"solution\":[[4,5,9,2,6,8,3,7,1],");
}

static void test_dates_go_out_in_ipuz_and_come_back(void **state)
{
    (void)state;
    shell_ok("echo 04/03/2024," PUZZLE " | gridpress import --published gazette --date-order dmy");
    assert_contains(shell_ok("gridpress query --format ipuz | tee out"), "\"date\":\"03/04/2024\"");
    assert_string_equal(shell_ok("gridpress import --db other --published gazette out >/dev/null &&"
                                 "gridpress solve --db other --columns date out"),
                        "2024-03-04\n");
}

static void test_bad_choices_are_usage_errors(void **state)
{
    (void)state;
    assert_contains(shell_fails(2, "gridpress rate --columns ratng"), "did you mean 'rating'?");
    assert_contains(shell_fails(2, "gridpress check --columns colour"), "choose from diagnosis");
    assert_contains(shell_fails(2, "gridpress rate --columns id,id"), "twice");
    assert_contains(shell_fails(2, "gridpress rate --columns ''"), "--columns");
    assert_contains(shell_fails(2, "gridpress rate --format xls"), "--format");
    assert_contains(shell_fails(2, "gridpress rate --format sdm --columns id"), "holds only");
}

static void test_a_full_disk_is_an_error(void **state)
{
    (void)state;
    assert_contains(shell_fails(1, "gridpress solve " PUZZLE " >/dev/full"), "No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_every_shape_reads_back_or_is_refused),
        shell_test(test_all_columns_read_back),
        shell_test(test_columns_have_their_types),
        shell_test(test_what_needs_one_solution_is_null_without),
        shell_test(test_other_programs_formats_look_as_they_should),
        shell_test(test_dates_go_out_in_ipuz_and_come_back),
        shell_test(test_bad_choices_are_usage_errors),
        shell_test(test_a_full_disk_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
