/* SVG: Cairo's, with a title, and without the ids that count the surfaces of the process. */
#include "draw/canvas/state.h"
#include "files/markup.h"

#include <cairo-svg.h>
#include <string.h>

static cairo_surface_t *open_svg(gp_canvas *canvas)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        gp_canvas_append, canvas, canvas->size.width, canvas->size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return surface;
}

static void insert_title(GString *text, const char *title)
{
    const char *root = strstr(text->str, "<svg");
    const char *root_end = root ? strchr(root, '>') : NULL;
    if (!root_end)
        return;
    g_autofree char *line = g_strdelimit(gp_markup_escape(title), "\t\r\n", ' ');
    g_autofree char *element = g_strconcat("\n<title>", line, "</title>", NULL);
    g_string_insert(text, root_end + 1 - text->str, element);
}

static gboolean renumber(const GMatchInfo *match, GString *text, void *numbers)
{
    char *old = g_match_info_fetch(match, 0);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, old));
    number = number ? number : g_hash_table_size(numbers) + 1;
    g_hash_table_insert(numbers, old, GUINT_TO_POINTER(number));
    g_string_append_printf(text, "image%u", number);
    return FALSE;
}

static GBytes *with_images_renumbered(const GString *text)
{
    g_autoptr(GRegex) ids =
        g_regex_new("(?<= id=\"|href=\"#)(image|source-)[0-9]+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *result = g_regex_replace_eval(ids, text->str, -1, 0, 0, renumber, numbers, NULL);
    return g_bytes_new_take(result, strlen(result));
}

static GBytes *close_svg(gp_canvas *canvas, gp_error *error)
{
    static const char id[] = " id=\"surface";
    if (!gp_canvas_flush(canvas, error))
        return NULL;
    GString *text = canvas->written;
    const char *page = g_strrstr(text->str, id);
    if (page)
        g_string_erase(text, page - text->str, strchr(page + strlen(id), '"') + 1 - page);
    if (canvas->output.press.title)
        insert_title(text, canvas->output.press.title);
    return g_hash_table_size(canvas->images->by_key) > 0 ? with_images_renumbered(text)
                                                         : g_bytes_new(text->str, text->len);
}

const gp_medium_driver gp_svg_driver = {.open = open_svg, .close = close_svg};
