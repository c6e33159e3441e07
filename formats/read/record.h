/* A line that holds whole puzzles, most often one. Each function queues a finding for each. */
#pragma once

#include "formats/read/header.h"
#include "formats/read/reading.h"
#include "formats/read/words.h"

/* Tells the fields apart by their looks. `words` are those of gp_words_find(), one or more. */
void gp_read_loose_record(gp_reading *reading, int64_t number, const char *line,
                          const gp_word *words, int count);

/* A row whose `fields` line up with the header. */
void gp_read_headed_record(gp_reading *reading, int64_t number, const char *line,
                           const gp_header *header, const GPtrArray *fields);

/* ":TECHNIQUE:DIGITS:CELLS:...", where "+5" is a player's entry. False, with nothing queued, if the
 * line is not of that form. */
bool gp_read_hodoku_record(gp_reading *reading, int64_t number, const char *line);

/* The quick way for 81 digits and dots. False, with nothing queued, for anything else. */
bool gp_read_bare_record(gp_reading *reading, int64_t number, const char line[GP_CLASSIC_CELLS]);
