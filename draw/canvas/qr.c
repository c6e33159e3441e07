/* QR codes. */
#include "draw/canvas/state.h"
#include "draw/draw.h"

#include <qrencode.h>
#include <string.h>

static QRcode *encode(const char *text, gp_error *error)
{
    /* Level M survives a crease or some spread ink, at little cost in size. */
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    if (!code)
        gp_error_set(error, GP_ERROR_FAILED, "a QR code cannot hold %zu bytes: use 1 to 2331",
                     strlen(text));
    return code;
}

int gp_qr_modules(const char *text, gp_error *error)
{
    QRcode *code = encode(text, error);
    int modules = code ? code->width : 0;
    QRcode_free(code);
    return modules;
}

void gp_draw_qr(gp_canvas *canvas, const char *text, gp_point corner, double side)
{
    gp_error error;
    QRcode *code = encode(text, &error);
    if (!code) {
        gp_canvas_fail(canvas, &error);
        return;
    }
    double module = side / code->width;
    /* One path, so that no viewer shows seams between the modules. */
    for (int y = 0; y < code->width; y++) {
        const unsigned char *row = code->data + y * code->width;
        for (int x = 0; x < code->width; x++) {
            int start = x;
            while (x < code->width && row[x] & 1)
                x++;
            if (x == start)
                continue;
            gp_box run = gp_canvas_snap_box(canvas, (gp_box){corner.x + start * module,
                                                             corner.y + y * module,
                                                             (x - start) * module, module});
            cairo_rectangle(canvas->cairo, run.x, run.y, run.width, run.height);
        }
    }
    gp_canvas_set_colour(canvas, GP_BLACK);
    gp_canvas_fill(canvas);
    QRcode_free(code);
}
