/* Reading templates from built-in and users' files, and following what they extend. */
#include "base/assets.h"
#include "config/ini.h"
#include "config/keys.h"
#include "config/nearest.h"
#include "config/settings.h"
#include "files/encoding.h"

#include <string.h>

/* Counted over the whole tree of files, so that it also ends a loop. */
enum { MOST_FILES = 32 };

typedef struct reader {
    gp_template *template;
    int files;
} reader;

static bool read_named(reader *state, const char *name, const char *folder, gp_error *error);

char **gp_template_built_in(const gp_template_kind *kind)
{
    g_autofree char *pattern = g_strconcat(kind->name, "/*.ini", NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const gp_asset *asset = gp_assets; asset->path; asset++) {
        char *name = gp_pattern_match(pattern, asset->path);
        if (name)
            g_ptr_array_add(names, name);
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}

static bool read_parents(reader *state, const GArray *entries, const gp_origin *origin,
                         gp_error *error)
{
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        if (!entry->value || g_ascii_strcasecmp(entry->name, "template.extends") != 0)
            continue;
        g_auto(GStrv) parents = g_strsplit_set(entry->value, ",\n", -1);
        for (char **parent = parents; *parent; parent++) {
            if (!*g_strstrip(*parent) || read_named(state, *parent, origin->folder, error))
                continue;
            error->kind = GP_ERROR_FAILED;
            return state->files > MOST_FILES
                       ? false
                       : gp_fail_within(error, "%s:%d", origin->place, entry->line);
        }
    }
    return true;
}

static bool read_entry(gp_template *template, const gp_ini_entry *entry, bool keys_follow,
                       gp_origin origin, gp_error *error)
{
    g_autofree char *place = g_strdup_printf("%s:%d", origin.place, entry->line);
    origin.place = place;
    if (!entry->value) {
        /* Where keys follow, the first of them gives the more useful error. */
        gp_error unknown;
        if (g_ascii_strcasecmp(entry->name, "template") == 0 ||
            gp_template_open_section(template, entry->name, &unknown) || keys_follow)
            return true;
        return gp_fail(error, "%s: %s", place, unknown.message);
    }
    if (g_ascii_strcasecmp(entry->name, "template.description") == 0) {
        g_free(template->description);
        template->description = g_strdup(entry->value);
        return true;
    }
    return g_ascii_strcasecmp(entry->name, "template.extends") == 0 ||
           gp_template_keep(template, entry->name, entry->value, &origin, error);
}

/* Nobody types a third of all the keys, and an older release's listing lacks the newer ones. */
static bool is_listing(const gp_template_kind *kind, const GArray *entries)
{
    int keys = 0, given = 0;
    while (gp_key_at(kind, keys))
        keys++;
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        const gp_key *key = entry->value ? gp_key_find(kind, entry->name) : NULL;
        given += key && !strchr(key->name, '*');
    }
    return 3 * given > keys;
}

static bool read_text(reader *state, const char *text, const gp_origin *origin, gp_error *error)
{
    if (++state->files > MOST_FILES)
        return gp_fail(error, "%s: more than %d templates extend each other: remove the loop",
                       origin->place, MOST_FILES);
    g_autoptr(GArray) entries = gp_ini_read(text, origin->place, error);
    if (!entries || !read_parents(state, entries, origin, error))
        return false;
    /* More likely a failed copy than a wish for every default. */
    if (entries->len == 0 && origin->folder)
        return gp_fail(error, "%s sets nothing: check that it is the right file", origin->place);
    g_clear_pointer(&state->template->description, g_free);
    gp_origin source = *origin;
    source.is_listing = !origin->is_built_in && is_listing(state->template->kind, entries);
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        bool keys_follow = i + 1 < entries->len && entry[1].value;
        if (!read_entry(state->template, entry, keys_follow, source, error))
            return false;
    }
    return true;
}

/* A built-in template of another kind goes by a name such as "printers/kdp". */
static const gp_asset *find_built_in(const gp_template_kind *kind, const char *name)
{
    g_autofree char *path = strchr(name, '/') ? g_strconcat(name, ".ini", NULL)
                                              : g_strconcat(kind->name, "/", name, ".ini", NULL);
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return gp_asset_find(lower);
}

static bool fail_unknown_template(char **built_in, const char *name, gp_error *error)
{
    gp_nearest nearest = {.typed = name};
    for (char **offered = built_in; *offered; offered++)
        gp_nearest_offer(&nearest, *offered);
    g_autofree char *all = g_strjoinv(", ", built_in);
    return gp_fail_usage(error,
                         "'%s' is neither a file nor a built-in template (%s): did you mean '%s'?",
                         name, all, nearest.name);
}

static bool read_named(reader *state, const char *name, const char *folder, gp_error *error)
{
    const gp_asset *asset = find_built_in(state->template->kind, name);
    if (asset) {
        g_autofree char *origin = g_strconcat(GP_ORIGIN_TEMPLATE, name, NULL);
        return read_text(state, asset->text, &(gp_origin){.place = origin, .is_built_in = true},
                         error);
    }
    g_autofree char *path = g_canonicalize_filename(name, folder);
    g_auto(GStrv) built_in = gp_template_built_in(state->template->kind);
    if (*built_in && !strpbrk(name, "/.") && !g_file_test(path, G_FILE_TEST_EXISTS))
        return fail_unknown_template(built_in, name, error);
    const char *shown = folder ? path : name;
    g_autofree char *text = gp_text_load(shown, GP_INI_MOST_BYTES, error);
    g_autofree char *own_folder = g_path_get_dirname(path);
    return text &&
           read_text(state, text, &(gp_origin){.place = shown, .folder = own_folder}, error);
}

bool gp_template_read(gp_template *template, const char *name, gp_error *error)
{
    return read_named(&(reader){.template = template}, name, NULL, error);
}

bool gp_template_read_text(gp_template *template, const char *text, const char *origin,
                           gp_error *error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return gp_fail(error, "%s: the text is not valid UTF-8", origin);
    return read_text(&(reader){.template = template}, text, &(gp_origin){.place = origin}, error);
}

gp_template *gp_template_restore(const gp_template_kind *kind, const char *text,
                                 const char *edition, gp_error *error)
{
    g_autoptr(gp_template) template = gp_template_new(kind);
    template->edition = g_strconcat("the settings of ", edition, NULL);
    g_autoptr(GArray) entries = gp_ini_read(text ? text : "", template->edition, error);
    if (!entries)
        return NULL;
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        const char *above = entry->line > 1 ? lines[entry->line - 2] : "";
        gp_origin origin = {0};
        if (g_str_has_prefix(above, GP_ORIGIN_COMMENT))
            origin.place = above + strlen(GP_ORIGIN_COMMENT);
        if (entry->value ? !gp_template_keep(template, entry->name, entry->value, &origin, error)
                         : !gp_template_open_section(template, entry->name, error))
            return NULL;
    }
    return g_steal_pointer(&template);
}

gp_template *gp_template_load(const gp_template_kind *kind, const char *name,
                              const char *const *assignments, gp_error *error)
{
    g_autoptr(gp_template) template = gp_template_new(kind);
    if (name && !gp_template_read(template, name, error))
        return NULL;
    for (; assignments && *assignments; assignments++)
        if (!gp_template_set(template, *assignments, error))
            return NULL;
    return g_steal_pointer(&template);
}

const char *gp_template_description(const gp_template *template)
{
    return template->description ? template->description : "";
}
