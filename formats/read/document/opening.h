/* Telling a line that opens JSON, or an array in a program, from one that merely has brackets. */
#pragma once

#include <stddef.h>

/* The bracket on the text's first line at which a literal starts, or NULL. The text goes on past
 * that line. A bracket around one row of a grid starts none. */
const char *gp_literal_opening(const char *text);

/* The length of a key with its colon, as in `"a":` or `a:`; 0 if the text starts with none. */
size_t gp_key_length(const char *text);

/* The length of the spaces, line ends and comments that start the text. */
size_t gp_space_length(const char *text);
