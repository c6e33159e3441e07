/* A grid that was found in a PDF or a picture, as data. */
#pragma once

#include "formats/entry.h"
#include "grid/solver.h"

#include <glib.h>

typedef enum {
    GP_SCANNED_PUZZLE,   /* classic, with no cell in doubt; it may still be a misprint */
    GP_SCANNED_DOUBTFUL, /* classic, as far as can be told */
    GP_SCANNED_VARIANT,  /* a puzzle of another shape, or with other marks */
    GP_SCANNED_FULL,     /* a solution, of any shape */
    GP_SCANNED_WORKED,   /* it only illustrates the rules, or another puzzle of the file */
    GP_SCANNED_BLANK,
    GP_SCANNED_TABLE,   /* ruled, but not of a puzzle's size: a crossword, or part of a grid */
    GP_SCANNED_FAILURE, /* no grid, but a page that could not be read */
    GP_SCANNED_KINDS,
} gp_scanned_kind;

typedef enum {
    GP_DOUBT_NONE,
    GP_DOUBT_RIVAL,  /* it could be either of two digits */
    GP_DOUBT_FAINT,  /* it could be a digit or empty */
    GP_DOUBT_ODD,    /* it is unlike the printed digits: handwriting, a letter or a blot */
    GP_DOUBT_HIDDEN, /* it is covered, or outside the picture */
} gp_doubt;

/* As shares of the upright page's width and height, from its top left corner. */
typedef struct gp_page_point {
    float x, y;
} gp_page_point;

typedef struct gp_scanned_cell {
    uint8_t digit; /* what it looks most like, whatever the rules say; 0 for empty */
    uint8_t rival; /* with a doubt, what else it may be */
    gp_doubt doubt;
    gp_page_point corners[4]; /* clockwise from its top left as the digits stand */
} gp_scanned_cell;

enum { GP_SCANNED_CELL_PIXELS = 64 };

typedef struct gp_scanned {
    gp_scanned_kind kind;
    int page, place; /* both from 1: `place` counts the page's grids in reading order */
    int rows, columns;
    gp_page_point corners[4];
    char *reason; /* for a variant or a failure: a clause such as "it is a jigsaw" */

    /* The rest is for a puzzle and a doubtful one. */
    gp_scanned_cell cells[GP_CLASSIC_CELLS];
    gp_status status; /* of the digits as they were read */
    /* Unless it is a puzzle with one solution: a PNG of the grid alone, straightened, so that each
     * cell is a square of GP_SCANNED_CELL_PIXELS. */
    GBytes *picture;
    /* If they were asked for: the phrases beside the grid, the likeliest title first, and those at
     * the head of its page. */
    char **caption, **heading;
    bool is_caption_recognised; /* from pixels, and so with no certainty */
} gp_scanned;

/* For a caller that shows readings beside their pictures: see gp_read_options. It is told of each
 * classic grid, doubtful or not, before the reader gives that grid's entry or fault. `entry` has
 * the digits as they were read, the date and the number. Both pointers last only for the call. */
typedef struct gp_scan_watcher {
    void (*see)(void *context, const gp_entry *entry, const gp_scanned *grid);
    void *context;
} gp_scan_watcher;

static inline bool gp_scanned_is_classic(const gp_scanned *grid)
{
    return grid->kind == GP_SCANNED_PUZZLE || grid->kind == GP_SCANNED_DOUBTFUL;
}

gp_puzzle gp_scanned_puzzle(const gp_scanned *grid);

/* Releases what the grid points to. */
void gp_scanned_clear(gp_scanned *grid);
