#include "publish/manifest.h"

#include "formats/columns.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { MANIFEST_FORMAT = 1, SIGNIFICANT_DIGITS = 8 };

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

static const char *null_if_empty(const char *text)
{
    return *text ? text : NULL;
}

static json_t *column_value(const gp_column *column, const gp_record *record)
{
    g_autoptr(GString) text = g_string_new("");
    if (!column->write(&(gp_row){.record = record}, text))
        return json_null();
    bool is_json = column->kind == GP_VALUE_LITERAL || column->kind == GP_VALUE_JSON;
    return is_json ? json_loads(text->str, JSON_DECODE_ANY, NULL) : json_string(text->str);
}

static json_t *describe_slot(const gp_slot *slot, bool is_withheld)
{
    json_t *puzzle = json_pack("{s:s, s:s?, s:i}", "slot", slot->name, "date",
                               null_if_empty(slot->date), "number", slot->number);
    for (const gp_column *column = gp_columns; column->name; column++)
        if (g_strv_contains(puzzle_columns, column->name))
            json_object_set_new(puzzle, column->name,
                                is_withheld && g_str_has_prefix(column->name, "solution")
                                    ? json_null()
                                    : column_value(column, &slot->record));
    json_object_set_new(puzzle, "feature",
                        *slot->feature ? json_string(slot->feature) : json_null());
    return puzzle;
}

char *gp_manifest_write(const gp_edition *edition, bool is_proof, GHashTable *withheld,
                        const GArray *files)
{
    json_t *puzzles = json_array(), *listed = json_array();
    for (int i = 0; i < (int)edition->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        json_array_append_new(puzzles,
                              describe_slot(slot, g_hash_table_contains(withheld, slot->name)));
    }
    for (unsigned i = 0; i < files->len; i++) {
        const gp_manifest_file *file = &g_array_index(files, gp_manifest_file, i);
        json_array_append_new(listed, json_pack("{s:s, s:I, s:s}", "path", file->path, "bytes",
                                                (json_int_t)file->bytes, "sha256", file->sha256));
    }
    json_t *manifest = json_pack(
        "{s:i, s:s, s:s, s:s?, s:s?, s:s?, s:s?, s:b, s:o, s:o}", "format", MANIFEST_FORMAT, "name",
        edition->name, "kind", gp_edition_kind_name(edition->kind), "publication",
        edition->publication, "first_date", null_if_empty(edition->first_date), "last_date",
        null_if_empty(edition->last_date), "reprint_of", edition->reprint_of, "proof", is_proof,
        "puzzles", puzzles, "files", listed);
    char *json = json_dumps(manifest, JSON_INDENT(2) | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    if (!json)
        g_error("out of memory");
    char *text = g_strconcat(json, "\n", NULL);
    free(json);
    json_decref(manifest);
    return text;
}

static bool stays_inside(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    return *path && !g_strv_contains((const char *const *)parts, "") &&
           !g_strv_contains((const char *const *)parts, "..");
}

GArray *gp_manifest_read_files(const char *path)
{
    json_t *manifest = json_load_file(path, 0, NULL);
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
