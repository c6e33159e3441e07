#include "formats/read/reading.h"

#include <inttypes.h>
#include <string.h>

gp_finding *gp_reading_add(gp_reading *reading, int64_t line)
{
    if (reading->end == reading->room) {
        reading->room = 2 * reading->room + 1;
        reading->queue = g_renew(gp_finding, reading->queue, reading->room);
    }
    gp_finding *finding = &reading->queue[reading->end++];
    /* A memset() of this size becomes a string instruction, which is slow to start. */
    static const gp_finding blank = {.issue.number = GP_NO_NUMBER};
    memcpy(finding, &blank, offsetof(gp_finding, puzzle));
    finding->line = line;
    return finding;
}

static void release(gp_finding *finding)
{
    g_free(finding->message);
    g_free(finding->tags);
}

void gp_reading_drop(gp_reading *reading, int index, int count)
{
    if (count == 0)
        return;
    gp_finding *first = reading->queue + index;
    for (int i = 0; i < count; i++)
        release(first + i);
    reading->end -= count;
    memmove(first, first + count, (reading->end - index) * sizeof *first);
}

void gp_reading_sweep(gp_reading *reading, int first)
{
    int kept = first;
    for (int i = first; i < reading->end; i++) {
        if (reading->queue[i].part.is_used)
            release(&reading->queue[i]);
        else if (kept++ < i)
            reading->queue[kept - 1] = reading->queue[i];
    }
    reading->end = kept;
}

gp_finding *gp_reading_last_puzzle(gp_reading *reading)
{
    gp_finding *last = reading->end > reading->first ? &reading->queue[reading->end - 1] : NULL;
    return last && !last->fault ? last : NULL;
}

bool gp_finding_fail(gp_finding *finding, gp_fault fault, const char *format, ...)
{
    if (finding->fault)
        return false;
    va_list arguments;
    va_start(arguments, format);
    finding->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    finding->fault = fault;
    return false;
}

void gp_reading_notice(gp_reading *reading, gp_notice notice, int64_t line, const char *format, ...)
{
    enum { MOST_FILES = 3 };
    uint8_t *given = &reading->options.run->notices_given[notice];
    if (reading->noticed & 1U << notice || *given == MOST_FILES)
        return;
    reading->noticed |= 1U << notice;
    ++*given;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gp_progress_notice(reading->options.progress, "%s:%" PRId64 ": %s%s", reading->name, line,
                       message,
                       *given == MOST_FILES ? " (so too in later files, which are not named)" : "");
}

void gp_notice_pencil_marks(gp_reading *reading, int64_t line)
{
    gp_reading_notice(reading, GP_NOTICE_PENCIL_MARKS, line,
                      "pencil marks: a lone digit is read as a given, and any other cell as empty");
}

void gp_notice_entries(gp_reading *reading, int64_t line)
{
    gp_reading_notice(reading, GP_NOTICE_ENTRIES, line,
                      "a player's entries are read as empty cells");
}

bool gp_reading_check_document_size(gp_reading *reading, size_t held)
{
    enum { MIB = 1 << 20, MOST_MIB = 256, MOST_HELD_MIB = 32 };
    gp_decoder *decoder = &reading->decoder;
    if (MAX(decoder->stream->size, decoder->stream->position) > (uint64_t)MOST_MIB * MIB)
        gp_decoder_fail(decoder,
                        "the document is larger than the limit of %d MiB: split it, or use "
                        "a format of lines, which has no limit",
                        MOST_MIB);
    else if (held > (size_t)MOST_HELD_MIB * MIB)
        gp_decoder_fail(decoder,
                        "one part is larger than the limit of %d MiB (a whole document may "
                        "have %d MiB)",
                        MOST_HELD_MIB, MOST_MIB);
    return !decoder->has_failed;
}

bool gp_is_comment(const char *line)
{
    return line[0] == '#' || (line[0] == '/' && line[1] == '/') || strncmp(line, "```", 3) == 0;
}

const char *gp_skip_comments(const char *text)
{
    for (text += strspn(text, " \t\n"); gp_is_comment(text);) {
        text += strcspn(text, "\n");
        text += strspn(text, " \t\n");
    }
    return text;
}

char *gp_excerpt(const char *text, size_t length, char excerpt[GP_EXCERPT_SIZE])
{
    enum { SHOWN = 40 };
    size_t shown = MIN(length, SHOWN);
    while (shown < length && shown > 0 && (text[shown] & 0xC0) == 0x80)
        shown--;
    g_snprintf(excerpt, GP_EXCERPT_SIZE, "%.*s%s", (int)shown, text, shown < length ? "..." : "");
    return g_strdelimit(excerpt, "\t\n", ' ');
}
