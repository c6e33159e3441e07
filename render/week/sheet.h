/* A finished layout: things with their places, which can be measured, moved and painted. */
#pragma once

#include "draw/grid.h"
#include "draw/text.h"

typedef struct gp_sheet {
    gp_size size;    /* the caller's to set */
    bool is_cramped; /* something did not fit, so it must not be printed */
    gp_fonts *fonts; /* for measuring */
    GArray *items;
} gp_sheet;

gp_sheet *gp_sheet_new(gp_fonts *fonts, gp_size size);
void gp_sheet_free(gp_sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_sheet, gp_sheet_free)

/* Text is copied, and wrapped to `width`. Returns its height. */
double gp_sheet_text(gp_sheet *sheet, const gp_text_style *style, const char *text, gp_point corner,
                     double width);

/* The style, and whatever the view points to, must outlive the sheet. */
void gp_sheet_grid(gp_sheet *sheet, const gp_grid_style *style, const gp_grid_view *view,
                   gp_point corner, double side);

void gp_sheet_stars(gp_sheet *sheet, gp_point corner, double size, int filled, int total);
void gp_sheet_qr(gp_sheet *sheet, const char *text, gp_point corner, double side);
void gp_sheet_bar(gp_sheet *sheet, gp_box box);

/* Puts the PROOF mark behind everything. */
void gp_sheet_mark_proof(gp_sheet *sheet);

/* Copies all of `part` in, with its top left at `corner`. */
void gp_sheet_place(gp_sheet *sheet, const gp_sheet *part, gp_point corner);

/* Writes sheets of one size as the pages of a file. Any thread may, with fonts of its own. */
bool gp_sheets_save(gp_sheet *const *sheets, int count, const gp_output *output, gp_fonts *fonts,
                    const char *path, gp_error *error);
