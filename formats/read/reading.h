/* What the parsers of all formats share: the decoder, and a queue of what they have found in it. */
#pragma once

#include "files/decoder.h"
#include "formats/entry.h"
#include "formats/options.h"

/* When and as what a puzzle was published. */
typedef struct gp_issue {
    char date[GP_ENTRY_DATE_SIZE];
    int64_t number;
} gp_issue;

#define GP_NO_ISSUE ((gp_issue){.number = GP_NO_NUMBER})

/* A puzzle, or with a fault the reason why there is none. */
typedef struct gp_finding {
    int64_t line;
    gp_fault fault;
    char *message; /* with a fault; names no file or line */
    gp_issue issue;
    bool has_solution;
    gp_puzzle puzzle;
    uint8_t solution[GP_MAX_CELLS];
} gp_finding;

/* Each is said once for a file, at its first cause, and for the first few files of a run. */
typedef enum {
    GP_NOTICE_TEXT,
    GP_NOTICE_PENCIL_MARKS,
    GP_NOTICE_ENTRIES,
    GP_NOTICE_SOLUTIONS,
    GP_NOTICE_ALPHABET,
    GP_NOTICE_COLUMNS,
    GP_NOTICE_DATE_ORDER,
    GP_NOTICE_NUMBERS,
    GP_NOTICE_DATE_IN_NAME,
} gp_notice;

enum { GP_PATTERN_COUNT = 6, GP_MAX_DOCUMENT_DEPTH = 64 };

typedef struct gp_reading {
    gp_read_options options;            /* with a run */
    GRegex *patterns[GP_PATTERN_COUNT]; /* of dates and numbers, compiled at first use */
    gp_finding *queue; /* those from `first` to `end` wait; the last may still be amended */
    int first, end, room;

    /* The file in hand. */
    const char *name;
    gp_decoder decoder; /* for a parser of text */
    GBytes *bytes;      /* for a parser of binary files: all of it */
    int64_t delivered;  /* findings that have left the queue */
    bool is_inner;      /* it is one of several in a folder, an archive or a workbook */
    bool has_pairs;     /* some line without a header has had a puzzle and its solution */
    unsigned noticed;
    gp_date_order proven_order; /* by dates such as 31/01/2024 */
} gp_reading;

/* Queues a finding with no fault, issue or solution, for the caller to fill in. It is valid until
 * the next one is queued. */
gp_finding *gp_reading_add(gp_reading *reading, int64_t line);

/* The newest finding if it is a puzzle, otherwise NULL. */
gp_finding *gp_reading_last_puzzle(gp_reading *reading);

/* Gives a finding a fault, unless it has one. Returns false. */
bool gp_finding_fail(gp_finding *finding, gp_fault fault, const char *format, ...) GP_PRINTF(3, 4);
#define gp_finding_reject(finding, ...) \
    (gp_finding_fail(finding, GP_FAULT_UNREADABLE, __VA_ARGS__), gp_false())
#define gp_reading_reject(reading, line, ...) \
    gp_finding_fail(gp_reading_add(reading, line), GP_FAULT_UNREADABLE, __VA_ARGS__)

void gp_reading_notice(gp_reading *reading, gp_notice notice, int64_t line, const char *format, ...)
    GP_PRINTF(4, 5);

/* Fails the decoder if an XML or JSON document is past its limit, or the `held` bytes of it that
 * must be parsed in one piece are past theirs. */
bool gp_reading_check_document_size(gp_reading *reading, size_t held);

/* Whether a line starts with # or //, or is the fence of a Markdown code block. */
bool gp_is_comment(const char *line);

/* The first character that is in no comment or blank line. */
const char *gp_skip_comments(const char *text);

/* The start of a user's text, short enough to quote in a message. Returns `excerpt`. */
enum { GP_EXCERPT_SIZE = 64 };
char *gp_excerpt(const char *text, size_t length, char excerpt[GP_EXCERPT_SIZE]);

/* A parser for one family of formats. */
typedef struct gp_parser {
    /* By the first bytes of a binary file, or by the start of a text after any comments. */
    bool (*recognises)(const char *start, size_t size);
    void *(*open)(gp_reading *reading);
    /* Takes a little more of the file. False when it has queued everything. */
    bool (*step)(void *state);
    void (*close)(void *state);
} gp_parser;

extern const gp_parser gp_json_parser, gp_xml_parser, gp_text_parser, gp_scan_parser;
