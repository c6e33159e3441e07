#include "render/shop/ebook.h"

#include "files/markup.h"
#include "files/zip_writer.h"
#include "press/foreign.h"
#include "press/prepress/place.h"
#include "render/book/pages.h"
#include "render/cover/cover.h"

#include <string.h>

#define XML "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

enum { LONGER_SIDE = 2000 };

typedef struct ebook {
    const gp_plan *plan;
    gp_output output;
    gp_size pixels;
    GArray *entries; /* of gp_zip_entry, which it owns */
    GString *manifest, *spine, *page_list;
    gp_document *inserts[GP_BOOK_INSERTS];
} ebook;

static void clear_entry(void *entry)
{
    g_free((char *)((gp_zip_entry *)entry)->name);
    g_bytes_unref(((gp_zip_entry *)entry)->contents);
}

/* Each takes over what it is given. */
static void add_file(ebook *made, char *name, GBytes *contents)
{
    g_array_append_vals(made->entries, &(gp_zip_entry){name, contents}, 1);
}

static void add_text(ebook *made, char *name, char *text)
{
    add_file(made, name, g_bytes_new_take(text, strlen(text)));
}

static char *xhtml(const ebook *made, const char *head, const char *body)
{
    const gp_book *book = made->plan->book;
    g_autofree char *title = gp_markup_escape(book->title);
    g_autofree char *language = gp_markup_escape(gp_wording_language(book->wording));
    return g_strdup_printf(
        XML "<!DOCTYPE html>\n<html xmlns=\"http://www.w3.org/1999/xhtml\" "
            "xmlns:epub=\"http://www.idpf.org/2007/ops\" lang=\"%s\">\n"
            "<head><title>%s</title>%s</head>\n<body style=\"margin:0\">%s</body>\n</html>\n",
        language, title, head, body);
}

/* Page 0 is the cover. */
static void add_page(ebook *made, int number, GBytes *png, const char *description)
{
    g_autofree char *alternative = gp_markup_escape(description);
    g_autofree char *head =
        g_strdup_printf("<meta name=\"viewport\" content=\"width=%.0f, height=%.0f\"/>",
                        made->pixels.width, made->pixels.height);
    g_autofree char *body = g_strdup_printf(
        "<img src=\"%d.png\" alt=\"%s\" style=\"display:block;width:%.0fpx;height:%.0fpx\"/>",
        number, alternative, made->pixels.width, made->pixels.height);
    add_file(made, g_strdup_printf("book/%d.png", number), png);
    add_text(made, g_strdup_printf("book/%d.xhtml", number), xhtml(made, head, body));
    g_string_append_printf(
        made->manifest,
        "<item id=\"image%d\" href=\"%d.png\" media-type=\"image/png\"%s/>\n"
        "<item id=\"page%d\" href=\"%d.xhtml\" media-type=\"application/xhtml+xml\"/>\n",
        number, number, number == 0 ? " properties=\"cover-image\"" : "", number, number);
    g_string_append_printf(made->spine, "<itemref idref=\"page%d\"/>\n", number);
    if (number > 0)
        g_string_append_printf(made->page_list, "<li><a href=\"%d.xhtml\">%d</a></li>\n", number,
                               number);
}

/* A page of the user's own, by way of a PDF that holds it alone. */
static GBytes *inserted_page(ebook *made, const gp_page *page, gp_error *error)
{
    const gp_book *book = made->plan->book;
    gp_document **source = &made->inserts[page->first];
    if (!*source && !(*source = gp_foreign_load(book->inserts[page->first].path, error)))
        return NULL;
    g_autoptr(gp_canvas) blank = gp_canvas_new(&(gp_output){0}, book->fonts, book->trim, error);
    g_autoptr(GBytes) empty = blank ? gp_canvas_finish(blank, error) : NULL;
    g_autoptr(gp_document) alone = empty ? gp_document_open(empty, "a page", error) : NULL;
    if (!alone ||
        !gp_place_page(alone, 0, *source, page->count,
                       (gp_bounds){0, 0, book->trim.width, book->trim.height}, NULL, error))
        return NULL;
    g_autoptr(GBytes) pdf = gp_document_save(alone, error);
    g_autoptr(gp_picture) picture =
        pdf ? gp_picture_new(pdf, book->inserts[page->first].path, error) : NULL;
    g_autoptr(gp_canvas) canvas =
        picture ? gp_canvas_new(&made->output, book->fonts, book->trim, error) : NULL;
    if (!canvas)
        return NULL;
    gp_picture_draw(canvas, picture, (gp_box){0, 0, book->trim.width, book->trim.height},
                    GP_FIT_STRETCH);
    return gp_canvas_finish(canvas, error);
}

static char *describe(const gp_plan *plan, const gp_page *page)
{
    const char *head = page->head ? page->head : plan->book->title;
    if (page->kind != GP_PAGE_PUZZLES && page->kind != GP_PAGE_ANSWERS)
        return g_strdup(head);
    g_autofree char *range = gp_book_puzzle_range(plan->book, page->first, page->count);
    return g_strdup_printf("%s: %s", head, range);
}

static bool add_pages(ebook *made, const gp_cover *cover, const gp_progress *progress,
                      gp_error *error)
{
    const gp_plan *plan = made->plan;
    GBytes *front = cover ? gp_cover_view(cover, true, made->output.dpi, error) : NULL;
    if (cover && !front)
        return false;
    if (front)
        add_page(made, 0, front, plan->book->title);
    for (int number = 1; number <= gp_plan_length(plan); number++) {
        const gp_page *page = gp_plan_page(plan, number);
        if (page->kind == GP_PAGE_BLANK || page->kind == GP_PAGE_NOTES)
            continue;
        if (!gp_progress_check(progress, error))
            return false;
        GBytes *png = page->kind == GP_PAGE_INSERTED
                          ? inserted_page(made, page, error)
                          : gp_page_make(plan, number, &made->output, error);
        if (!png)
            return false;
        g_autofree char *description = describe(plan, page);
        add_page(made, number, png, description);
        gp_progress_advance(progress, "Drawing", number, gp_plan_length(plan));
    }
    return true;
}

static void add_contents(ebook *made)
{
    const GArray *entries = made->plan->entries;
    g_autoptr(GString) body = g_string_new("<nav epub:type=\"toc\"><ol>\n");
    for (guint i = 0; i < entries->len; i++) {
        const gp_contents_entry *entry = &g_array_index(entries, gp_contents_entry, i);
        g_autofree char *title = g_strstrip(gp_markup_escape(entry->title));
        if (entry->page > 0 && *title)
            g_string_append_printf(body, "<li><a href=\"%d.xhtml\">%s</a></li>\n", entry->page,
                                   title);
    }
    g_string_append_printf(
        body, "</ol></nav>\n<nav epub:type=\"page-list\" hidden=\"\"><ol>\n%s</ol></nav>",
        made->page_list->str);
    add_text(made, g_strdup("book/contents.xhtml"), xhtml(made, "", body->str));
}

static void add_fact(GString *package, const char *element, const char *attributes,
                     const char *text)
{
    g_autofree char *escaped = g_strstrip(g_strdelimit(gp_markup_escape(text), "\n", ' '));
    if (*escaped)
        g_string_append_printf(package, "<%s%s>%s</%s>\n", element, attributes, escaped, element);
}

/* An ebook may not have the printed book's ISBN, so it is known by its title, language and puzzles.
 */
static char *identifier_of(const gp_book *book)
{
    g_autoptr(GString) facts = g_string_new(book->title);
    g_string_append(facts, gp_wording_language(book->wording));
    for (int i = 0; i < book->puzzle_count; i++)
        g_string_append(facts, book->puzzles[i].record->keys.id);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, facts->str, -1);
    return g_strdup_printf("urn:uuid:%.8s-%.4s-5%.3s-8%.3s-%.12s", hash, hash + 8, hash + 13,
                           hash + 17, hash + 20);
}

/* Its date is that of the copyright, so that a rerun gives the same bytes. */
static void add_package(ebook *made, bool has_cover)
{
    const gp_book *book = made->plan->book;
    const gp_book_settings *settings = book->settings;
    g_autofree char *identifier = identifier_of(book);
    g_autofree char *date = g_strdup_printf("%d-01-01T00:00:00Z", MAX(settings->book.year, 1000));
    GString *package =
        g_string_new(XML "<package xmlns=\"http://www.idpf.org/2007/opf\" version=\"3.0\" "
                         "unique-identifier=\"id\">\n"
                         "<metadata xmlns:dc=\"http://purl.org/dc/elements/1.1/\">\n");
    add_fact(package, "dc:identifier", " id=\"id\"", identifier);
    add_fact(package, "dc:title", "", book->title);
    add_fact(package, "dc:title", "", book->subtitle);
    add_fact(package, "dc:language", "", gp_wording_language(book->wording));
    add_fact(package, "dc:creator", "", book->author);
    add_fact(package, "dc:publisher", "", book->publisher);
    add_fact(package, "dc:source", "", book->isbn);
    add_fact(package, "meta", " property=\"belongs-to-collection\" id=\"series\"",
             settings->book.series);
    if (*settings->book.series && settings->book.volume > 0)
        add_fact(package, "meta", " property=\"group-position\" refines=\"#series\"",
                 gp_number_text(settings->book.volume, 0).text);
    add_fact(package, "meta", " property=\"dcterms:modified\"", date);
    add_fact(package, "meta", " property=\"rendition:layout\"", "pre-paginated");
    add_fact(package, "meta", " property=\"rendition:spread\"", "none");
    g_string_append_printf(
        package,
        "%s</metadata>\n<manifest>\n<item id=\"contents\" href=\"contents.xhtml\" "
        "media-type=\"application/xhtml+xml\" properties=\"nav\"/>\n%s</manifest>\n"
        "<spine>\n%s</spine>\n</package>\n",
        has_cover ? "<meta name=\"cover\" content=\"image0\"/>\n" : "", made->manifest->str,
        made->spine->str);
    add_text(made, g_strdup("book/package.opf"), g_string_free(package, FALSE));
}

GBytes *gp_ebook_make(const gp_plan *plan, const gp_cover *cover, const gp_progress *progress,
                      gp_error *error)
{
    gp_size trim = plan->book->trim;
    double scale = LONGER_SIDE / MAX(trim.width, trim.height);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(gp_zip_entry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GString) manifest = g_string_new(NULL);
    g_autoptr(GString) spine = g_string_new(NULL);
    g_autoptr(GString) page_list = g_string_new(NULL);
    ebook made = {plan,
                  {.medium = GP_MEDIUM_PNG, .dpi = scale * GP_INCH, .pixels = GP_PIXELS_COLOUR},
                  {round(scale * trim.width), round(scale * trim.height)},
                  entries,
                  manifest,
                  spine,
                  page_list,
                  {NULL}};
    add_text(&made, g_strdup("mimetype"), g_strdup("application/epub+zip"));
    add_text(&made, g_strdup("META-INF/container.xml"),
             g_strdup(XML "<container version=\"1.0\" "
                          "xmlns=\"urn:oasis:names:tc:opendocument:xmlns:container\"><rootfiles>"
                          "<rootfile full-path=\"book/package.opf\" "
                          "media-type=\"application/oebps-package+xml\"/>"
                          "</rootfiles></container>\n"));
    bool drawn = add_pages(&made, cover, progress, error);
    for (int i = 0; i < GP_BOOK_INSERTS; i++)
        gp_document_free(made.inserts[i]);
    if (!drawn)
        return NULL;
    add_contents(&made);
    add_package(&made, cover);
    return gp_zip_write(&g_array_index(entries, gp_zip_entry, 0), entries->len, error);
}
