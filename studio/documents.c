#include "studio/documents.h"

#include "config/ini.h"
#include "config/ini_edit.h"
#include "service/documents.h"
#include "service/templates.h"
#include "studio/drafts.h"
#include "studio/folder.h"

#include <string.h>

/* A document with the studio's lock on all of them. Start from {0}. */
typedef struct {
    GMutex *lock;
    studio_document document;
} held_document;

static void release(held_document *held)
{
    studio_document_clear(&held->document);
    g_clear_pointer(&held->lock, g_mutex_unlock);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(held_document, release)

static const studio_document *hold(held_document *held, const studio_request *request,
                                   const char *name, bool must_exist, gp_error *error)
{
    if (!name && !(name = studio_need(request, "name", error)))
        return NULL;
    held->lock = &request->studio->documents_lock;
    g_mutex_lock(held->lock);
    if (!studio_document_read(&held->document, name, error))
        return NULL;
    if (held->document.text || !must_exist)
        return &held->document;
    gp_error_set(error, GP_ERROR_NOT_FOUND, "there is no %s in %s", name, request->studio->folder);
    return NULL;
}

char *studio_document_current(studio_request *request, gp_error *error)
{
    g_auto(held_document) held = {0};
    const studio_document *document = hold(&held, request, NULL, true, error);
    if (!document)
        return NULL;
    request->is_previewer = true;
    g_ptr_array_add(request->studio->previewers, request);
    return g_strdup(studio_document_source(document));
}

char *studio_document_settled(studio_request *request, gp_error *error)
{
    g_auto(held_document) held = {0};
    const studio_document *document = hold(&held, request, NULL, true, error);
    return document && studio_document_save(document, false, error) ? g_strdup(document->path)
                                                                    : NULL;
}

static json_t *values_json(const gp_template *template, bool only_given)
{
    json_t *values = json_object();
    const GPtrArray *settings = gp_template_settings(template);
    for (unsigned i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if (setting->is_given || !only_given)
            json_object_set_new(values, setting->name, studio_string(setting->value));
    }
    return values;
}

/* What the file itself says, as against what results from it. */
static void add_own_entries(json_t *json, const char *text)
{
    gp_error ignored; /* reading it as a template reports the same */
    g_autoptr(GArray) entries = gp_ini_read(text, "", &ignored);
    json_t *own = json_object(), *sections = json_array();
    for (unsigned i = 0; entries && i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        if (entry->value)
            json_object_set_new(own, entry->name, studio_string(entry->value));
        else
            json_array_append_new(sections, studio_string(entry->name));
    }
    json_object_set_new(json, "own", own);
    json_object_set_new(json, "sections", sections);
}

static json_t *describe(const studio_request *request, const char *name, gp_error *error)
{
    g_auto(held_document) held = {0};
    const studio_document *document = hold(&held, request, name, true, error);
    if (!document)
        return NULL;
    const gp_template_kind *kind = gp_document_guess_kind(document->text);
    json_t *json = json_pack("{s:o, s:o, s:o, s:b, s:b, s:b}", "name",
                             studio_string(document->path + strlen("./")), "kind",
                             studio_string(kind ? kind->name : NULL), "text",
                             studio_string(document->text), "is_draft", document->is_draft,
                             "has_file", document->saved != NULL, "is_outrun", document->is_outrun);
    add_own_entries(json, document->text);
    gp_error problem;
    g_autoptr(gp_template) template =
        kind ? gp_document_settings(kind, studio_document_source(document), &problem) : NULL;
    if (template)
        json_object_set_new(json, "values", values_json(template, false));
    else if (kind)
        json_object_set_new(json, "problem", studio_error_json(&problem));
    return json;
}

static json_t *show(studio_request *request, gp_error *error)
{
    return describe(request, NULL, error);
}

/* A file that cannot be read is no book and no publication, and is left out. */
static json_t *list(studio_request *request, G_GNUC_UNUSED gp_error *error)
{
    g_auto(GStrv) names = studio_document_names();
    json_t *documents = json_array();
    gp_error ignored;
    for (char **name = names; *name; name++)
        json_array_append_new(documents, describe(request, *name, &ignored));
    return json_pack("{s:o}", "documents", documents);
}

static const char *action_name(int index)
{
    static const char *const names[GP_INI_ACTIONS] = {"set", "add", "rename", "swap", "remove"};
    return index < GP_INI_ACTIONS ? names[index] : NULL;
}

/* `text` after the request's `changes`, for g_free(). */
static char *apply_changes(const studio_request *request, const char *text, gp_error *error)
{
    g_autofree char *edited = g_strdup(text);
    const json_t *changes = json_object_get(request->args, "changes");
    for (size_t i = 0; edited && i < json_array_size(changes); i++) {
        const json_t *asked = json_array_get(changes, i);
        const char *action = json_string_value(json_object_get(asked, "action"));
        int index = gp_name_find(action_name, "action", action ? action : "set", error);
        if (index < 0)
            return NULL;
        const gp_ini_change change = {index, json_string_value(json_object_get(asked, "section")),
                                      json_string_value(json_object_get(asked, "key")),
                                      json_string_value(json_object_get(asked, "value"))};
        g_autofree char *before = edited;
        edited = gp_ini_edit(before, &change, error);
    }
    return g_steal_pointer(&edited);
}

/* The new text is `text`, or else the present one, with `changes` made to it. */
static bool write_draft(const studio_request *request, bool is_new, gp_error *error)
{
    g_auto(held_document) held = {0};
    const studio_document *document = hold(&held, request, NULL, !is_new, error);
    if (!document)
        return false;
    if (is_new && document->text)
        return gp_fail_as(error, GP_ERROR_CONFLICT, "there is a %s already",
                          studio_text(request, "name"));
    const char *start =
        studio_text(request, "text") ? studio_text(request, "text") : document->text;
    g_autofree char *text = apply_changes(request, start ? start : "", error);
    if (text && g_strcmp0(text, document->text) != 0)
        studio_cancel_previews(request->studio, studio_text(request, "name"));
    return text && studio_document_change(document, text, error);
}

static json_t *create(studio_request *request, gp_error *error)
{
    return write_draft(request, true, error) ? show(request, error) : NULL;
}

static json_t *change(studio_request *request, gp_error *error)
{
    return write_draft(request, false, error) ? show(request, error) : NULL;
}

static json_t *save(studio_request *request, gp_error *error)
{
    held_document held = {0};
    const studio_document *document = hold(&held, request, NULL, true, error);
    bool is_saved =
        document && studio_document_save(document, studio_flag(request, "overrules"), error);
    release(&held);
    return is_saved ? show(request, error) : NULL;
}

static json_t *discard(studio_request *request, gp_error *error)
{
    g_auto(held_document) held = {0};
    const studio_document *document = hold(&held, request, NULL, true, error);
    return document && studio_document_discard(document, error) ? json_object() : NULL;
}

static json_t *key_json(const gp_key *key)
{
    static const char *const types[] = {
        [GP_KEY_TEXT] = "text",        [GP_KEY_INTEGER] = "integer", [GP_KEY_NUMBER] = "number",
        [GP_KEY_BOOLEAN] = "boolean",  [GP_KEY_LENGTH] = "length",   [GP_KEY_PERCENT] = "percent",
        [GP_KEY_COLOUR] = "colour",    [GP_KEY_CHOICE] = "choice",   [GP_KEY_PATH] = "path",
        [GP_KEY_OVERRIDE] = "override"};
    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:b, s:b}", "name", key->name, "type",
                     types[key->type], "initial", key->initial ? key->initial : "", "help",
                     key->help ? key->help : "", "choices", studio_names(key->choices), "is_common",
                     key->is_common, "is_prose", key->is_prose);
}

static void add_built_in(void *built_in, G_GNUC_UNUSED const char *kind, const char *name,
                         const gp_template *template)
{
    json_array_append_new(built_in, json_pack("{s:s, s:s, s:o}", "name", name, "description",
                                              gp_template_description(template), "values",
                                              values_json(template, true)));
}

/* A kind's table of keys, from which its forms are made, and its built-in templates. */
static json_t *show_kind(studio_request *request, gp_error *error)
{
    const char *name = studio_need(request, "kind", error);
    const gp_template_kind *kind = name ? gp_document_kind(name, error) : NULL;
    json_auto_t *built_in = json_array();
    if (!kind || !gp_templates_list(gp_name_find(gp_template_kind_name, "kind", name, error),
                                    add_built_in, built_in, error))
        return NULL;
    json_t *keys = json_array();
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(kind, i)); i++)
        json_array_append_new(keys, key_json(key));
    return json_pack("{s:o, s:O}", "keys", keys, "built_in", built_in);
}

/* A file that a setting is to name. None of these can be run, or be taken for a catalogue. */
static json_t *store_art(studio_request *request, gp_error *error)
{
    const char *name = studio_need(request, "name", error);
    if (!name)
        return NULL;
    if (!g_regex_match_simple("\\.(png|jpe?g|svg|pdf|icc|icm|txt|md|ini)$", name, G_REGEX_CASELESS,
                              0)) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "%s is not a picture (PNG, JPEG, SVG), a PDF, an ICC profile or a text", name);
        return NULL;
    }
    g_autofree char *path = studio_store("art", name, request->upload, error);
    return path ? json_pack("{s:o}", "path", studio_string(path)) : NULL;
}

const studio_route studio_document_routes[] = {
    {"documents", STUDIO_READS, list},
    {"document", STUDIO_READS, show},
    {"document/create", STUDIO_CHANGES, create},
    {"document/change", STUDIO_CHANGES, change},
    {"document/save", STUDIO_CHANGES, save},
    {"document/discard", STUDIO_CHANGES, discard},
    {"kind", STUDIO_READS, show_kind},
    {"art", STUDIO_UPLOADS, store_art},
    {0},
};
