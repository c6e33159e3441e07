#include "draw/proof_mark.h"

#include "draw/text.h"

#include <math.h>

void gp_draw_proof_mark(gp_canvas *canvas, gp_size page)
{
    gp_text_style style = {
        .size = fmin(page.width, page.height) / 4,
        .weight = GP_WEIGHT_BLACK,
        .align = GP_ALIGN_CENTRE,
        .colour = gp_tint(0.2),
    };
    /* Level, and the same word in every language, so that a search of the text finds it. */
    gp_text_draw_line(canvas, &style, "PROOF",
                      (gp_point){page.width / 2, page.height / 2 + style.size / 3});
}
