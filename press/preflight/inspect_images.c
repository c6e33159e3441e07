#include "config/units.h"
#include "press/preflight/machine.h"

#include <math.h>
#include <stdint.h>

enum { PROCESS_INKS = 4, SOLID = 255 };

static void place_image(gp_machine *machine, double width, double height)
{
    const cairo_matrix_t *matrix = &machine->state.matrix;
    if (!gp_machine_mark(machine, gp_bounds_transform((gp_bounds){0, 0, 1, 1}, matrix), 1))
        return;
    double dpi = GP_INCH *
                 MIN(width / hypot(matrix->xx, matrix->yx), height / hypot(matrix->xy, matrix->yy));
    machine->facts->lowest_dpi = MIN(machine->facts->lowest_dpi, dpi);
}

void gp_machine_paint_inline_image(gp_machine *machine, const gp_operation *operation)
{
    double width = 0;
    double height = 0;
    for (int i = 0; i < operation->count; i++) {
        g_autofree char *key = gp_operation_key(operation, i);
        if (g_str_equal(key, "/W") || g_str_equal(key, "/Width"))
            width = gp_operation_number(operation, i + 1);
        if (g_str_equal(key, "/H") || g_str_equal(key, "/Height"))
            height = gp_operation_number(operation, i + 1);
        machine->facts->rgb |= g_str_has_suffix(key, "RGB");
        machine->facts->cmy |= g_str_has_suffix(key, "CMYK");
    }
    place_image(machine, width, height);
}

typedef struct gp_image_inks {
    bool cmy;
    int most; /* the greatest sum of a pixel's bytes */
} gp_image_inks;

/* An image that many pages share is read once. */
static const gp_image_inks *inks_of(gp_machine *machine, qpdf_oh image, qpdf_oh palette)
{
    void *id = GINT_TO_POINTER(qpdf_oh_get_object_id(machine->qpdf, image));
    gp_image_inks *inks = g_hash_table_lookup(machine->images, id);
    if (inks)
        return inks;
    inks = g_new0(gp_image_inks, 1);
    g_hash_table_insert(machine->images, id, inks);
    g_autoptr(GBytes) pixels = gp_pdf_pixels(machine->qpdf, palette ? palette : image);
    size_t size = 0;
    const uint8_t *samples = pixels ? g_bytes_get_data(pixels, &size) : NULL;
    for (size_t i = 0; i + PROCESS_INKS <= size; i += PROCESS_INKS) {
        int coloured = samples[i] + samples[i + 1] + samples[i + 2];
        inks->cmy |= coloured > 0;
        inks->most = MAX(inks->most, coloured + samples[i + 3]);
    }
    return inks;
}

void gp_machine_paint_image(gp_machine *machine, qpdf_oh image)
{
    qpdf_data qpdf = machine->qpdf;
    qpdf_oh space = gp_pdf_get(qpdf, image, "/ColorSpace");
    qpdf_oh palette = 0;
    if (qpdf_oh_is_name_and_equals(qpdf, gp_pdf_item(qpdf, space, 0), "/Indexed")) {
        palette = gp_pdf_item(qpdf, space, 3);
        space = gp_pdf_item(qpdf, space, 1);
    }
    int components = gp_pdf_components(qpdf, space, machine->resources);
    if (components == PROCESS_INKS) {
        const gp_image_inks *inks = inks_of(machine, image, palette);
        machine->facts->cmy |= inks->cmy;
        machine->facts->most_ink = MAX(machine->facts->most_ink, (double)inks->most / SOLID);
    } else if (components != 1 && !qpdf_oh_is_null(qpdf, space)) {
        machine->facts->rgb = true;
    }
    machine->facts->transparency |= gp_pdf_is_transparent(qpdf, image);
    place_image(machine, gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/Width"), 0),
                gp_pdf_number(qpdf, gp_pdf_get(qpdf, image, "/Height"), 0));
}
