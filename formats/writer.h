/* Writing rows in every output format. */
#pragma once

#include "formats/columns.h"

#include <stdio.h>

typedef enum {
    GP_FORMAT_LINE,
    GP_FORMAT_TABLE,
    GP_FORMAT_CSV,
    GP_FORMAT_JSONL,
    /* The rest hold puzzles, not columns. */
    GP_FORMAT_GRID,
    GP_FORMAT_SDM,
    GP_FORMAT_SDK,
    GP_FORMAT_SS,
    GP_FORMAT_IPUZ,
    GP_FORMAT_OPENSUDOKU,
    GP_FORMAT_FPUZZLES,
    GP_FORMAT_SUDOKUPAD,
    GP_FORMAT_COUNT,
} gp_format;

/* A gp_name_at. */
const char *gp_format_name(int format);

typedef struct gp_writer_plan {
    gp_format format;
    /* Names separated by commas. A format that holds puzzles takes `puzzle`, `solution` or both. */
    const char *columns;
    const gp_column *own_columns; /* optional: more columns, which hide any of the same name */
    const gp_scale
        *scale;      /* optional, for the columns `level` and `level_marks`; outlives the writer */
    bool no_puzzles; /* rows have no record: only `own_columns`, in a column format */
    bool is_bulk;    /* rows come fast and nobody is watching, so write them in large pieces */
} gp_writer_plan;

typedef struct gp_writer gp_writer;

/* NULL with a usage error for an unknown column, or one that the format cannot hold. Nothing is
 * written yet. `name` stands for the stream in errors; both must outlive the writer. */
gp_writer *gp_writer_new(const gp_writer_plan *plan, FILE *stream, const char *name,
                         gp_error *error);

/* The gp_fact bits that each row's record must know. */
unsigned gp_writer_facts(const gp_writer *writer);
bool gp_writer_needs_ledger(const gp_writer *writer);
bool gp_writer_has_column(const gp_writer *writer, const char *name);

/* Fails if the stream does, or if the format cannot say the puzzle's rules. */
bool gp_writer_put(gp_writer *writer, const gp_row *row, gp_error *error);

/* Writes what is held back, such as a table's rows or a closing tag, and flushes the stream. */
bool gp_writer_finish(gp_writer *writer, gp_error *error);

/* Takes NULL. */
void gp_writer_free(gp_writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_writer, gp_writer_free)
