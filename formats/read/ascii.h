/* Typography that stands for ASCII in a drawn grid. */
#pragma once

#include <glib.h>

/* Rewrites box drawing, wide digits, typographic dashes and the like as ASCII. Returns `line` if it
 * is ASCII already, and otherwise the text of `scratch`. */
char *gp_ascii_simplify(char *line, GString *scratch);
