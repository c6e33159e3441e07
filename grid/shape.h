/* A shape is a geometry and a list of kinds of rule. These are the words that the whole program
 * uses for its parts:
 *
 *   cell       an index from 0, by rows; positions outside every grid of a samurai have none
 *   digit      1 to the shape's `digits`; 0 is an empty cell
 *   given      a digit that the puzzle prints; a clue
 *   candidate  a digit that may still go in a cell
 *   house      cells that hold each digit once: a box or region, row, column or extra house
 *   band       a row of boxes; a stack is a column of them
 *   triad      the three cells that a classic row or column shares with a box
 *   mark       a rule that one puzzle draws on some cells: a region, cage, dot, sign or line */
#pragma once

#include "grid/kind.h"

#include <stddef.h>

enum { GP_MAX_GRIDS = 5, GP_MAX_KINDS = 4, GP_SHAPE_NAME_SIZE = 64 };

/* Tables that are worked out once for each shape. */
typedef enum { GP_CACHED_RULES, GP_CACHED_MOVES, GP_CACHED_ZONES, GP_CACHED_COUNT } gp_cached;

/* There is one of each, which is never freed, so shapes compare by address. */
typedef struct gp_shape {
    const char *name;
    int digits;
    int box_height, box_width; /* a Latin square has no boxes, and `digits` for both */
    int side;                  /* of the square that the whole shape is drawn in, in cells */
    int cells;
    int grid_count;
    gp_position grid_corners[GP_MAX_GRIDS];
    const gp_kind *kinds[GP_MAX_KINDS + 1]; /* and then NULL */
    void *_Atomic *cache;                   /* see gp_shape_cached() */
} gp_shape;

/* The shapes that have a name of their own, classic first. The others are combinations. */
extern const gp_shape gp_shapes[];
#define GP_CLASSIC (&gp_shapes[0])
int gp_shape_count(void);

/* A gp_name_at over those. */
const char *gp_shape_name_at(int index);

/* By a name such as "jigsaw", "6x6+killer" or "futoshiki-7", with its parts in any order; "9x9" is
 * another name for "classic". NULL with a usage error that gives the reason if there is none. */
const gp_shape *gp_shape_find(const char *name, gp_error *error);

/* The same geometry with one kind more. Fails as gp_shape_find() does. */
const gp_shape *gp_shape_with(const gp_shape *shape, const gp_kind *kind, gp_error *error);

/* The same geometry with one kind fewer, or with none. */
const gp_shape *gp_shape_without(const gp_shape *shape, const gp_kind *kind);
const gp_shape *gp_shape_geometry(const gp_shape *shape);

/* By the name of the shape that has it alone. NULL if there is none. */
const gp_kind *gp_kind_find(const char *name);

/* Runs the statement that follows with `kind` at each of a shape's kinds. */
#define GP_FOR_KINDS(kind, shape)                                                          \
    for (const gp_kind *const *kind##_at = (shape)->kinds, *(kind); ((kind) = *kind##_at); \
         kind##_at++)

/* The first of the shape's kinds with marks at that site, or NULL. */
static inline const gp_kind *gp_shape_kind_at(const gp_shape *shape, gp_site site)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->site == site)
            return kind;
    return NULL;
}

/* Whether all of its kinds keep all of these gp_keeps. */
static inline bool gp_shape_keeps(const gp_shape *shape, unsigned keeps)
{
    GP_FOR_KINDS (kind, shape)
        if (keeps & ~kind->keeps)
            return false;
    return true;
}

bool gp_shape_reasons_by(const gp_shape *shape, gp_reasoning reasoning);
bool gp_shape_has_marks(const gp_shape *shape);
bool gp_shape_is_shaded(const gp_shape *shape);

static inline bool gp_shape_is_latin(const gp_shape *shape)
{
    return shape->box_width == shape->digits;
}

static inline bool gp_shape_has_regions(const gp_shape *shape)
{
    return gp_shape_kind_at(shape, GP_SITE_REGIONS);
}

/* Whether its rules speak of the digits' values, so that letters or figures cannot stand for them.
 */
static inline bool gp_shape_needs_numbers(const gp_shape *shape)
{
    return !gp_shape_keeps(shape, GP_KEEPS_RELABELLING);
}

gp_one_grid gp_shape_grid(const gp_shape *shape);

/* Calls `build` on first use, from any thread. What it returns, one block from gp_allocate(), is
 * kept for good. */
const void *gp_shape_cached(const gp_shape *shape, gp_cached which,
                            void *(*build)(const gp_shape *shape));
