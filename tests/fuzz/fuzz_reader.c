/* Any bytes through the readers. Whatever puzzle they give must be well formed, and must read back
 * from each format that can say its rules. */
#include "base/memory.h"
#include "files/zip_writer.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "grid/clash.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Clashing givens may draw a jigsaw's regions, and a kind without marks may be left unsaid. */
static bool is_sound(const gp_record *record)
{
    gp_clash clash;
    GP_FOR_KINDS (kind, record->puzzle.shape) {
        bool has_marks = kind->site == GP_SITE_NONE;
        GP_FOR_MARKS (mark, &record->puzzle)
            has_marks |= mark.kind == kind;
        if (!has_marks)
            return false;
    }
    return gp_clashes_find(&record->puzzle, &clash, 1) == 0;
}

/* Checksums would keep every change from the parts of a workbook. So an input that starts with a
 * form feed is packed first: each form feed starts a file, whose first line is its name. */
static GBytes *pack(const char *bytes, size_t size)
{
    enum { MOST_FILES = 12 };
    if (size == 0 || *bytes != '\f')
        return g_bytes_new(bytes, size);
    g_autofree char *text = g_strndup(bytes + 1, size - 1);
    g_auto(GStrv) files = g_strsplit(text, "\f", MOST_FILES);
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    gp_zip_entry entries[MOST_FILES];
    for (int i = 0; files[i]; i++) {
        char *rest = files[i] + strcspn(files[i], "\n");
        g_ptr_array_add(contents, g_bytes_new(rest + (*rest != 0), strlen(rest + (*rest != 0))));
        *rest = '\0';
        entries[i] = (gp_zip_entry){files[i], contents->pdata[i]};
    }
    gp_error error;
    return gp_zip_write(entries, contents->len, &error);
}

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
    if (is_written && is_sound(record) &&
        (!gp_reader_next(reader, &entry, &fault, &error) || fault ||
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
        .keeps_tags = size % 5 == 0,
        .date_order = size % 2 ? GP_DATES_UNSTATED : GP_DATES_DAY_FIRST,
    };
    g_autoptr(GBytes) file = pack((const char *)bytes, size);
    gp_reader *reader = gp_reader_from_memory(g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                                              "2024-03-04", &options);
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
