#include "render/week/sheet.h"

#include "draw/draw.h"
#include "draw/proof_mark.h"

typedef enum { TEXT, GRID, STARS, QR, BAR, PROOF_MARK } item_kind;

typedef struct {
    item_kind kind;
    gp_box box;
    char *text;
    gp_text_style text_style;
    const gp_grid_style *grid_style;
    gp_grid_view view;
    int filled, total;
} item;

static void clear_item(void *element)
{
    g_free(((item *)element)->text);
}

gp_sheet *gp_sheet_new(gp_fonts *fonts, gp_size size)
{
    gp_sheet *sheet = g_new(gp_sheet, 1);
    *sheet =
        (gp_sheet){.size = size, .fonts = fonts, .items = g_array_new(FALSE, FALSE, sizeof(item))};
    g_array_set_clear_func(sheet->items, clear_item);
    return sheet;
}

void gp_sheet_free(gp_sheet *sheet)
{
    if (sheet)
        g_array_unref(sheet->items);
    g_free(sheet);
}

static void add(gp_sheet *sheet, item added, const char *text)
{
    added.text = g_strdup(text);
    g_array_append_val(sheet->items, added);
}

static gp_box square(gp_point corner, double side)
{
    return (gp_box){corner.x, corner.y, side, side};
}

double gp_sheet_text(gp_sheet *sheet, const gp_text_style *style, const char *text, gp_point corner,
                     double width)
{
    if (!*text)
        return 0;
    gp_text_extent extent = gp_text_measure(sheet->fonts, style, text, width);
    sheet->is_cramped |= width <= 0 || extent.broke_word;
    add(sheet, (item){TEXT, {corner.x, corner.y, width, extent.height}, .text_style = *style},
        text);
    return extent.height;
}

void gp_sheet_grid(gp_sheet *sheet, const gp_grid_style *style, const gp_grid_view *view,
                   gp_point corner, double side)
{
    add(sheet, (item){GRID, square(corner, side), .grid_style = style, .view = *view}, NULL);
}

void gp_sheet_stars(gp_sheet *sheet, gp_point corner, double size, int filled, int total)
{
    add(sheet, (item){STARS, square(corner, size), .filled = filled, .total = total}, NULL);
}

void gp_sheet_qr(gp_sheet *sheet, const char *text, gp_point corner, double side)
{
    add(sheet, (item){QR, .box = square(corner, side)}, text);
}

void gp_sheet_bar(gp_sheet *sheet, gp_box box)
{
    add(sheet, (item){BAR, .box = box}, NULL);
}

void gp_sheet_mark_proof(gp_sheet *sheet)
{
    g_array_prepend_vals(sheet->items, &(item){.kind = PROOF_MARK}, 1);
}

void gp_sheet_place(gp_sheet *sheet, const gp_sheet *part, gp_point corner)
{
    sheet->is_cramped |= part->is_cramped;
    for (unsigned i = 0; i < part->items->len; i++) {
        item moved = g_array_index(part->items, item, i);
        moved.box.x += corner.x;
        moved.box.y += corner.y;
        add(sheet, moved, moved.text);
    }
}

static void paint_item(gp_canvas *canvas, const gp_sheet *sheet, const item *it)
{
    static const gp_pen star_outline = {.width = 0.5, .round = true};
    gp_point corner = {it->box.x, it->box.y};
    switch (it->kind) {
    case TEXT:
        gp_text_draw(canvas, &it->text_style, it->text, corner.x, corner.y, it->box.width);
        break;
    case GRID:
        gp_grid_draw(canvas, it->grid_style, &it->view, corner, it->box.width);
        break;
    case STARS:
        gp_draw_stars(canvas, &star_outline, corner, it->box.width, it->filled, it->total);
        break;
    case QR:
        gp_draw_qr(canvas, it->text, corner, it->box.width);
        break;
    case BAR:
        gp_draw_fill(canvas, it->box, 0, GP_BLACK);
        break;
    case PROOF_MARK:
        gp_draw_proof_mark(canvas, sheet->size);
        break;
    }
}

bool gp_sheets_save(gp_sheet *const *sheets, int count, const gp_output *output, gp_fonts *fonts,
                    const char *path, gp_error *error)
{
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, fonts, sheets[0]->size, error);
    if (!canvas)
        return false;
    for (int page = 0; page < count; page++) {
        if (page)
            gp_canvas_next_page(canvas);
        for (unsigned i = 0; i < sheets[page]->items->len; i++)
            paint_item(canvas, sheets[page], &g_array_index(sheets[page]->items, item, i));
    }
    return gp_canvas_save(canvas, path, error);
}
