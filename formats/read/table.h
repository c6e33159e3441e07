/* Lines that hold whole puzzles, under whatever header or title stands above them. */
#pragma once

#include "formats/read/fold.h"
#include "formats/read/header.h"
#include "formats/read/words.h"

typedef struct gp_table {
    gp_reading *reading;
    gp_header *header; /* that is in force, or NULL */
    gp_header *title;  /* the last title, as the names of columns that it may be */
    GPtrArray *fields;
} gp_table;

void gp_table_init(gp_table *table, gp_reading *reading);
void gp_table_clear(gp_table *table);

/* Takes a line of text, which as a whole names `role`. Returns the header that it is, if any. */
const gp_header *gp_table_take_heading(gp_table *table, const char *line, gp_column_role role);

/* Something else has begun, so the header is in force no more. */
void gp_table_end(gp_table *table);

/* Whether a line in which no word is a grid is one of its rows all the same. */
bool gp_table_holds(const gp_table *table, const char *line);

/* A row under the header, with more of the reading's lines while a quoted field is open. */
void gp_table_read_row(gp_table *table, int64_t number, const char *line, gp_following following);

/* A line under no header. `words` are those of gp_words_find(), one or more. */
void gp_table_read_words(gp_table *table, int64_t number, const char *line, const gp_word *words,
                         int count, gp_following following);
