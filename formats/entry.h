/* One puzzle as a file holds it, and the reasons for turning one away. */
#pragma once

#include "rate/record.h"

enum { GP_ENTRY_DATE_SIZE = sizeof "2030-01-31", GP_NO_NUMBER = -1, GP_TAGS_SIZE = 1024 };

/* The tag that has the heading above a puzzle, where a sheet has them under names of their own. */
#define GP_COLUMN_TAG "column"

/* A plain value, but for `source`. */
typedef struct gp_entry {
    const char *source;            /* what the reader was opened with, or a file within that */
    int64_t line;                  /* where the puzzle starts, from 1; 0 if it came from no file */
    char date[GP_ENTRY_DATE_SIZE]; /* YYYY-MM-DD, or empty; see gp_read_options.history */
    int64_t number;                /* its number in print, or GP_NO_NUMBER; likewise */
    bool has_solution;             /* the file supplies `solution`, which may be wrong */
    bool has_tags;
    gp_record record; /* a reader fills in only the puzzle */
    uint8_t solution[GP_MAX_CELLS];
    char tags[GP_TAGS_SIZE]; /* "\nNAME\tVALUE" for each other field of its row or object */
} gp_entry;

typedef enum {
    GP_FAULT_NONE,
    GP_FAULT_UNREADABLE,
    GP_FAULT_DOUBTFUL, /* a grid in a PDF or a picture */
    GP_FAULT_SPREADSHEET,
    GP_FAULT_DATE,
    GP_FAULT_CLASH,
    GP_FAULT_NO_SOLUTION,
    GP_FAULT_SEVERAL_SOLUTIONS,
    GP_FAULT_UNDECIDED,
    GP_FAULT_WRONG_SOLUTION,
    GP_FAULT_COUNT,
} gp_fault;

/* A phrase that follows a count, such as "with several solutions". */
const char *gp_fault_name(gp_fault fault);

/* An entry with no puzzle, date, number or solution yet. */
void gp_entry_init(gp_entry *entry, const char *source, int64_t line);

/* Puts "SOURCE:LINE: " before the message, and returns false. */
bool gp_entry_blame(const gp_entry *entry, gp_error *error);

/* Solves the puzzle if that has not been done. Unless it has exactly one solution, and any that the
 * file supplies is that one, returns the fault, with an error that names the file and line. */
gp_fault gp_entry_verify(gp_entry *entry, gp_error *error);

/* The last part alone: whether a supplied solution keeps the givens and the rules. */
gp_fault gp_entry_verify_solution(const gp_entry *entry, gp_error *error);
