/* How much the catalogue holds, and how long that lasts. */
#pragma once

#include "db/stats.h"
#include "service/call.h"

/* The `extra` of a row: the puzzles of one shape and grade. */
typedef struct gp_shelf {
    const char *shape, *grade;
    gp_holding holding;
} gp_shelf;

extern const gp_column gp_shelf_columns[];

typedef struct gp_stats_request {
    const char *template;  /* the week to count in; NULL for the default */
    bool counts_endurance; /* which takes longer than the rest */
    gp_rows rows;          /* one for each shelf that is not empty */
} gp_stats_request;

typedef struct gp_stats_result {
    gp_stats stats;
    gp_holding total;
    const char *template;
    int64_t weeks;                      /* that the stock could fill */
    char scarcest[GP_TARGET_TEXT_SIZE]; /* the first to run out; empty if weeks were not counted */
} gp_stats_result;

bool gp_count_stock(const gp_call *call, const gp_stats_request *request, gp_stats_result *result,
                    gp_error *error);

void gp_holding_add(gp_holding *sum, const gp_holding *holding);
