/* What each exchange form provides to the table in exchange.c. */
#pragma once

#include "formats/read/reading.h"

typedef struct gp_exchange_form {
    /* As gp_exchange_length(). The text goes on to a NUL, which may be beyond the word. */
    size_t (*measure)(const char *text);
    /* Is given the word alone. */
    bool (*read)(gp_reading *reading, gp_finding *finding, const char *word);
} gp_exchange_form;

extern const gp_exchange_form gp_solo_form, gp_link_form, gp_numbered_killer_form,
    gp_arrow_killer_form, gp_sumocue_form, gp_candidates_form;

#define GP_FIGURES "0123456789"
#define GP_SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define GP_LETTERS GP_SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Takes a number of up to six figures off `*at`. Negative if there is none. */
static inline int gp_take_figures(const char **at)
{
    int number = -1;
    for (int i = 0; i < 6 && g_ascii_isdigit(**at); i++)
        number = MAX(number, 0) * 10 + *(*at)++ - '0';
    return number;
}
