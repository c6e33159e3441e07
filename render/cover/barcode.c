#include "render/cover/barcode.h"

#include "draw/draw.h"
#include "draw/text.h"
#include "render/cover/isbn.h"

#include <string.h>

/* 103% of the nominal size, and a whole number of dots at 300 and 600 dpi. */
#define MODULE 0.96
/* GS1's bars are 22.85 mm high where a module is 0.33 mm. */
#define BAR_HEIGHT (MODULE * 22.85 / 0.33)

/* From the top of the symbol, which is this high. */
static const double HEIGHT = 1.2 * GP_INCH, LABEL_BASELINE = 8, BARS_TOP = 10,
                    DIGITS_BASELINE = 83.4;

enum { MODULES_A_DIGIT = 7, GUARD_MODULES = 5, LABEL_SIZE = 7, DIGIT_SIZE = 8 };

gp_size gp_barcode_size(gp_size space)
{
    return (gp_size){MAX(space.width, 1.75 * GP_INCH), MAX(space.height, HEIGHT)};
}

void gp_barcode_draw(gp_canvas *canvas, gp_box box, const char *label)
{
    char digits[GP_ISBN_DIGITS + 1];
    char modules[GP_EAN_MODULES + 1];
    gp_draw_fill(canvas, box, 0, GP_WHITE);
    if (!gp_isbn_parse(label, digits, &(gp_error){0}))
        return;
    gp_ean_modules(digits, modules);
    double left = box.x + (box.width - GP_EAN_MODULES * MODULE) / 2;
    double top = box.y + (box.height - HEIGHT) / 2;
    gp_text_style style = {.size = LABEL_SIZE, .align = GP_ALIGN_CENTRE};
    gp_text_draw_line(canvas, &style, label,
                      (gp_point){gp_box_centre(box).x, top + LABEL_BASELINE});
    for (int at = 0, run; at < GP_EAN_MODULES; at += run) {
        run = (int)strspn(modules + at, (char[]){modules[at], '\0'});
        double height = BAR_HEIGHT + (gp_ean_is_guard(at) ? GUARD_MODULES * MODULE : 0);
        if (modules[at] == '1')
            gp_draw_fill(canvas, (gp_box){left + at * MODULE, top + BARS_TOP, run * MODULE, height},
                         0, GP_BLACK);
    }
    style.size = DIGIT_SIZE;
    for (int i = 0; i < GP_ISBN_DIGITS; i++) {
        /* The first stands before the bars, and the others between the guards. */
        double module = i == 0 ? -5 : MODULES_A_DIGIT * i - 0.5 + (i > GP_ISBN_DIGITS / 2 ? 5 : 0);
        gp_text_draw_line(canvas, &style, (char[]){digits[i], '\0'},
                          (gp_point){left + module * MODULE, top + DIGITS_BASELINE});
    }
}
