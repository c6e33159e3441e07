/* What users' text becomes in each format of columns, and that a drawing reads back. */
#include "tests/support/testing.h"

#include "formats/reader.h"
#include "formats/writer.h"

#include <stdlib.h>

static bool write_name(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->extra);
}

static bool write_size(const gp_row *row, GString *text)
{
    return row->extra && gp_value_fixed(text, -(int64_t)strlen(row->extra), 1);
}

static const gp_column columns[] = {
    {"name", GP_VALUE_TEXT, .write = write_name},
    {"size", GP_VALUE_LITERAL, .write = write_size},
    {"note", GP_VALUE_NOTE, .write = write_name},
    {0},
};

static void assert_written(gp_format format, const char *chosen, const char *const *names,
                           int count, const char *wanted)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    gp_error error;
    g_autoptr(gp_writer) writer = gp_writer_new(
        &(gp_writer_plan){format, chosen, columns, .no_puzzles = true}, stream, "memory", &error);
    assert_ok(writer, error);
    for (int i = 0; i < count; i++)
        assert_ok(gp_writer_put(writer, &(gp_row){.extra = names[i]}, &error), error);
    assert_ok(gp_writer_finish(writer, &error), error);
    fclose(stream);
    assert_string_equal(text, wanted);
    free(text);
}

static void test_csv_text_never_becomes_a_formula(void **state)
{
    (void)state;
    const char *names[] = {"=1+1", "+a", "-a", "@a", " =a", "\ta", "a;=b", "say \"a\",\nb", NULL};
    assert_written(GP_FORMAT_CSV, "name", names, G_N_ELEMENTS(names),
                   "name\n'=1+1\n'+a\n'-a\n'@a\n' =a\n\"'\ta\"\n\"a;=b\"\n"
                   "\"say \"\"a\"\",\nb\"\n\"\"\n");
    assert_written(GP_FORMAT_CSV, "size,name", (const char *[]){"ab", NULL}, 2,
                   "size,name\n-0.2,ab\n,\n");
}

static void test_json_is_escaped_and_valid(void **state)
{
    (void)state;
    assert_written(GP_FORMAT_JSONL, "name, size", (const char *[]){"\"é\\\n\xFF", NULL}, 2,
                   "{\"name\":\"\\\"é\\\\\\n\uFFFD\",\"size\":-0.6}\n"
                   "{\"name\":null,\"size\":null}\n");
}

static void test_text_cannot_drive_the_terminal(void **state)
{
    (void)state;
    assert_written(GP_FORMAT_LINE, "name,size", (const char *[]){"a\033[2J\nb", NULL}, 2,
                   "a [2J b -0.7\n- -\n");
}

static void test_tables_line_up_in_any_script(void **state)
{
    (void)state;
    assert_written(GP_FORMAT_TABLE, "name,size", (const char *[]){"数独の本", "e\u0301", NULL}, 3,
                   "name      size\n"
                   "数独の本  -1.2\n"
                   "e\u0301         -0.3\n"
                   "-            -\n");
    assert_written(GP_FORMAT_TABLE, "size,note", (const char *[]){"a\nb"}, 1,
                   "size\n-0.3\n#   a\n#   b\n");
    assert_written(GP_FORMAT_TABLE, "name,size", NULL, 0, "name  size\n");
}

static gp_entry read_one(const char *text)
{
    gp_reader *reader = gp_reader_from_memory(text, strlen(text), "text", NULL);
    gp_entry entry;
    gp_fault fault;
    gp_error error;
    assert_true(gp_reader_next(reader, &entry, &fault, &error));
    assert_ok(!fault, error);
    gp_reader_close(reader);
    return entry;
}

static void test_a_drawing_with_rows_outside_all_cages_reads_back(void **state)
{
    (void)state;
    g_autofree char *dots = g_strnfill(GP_CLASSIC_CELLS, '.');
    g_autofree char *word = g_strdup_printf("killer:%s:%.27saa%.52s:9", dots, dots, dots);
    gp_entry given = read_one(word);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    gp_error error;
    g_autoptr(gp_writer) writer = gp_writer_new(
        &(gp_writer_plan){.format = GP_FORMAT_GRID, .columns = "puzzle"}, stream, "memory", &error);
    assert_ok(gp_writer_put(writer, &(gp_row){.record = &given.record}, &error), error);
    assert_ok(gp_writer_finish(writer, &error), error);
    fclose(stream);
    assert_null(strstr(text, "\n\n"));
    gp_entry read = read_one(text);
    assert_true(gp_puzzle_equal(&read.record.puzzle, &given.record.puzzle));
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_csv_text_never_becomes_a_formula),
        cmocka_unit_test(test_json_is_escaped_and_valid),
        cmocka_unit_test(test_text_cannot_drive_the_terminal),
        cmocka_unit_test(test_tables_line_up_in_any_script),
        cmocka_unit_test(test_a_drawing_with_rows_outside_all_cages_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
