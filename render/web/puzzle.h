/* Puzzles as web pages show them. All text here is plain UTF-8, and shows as typed. */
#pragma once

#include "rate/record.h"
#include "words/symbols.h"

/* All but `record` may be NULL. */
typedef struct gp_web_puzzle {
    const gp_record *record; /* unique, with every fact known */
    const char *title;       /* by default the shape's name */
    const char *caption;     /* such as "No. 12 · Monday 6 December 2027", or "Puzzle 17" */
    const char *note;        /* a line with the rules and after a solve: how to enter for a prize */
    const char *credit;
    const char *level; /* on the publisher's own scale, to show in place of the grade */
    const gp_symbols *symbols;
    char **pictures;      /* in place of the symbols: data: URLs by digit - 1, ended by NULL */
    const uint8_t *marks; /* gp_cell_mark bits, by cell */
    bool is_prize;        /* the page then holds neither the solution nor hints */
    bool is_proof;        /* the page says PROOF */
    bool is_untimed;      /* it has no clock, and expects no minutes */

    /* Among others. */
    const char *slot;    /* its page is SLOT.html, beside index.html */
    const char *date;    /* YYYY-MM-DD */
    const char *section; /* the heading that it is listed under */
} gp_web_puzzle;

/* The puzzles of an edition or a site, in their order. */
typedef struct gp_web_set {
    const gp_wording *wording;
    const char *title;   /* by default "Sudoku" */
    const char *caption; /* or NULL */
    const gp_web_puzzle *puzzles;
    int count;
    /* A site has all of its pages online, with feeds and the files of an app. An edition's pages
     * may go online day by day, so none leads on to a later date. */
    bool is_site;
} gp_web_set;

/* Joins those of two texts that are neither NULL nor empty. This and the next four are for
 * g_free(). */
char *gp_web_join(const char *first, const char *second);

/* SLOT.html, escaped for a link. */
char *gp_web_address(const gp_web_puzzle *puzzle);

/* Such as "Killer Sudoku · Medium"; for a classic puzzle the grade alone. A dated puzzle with a
 * title of its own, as a feature has, goes by that. */
char *gp_web_kind(const gp_web_set *set, const gp_web_puzzle *puzzle);

/* Its level or its grade, in words. */
const char *gp_web_difficulty(const gp_wording *wording, const gp_web_puzzle *puzzle);

/* Such as "About 9 min"; NULL for a puzzle that has no minutes, or no clock. */
char *gp_web_expected(const gp_wording *wording, const gp_web_puzzle *puzzle);

/* Names a game in the browser's storage. Unlike the id, it differs between disguises, and between
 * sets of symbols. Readers' saved games depend on it. */
char *gp_web_key(const gp_puzzle *puzzle, const gp_symbols *symbols);

/* `title`, or if that is NULL or empty the name of the shape. */
const char *gp_web_title(const gp_wording *wording, const char *title, const gp_shape *shape);

/* The end of the run of puzzles, from `first`, whose dates start with the same `length` bytes. */
int gp_web_run_end(const gp_web_set *set, int first, size_t length);

/* The first of the puzzles that share a date with the one at `index`. */
int gp_web_day_start(const gp_web_set *set, int index);

/* The first puzzle of the last few `dates` before the puzzle at `end`. Whole dates are left out
 * that would make more than `most` puzzles, but never the very last. */
int gp_web_recent(const gp_web_set *set, int end, int dates, int most);

/* The puzzle's symbols, with drawn figures marked as text, or a phone would make emoji of some. */
gp_symbols gp_web_symbols(const gp_web_puzzle *puzzle);
