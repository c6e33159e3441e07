/* One slip in a file never passes in silence: it gives an error, or the same puzzles as before. */
#include "tests/support/testing.h"

#include "formats/reader.h"
#include "formats/writer.h"
#include "tests/formats/samples.h"

#include <stdlib.h>

enum { COPIES = 3 };

static gp_record make_record(void)
{
    gp_record record;
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, PUZZLE, strlen(PUZZLE), NULL, &error), error);
    gp_record_init(&record, &puzzle);
    gp_record_learn(&record, GP_FACT_SOLUTION);
    return record;
}

static char *write_copies(const gp_record *record, gp_format format)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    gp_error error;
    gp_writer_plan plan = {format,
                           .columns = format < GP_FORMAT_GRID ? "clues,puzzle,solution" : "puzzle"};
    g_autoptr(gp_writer) writer = gp_writer_new(&plan, stream, "memory", &error);
    for (int i = 0; i < COPIES; i++)
        assert_ok(gp_writer_put(writer, &(gp_row){.record = record}, &error), error);
    assert_ok(gp_writer_finish(writer, &error), error);
    fclose(stream);
    return text;
}

static void assert_not_misread(const GString *text, const gp_puzzle *original)
{
    gp_reader *reader = gp_reader_from_memory(text->str, text->len, "damaged", NULL);
    gp_entry entry;
    gp_error error;
    int same = 0, others = 0, faults = 0;
    for (gp_fault fault; gp_reader_next(reader, &entry, &fault, &error);) {
        if (fault || gp_entry_verify(&entry, &error))
            faults++;
        else if (gp_puzzle_equal(&entry.record.puzzle, original))
            same++;
        else /* a line broken in two may leave the solution alone on the second */
            others += faults == 0 || gp_puzzle_clues(&entry.record.puzzle) < GP_CLASSIC_CELLS;
    }
    gp_reader_close(reader);
    assert_that(others == 0 && (faults > 0 || same == COPIES), "misread:\n%s", text->str);
}

static void test_a_lost_or_added_character_is_noticed(void **state)
{
    (void)state;
    static const char additions[] = "1.0 ,;\t\n\"|-+xq/:";
    gp_record record = make_record();
    for (gp_format format = 0; format < GP_FORMAT_COUNT; format++) {
        char *text = write_copies(&record, format);
        /* Each cell of f-puzzles is like the last, and there are many bytes to one. */
        size_t end = format < GP_FORMAT_FPUZZLES ? strlen(text) : 400;
        for (size_t at = 0; at < end; at++) {
            g_autoptr(GString) shorter = g_string_erase(g_string_new(text), at, 1);
            assert_not_misread(shorter, &record.puzzle);
            for (size_t i = at % 4; i < strlen(additions); i += 4) {
                g_autoptr(GString) longer = g_string_insert_c(g_string_new(text), at, additions[i]);
                assert_not_misread(longer, &record.puzzle);
            }
        }
        free(text);
    }
}

static void test_a_lost_or_doubled_row_is_noticed(void **state)
{
    (void)state;
    static const gp_format formats[] = {GP_FORMAT_GRID, GP_FORMAT_SDK, GP_FORMAT_SS};
    gp_record record = make_record();
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        char *text = write_copies(&record, formats[i]);
        for (size_t at = 0, length; text[at]; at += length) {
            length = strcspn(text + at, "\n") + 1;
            g_autoptr(GString) shorter = g_string_erase(g_string_new(text), at, length);
            g_autoptr(GString) longer =
                g_string_insert_len(g_string_new(text), at, text + at, length);
            assert_not_misread(shorter, &record.puzzle);
            assert_not_misread(longer, &record.puzzle);
        }
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_lost_or_added_character_is_noticed),
        cmocka_unit_test(test_a_lost_or_doubled_row_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
