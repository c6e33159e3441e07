#include "render/contact_sheet.h"

#include "render/layout/figures.h"

#define PAGE ((gp_size){210 * GP_MM, 297 * GP_MM})
#define ROOM ((gp_size){186 * GP_MM, 255 * GP_MM})
#define GAP (6 * GP_MM)
#define MARGIN (12 * GP_MM)

enum { COLUMNS = 4 };

/* As few of the columns as keep its type legible. */
static double width_for(const gp_grid_style *style, const gp_shape *shape)
{
    double pitch = (ROOM.width + GAP) / COLUMNS;
    return fmin(ceil((gp_grid_least_side(style, shape, 0) + GAP) / pitch), COLUMNS) * pitch - GAP;
}

static gp_item *make_card(const gp_contact *contact, const gp_grid_style *style, gp_fonts *fonts)
{
    static const gp_text_style title = {.size = 8, .weight = GP_WEIGHT_SEMIBOLD},
                               caption = {.size = 7};
    double width = width_for(style, contact->puzzle.shape);
    gp_item *card = gp_column_new(fonts, .width = width);
    gp_grid_view view = {.puzzle = &contact->puzzle, .symbols = &contact->symbols};
    gp_add_grid(card, style, &view, .width = width, .after = 3);
    gp_add_text(card, &title, contact->title, .elides = true);
    gp_add_text(card, &caption, contact->caption, .may_cut = true);
    return card;
}

bool gp_contact_sheet_write(const gp_contact *contacts, int count, const gp_grid_style *style,
                            gp_fonts *fonts, const char *path, gp_error *error)
{
    static const gp_text_style folio = {.size = 7, .align = GP_ALIGN_RIGHT};
    gp_item *rows = gp_column_new(fonts, .gap = GAP * 2 / 3);
    for (int i = 0; i < count; i++)
        gp_add_wrapped(rows, make_card(&contacts[i], style, fonts), ROOM.width + 1, GAP);
    g_autoptr(GPtrArray) bodies =
        gp_item_paginate(rows, (gp_size){ROOM.width + 1, ROOM.height - GAP});
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    for (unsigned i = 0; i < bodies->len; i++) {
        gp_item *page = gp_column_new(fonts, .width = PAGE.width, .height = PAGE.height,
                                      .gap = GAP / 3, .pad = {MARGIN, MARGIN - 1, 0, MARGIN});
        g_autofree char *number = g_strdup_printf("%u / %u", i + 1, bodies->len);
        gp_add_text(page, &folio, number, 0);
        gp_item_append(page, bodies->pdata[i]);
        gp_item_set(page, PAGE);
        g_ptr_array_add(pages, page);
    }
    g_ptr_array_set_free_func(bodies, NULL);
    return gp_items_save((gp_item **)pages->pdata, (int)pages->len, &(gp_output){0}, fonts, path,
                         error);
}
