/* Grids that cannot be read a line at a time: drawings with blank cells, grids side by side, LaTeX
 * and the like. Each is rewritten as the plain rows or the word that it stands for. */
#pragma once

#include "formats/read/cells.h"
#include "formats/read/reading.h"

enum { GP_MAX_LINES_AHEAD = 120, GP_MAX_LANES = 8 };

typedef struct gp_rewritten_line {
    int source; /* the index of the line that it came from */
    int lane;   /* among grids side by side, from 0 */
    char *text;
} gp_rewritten_line;

typedef struct gp_rewrite {
    /* What is to be read: the line in hand, and those after it as they are asked for. */
    const char *first;
    GPtrArray *lines;
    const char *unsplit;
    bool is_between_grids; /* no grid is half read */

    GArray *output; /* of gp_rewritten_line; NULL while it is empty */
    int lane_count;
    bool is_marks;       /* the output is the cages for the givens before it */
    char *side_text;     /* some text that stood beside the grid */
    const char *refusal; /* in place of any output */
} gp_rewrite;

/* `rest` is the text after `line`, of which enough must be in the window. */
void gp_rewrite_init(gp_rewrite *rewrite, const char *line, const char *rest);
void gp_rewrite_clear(gp_rewrite *rewrite);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_rewrite, gp_rewrite_clear)

/* In ASCII where it can be, as gp_ascii_simplify() gives it. NULL if there is no such line. */
const char *gp_rewrite_line(gp_rewrite *rewrite, int index);

/* Takes `text` over. */
void gp_rewrite_emit(gp_rewrite *rewrite, int source, int lane, char *text);

/* Each returns how many lines it has rewritten: none, with no output, if they are not its kind.
 * `cells` are those of the line in hand. */
typedef int gp_rewriter(gp_rewrite *rewrite, const gp_cells *cells);

gp_rewriter gp_rewrite_frames, gp_rewrite_lanes, gp_rewrite_sheet_lanes, gp_rewrite_blanks,
    gp_rewrite_latex, gp_rewrite_letters, gp_rewrite_solo_save;
