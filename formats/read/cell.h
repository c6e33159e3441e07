/* What people type in one cell. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The symbol of a cell that is empty because nothing is typed in it, as in a spreadsheet. */
enum { GP_UNTYPED = ' ' };

/* The symbol of a spreadsheet's cell that holds text, or anything else too long for a digit. */
enum { GP_OVERFULL = 0xFFFC };

/* The one cell that a field holds: nothing, a character or a number. 0 if it is more than that. */
gunichar gp_symbol_of_field(const char *text, size_t length);

/* Whether people use the symbol for an empty cell. */
bool gp_symbol_is_blank(gunichar symbol);

/* Whether it is a blank, or could be a digit in a grid with rows of `width` cells. */
bool gp_symbol_fits(gunichar symbol, int width);
