/* What the public functions share: reading their puzzles, and failing. */
#pragma once

#include "api/gridpress.h"
#include "rate/record.h"

/* Returns `result`. `error` may be NULL. */
gridpress_result gp_api_fail(gridpress_error *error, gridpress_result result, const char *message);

gridpress_result gp_api_read_puzzle(const char *text, gp_puzzle *puzzle, gridpress_error *error);

/* Reads a puzzle that must be unique, and learns those gp_fact bits. */
gridpress_result gp_api_learn(const char *text, unsigned facts, gp_record *record,
                              gridpress_error *error);
