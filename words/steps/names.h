/* What a sentence calls cells, digits and houses. Every result is freed with g_free(). */
#pragma once

#include "rate/board.h"
#include "words/symbols.h"

/* A scene, and the language to tell it in. */
typedef struct gp_telling {
    const gp_wording *wording;
    const gp_board *board;
    const gp_step *step;
    const gp_symbols *symbols;
} gp_telling;

typedef enum { GP_ALL_OF, GP_ANY_OF } gp_conjunction;

char *gp_name_cell(const gp_telling *telling, int cell);
char *gp_name_cells(const gp_telling *telling, const gp_cell_list *cells, gp_conjunction join);
char *gp_name_digit(const gp_telling *telling, int digit);
char *gp_name_digits(const gp_telling *telling, gp_digits digits, gp_conjunction join);
char *gp_name_house(const gp_telling *telling, int index);
char *gp_name_houses(const gp_telling *telling, const gp_house_list *houses);
/* The one that holds `cell`. */
char *gp_name_cage(const gp_telling *telling, int cell);
/* "r1c2 is 5", or "r1c2 is not 5". */
char *gp_name_claim(const gp_telling *telling, const gp_statement *statement);

/* Appends `piece`, which it frees, after the phrase `separator` unless the text is empty. */
void gp_telling_add(const gp_telling *telling, GString *text, const char *separator, char *piece);
