/* Picking out the words of a line that are grids, whole or damaged, from among its other fields. */
#pragma once

#include "grid/shape.h"

#include <stddef.h>

typedef struct gp_word {
    const char *text;
    size_t length;
    int cells;    /* as many as it seems to stand for */
    int strays;   /* characters that are no cell */
    bool is_full; /* it has no empty cell */
} gp_word;

enum { GP_MAX_WORDS = 32 };

/* Stores them in the order of the line, and returns how many. A comment is not searched, and words
 * much shorter than the longest, such as hashes, are left out. */
int gp_words_find(const char *line, gp_word words[GP_MAX_WORDS]);

/* The length of the line before any comment at its end. */
size_t gp_uncommented_length(const char *line);
