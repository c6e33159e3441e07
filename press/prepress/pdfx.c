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
    qpdf_oh_replace_key(qpdf, qpdf_get_root(qpdf), "/OutputIntents",
                        qpdf_oh_wrap_in_array(qpdf, output_intent(qpdf, plates)));
}
