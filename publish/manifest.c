#include "publish/manifest.h"

#include "formats/columns.h"
#include "formats/write/layout.h"

#include <jansson.h>
#include <string.h>

enum { MANIFEST_FORMAT = 1 };

/* The list of files comes last, so that it can be read without the puzzles. */
#define FILES_KEY "\n  \"files\": ["

static const char *const puzzle_columns[] = {
    "id",         "shape", "grade",    "on_grade", "rating",   "minutes",      "hardest",
    "techniques", "clues", "symmetry", "puzzle",   "solution", "solution_key", NULL,
};

static void clear_file(void *item)
{
    gp_manifest_file *file = item;
    g_free(file->path);
    g_free(file->sha256);
}

GArray *gp_manifest_files_new(void)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(gp_manifest_file));
    g_array_set_clear_func(files, clear_file);
    return files;
}

/* The text is written as it goes, since a large book's would take long to build as a tree. */
typedef struct printer {
    GString *text;
    int depth;
    bool is_empty; /* the innermost object or array, so far */
} printer;

static void new_line(printer *out)
{
    g_string_append_len(out->text, "\n      ", 1 + 2 * out->depth);
}

/* Starts a member, or with NULL an item. */
static GString *put_key(printer *out, const char *key)
{
    if (!out->is_empty)
        g_string_append_c(out->text, ',');
    out->is_empty = false;
    new_line(out);
    if (key)
        g_string_append(g_string_append(g_string_append_c(out->text, '"'), key), "\": ");
    return out->text;
}

static void open_nested(printer *out, const char *key, char bracket)
{
    g_string_append_c(put_key(out, key), bracket);
    out->depth++;
    out->is_empty = true;
}

static void close_nested(printer *out, char bracket)
{
    out->depth--;
    if (!out->is_empty)
        new_line(out);
    g_string_append_c(out->text, bracket);
    out->is_empty = false;
}

/* NULL and "" are null. */
static void put_text(printer *out, const char *key, const char *value)
{
    GString *text = put_key(out, key);
    if (value && *value)
        gp_write_json_text(text, value, strlen(value));
    else
        g_string_append(text, "null");
}

static void put_column(printer *out, const gp_column *column, const gp_record *record,
                       GString *value)
{
    if (!record || !column->write(&(gp_row){.record = record}, g_string_truncate(value, 0)))
        put_text(out, column->name, NULL);
    else if (column->kind == GP_VALUE_LITERAL || column->kind == GP_VALUE_JSON)
        g_string_append(put_key(out, column->name), value->str);
    else
        put_text(out, column->name, value->str);
}

static void put_puzzles(printer *out, const gp_edition *edition, GHashTable *withheld)
{
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    for (const gp_column *column = gp_columns; column->name; column++)
        if (g_strv_contains(puzzle_columns, column->name))
            g_ptr_array_add(columns, (void *)column);
    open_nested(out, "puzzles", '[');
    for (int i = 0; i < (int)edition->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        bool is_withheld = g_hash_table_contains(withheld, slot->name);
        open_nested(out, NULL, '{');
        put_text(out, "slot", slot->name);
        put_text(out, "date", slot->date);
        gp_value_integer(put_key(out, "number"), slot->number);
        for (guint n = 0; n < columns->len; n++) {
            const gp_column *column = columns->pdata[n];
            bool is_hidden = is_withheld && g_str_has_prefix(column->name, "solution");
            put_column(out, column, is_hidden ? NULL : &slot->record, value);
        }
        put_text(out, "feature", slot->feature);
        close_nested(out, '}');
    }
    close_nested(out, ']');
}

char *gp_manifest_write(const gp_edition *edition, bool is_proof, GHashTable *withheld,
                        const GArray *files)
{
    printer out = {g_string_new("{"), .depth = 1, .is_empty = true};
    gp_value_integer(put_key(&out, "format"), MANIFEST_FORMAT);
    put_text(&out, "name", edition->name);
    put_text(&out, "kind", gp_edition_kind_name(edition->kind));
    put_text(&out, "publication", edition->publication);
    put_text(&out, "first_date", edition->first_date);
    put_text(&out, "last_date", edition->last_date);
    put_text(&out, "reprint_of", edition->reprint_of);
    gp_value_boolean(put_key(&out, "proof"), is_proof);
    put_puzzles(&out, edition, withheld);
    open_nested(&out, "files", '[');
    for (unsigned i = 0; i < files->len; i++) {
        const gp_manifest_file *file = &g_array_index(files, gp_manifest_file, i);
        open_nested(&out, NULL, '{');
        put_text(&out, "path", file->path);
        gp_value_integer(put_key(&out, "bytes"), (int64_t)file->bytes);
        put_text(&out, "sha256", file->sha256);
        close_nested(&out, '}');
    }
    close_nested(&out, ']');
    close_nested(&out, '}');
    return g_string_free(g_string_append_c(out.text, '\n'), FALSE);
}

/* With its list of files, and perhaps no more. Zeros are what a power cut leaves in a file. */
static json_t *load_files(const char *path)
{
    g_autofree char *text = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &text, &size, NULL) || strlen(text) != size)
        return NULL;
    const char *list = strstr(text, FILES_KEY);
    g_autofree char *short_form = list ? g_strconcat("{", list, NULL) : NULL;
    json_t *manifest = short_form ? json_loads(short_form, 0, NULL) : NULL;
    return manifest ? manifest : json_loads(text, 0, NULL);
}

static bool stays_inside(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    return *path && !g_strv_contains((const char *const *)parts, "") &&
           !g_strv_contains((const char *const *)parts, "..");
}

GArray *gp_manifest_read_files(const char *path)
{
    json_t *manifest = load_files(path);
    if (!manifest)
        return NULL;
    GArray *files = gp_manifest_files_new();
    const json_t *listed = json_object_get(manifest, "files");
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const char *name, *sha256;
        json_int_t bytes;
        if (json_unpack(json_array_get(listed, i), "{s:s, s:I, s:s}", "path", &name, "bytes",
                        &bytes, "sha256", &sha256) == 0 &&
            stays_inside(name)) {
            gp_manifest_file file = {g_strdup(name), bytes, g_strdup(sha256)};
            g_array_append_val(files, file);
        }
    }
    json_decref(manifest);
    return files;
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

char *gp_manifest_compare(const char *path, const gp_edition *edition)
{
    json_t *manifest = json_load_file(path, 0, NULL);
    if (!manifest)
        return g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup("it cannot be read") : NULL;
    const json_t *puzzles = json_object_get(manifest, "puzzles");
    char *difference = NULL;
    for (size_t i = 0; !difference && i < json_array_size(puzzles); i++) {
        const char *name = text_of(json_array_get(puzzles, i), "slot");
        const char *id = text_of(json_array_get(puzzles, i), "id");
        const gp_slot *slot = gp_slot_find(edition->slots, name);
        if (!slot || !g_str_equal(slot->record.keys.id, id))
            difference = g_strdup_printf("slot %s is %s there, and %s here", name, id,
                                         slot ? slot->record.keys.id : "empty");
    }
    if (!difference && json_array_size(puzzles) != edition->slots->len)
        difference = g_strdup_printf("it has %zu, and not %u", json_array_size(puzzles),
                                     edition->slots->len);
    json_decref(manifest);
    return difference;
}
