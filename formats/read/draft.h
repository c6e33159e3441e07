/* Building a finding's puzzle from the rules that a file states one by one. Every reader of a
 * variant goes through here. A function that fails has given the finding a fault.
 *
 * Cells are numbered by rows as the file has them, even if the puzzle has since been transposed. */
#pragma once

#include "formats/read/reading.h"

/* The plain shape that has this many cells, or NULL. */
const gp_shape *gp_shape_of_cells(int count);

/* The shape that has exactly this name, or NULL. */
const gp_shape *gp_shape_named(const char *name, size_t length);

/* An empty grid with plain boxes. */
bool gp_draft_start(gp_finding *finding, int side);

/* Swaps rows with columns, since a shape's boxes are never taller than they are wide. */
void gp_draft_transpose(gp_finding *finding);

/* A rule that cannot be held, by the name that the file has for it. */
bool gp_draft_refuse(gp_finding *finding, const char *rule);

bool gp_draft_has_kind(const gp_finding *finding, const char *kind);
bool gp_draft_add_kind(gp_finding *finding, const char *kind);

/* Some cells. A `size` beyond their room is kept, for the error. */
typedef struct gp_listed_cells {
    int size;
    int cells[GP_MAX_DIGITS];
} gp_listed_cells;

void gp_listed_cells_add(gp_listed_cells *list, int cell);

/* Adds the kind too. `type` is NULL for its first. */
bool gp_draft_add_mark(gp_finding *finding, const char *kind, const char *type, int64_t value,
                       const gp_listed_cells *list);

/* Cells with the same label are a region. Regions that are plain boxes leave the shape as it is. */
bool gp_draft_add_regions(gp_finding *finding, const int *labels);

/* Cells with the same label are a cage, whose sum is in `sums` at any one of its cells; the others
 * have that or 0. A negative label is in no cage. */
bool gp_draft_add_cages(gp_finding *finding, const int *labels, const int *sums);

/* Lists of cells that each hold every digit, in any order: rows, columns and boxes, regions, and
 * the whole sets of extra houses that kinds have. */
bool gp_draft_add_houses(gp_finding *finding, const gp_listed_cells *lists, int count);

/* Checks the marks, once all are there. */
bool gp_draft_finish(gp_finding *finding);

/* Gives `cell`, and all that are joined to it, the same label. Start from each cell's own index. */
void gp_labels_join(int *labels, int count, int cell, int other);

/* Whether `side` labels each cover `side` connected cells. */
bool gp_labels_are_regions(const int *labels, int side);
