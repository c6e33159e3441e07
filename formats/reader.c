#include "formats/reader.h"

#include "base/memory.h"
#include "formats/read/issue.h"

#include <errno.h>
#include <string.h>

/* Findings are made in runs, so that moving the one that is kept back costs little. */
enum { FINDINGS_AT_A_TIME = 16 };

struct gp_reader {
    gp_reading reading;
    FILE *own_stream;
    const gp_parser *parser;
    void *state;
    bool has_ended;
};

static const gp_parser *choose_parser(gp_decoder *decoder)
{
    static const gp_parser *const parsers[] = {&gp_json_parser, &gp_xml_parser};
    const char *start = gp_skip_comments(decoder->text);
    for (int i = 0; i < GP_LENGTH(parsers); i++)
        if (parsers[i]->recognises(start))
            return parsers[i];
    return &gp_text_parser;
}

static gp_reader *start(gp_reader *reader, const char *name, const gp_read_options *options)
{
    gp_reading *reading = &reader->reading;
    reading->name = name;
    reading->options = options ? *options : (gp_read_options){0};
    gp_infer_date_order(reading);
    reader->parser = choose_parser(&reading->decoder);
    reader->state = reader->parser->open(reading);
    return reader;
}

gp_reader *gp_reader_from_stream(FILE *stream, const char *name, const gp_read_options *options)
{
    gp_reader *reader = g_new0(gp_reader, 1);
    gp_decoder_from_stream(&reader->reading.decoder, stream);
    return start(reader, name, options);
}

gp_reader *gp_reader_from_memory(const void *bytes, size_t size, const char *name,
                                 const gp_read_options *options)
{
    gp_reader *reader = g_new0(gp_reader, 1);
    gp_decoder_from_memory(&reader->reading.decoder, bytes, size);
    return start(reader, name, options);
}

gp_reader *gp_reader_open(const char *path, const gp_read_options *options, gp_error *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        gp_error_set(error, GP_ERROR_FAILED, "%s: this is a folder: name the files in it", path);
        return NULL;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        gp_error_set(error, GP_ERROR_FAILED, "%s: cannot open: %s", path, g_strerror(errno));
        return NULL;
    }
    gp_reader *reader = gp_reader_from_stream(stream, path, options);
    reader->own_stream = stream;
    return reader;
}

void gp_reader_close(gp_reader *reader)
{
    if (!reader)
        return;
    gp_reading *reading = &reader->reading;
    reader->parser->close(reader->state);
    for (int i = reading->first; i < reading->end; i++)
        g_free(reading->queue[i].message);
    g_free(reading->queue);
    for (int i = 0; i < GP_PATTERN_COUNT; i++)
        g_clear_pointer(&reading->patterns[i], g_regex_unref);
    gp_decoder_close(&reading->decoder);
    if (reader->own_stream)
        fclose(reader->own_stream);
    g_free(reader);
}

static void find_more(gp_reader *reader)
{
    gp_reading *reading = &reader->reading;
    if (reading->first < reading->end)
        reading->queue[0] = reading->queue[reading->first];
    reading->end -= reading->first;
    reading->first = 0;
    while (reading->end < FINDINGS_AT_A_TIME && !reader->has_ended)
        reader->has_ended = !reader->parser->step(reader->state);
    if (reader->has_ended && reading->decoder.has_failed)
        gp_reading_reject(reading, reading->decoder.line, "%s", reading->decoder.failure.message);
    if (!reading->has_findings)
        gp_progress_notice(reading->options.progress, "%s: there are no puzzles in it",
                           reading->name);
}

static void deliver(const gp_finding *finding, gp_entry *entry)
{
    memcpy(entry->date, finding->issue.date, sizeof entry->date);
    entry->number = finding->issue.number;
    if (finding->puzzle.shape == GP_CLASSIC) { /* a tenth of the bytes */
        entry->record.puzzle.shape = GP_CLASSIC;
        memcpy(entry->record.puzzle.digits, finding->puzzle.digits, GP_CLASSIC_CELLS);
    } else {
        entry->record.puzzle = finding->puzzle;
    }
    entry->has_solution = finding->has_solution;
    if (finding->has_solution)
        memcpy(entry->solution, finding->solution, finding->puzzle.shape->cells);
}

bool gp_reader_next(gp_reader *reader, gp_entry *entry, gp_fault *fault, gp_error *error)
{
    gp_reading *reading = &reader->reading;
    /* The newest finding is kept back, since its solution may follow it. */
    if (reading->end - reading->first <= 1 && !reader->has_ended)
        find_more(reader);
    if (reading->first == reading->end)
        return false;
    gp_finding *finding = &reading->queue[reading->first++];
    gp_entry_init(entry, reading->name, finding->line);
    *fault = finding->fault;
    if (!finding->fault) {
        deliver(finding, entry);
        return true;
    }
    gp_error_set(error, GP_ERROR_FAILED, "%s", finding->message);
    gp_entry_blame(entry, error);
    g_free(finding->message);
    return true;
}

void gp_reader_position(const gp_reader *reader, uint64_t *done, uint64_t *total)
{
    const gp_decoder *decoder = &reader->reading.decoder;
    *done = decoder->bytes_read - MIN(decoder->bytes_read, decoder->length);
    *total = decoder->size;
}

static bool read_verified(gp_reader *reader, GArray *entries, gp_error *error)
{
    gp_entry entry = {0};
    gp_fault fault;
    while (gp_reader_next(reader, &entry, &fault, error)) {
        if (fault || gp_entry_verify(&entry, error))
            return false;
        gp_record_learn(&entry.record, GP_FACT_SOLUTION);
        g_array_append_val(entries, entry);
    }
    return entries->len > 0 ||
           gp_fail(error, "%s: there are no puzzles in it", reader->reading.name);
}

gp_entry *gp_read_file(const char *path, const gp_read_options *options, size_t *count,
                       gp_error *error)
{
    gp_reader *reader = gp_reader_open(path, options, error);
    if (!reader)
        return NULL;
    GArray *entries = g_array_new(false, false, sizeof(gp_entry));
    bool is_good = read_verified(reader, entries, error);
    gp_reader_close(reader);
    *count = entries->len;
    return (void *)g_array_free(entries, !is_good);
}
