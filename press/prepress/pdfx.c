#include "press/prepress/pdfx.h"

static const char *look_at_name(qpdf_data qpdf, qpdf_oh name)
{
    static const char *const banned[][2] = {
        {"/JPXDecode", "a JPEG 2000 image"},
        {"/JBIG2Decode", "a JBIG2 image"},
        {"/LZWDecode", "LZW compression"},
        {"/ICCBased", "ICC-based colour"},
        {"/CalGray", "calibrated colour"},
        {"/CalRGB", "calibrated colour"},
        {"/Lab", "Lab colour"},
        {"/DeviceRGB", "RGB colour"},
        {"/OpenType", "an OpenType font file"},
        {"/PS", "PostScript code"},
        {"/OCG", "layers"},
        {"/Transparency", "transparency"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(banned); i++)
        if (qpdf_oh_is_name_and_equals(qpdf, name, banned[i][0]))
            return banned[i][1];
    return NULL;
}

static bool has_curve(qpdf_data qpdf, qpdf_oh state, const char *key)
{
    qpdf_oh curve = gp_pdf_get(qpdf, state, key);
    return !qpdf_oh_is_null(qpdf, curve) && !qpdf_oh_is_name(qpdf, curve);
}

static const char *look_for_ban(qpdf_data qpdf, qpdf_oh object)
{
    if (qpdf_oh_is_name(qpdf, object))
        return look_at_name(qpdf, object);
    if (has_curve(qpdf, object, "/TR") || has_curve(qpdf, object, "/TR2"))
        return "a transfer function";
    if (gp_pdf_is(qpdf, object, "/Subtype", "/Image") &&
        gp_pdf_number(qpdf, gp_pdf_get(qpdf, object, "/BitsPerComponent"), 0) > 8)
        return "a 16-bit image";
    return gp_pdf_is_transparent(qpdf, object) ? "transparency" : NULL;
}

const char *gp_pdfx_obstacle(qpdf_data qpdf, qpdf_oh page)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    return gp_pdf_search(qpdf, gp_pdf_get(qpdf, page, "/Resources"), look_for_ban, seen);
}
