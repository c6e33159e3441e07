/* Any bytes through the reading of scans. Bytes at random are never a picture of a grid, so most
 * inputs are taken as instructions to draw one: its size and slant, its digits, and ink on top. */
#include "base/assets.h"
#include "files/raster.h"
#include "formats/scan/caption.h"
#include "formats/scan/find.h"
#include "formats/scan/grid.h"
#include "formats/scan/phrases.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { HEADER = 10, MOST_STROKES = 120 };

static gp_specimens *specimens;
static gp_raster sheet = {.most_megapixels = 1};

static void draw_digit(cairo_t *cairo, int face, int digit, int row, int column)
{
    cairo_save(cairo);
    cairo_translate(cairo, column, row);
    cairo_scale(cairo, 1.0 / GP_PATCH_SIDE, 1.0 / GP_PATCH_SIDE);
    cairo_set_source_surface(cairo, sheet.surface, -digit * GP_PATCH_SIDE, -face * GP_PATCH_SIDE);
    cairo_rectangle(cairo, 4, 4, GP_PATCH_SIDE - 8, GP_PATCH_SIDE - 8);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

static void draw(cairo_t *cairo, const uint8_t *bytes, size_t size)
{
    int rows = (bytes[2] + 9) % 32, columns = (bytes[3] + 9) % 32;
    double cell = 6 + (bytes[4] + 12) % 24;
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_transform(cairo, &(cairo_matrix_t){cell, (int8_t)bytes[5] / 8.0, (int8_t)bytes[6] / 8.0,
                                             cell, 8 + (int8_t)bytes[7], 8 + (int8_t)bytes[8]});
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_line_width(cairo, 0.06);
    for (int i = 0; i < rows * columns; i++)
        cairo_rectangle(cairo, i % columns, floor((double)i / columns), 1, 1);
    cairo_stroke(cairo);
    size = MIN(size, HEADER + 3 * MOST_STROKES);
    for (const uint8_t *at = bytes + HEADER; at + 3 <= bytes + size; at += 3) {
        if (at[2] < 128) {
            draw_digit(cairo, bytes[9] % 40, at[2] % 9, at[0] % 9, at[1] % 9);
            continue;
        }
        double grey = at[2] % 4 / 3.0;
        cairo_set_source_rgb(cairo, grey, grey, grey);
        cairo_rectangle(cairo, at[0] / 25.0, at[1] / 25.0, pow(3, at[2] / 4 % 5 - 2),
                        pow(3, at[2] / 20 % 5 - 2));
        cairo_fill(cairo);
    }
}

static GBytes *draw_pgm(const uint8_t *bytes, size_t size)
{
    int width = (bytes[0] + 190) % 256 + 1, height = (bytes[1] + 190) % 256 + 1;
    g_auto(gp_raster)
        raster = {.surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)};
    cairo_t *cairo = cairo_create(raster.surface);
    draw(cairo, bytes, size);
    cairo_destroy(cairo);
    GString *pgm = g_string_new(NULL);
    g_string_printf(pgm, "P5\n%d %d\n255\n", width, height);
    for (int i = 0; i < width * height; i++)
        g_string_append_c(pgm, (char)gp_raster_row(&raster, i / width)[i % width]);
    return g_string_free_to_bytes(pgm);
}

static void read_page(const gp_greys *page, GBytes *words)
{
    gp_error error;
    g_autoptr(GArray) lattices = gp_lattices_find(page, &error);
    g_autoptr(GArray) phrases = gp_phrase_boxes_parse(words, page->width + page->height * I);
    g_strfreev(gp_caption_heading(phrases, page));
    for (unsigned i = 0; lattices && i < lattices->len; i++) {
        gp_lattice *lattice = &g_array_index(lattices, gp_lattice, i);
        gp_scanned grid;
        gp_scanned_read(&grid, specimens, page, lattice);
        grid.caption = gp_caption_choose(phrases, page, lattices, lattice);
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
            g_assert(grid.cells[cell].digit <= 9 && grid.cells[cell].rival <= 9);
            g_assert(grid.kind != GP_SCANNED_PUZZLE || !grid.cells[cell].doubt);
        }
        for (int corner = 0; corner < 4; corner++)
            g_assert(isfinite(grid.corners[corner].x + grid.corners[corner].y));
        gp_scanned_clear(&grid);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gp_error error;
    if (!specimens) {
        const gp_asset *asset = gp_asset_find("scan/digits.png");
        g_autoptr(GBytes) png = g_bytes_new_static(asset->text, asset->size);
        specimens = gp_specimens_new(&error);
        gp_raster_read_png(&sheet, png, &error);
    }
    g_autoptr(GBytes) input = g_bytes_new(bytes, size);
    g_autoptr(GBytes) file =
        size < HEADER || bytes[0] == 'P' ? g_bytes_ref(input) : draw_pgm(bytes, size);
    g_autoptr(gp_greys) page = gp_greys_decode(file, &error);
    if (page)
        read_page(page, input);
    return 0;
}
