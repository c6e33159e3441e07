/* Any bytes through the readers. Whatever puzzle they give must be well formed, and must read back
 * from each format that can say its rules. */
#include "base/memory.h"
#include "formats/reader.h"
#include "formats/writer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_round_trip(const gp_record *record, gp_format format)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    gp_error error;
    g_autoptr(gp_writer) writer = gp_writer_new(
        &(gp_writer_plan){.format = format, .columns = "puzzle"}, stream, "memory", &error);
    bool is_written = gp_writer_put(writer, &(gp_row){.record = record}, &error) &&
                      gp_writer_finish(writer, &error);
    fclose(stream);
    gp_reader *reader = gp_reader_from_memory(text, size, "written", NULL);
    gp_entry entry;
    gp_fault fault;
    if (is_written && (!gp_reader_next(reader, &entry, &fault, &error) || fault ||
                       !gp_puzzle_equal(&entry.record.puzzle, &record->puzzle)))
        g_error("this does not read back:\n%s", text);
    gp_reader_close(reader);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    /* The size picks the options, so that every input is a plain file. */
    gp_read_options options = {
        .shape = size % 7 == 0 ? &gp_shapes[size / 7 % gp_shape_count()] : NULL,
        .history = size % 3 == 0,
        .date_order = size % 2 ? GP_DATES_UNSTATED : GP_DATES_DAY_FIRST,
    };
    gp_reader *reader = gp_reader_from_memory(bytes, size, "input", &options);
    gp_entry entry;
    gp_error error;
    size_t turn = size;
    for (gp_fault fault; gp_reader_next(reader, &entry, &fault, &error);) {
        if (fault)
            continue;
        gp_entry_verify_solution(&entry, &error);
        check_round_trip(&entry.record, turn++ % GP_FORMAT_COUNT);
    }
    gp_reader_close(reader);
    return 0;
}
