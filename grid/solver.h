/* Counting solutions, by the fastest solver that suits the shape and the processor. */
#pragma once

#include "grid/count.h"
#include "grid/puzzle.h"

/* Counts up to `limit` solutions. The status is exact even with a limit of 1. Givens that clash
 * give none. `solution`, if not NULL, has room for the shape's cells; what it receives has meaning
 * only when the puzzle is unique. */
gp_count gp_solve(const gp_puzzle *puzzle, uint64_t limit, uint8_t *solution);

typedef struct gp_solve_job {
    const gp_puzzle *puzzle;
    uint8_t *solution; /* or NULL */
    gp_count count;    /* the result */
} gp_solve_job;

/* gp_solve() for each job, of any shapes. Classic puzzles are solved side by side in vector lanes,
 * which is several times faster than one by one. Lanes stand idle while the last puzzles finish,
 * so pass GP_SOLVE_BATCH jobs or more where there are that many. */
enum { GP_SOLVE_BATCH = 1024 };
void gp_solve_many(gp_solve_job *jobs, size_t job_count, uint64_t limit);

/* The `status` column. */
const char *gp_status_name(gp_status status);
