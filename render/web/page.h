/* Pages on which readers play. Each is one file that loads nothing else, and works from a disk, a
 * server or an iframe. All text given here is plain UTF-8, and shows as typed. */
#pragma once

#include "draw/grid.h"
#include "rate/record.h"

/* All but `record` may be NULL. */
typedef struct gp_web_puzzle {
    const gp_record *record; /* unique, with every fact known */
    const char *title;       /* by default the shape's name */
    const char *caption;     /* such as "No. 12 · Monday 6 December 2027", or "Puzzle 17" */
    const char *note;        /* a line under the rules, such as how to enter for a prize */
    const char *credit;
    const gp_symbols *symbols;
    const uint8_t *marks; /* gp_cell_mark bits, by cell */
    bool is_prize;        /* the page then holds neither the solution nor hints */
    bool is_proof;        /* the page says PROOF */
    /* In an edition, where the page is SLOT.html beside index.html; NULL for a page on its own. */
    const char *slot;
} gp_web_puzzle;

/* These return a whole HTML document, for g_free(). The same input gives the same bytes. */
char *gp_web_page(const gp_wording *wording, const gp_web_puzzle *puzzle);

/* An edition's index.html, which links to each puzzle's page. `caption` may be NULL. The credit and
 * PROOF are those of the first puzzle. */
char *gp_web_index(const gp_wording *wording, const char *title, const char *caption,
                   const gp_web_puzzle *puzzles, int count);
