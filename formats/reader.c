#include "formats/reader.h"

#include "base/memory.h"
#include "formats/read/date_order.h"
#include "formats/read/exchange/exchange.h"
#include "formats/read/issue.h"
#include "formats/read/kin.h"
#include "formats/read/packed/walk.h"
#include "formats/read/samurai.h"

#include <string.h>

/* Findings are made in runs, so that moving the one that is kept back costs little. */
enum { FINDINGS_AT_A_TIME = 16 };

static const gp_parser *const binary_parsers[] = {&gp_scan_parser, NULL};
static const gp_parser *const document_parsers[] = {&gp_xml_parser, NULL};

struct gp_reader {
    gp_reading reading;
    const char *name;
    const char *own_paths[2];
    gp_read_run own_run;
    gp_walk *walk;
    bool has_ended, has_findings;
    const gp_parser *parser; /* NULL between files */
    void *state;
};

static gp_reader *start(const char *name, gp_stream *stream, const gp_read_options *options)
{
    gp_reader *reader = g_new0(gp_reader, 1);
    gp_reading *reading = &reader->reading;
    reading->options = options ? *options : (gp_read_options){0};
    reading->options.run = reading->options.run ? reading->options.run : &reader->own_run;
    reading->room = FINDINGS_AT_A_TIME;
    reading->queue = g_new(gp_finding, reading->room);
    reader->name = name;
    reader->walk = gp_walk_new(name, stream, reading->options.progress);
    return reader;
}

gp_reader *gp_reader_from_stream(FILE *stream, const char *name, const gp_read_options *options)
{
    return start(name, gp_stream_of_file(stream), options);
}

gp_reader *gp_reader_from_memory(const void *bytes, size_t size, const char *name,
                                 const gp_read_options *options)
{
    return start(name, gp_stream_of_bytes(g_bytes_new_static(bytes, size)), options);
}

gp_reader *gp_reader_open(const char *path, const gp_read_options *options, gp_error *error)
{
    gp_stream *stream = g_file_test(path, G_FILE_TEST_IS_DIR) ? NULL : gp_stream_open(path);
    if (stream && stream->failure) {
        gp_error_set(error, GP_ERROR_FAILED, "%s: %s", path, stream->failure);
        gp_stream_free(stream);
        return NULL;
    }
    gp_reader *reader = start(path, stream, options);
    reader->own_paths[0] = path;
    reader->own_run.paths = reader->own_paths;
    return reader;
}

static const gp_parser *choose_parser(const gp_parser *const *parsers, const char *start,
                                      size_t size)
{
    while (*parsers && !(*parsers)->recognises(start, size))
        parsers++;
    return *parsers;
}

static const gp_parser *open_text(gp_reading *reading, gp_stream *stream)
{
    gp_decoder_open(&reading->decoder, stream);
    const char *text = reading->decoder.text;
    if (reading->options.history && reading->options.date_order == GP_DATES_UNSTATED) {
        gp_date_proof proof = gp_prove_date_order(text, reading->name);
        reading->proven_order = gp_proven_order(proof.with_dots | proof.with_others);
    }
    text = gp_skip_comments(text);
    const gp_parser *parser = choose_parser(document_parsers, text, strlen(text));
    return parser ? parser : &gp_text_parser;
}

static void open_member(gp_reader *reader, const gp_member *member)
{
    gp_reading *reading = &reader->reading;
    /* Entries keep the name, and may outlive the reader. */
    reading->name = member->is_inner ? g_intern_string(member->name) : reader->name;
    reading->is_inner = member->is_inner;
    reading->delivered = reading->noticed = 0;
    reading->has_pairs = reading->is_program = reading->has_no_samurais = false;
    reading->proven_order = GP_DATES_UNSTATED;
    gp_stream *stream = member->stream;
    const gp_parser *binary = choose_parser(binary_parsers, stream->head, stream->head_size);
    reading->bytes = binary ? gp_stream_whole(stream, GP_MAX_HELD_BYTES) : NULL;
    reader->parser = reading->bytes ? binary : open_text(reading, stream);
    reader->state = reader->parser->open(reading);
}

static void close_member(gp_reader *reader)
{
    gp_reading *reading = &reader->reading;
    reader->parser->close(reader->state);
    reader->parser = NULL;
    if (!reading->bytes)
        gp_decoder_close(&reading->decoder);
    g_clear_pointer(&reading->bytes, g_bytes_unref);
}

void gp_reader_close(gp_reader *reader)
{
    if (!reader)
        return;
    gp_reading *reading = &reader->reading;
    if (reader->parser)
        close_member(reader);
    gp_reading_drop(reading, reading->first, reading->end - reading->first);
    g_free(reading->queue);
    for (int i = 0; i < GP_PATTERN_COUNT; i++)
        g_clear_pointer(&reading->patterns[i], g_regex_unref);
    gp_walk_free(reader->walk);
    g_free(reader);
}

static void finish_member(gp_reader *reader)
{
    gp_reading *reading = &reader->reading;
    const gp_decoder *decoder = &reading->decoder;
    if (!reading->bytes && decoder->has_failed)
        gp_reading_reject(reading, decoder->line, "%s", decoder->failure.message);
    gp_join_samurais(reading);
    if (reading->delivered + reading->end == 1 && reading->end == 1)
        gp_date_from_name(reading, reading->queue);
    close_member(reader);
}

/* Findings are never of two files, so a file is opened only when none wait. */
static bool has_enough(gp_reader *reader)
{
    gp_reading *reading = &reader->reading;
    if (!reader->parser)
        return reading->end > 0 || reader->has_ended;
    return reading->end >= FINDINGS_AT_A_TIME && !gp_join_samurais(reading) && reading->end > 1;
}

static void find_more(gp_reader *reader)
{
    gp_reading *reading = &reader->reading;
    if (reading->first < reading->end)
        reading->queue[0] = reading->queue[reading->first];
    reading->delivered += reading->first;
    reading->end -= reading->first;
    reading->first = 0;
    while (!has_enough(reader)) {
        gp_member member;
        if (reader->parser && !reader->parser->step(reader->state))
            finish_member(reader);
        else if (!reader->parser && gp_walk_next(reader->walk, &member))
            open_member(reader, &member);
        else if (!reader->parser)
            reader->has_ended = true;
    }
    reader->has_findings |= reading->end > 0;
    if (!reader->has_findings)
        gp_progress_notice(reading->options.progress, "%s: there are no puzzles in it",
                           reader->name);
}

static void notice_oddities(gp_reading *reading, const gp_finding *finding)
{
    const gp_shape *shape = finding->puzzle.shape;
    if (finding->is_transposed)
        gp_reading_notice(reading, GP_NOTICE_TALL_BOXES, finding->line,
                          "the boxes are %d tall and %d wide, so rows are read as columns",
                          shape->box_width, shape->box_height);
    if (gp_finding_is_full(finding) && !reading->options.expects_solutions)
        gp_reading_notice(reading, GP_NOTICE_FULL_GRID, finding->line,
                          "this grid is full: it is a solution, and no puzzle goes with it");
}

static void deliver(gp_finding *finding, gp_entry *entry)
{
    entry->has_tags = finding->tags != NULL;
    if (finding->tags)
        g_strlcpy(entry->tags, finding->tags, sizeof entry->tags);
    memcpy(entry->date, finding->issue.date, sizeof entry->date);
    entry->number = finding->issue.number;
    gp_puzzle_copy(&entry->record.puzzle, &finding->puzzle);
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
        notice_oddities(reading, finding);
        deliver(finding, entry);
    } else {
        gp_error_set(error, GP_ERROR_FAILED, "%s", finding->message);
        gp_entry_blame(entry, error);
        g_free(finding->message);
    }
    if (finding->tags)
        g_free(finding->tags);
    return true;
}

void gp_reader_position(const gp_reader *reader, uint64_t *done, uint64_t *total)
{
    gp_walk_position(reader->walk, done, total);
}

bool gp_text_is_exchange(const char *text)
{
    return gp_exchange_length(text, strlen(text)) > 0;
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
    return entries->len > 0 || gp_fail(error, "%s: there are no puzzles in it", reader->name);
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
