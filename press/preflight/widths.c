#include "press/preflight/widths.h"

enum { MAX_CODE = 0xFFFF, UNITS_AN_EM = 1000 };

static void set_width(gp_pdf_font *font, double code, double units)
{
    if (code < 0 || code > MAX_CODE)
        return;
    while (font->widths->len <= code)
        g_array_append_val(font->widths, font->default_width);
    g_array_index(font->widths, double, (int)code) = units / UNITS_AN_EM;
}

static void read_run(gp_pdf_font *font, qpdf_data qpdf, double first, qpdf_oh widths)
{
    for (int i = 0; i < gp_pdf_length(qpdf, widths); i++)
        set_width(font, first + i, gp_pdf_number(qpdf, gp_pdf_item(qpdf, widths, i), 0));
}

/* The array mixes "FIRST [WIDTH...]" and "FIRST LAST WIDTH". */
static void read_composite_widths(gp_pdf_font *font, qpdf_data qpdf, qpdf_oh array)
{
    for (int i = 0; i + 1 < gp_pdf_length(qpdf, array); i += 2) {
        double first = gp_pdf_number(qpdf, gp_pdf_item(qpdf, array, i), 0);
        qpdf_oh second = gp_pdf_item(qpdf, array, i + 1);
        if (qpdf_oh_is_array(qpdf, second)) {
            read_run(font, qpdf, first, second);
            continue;
        }
        double last = gp_pdf_number(qpdf, second, 0);
        double width = gp_pdf_number(qpdf, gp_pdf_item(qpdf, array, ++i + 1), 0);
        for (int code = (int)CLAMP(first, 0, MAX_CODE); code <= MIN(last, MAX_CODE); code++)
            set_width(font, code, width);
    }
}

static bool has_program(qpdf_data qpdf, qpdf_oh font)
{
    static const char *const keys[] = {"/FontFile", "/FontFile2", "/FontFile3"};
    qpdf_oh descriptor = gp_pdf_get(qpdf, font, "/FontDescriptor");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (qpdf_oh_is_stream(qpdf, gp_pdf_get(qpdf, descriptor, keys[i])))
            return true;
    return qpdf_oh_is_dictionary(qpdf, gp_pdf_get(qpdf, font, "/CharProcs"));
}

gp_pdf_font *gp_pdf_font_read(qpdf_data qpdf, qpdf_oh font)
{
    gp_pdf_font *read = g_new0(gp_pdf_font, 1);
    read->widths = g_array_new(FALSE, FALSE, sizeof(double));
    qpdf_oh name = gp_pdf_get(qpdf, font, "/BaseFont");
    g_strlcpy(read->name, qpdf_oh_is_name(qpdf, name) ? qpdf_oh_get_name(qpdf, name) + 1 : "?",
              sizeof read->name);
    g_strcanon(read->name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+-_, ", '?');

    qpdf_oh descendant = gp_pdf_item(qpdf, gp_pdf_get(qpdf, font, "/DescendantFonts"), 0);
    bool composite = qpdf_oh_is_dictionary(qpdf, descendant);
    read->embedded = has_program(qpdf, composite ? descendant : font);
    read->code_size = composite ? 2 : 1;
    read->default_width = composite ? 1 : 0.5;
    if (composite)
        read_composite_widths(read, qpdf, gp_pdf_get(qpdf, descendant, "/W"));
    else
        read_run(read, qpdf, gp_pdf_number(qpdf, gp_pdf_get(qpdf, font, "/FirstChar"), 0),
                 gp_pdf_get(qpdf, font, "/Widths"));
    return read;
}

void gp_pdf_font_free(void *font)
{
    g_array_unref(((gp_pdf_font *)font)->widths);
    g_free(font);
}

double gp_pdf_font_width(const gp_pdf_font *font, unsigned code)
{
    return code < font->widths->len ? g_array_index(font->widths, double, code)
                                    : font->default_width;
}
