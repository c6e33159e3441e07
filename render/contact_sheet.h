/* Many puzzles small on A4 pages, each with a caption, for an editor to look over. */
#pragma once

#include "draw/grid.h"
#include "render/layout/item.h"

typedef struct gp_contact {
    gp_puzzle puzzle;
    gp_symbols symbols;
    char *title, *caption;
} gp_contact;

/* There is at least one. What is printed stays within the part of a page that Letter paper has too.
 */
bool gp_contact_sheet_write(const gp_contact *contacts, int count, const gp_grid_style *style,
                            gp_fonts *fonts, const char *path, gp_error *error);
