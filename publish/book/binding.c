#include "publish/book/binding.h"

#include "base/memory.h"
#include "press/prepress/document.h"
#include "publish/book/files.h"
#include "render/cover/cover.h"

bool gp_binding_check(const gp_book *book, gp_error *error)
{
    const gp_book_settings *settings = book->settings;
    const bool *const loose[] = {&settings->page.single_sided, &settings->answers.apart,
                                 &settings->include.cover_page};
    for (int i = 0; i < GP_LENGTH(loose); i++) {
        if (*loose[i] && (book->printer.press || settings->page.impose)) {
            gp_error_set(error, GP_ERROR_USAGE,
                         "this is for a screen or loose sheets, not for a bound or folded book");
            return gp_blame(book->template, loose[i], error);
        }
    }
    if (settings->answers.apart && settings->page.links) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "links cannot lead into another file: set " GP_SETTING("page.links") " = no");
        return gp_blame(book->template, &settings->answers.apart, error);
    }
    if (!settings->include.cover_page ||
        (settings->include.cover &&
         GP_SETTINGS(book->template, gp_cover_settings)->layout != GP_COVER_WRAP))
        return true;
    gp_error_set(
        error, GP_ERROR_USAGE,
        "this needs " GP_SETTING("include.cover") ", with " GP_SETTING("cover.layout") " = pages");
    return gp_blame(book->template, &settings->include.cover_page, error);
}

static bool is_in_key(const gp_plan *plan, int number)
{
    gp_page_kind kind = gp_plan_page(plan, number)->kind;
    return kind == GP_PAGE_ANSWERS || kind == GP_PAGE_ANSWERS_OPENER;
}

/* A link would keep a removed page in the file, which is why a book with a key has none. */
static gp_document *take_part(const gp_plan *plan, GBytes *interior, bool key, gp_error *error)
{
    gp_document *part = gp_document_open(interior, "the interior", error);
    if (!part)
        return NULL;
    for (int number = gp_plan_length(plan); number > 0; number--)
        if (plan->book->settings->answers.apart && is_in_key(plan, number) != key)
            qpdf_remove_page(part->qpdf, qpdf_get_page_n(part->qpdf, number - 1));
    return part;
}

/* The labels let a reader's page box agree with the printed numbers. */
static bool bind_cover(gp_document *document, const gp_cover *cover, gp_error *error)
{
    g_autoptr(GBytes) made = gp_cover_make(cover, error);
    gp_document *sides = made ? gp_document_open(made, "the cover", error) : NULL;
    if (!sides)
        return false;
    g_ptr_array_add(document->sources, sides);
    qpdf_add_page(document->qpdf, sides->qpdf, qpdf_get_page_n(sides->qpdf, 0), QPDF_TRUE);
    gp_pdf_set(document->qpdf, qpdf_get_root(document->qpdf), "/PageLabels",
               "<< /Nums [0 << /S /r >> 1 << /S /D >>] >>");
    return gp_document_check(document, error);
}

bool gp_book_write_interior(const gp_plan *plan, GBytes *interior, const gp_cover *cover,
                            gp_folder *folder, gp_error *error)
{
    const gp_book_settings *settings = plan->book->settings;
    if (!settings->answers.apart && !settings->include.cover_page)
        return gp_book_write_file(folder, "interior.pdf", g_bytes_ref(interior), error);
    g_autoptr(gp_document) pages = take_part(plan, interior, false, error);
    if (!pages || (settings->include.cover_page && !bind_cover(pages, cover, error)))
        return false;
    if (!gp_book_write_file(folder, "interior.pdf", gp_document_save(pages, error), error))
        return false;
    if (!settings->answers.apart)
        return true;
    g_autoptr(gp_document) key = take_part(plan, interior, true, error);
    return key && gp_book_write_file(folder, "key.pdf", gp_document_save(key, error), error);
}
