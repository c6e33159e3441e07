#include "render/week/refusal.h"

#include <math.h>

enum { MOST_MILLIMETRES = 1000 };

typedef struct sized {
    gp_sized_layout *lay_out;
    const void *subject;
} sized;

static bool fits(const sized *thing, gp_size size, bool across, int millimetres)
{
    *(across ? &size.width : &size.height) = millimetres * GP_MM;
    g_autoptr(gp_item) tree = thing->lay_out(thing->subject, size);
    return tree;
}

/* The millimetres of that side at which it starts to fit, or 0. Type grows with the hole, so the
 * largest size need not fit where a smaller one does. */
static int least_that_fits(const sized *thing, gp_size size, bool across)
{
    int fails = (int)((across ? size.width : size.height) / GP_MM + 1e-6), enough = fails;
    do {
        if (enough >= MOST_MILLIMETRES)
            return 0;
        fails = enough;
        enough = MIN(enough + enough / 3 + 1, MOST_MILLIMETRES);
    } while (!fits(thing, size, across, enough));
    while (enough - fails > 1) {
        int middle = (enough + fails) / 2;
        *(fits(thing, size, across, middle) ? &enough : &fails) = middle;
    }
    return enough;
}

bool gp_refuse_size(const gp_week_look *look, const char *what, gp_size size,
                    gp_sized_layout *lay_out, const void *subject, gp_error *error)
{
    sized thing = {lay_out, subject};
    int width = least_that_fits(&thing, size, true);
    int height = size.height > 0 ? least_that_fits(&thing, size, false) : 0;
    bool across = !height || (width && width / size.width < height / size.height);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s does not fit %s", what, gp_length_text(size.width).text);
    if (size.height > 0)
        g_string_append_printf(text, " by %s", gp_length_text(size.height).text);
    g_string_append_printf(text, " with type of %s pt",
                           gp_number_text(look->grid.least_type, 1).text);
    if (size.height > 0)
        g_string_append_printf(text, " and cells of %s",
                               gp_length_text(look->settings->panel.least_cell).text);
    g_string_append(text, " or more");
    if (width || height)
        g_string_append_printf(text, "; it would fit %dmm %s", across ? width : height,
                               across ? "across" : "down");
    else
        g_string_append(text, size.height > 0 ? "; it needs more room both across and down" : "");
    gp_error_set(error, GP_ERROR_FAILED, "%s", text->str);
    return across;
}
