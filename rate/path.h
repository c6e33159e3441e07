/* A solve as the reader sees it. The steps are found in the puzzle_key form, so that they are the
 * ones behind the rating, and mapped back to the puzzle's own cells and digits. To see the position
 * before each, apply them in turn to a gp_board of the puzzle (with its entries). */
#pragma once

#include "rate/board.h"
#include "rate/record.h"

/* All zeros asks for the whole solve that rates the puzzle. */
typedef struct gp_path_request {
    gp_techniques techniques; /* 0: all that the path may use on the shape */
    const uint8_t *entries;   /* a player's correct digits by cell, 0 for none; may be NULL */
    bool one_cell;            /* stop after the first step that fills a cell */
    bool totals_only;         /* keep no steps */
    bool is_for_teaching; /* the way of rate/teaching.h, with no step above the puzzle's grade */
} gp_path_request;

typedef struct gp_path {
    gp_step *steps;
    int step_count;
    bool solved, is_for_teaching;
    gp_difficulty difficulty;     /* the rating, hardest, steps and uses of the steps taken */
    int filled;                   /* cells that they filled */
    int erased;                   /* candidates that went, other than those that filled a cell */
    uint8_t digits[GP_MAX_CELLS]; /* where they ended */
} gp_path;

/* Learns whether the puzzle is unique. If not, it is solved as it stands, and without the
 * techniques that assume so. Release the result with gp_path_clear(). */
void gp_path_find(gp_path *path, gp_record *record, const gp_path_request *request);
void gp_path_clear(gp_path *path);

/* The position before a step of a path that was found without entries. The caller frees it. */
gp_board *gp_path_board_before(const gp_path *path, const gp_puzzle *puzzle, int step);

/* The techniques that the teaching path of a unique puzzle uses; none if it stalls. */
gp_techniques gp_path_teaches(gp_record *record);

/* How many singles from step `first` are told together: 0 unless there are several in a row on a
 * teaching path. */
int gp_path_run_of_singles(const gp_path *path, int first);
