#include "service/tag_columns.h"

#include "db/imports.h"
#include "formats/tags.h"

#include <string.h>

#define PREFIX "tag."

static char *tag_of(const char *column)
{
    return gp_tag_name(column + (g_str_has_prefix(column, PREFIX) ? strlen(PREFIX) : 0));
}

static bool write_tag(const gp_row *row, const char *column, GString *text)
{
    const gp_place *place = row->extra;
    g_autofree char *name = tag_of(column);
    size_t start = text->len;
    for (char *const *tag = place->tags; *tag; tag += 2)
        if (strcmp(tag[0], name) == 0)
            g_string_append_printf(text, "%s%s", text->len > start ? ", " : "", tag[1]);
    return text->len > start;
}

static bool is_built_in(const char *name)
{
    const gp_column *const tables[] = {gp_query_columns, gp_columns, gp_level_columns};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const gp_column *column = tables[i]; column->name; column++)
            if (g_ascii_strcasecmp(column->name, name) == 0)
                return true;
    return false;
}

static void clear_column(void *data)
{
    gp_column *column = data;
    if (column->write_named)
        g_free((char *)column->name);
}

GArray *gp_query_columns_with_tags(const gp_call *call, const char *typed, gp_error *error)
{
    g_autoptr(GArray) columns = g_array_new(true, false, sizeof(gp_column));
    g_array_set_clear_func(columns, clear_column);
    for (const gp_column *column = gp_query_columns; column->name; column++)
        g_array_append_vals(columns, column, 1);
    g_auto(GStrv) names = g_strsplit(typed ? typed : "", ",", -1), known = NULL;
    for (char **name = names; *name; name++) {
        if (is_built_in(g_strstrip(*name)))
            continue;
        /* Without a catalogue it is still an unknown column, which the writer will say. */
        gp_error unused;
        g_autoptr(gp_catalogue) catalogue =
            known ? NULL : gp_call_open(call, GP_CATALOGUE_READ, &unused);
        known = catalogue ? gp_tag_names(catalogue, &unused) : known;
        g_autofree char *tag = tag_of(*name);
        if (known && g_strv_contains((const char *const *)known, tag)) {
            gp_column column = {g_strdup(*name), GP_VALUE_TEXT, .needs_ledger = true,
                                .write_named = write_tag};
            g_array_append_val(columns, column);
        } else if (known && g_str_has_prefix(*name, PREFIX)) {
            gp_check_tag_name(known, tag, error);
            return NULL;
        }
    }
    return g_steal_pointer(&columns);
}
