#include "render/web/json.h"

#include <stdlib.h>
#include <string.h>

json_t *gp_web_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    return json_string(valid);
}

json_t *gp_web_take_text(char *text)
{
    g_autofree char *owned = text;
    return gp_web_text(owned);
}

/* Jansson fails only for want of memory, which ends the program everywhere else too. */
void gp_web_append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) != 0)
        abort();
}

void gp_web_set_field(json_t *object, const char *key, json_t *item)
{
    if (json_object_set_new(object, key, item) != 0)
        abort();
}

json_t *gp_web_cells(const uint16_t *cells, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        gp_web_append(list, json_integer(cells[i]));
    return list;
}

json_t *gp_web_marked(const gp_rules *rules, const uint8_t *marks, unsigned mark)
{
    json_t *list = json_array();
    for (int cell = 0; marks && cell < rules->cell_count; cell++)
        if (marks[cell] & mark)
            gp_web_append(list, json_integer(cell));
    return list;
}

void gp_web_mark(uint8_t *marks, const uint16_t *cells, int count, unsigned mark)
{
    for (int i = 0; i < count; i++)
        marks[cells[i]] |= mark;
}

json_t *gp_web_keys(const gp_web_puzzle *puzzle)
{
    g_autofree char *key = gp_web_key(&puzzle->record->puzzle, puzzle->symbols);
    g_autofree char *plain = gp_web_key(&puzzle->record->puzzle, NULL);
    return json_pack("{s:s, s:s*}", "key", key, "plainKey", g_str_equal(key, plain) ? NULL : plain);
}

void gp_web_add_words(json_t *words, const gp_wording *wording, const char *prefix)
{
    size_t skipped = g_str_has_prefix(prefix, GP_WEB_TOPIC) ? strlen(GP_WEB_TOPIC) : 0;
    g_auto(GStrv) names = gp_wording_names(wording, prefix);
    for (char **name = names; *name; name++)
        gp_web_set_field(words, *name + skipped, gp_web_text(gp_wording_text(wording, *name)));
}

char *gp_web_dump(json_t *data)
{
    char *json = json_dumps(data, JSON_COMPACT);
    GString *safe = g_string_new(json);
    free(json);
    json_decref(data);
    /* Without this sign no text can end the element or open a comment. */
    g_string_replace(safe, "<", "\\u003c", 0);
    return g_string_free(safe, false);
}
