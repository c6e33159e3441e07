/* Everything that follows from one assumption, breadth first and in the scale's order. A statement
 * keeps its first derivation, and its size is the number of statements in that, itself included. */
#pragma once

#include "rate/chains/links.h"

typedef enum {
    GP_TRACE_EXHAUSTIVE, /* carries on through contradictions */
    GP_TRACE_STATIC,     /* stops at the first */
    GP_TRACE_DYNAMIC,    /* stops too; false candidates leave the grid, making new strong links */
} gp_trace_mode;

/* The size of a statement that does not follow. It exceeds every size, can be laid down with
 * memset(), and fits 16 bits when added up over the largest group. */
enum { GP_UNREACHED = 0x0404 };

typedef struct gp_trace {
    const gp_links *links;
    gp_link_kinds kinds;
    gp_trace_mode mode;

    int assumption;
    int16_t *sizes;    /* by statement */
    uint16_t *parents; /* by statement: the node whose statement, of the opposite sign, gave it */
    uint16_t *reasons; /* by node: the group that made it true */
    int on_count, off_count;
    uint16_t *ons, *offs; /* nodes, in the order derived */
    int clash;            /* the statement that contradicted another and ended the run, or -1 */

    uint32_t *masks;      /* the dynamic grid, as in gp_links */
    uint64_t *ancestries; /* for each true node, the nodes in its derivation */
    int words;
} gp_trace;

/* Between runs, `kinds` may be changed, and `links` to others that are numbered alike. */
void gp_trace_init(gp_trace *trace, const gp_links *links, gp_link_kinds kinds, gp_trace_mode mode);
void gp_trace_clear(gp_trace *trace);

/* Finds at least the statements whose size is at most `limit`. */
void gp_trace_run(gp_trace *trace, int assumption, int limit);
