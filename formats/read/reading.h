/* What the parsers of all formats share: the decoder, and a queue of what they have found in it. */
#pragma once

#include "files/decoder.h"
#include "formats/entry.h"
#include "formats/options.h"
#include "formats/read/header.h"

/* When and as what a puzzle was published. */
typedef struct gp_issue {
    char date[GP_ENTRY_DATE_SIZE];
    int64_t number;
} gp_issue;

/* Where a grid stood in a line, a row or an object, while that is being read. */
typedef struct gp_record_part {
    int field; /* the same for all the grids of one list */
    gp_column_role role;
    const char *name; /* of its column or key; may be NULL */
    const char *text; /* as it was written; may be NULL */
    size_t length;
    bool is_optional; /* it may well be no grid, so it is dropped if it makes no sense as one */
    bool is_absence;  /* it stands for an item of a list that has no puzzle */
    bool is_used;     /* it has become part of another; see gp_reading_sweep() */
} gp_record_part;

/* A puzzle, or with a fault the reason why there is none. */
typedef struct gp_finding {
    int64_t line;
    gp_fault fault;
    char *message; /* with a fault; names no file or line */
    gp_issue issue;
    char *tags; /* as in gp_entry, or NULL */
    gp_record_part part;
    bool has_solution;
    bool lacks_givens; /* its fault is only that; `puzzle` has regions for another finding */
    bool is_transposed, is_zero_based, has_pencil_marks; /* in the file */
    bool is_joined;                                      /* from the five grids of a samurai */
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
    GP_NOTICE_NO_DATES,
    GP_NOTICE_VIEWS,
    GP_NOTICE_SAMURAI,
    GP_NOTICE_TALL_BOXES,
    GP_NOTICE_FULL_GRID,
    GP_NOTICE_TAGS,
} gp_notice;

enum { GP_PATTERN_COUNT = 6, GP_MAX_DOCUMENT_DEPTH = 64 };

typedef struct gp_reading {
    gp_read_options options;            /* with a run */
    GRegex *patterns[GP_PATTERN_COUNT]; /* of dates and numbers, compiled at first use */
    gp_finding *queue; /* those from `first` to `end` wait; the last may still be amended */
    int first, end, room;

    /* The file in hand. */
    const char *name;
    gp_decoder decoder;   /* for a parser of text */
    GBytes *bytes;        /* for a parser of binary files: all of it */
    int64_t delivered;    /* findings that have left the queue */
    bool is_inner;        /* it is one of several in a folder, an archive or a workbook */
    bool has_pairs;       /* some line without a header has had a puzzle and its solution */
    bool is_program;      /* so it may have any amount of other text */
    bool has_no_samurais; /* in five grids */
    unsigned noticed;
    gp_date_order proven_order; /* by dates such as 31/01/2024 */
} gp_reading;

/* Queues a finding with no fault, issue or solution, for the caller to fill in. It is valid until
 * the next one is queued. */
gp_finding *gp_reading_add(gp_reading *reading, int64_t line);

/* Takes findings out of the queue: `count` from `index`, or all from `first` whose part is used. */
void gp_reading_drop(gp_reading *reading, int index, int count);
void gp_reading_sweep(gp_reading *reading, int first);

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

void gp_notice_pencil_marks(gp_reading *reading, int64_t line);
void gp_notice_entries(gp_reading *reading, int64_t line);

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

extern const gp_parser gp_xml_parser, gp_text_parser, gp_scan_parser;
