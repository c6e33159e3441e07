/* From a trace to the chain that a step shows, and what its length adds to the rating. */
#pragma once

#include "rate/chains/trace.h"

/* gp_step_begin() for a chain, which has no branch yet. */
void gp_branch_begin(gp_step *step, gp_technique technique);

/* Adds a branch to the step: the derivation of a statement in the trace's last run. The step must
 * have room for the statement's size. */
void gp_branch_write(const gp_trace *trace, int statement, gp_step *step);

/* Extends the last branch by a node that its last statement, which is on, makes false. */
void gp_branch_extend(const gp_links *links, int node, gp_step *step);

/* Makes a statement the step's conclusion. */
void gp_branch_conclude(const gp_links *links, int statement, gp_step *step);

/* In tenths, for a step whose branches hold `complexity` statements in all. */
int gp_length_increment(int complexity);

/* Once all branches are written: adds the length to the rating and, unless they are set, makes the
 * step's digits those of its statements. */
void gp_branch_finish(gp_step *step);
