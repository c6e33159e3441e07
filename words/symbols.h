/* What stands for each digit in print: numbers, letters, a word's letters or drawn figures. */
#pragma once

#include "grid/puzzle.h"
#include "words/wording.h"

enum { GP_SYMBOL_SIZE = 16, GP_FIGURE_COUNT = 9 };

typedef enum {
    GP_MARK_SHADE = 1 << 0,  /* a hidden word */
    GP_MARK_CIRCLE = 1 << 1, /* a prize puzzle's cells */
    GP_MARK_LETTER = 1 << 2, /* A, B, C... in reading order, where the cell has room */
} gp_cell_mark;

/* A plain value. All zero is the usual symbols: 1 to 9, then 10 to 25. */
typedef struct gp_symbols {
    bool figures;                             /* circle, square, star...; to 9 digits */
    char text[GP_MAX_DIGITS][GP_SYMBOL_SIZE]; /* by digit - 1, in UTF-8; empty for the number */
    bool hide_word;
    /* Optional, by digit - 1. In print they take the place of the rest, which is for text. */
    const struct gp_picture *const *pictures;
} gp_symbols;

/* `text` is "numbers" (or empty), "letters" (A, B, C...), "alphanumeric" (1-9, then A, B...), "hex"
 * (0-9, then A, B...), "figures", or the symbols themselves: as many different characters as the
 * shape has digits, or more, in the order of the digits. Cages need numbers. Fails with a usage
 * error. */
bool gp_symbols_read(gp_symbols *symbols, const char *text, const gp_shape *shape, gp_error *error);

/* Whether the shape can hide this word. A usage error says why not. */
bool gp_symbols_check_word(const char *word, const gp_shape *shape, gp_error *error);

/* Wordoku: symbols under which the solution spells `word`, in capitals, and GP_MARK_SHADE added to
 * the `marks` of the cells that spell it. Other letters of its alphabet make up a short word. */
bool gp_symbols_hide_word(gp_symbols *symbols, uint8_t *marks, const char *word,
                          const gp_puzzle *puzzle, const uint8_t *solution, gp_error *error);

/* The digit's symbol as text; for a figure, a character that looks like it. `symbols` may be
 * NULL. */
gp_label gp_symbol_text(const gp_symbols *symbols, int digit);

/* The digits in the order in which to list their symbols: for a hidden word alphabetical, which
 * says nothing of the word. `symbols` may be NULL. */
void gp_symbols_order(const gp_symbols *symbols, int digits, uint8_t order[GP_MAX_DIGITS]);

/* The puzzle's rules in a sentence or two that name these symbols. Free with g_free(). */
char *gp_rules_line(const gp_wording *wording, const gp_puzzle *puzzle, const gp_symbols *symbols);
