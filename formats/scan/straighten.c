#include "formats/scan/straighten.h"

#include <png.h>

enum { BLANK = 200 };
static const float border = 0.09F; /* how far a grid's outer line may stick out, in cells */

static GBytes *encode_png(const uint8_t *pixels, int width, int height)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = width,
                       .height = height,
                       .format = PNG_FORMAT_GRAY,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, false, pixels, 0, NULL))
        return NULL;
    return g_bytes_new(bytes, size);
}

static float grey_at(const gp_greys *greys, gp_spot spot)
{
    float grey = 0;
    gp_greys_add_along(greys, spot, 0, 1, GP_BEYOND_EDGE, &grey);
    return grey;
}

static const gp_greys *zoom(const gp_greys *page, const gp_lattice *lattice, float cell_pixels)
{
    return gp_greys_zoom(page, lattice->nodes[0][1] - lattice->nodes[0][0], cell_pixels);
}

GBytes *gp_straighten_grid(const gp_greys *page, const gp_lattice *lattice, int cell_pixels)
{
    int width = lattice->columns * cell_pixels, height = lattice->rows * cell_pixels;
    const gp_greys *greys = zoom(page, lattice, 0.75F * cell_pixels);
    g_autofree uint8_t *pixels = g_malloc_n(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                (uint8_t)grey_at(greys, gp_lattice_spot(lattice, (x + 0.5F) / cell_pixels,
                                                        (y + 0.5F) / cell_pixels));
    return encode_png(pixels, width, height);
}

static bool is_on_another_grid(const GArray *lattices, const gp_lattice *own, gp_spot spot)
{
    for (unsigned i = 0; i < lattices->len; i++) {
        const gp_lattice *other = &g_array_index(lattices, gp_lattice, i);
        if (other != own && gp_lattice_covers(other, spot, border))
            return true;
    }
    return false;
}

GBytes *gp_straighten_surroundings(const gp_greys *page, const GArray *lattices,
                                   const gp_lattice *lattice, gp_crop crop)
{
    int width = (int)(crop.width * crop.cell_pixels),
        height = (int)(crop.height * crop.cell_pixels);
    /* Each grey is set against the blur around it, which evens out shadows. */
    const gp_greys *sharp = zoom(page, lattice, 0.75F * crop.cell_pixels),
                   *blurred = zoom(page, lattice, 1);
    g_autofree uint8_t *pixels = g_malloc_n(width, height);
    uint8_t darkest = UINT8_MAX;
    for (int i = 0; i < width * height; i++) {
        int column = i % width, row = i / width;
        float x = crop.left + (column + 0.5F) / crop.cell_pixels;
        float y = crop.top + (row + 0.5F) / crop.cell_pixels;
        gp_spot spot = gp_lattice_spot(lattice, x, y);
        bool is_left_out =
            (MIN(x, y) > -border && x < lattice->columns + border && y < lattice->rows + border) ||
            !gp_greys_holds(page, spot) || is_on_another_grid(lattices, lattice, spot);
        float light =
            is_left_out ? 1 : 1.05F * (grey_at(sharp, spot) + 1) / (grey_at(blurred, spot) + 1);
        pixels[i] = (uint8_t)(UINT8_MAX * MIN(light, 1));
        darkest = MIN(darkest, pixels[i]);
    }
    return darkest < BLANK ? encode_png(pixels, width, height) : NULL;
}
