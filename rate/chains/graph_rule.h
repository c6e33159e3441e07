/* What David Eppstein's graph rules have in common. A path in one of his graphs, on which no two
 * edges in a row have the same label, is a chain with only some kinds of link:
 *
 *   bilocation graph  edges are strong links in houses; a cell between two is a weak link
 *   bivalue graph     edges are weak links in houses; a cell between two is a strong link */
#pragma once

#include "rate/chains/links.h"
#include "rate/finder.h"

#define GP_BILOCATION_LINKS (GP_STRONG_IN_HOUSES | GP_WEAK_IN_CELLS)
#define GP_BIVALUE_LINKS (GP_WEAK_IN_HOUSES | GP_STRONG_IN_CELLS)

/* Finds the shortest cycle that removes a candidate. One end of each of its weak links is true, so
 * whatever is weakly linked to both is false. */
bool gp_graph_rule_find_cycle(const gp_hunt *hunt, gp_link_kinds kinds, gp_technique technique);

/* Finds the shortest chain from a candidate's being false to its being true. */
bool gp_graph_rule_find_repetition(const gp_hunt *hunt, gp_link_kinds kinds,
                                   gp_technique technique);
