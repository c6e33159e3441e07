/* Building the JSON that pages hold. tests/web/puzzle.d.ts declares its form. Every json_t here is
 * a new reference, and every one that is passed as an item is taken over. */
#pragma once

#include "grid/rules.h"
#include "render/web/puzzle.h"

#include <jansson.h>

#define GP_WEB_TOPIC "player."

json_t *gp_web_text(const char *text);
/* The same, and frees `text`. */
json_t *gp_web_take_text(char *text);

void gp_web_append(json_t *array, json_t *item);
void gp_web_set_field(json_t *object, const char *key, json_t *item);

json_t *gp_web_cells(const uint16_t *cells, int count);

/* The cells whose `marks` have any of the bits of `mark`. `marks` may be NULL. */
json_t *gp_web_marked(const gp_rules *rules, const uint8_t *marks, unsigned mark);
void gp_web_mark(uint8_t *marks, const uint16_t *cells, int count, unsigned mark);

/* The keys under which a puzzle's game is saved. */
json_t *gp_web_keys(const gp_web_puzzle *puzzle);

/* The phrases whose names start with `prefix`. Those of the player's topic go by the rest of the
 * name. */
void gp_web_add_words(json_t *words, const gp_wording *wording, const char *prefix);

/* Releases `data`, and returns it as text that is safe inside a script element, for g_free(). */
char *gp_web_dump(json_t *data);
