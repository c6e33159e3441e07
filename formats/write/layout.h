/* What each output format provides to the writer. Every function appends to `out`. */
#pragma once

#include "formats/columns.h"

typedef struct gp_field {
    const gp_column *column;
    const char *text; /* NULL for null */
    size_t length;
} gp_field;

/* Formats of columns. A header is a row whose fields hold their columns' names. */
void gp_write_line(GString *out, const gp_field *fields, int count);
void gp_write_csv(GString *out, const gp_field *fields, int count);
void gp_write_jsonl(GString *out, const gp_field *fields, int count);

/* As a JSON string. */
void gp_write_json_text(GString *out, const char *text, size_t length);

/* A field on one line, safe for a terminal, with '-' for null. Returns its width in columns. */
int gp_write_shown(GString *out, const gp_field *field);

/* What a format of puzzles is given. */
typedef struct gp_export {
    const gp_puzzle *puzzle;
    const uint8_t *solution; /* or NULL */
    const char *id, *date;   /* or NULL */
    bool is_first;
} gp_export;

void gp_write_grid(GString *out, const gp_export *export);
void gp_write_ipuz(GString *out, const gp_export *export);
void gp_write_fpuzzles(GString *out, const gp_export *export);
void gp_write_sudokupad(GString *out, const gp_export *export);

/* These four take classic puzzles only. */
void gp_write_sdm(GString *out, const gp_export *export);
void gp_write_sdk(GString *out, const gp_export *export);
void gp_write_ss(GString *out, const gp_export *export);
void gp_write_opensudoku(GString *out, const gp_export *export);

extern const char gp_opensudoku_start[], gp_opensudoku_end[];
