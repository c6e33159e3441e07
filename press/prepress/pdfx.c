#include "press/prepress/pdfx.h"

static qpdf_oh output_intent(qpdf_data qpdf, const gp_plates *plates)
{
    qpdf_oh intent = qpdf_oh_parse(qpdf, "<< /Type /OutputIntent /S /GTS_PDFX >>");
    const char *description = NULL;
    GBytes *profile = gp_plates_profile(plates, &description);
    if (profile) {
        qpdf_oh stream =
            gp_pdf_new_stream(qpdf, g_bytes_get_data(profile, NULL), g_bytes_get_size(profile));
        gp_pdf_set(qpdf, stream, "/N", "4");
        qpdf_oh_replace_key(qpdf, intent, "/DestOutputProfile", stream);
        gp_pdf_set(qpdf, intent, "/OutputConditionIdentifier", "(Custom)");
    } else {
        description = "U.S. Web Coated (SWOP)";
        gp_pdf_set(qpdf, intent, "/OutputConditionIdentifier", "(CGATS TR 001)");
        gp_pdf_set(qpdf, intent, "/RegistryName", "(http://www.color.org)");
    }
    qpdf_oh_replace_key(qpdf, intent, "/Info", qpdf_oh_new_string(qpdf, description));
    return intent;
}

void gp_pdfx_declare(gp_document *document, const char *title, const gp_plates *plates)
{
    /* The standard wants both dates. They are fixed so that a rerun gives the same bytes. */
    static const char date[] = "D:20000101000000Z";
    qpdf_data qpdf = document->qpdf;
    qpdf_set_info_key(qpdf, "/GTS_PDFXVersion", "PDF/X-1:2001");
    qpdf_set_info_key(qpdf, "/GTS_PDFXConformance", "PDF/X-1a:2001");
    qpdf_set_info_key(qpdf, "/CreationDate", date);
    qpdf_set_info_key(qpdf, "/ModDate", date);
    qpdf_oh info = gp_pdf_get(qpdf, qpdf_get_trailer(qpdf), "/Info");
    qpdf_oh_replace_key(qpdf, info, "/Title", qpdf_oh_new_unicode_string(qpdf, title));
    gp_pdf_set(qpdf, info, "/Trapped", "/False");
    /* PDF 1.3 has no place for a language. */
    gp_pdf_set(qpdf, qpdf_get_root(qpdf), "/Lang", "null");
    qpdf_oh_replace_key(qpdf, qpdf_get_root(qpdf), "/OutputIntents",
                        qpdf_oh_wrap_in_array(qpdf, output_intent(qpdf, plates)));
}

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
