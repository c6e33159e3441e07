#include "press/prepress/layers.h"

static bool is_listed(qpdf_data qpdf, qpdf_oh layer, qpdf_oh list)
{
    for (int i = 0; i < gp_pdf_length(qpdf, list); i++) {
        qpdf_oh item = gp_pdf_item(qpdf, list, i);
        bool same = qpdf_oh_get_object_id(qpdf, item) == qpdf_oh_get_object_id(qpdf, layer);
        qpdf_oh_release(qpdf, item);
        if (same)
            return true;
    }
    return false;
}

static bool is_on(qpdf_data qpdf, qpdf_oh layer)
{
    qpdf_oh saved = gp_pdf_get(qpdf, gp_pdf_get(qpdf, qpdf_get_root(qpdf), "/OCProperties"), "/D");
    qpdf_oh printing = gp_pdf_get(qpdf, gp_pdf_get(qpdf, layer, "/Usage"), "/Print");
    if (gp_pdf_is(qpdf, printing, "/PrintState", "/OFF") ||
        is_listed(qpdf, layer, gp_pdf_get(qpdf, saved, "/OFF")))
        return false;
    return !gp_pdf_is(qpdf, saved, "/BaseState", "/OFF") ||
           is_listed(qpdf, layer, gp_pdf_get(qpdf, saved, "/ON"));
}

/* An expression is a layer, or an array of /And, /Or or /Not and further expressions. `*steps`
 * ends one that contains itself. */
static bool holds(qpdf_data qpdf, qpdf_oh expression, int *steps)
{
    int count = gp_pdf_length(qpdf, expression) - 1;
    if (count < 0)
        return is_on(qpdf, expression);
    int held = 0;
    for (int i = 1; i <= count && --*steps > 0; i++)
        held += holds(qpdf, gp_pdf_item(qpdf, expression, i), steps);
    qpdf_oh word = gp_pdf_item(qpdf, expression, 0);
    if (qpdf_oh_is_name_and_equals(qpdf, word, "/Not"))
        return held == 0;
    return qpdf_oh_is_name_and_equals(qpdf, word, "/And") ? held == count : held > 0;
}

bool gp_layer_prints(qpdf_data qpdf, qpdf_oh layer)
{
    enum { MOST_STEPS = 64 };
    if (!gp_pdf_is(qpdf, layer, "/Type", "/OCMD"))
        return qpdf_oh_is_null(qpdf, layer) || is_on(qpdf, layer);
    qpdf_oh expression = gp_pdf_get(qpdf, layer, "/VE");
    if (qpdf_oh_is_array(qpdf, expression))
        return holds(qpdf, expression, &(int){MOST_STEPS});
    qpdf_oh members = gp_pdf_list(qpdf, layer, "/OCGs");
    int count = gp_pdf_length(qpdf, members);
    int on = 0;
    for (int i = 0; i < count; i++)
        on += is_on(qpdf, gp_pdf_item(qpdf, members, i));
    if (count == 0 || gp_pdf_is(qpdf, layer, "/P", "/AllOn"))
        return on == count;
    if (gp_pdf_is(qpdf, layer, "/P", "/AllOff"))
        return on == 0;
    return gp_pdf_is(qpdf, layer, "/P", "/AnyOff") ? on < count : on > 0;
}
