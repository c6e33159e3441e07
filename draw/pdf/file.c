#include "draw/pdf/file.h"

#include "base/version.h"
#include "draw/pdf/font.h"

typedef struct binding {
    gp_objects file;
    const GPtrArray *pages;
    const gp_press *press;
    int tree;           /* the object that lists the pages; theirs follow it */
    GHashTable *fonts;  /* objects' numbers, by gp_typeface */
    GHashTable *images; /* likewise, by tag */
} binding;

static void put_reference(GString *text, const char *key, int number)
{
    gp_put_numbers(g_string_append_c(g_string_append(text, key), ' '), &(double){number}, 1, 0,
                   "0 R ");
}

static void put_bounds(GString *text, const char *key, gp_bounds bounds)
{
    gp_put_numbers(g_string_append(g_string_append(text, key), " ["),
                   (double[]){bounds.left, bounds.bottom, bounds.right, bounds.top}, 4, 4, "]\n");
}

/* Left out if it is NULL or empty. */
static void put_entry(GString *text, const char *key, const char *value)
{
    if (value && *value)
        gp_put_text(g_string_append_c(g_string_append(text, key), ' '), value);
}

static void embed_resources(binding *work)
{
    g_autoptr(GHashTable) glyphs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < work->pages->len; i++) {
        const gp_pdf_page *page = work->pages->pdata[i];
        GHashTableIter used;
        g_hash_table_iter_init(&used, page->glyphs);
        for (void *glyph; g_hash_table_iter_next(&used, &glyph, NULL);)
            g_hash_table_add(glyphs, glyph);
        for (guint n = 0; n < page->images->len; n++) {
            gp_pdf_image *image = page->images->pdata[n];
            if (!g_hash_table_contains(work->images, image->tag))
                g_hash_table_insert(work->images, image->tag,
                                    GINT_TO_POINTER(gp_pdf_image_embed(&work->file, image)));
        }
    }
    work->fonts = gp_fonts_embed(&work->file, glyphs);
}

static void put_resources(const binding *work, const gp_pdf_page *page)
{
    GString *text = g_string_append(work->file.text, "/Resources << /Font << ");
    for (guint i = 0; i < page->typefaces->len; i++) {
        const gp_typeface *typeface = page->typefaces->pdata[i];
        put_reference(text, typeface->tag,
                      GPOINTER_TO_INT(g_hash_table_lookup(work->fonts, typeface)));
    }
    if (page->images->len > 0)
        g_string_append(text, ">> /XObject << ");
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < page->images->len; i++) {
        char *tag = ((gp_pdf_image *)page->images->pdata[i])->tag;
        if (g_hash_table_add(named, tag))
            put_reference(text, tag, GPOINTER_TO_INT(g_hash_table_lookup(work->images, tag)));
    }
    g_string_append(text, ">> >>");
}

/* Their objects follow one another. Returns how many there are. */
static int add_links(binding *work, const gp_pdf_page *page)
{
    GString *text = work->file.text;
    int count = 0;
    for (guint i = 0; i < page->links->len; i++) {
        const gp_link *link = &g_array_index(page->links, gp_link, i);
        /* One page of a book, drawn alone, has nowhere to lead. */
        if (link->page > (int)work->pages->len)
            continue;
        gp_object_open(&work->file, 0);
        put_bounds(text, "/Type /Annot /Subtype /Link /Border [0 0 0] /Rect", link->bounds);
        if (link->url)
            gp_put_string(g_string_append(text, "/A << /S /URI /URI "), link->url);
        else
            put_reference(text, "/Dest [", work->tree + link->page);
        g_string_append(text, link->url ? " >>" : "/Fit]");
        gp_object_close(&work->file);
        count++;
    }
    return count;
}

static void add_page(binding *work, int number)
{
    const gp_pdf_page *page = work->pages->pdata[number - 1];
    GString *text = work->file.text;
    int content = gp_object_open(&work->file, 0);
    gp_object_close_stream(&work->file, "/FlateDecode", page->content);
    int links = add_links(work, page);
    gp_object_open(&work->file, work->tree + number);
    put_reference(text, "/Type /Page /Parent", work->tree);
    put_reference(text, "/Contents", content);
    put_bounds(text, "/MediaBox", gp_pdf_page_bounds(page, 0));
    put_bounds(text, "/BleedBox", gp_pdf_page_bounds(page, 0));
    put_bounds(text, "/TrimBox", gp_pdf_page_bounds(page, work->press->bleed));
    for (int i = 1; i <= links; i++)
        put_reference(text, i == 1 ? "/Annots [" : "\n", content + i);
    g_string_append(text, links ? "]\n" : "");
    put_resources(work, page);
    gp_object_close(&work->file);
}

static void add_pages(binding *work)
{
    int count = (int)work->pages->len;
    for (int number = 1; number <= count; number++)
        add_page(work, number);
    gp_object_open(&work->file, work->tree);
    g_string_append_printf(work->file.text, "/Type /Pages /Count %d /Kids [", count);
    for (int number = 1; number <= count; number++)
        put_reference(work->file.text, "\n", work->tree + number);
    g_string_append_c(work->file.text, ']');
    gp_object_close(&work->file);
}

/* Returns the number of their list, which they follow, or 0 if there are none. */
static int add_bookmarks(binding *work)
{
    GString *text = work->file.text;
    int count = 0;
    for (guint i = 0; i < work->pages->len; i++)
        count += (int)((const gp_pdf_page *)work->pages->pdata[i])->bookmarks->len;
    if (count == 0)
        return 0;
    int list = gp_object_open(&work->file, 0);
    g_string_append_printf(text, "/Type /Outlines /Count %d /First %d 0 R /Last %d 0 R", count,
                           list + 1, list + count);
    gp_object_close(&work->file);
    for (guint i = 0; i < work->pages->len; i++) {
        const GPtrArray *titles = ((const gp_pdf_page *)work->pages->pdata[i])->bookmarks;
        for (guint n = 0; n < titles->len; n++) {
            int number = gp_object_open(&work->file, 0);
            put_reference(text, "/Parent", list);
            if (number > list + 1)
                put_reference(text, "/Prev", number - 1);
            if (number < list + count)
                put_reference(text, "/Next", number + 1);
            put_reference(text, "/Dest [", work->tree + 1 + (int)i);
            gp_put_text(g_string_append(text, "/XYZ null null 0] /Title "), titles->pdata[n]);
            gp_object_close(&work->file);
        }
    }
    return list;
}

/* The user's own profile if the plates have one, and otherwise SWOP, by name. */
static int add_intent(gp_objects *file, const gp_plates *plates)
{
    const char *description = NULL;
    GBytes *profile = plates ? gp_plates_profile(plates, &description) : NULL;
    int stream = profile ? gp_object_add_stream(file, "/N 4", g_bytes_get_data(profile, NULL),
                                                g_bytes_get_size(profile))
                         : 0;
    int number = gp_object_open(file, 0);
    g_string_append(file->text, "/Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier ");
    if (profile)
        put_reference(file->text, "(Custom) /DestOutputProfile", stream);
    else
        g_string_append(file->text, "(CGATS TR 001) /RegistryName (http://www.color.org) ");
    gp_put_string(g_string_append(file->text, "/Info "),
                  profile ? description : "U.S. Web Coated (SWOP)");
    gp_object_close(file);
    return number;
}

static int add_root(binding *work)
{
    const gp_press *press = work->press;
    int bookmarks = add_bookmarks(work);
    int intent = press->is_pdfx ? add_intent(&work->file, press->plates) : 0;
    int number = gp_object_open(&work->file, 0);
    GString *text = work->file.text;
    put_reference(text, "/Type /Catalog /Pages", work->tree);
    if (bookmarks)
        put_reference(text, "/Outlines", bookmarks);
    /* PDF/X-1a is PDF 1.3, which has no place for a language. */
    if (intent)
        g_string_append_printf(text, "/OutputIntents [%d 0 R]", intent);
    else
        put_entry(text, "/Lang", press->language);
    gp_object_close(&work->file);
    return number;
}

static int add_information(gp_objects *file, const gp_press *press)
{
    int number = gp_object_open(file, 0);
    put_entry(file->text, "/Creator", "gridpress " GP_VERSION);
    put_entry(file->text, "\n/Producer", "gridpress " GP_VERSION);
    put_entry(file->text, "\n/Title", press->title);
    put_entry(file->text, "\n/Author", press->author);
    /* The standard wants both dates. They are fixed so that a rerun gives the same bytes. */
    if (press->is_pdfx)
        g_string_append(file->text,
                        "\n/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)"
                        "\n/CreationDate (D:20000101000000Z) /ModDate (D:20000101000000Z)"
                        " /Trapped /False");
    gp_object_close(file);
    return number;
}

GBytes *gp_pdf_bind(const GPtrArray *pages, const gp_press *press)
{
    g_autoptr(GHashTable) images = g_hash_table_new(g_str_hash, g_str_equal);
    binding work = {.file = gp_objects_start(press->is_pdfx ? "1.3" : "1.4"),
                    .pages = pages,
                    .press = press,
                    .images = images};
    work.tree = gp_objects_reserve(&work.file, 1 + (int)pages->len);
    embed_resources(&work);
    add_pages(&work);
    g_hash_table_unref(work.fonts);
    int root = add_root(&work), information = add_information(&work.file, press);
    return gp_objects_finish(&work.file, root, information);
}
