/* Loading a language's phrases, and a user's over them. */
#include "base/assets.h"
#include "base/memory.h"
#include "config/ini.h"
#include "config/nearest.h"
#include "files/encoding.h"
#include "words/placeholders.h"

#include <assert.h>
#include <string.h>

#define ENGLISH "en"
#define ALSO ".also"

enum { MOST_PLACEHOLDERS = 16 };

struct gp_wording {
    char *language;
    GHashTable *english; /* these two hold phrases by name */
    GHashTable *phrases;
    GHashTable *replaced; /* the names of those that the user gave */
    bool is_english;
};

static const char *const languages[] = {ENGLISH, "de", "es", "fr", "it", "ja", "nl"};
#define LANGUAGE_LIST "en, en-US, de, es, fr, it, ja or nl"

static const char *voice_name_at(int index)
{
    static const char *const names[] = {"adult", "child", NULL};
    return names[MIN(index, GP_LENGTH(names) - 1)];
}

const gp_key gp_wording_keys[] = {
    {"text.language", GP_KEY_TEXT, ENGLISH,
     "The language of all wording and dates: " LANGUAGE_LIST ", or any code with a wording file",
     GP_INTO(gp_wording_settings, language), .is_common = true},
    {"text.wording", GP_KEY_PATH, NULL,
     "A file of phrases that replace the built-in ones; `gridpress template wording` prints one",
     GP_INTO(gp_wording_settings, file)},
    {"text.voice", GP_KEY_CHOICE, "adult", "For whom the rules and instructions are worded",
     .choices = voice_name_at, GP_INTO(gp_wording_settings, voice)},
    {"wording.*", GP_KEY_TEXT, NULL, "Single phrases, as in 'common.grade.easy = Gentle'",
     GP_INTO(gp_wording_settings, phrases)},
    {0},
};

const char *gp_language_name_at(int index)
{
    return index < GP_LENGTH(languages) ? languages[index] : NULL;
}

static bool load_built_in(GHashTable *phrases, const char *language, gp_error *error)
{
    g_autofree char *folder = g_strconcat("wording/", language, "/", NULL);
    for (const gp_asset *asset = gp_assets; asset->path; asset++) {
        if (g_ascii_strncasecmp(asset->path, folder, strlen(folder)) != 0)
            continue;
        const char *file = asset->path + strlen(folder);
        g_autofree char *topic = g_strndup(file, strcspn(file, "."));
        g_autoptr(GArray) entries = gp_ini_read(asset->text, asset->path, error);
        if (!entries)
            return false;
        for (unsigned i = 0; i < entries->len; i++) {
            gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
            if (entry->value)
                g_hash_table_insert(phrases, g_strconcat(topic, ".", entry->name, NULL),
                                    g_steal_pointer(&entry->value));
        }
    }
    return true;
}

/* The built-in language that a code such as "de-CH" builds on, or -1. */
static int base_language(const char *code, gp_error *error)
{
    g_autofree char *base = g_strndup(code, strcspn(code, "-_"));
    return gp_name_find(gp_language_name_at, "language", base, error);
}

static gp_wording *wording_new(const char *code, bool may_be_unknown, gp_error *error)
{
    if (!g_regex_match_simple("^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$", code,
                              G_REGEX_DOLLAR_ENDONLY, 0)) {
        gp_error_set(error, GP_ERROR_USAGE, "'%s' is not a language code such as en, de or pt-BR",
                     code);
        return NULL;
    }
    gp_error unknown;
    int base = base_language(code, &unknown);
    if (base < 0 && !may_be_unknown) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "there is no built-in wording for '%s': use " LANGUAGE_LIST
                     ", or give your own file as text.wording",
                     code);
        return NULL;
    }
    g_autoptr(gp_wording) wording = g_new0(gp_wording, 1);
    wording->language = g_strdelimit(g_strdup(code), "_", '-');
    for (char *at = wording->language; g_ascii_isalpha(*at); at++)
        *at = g_ascii_tolower(*at);
    wording->english = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    wording->phrases = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    wording->replaced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    wording->is_english = base == 0;
    if (!load_built_in(wording->english, ENGLISH, error) ||
        (base > 0 && !load_built_in(wording->phrases, languages[base], error)))
        return NULL;
    bool has_region = strchr(wording->language, '-');
    if (has_region && !load_built_in(wording->phrases, wording->language, error))
        return NULL;
    return g_steal_pointer(&wording);
}

gp_wording *gp_wording_new(const char *language, gp_error *error)
{
    return wording_new(language, false, error);
}

void gp_wording_free(gp_wording *wording)
{
    if (!wording)
        return;
    g_hash_table_unref(wording->english);
    g_hash_table_unref(wording->phrases);
    g_hash_table_unref(wording->replaced);
    g_free(wording->language);
    g_free(wording);
}

char **gp_wording_placeholders(const gp_wording *wording, const char *name)
{
    g_autofree char *also = g_strconcat(name, ALSO, NULL);
    g_autofree char *both = g_strconcat(g_hash_table_lookup(wording->english, name),
                                        g_hash_table_lookup(wording->english, also), NULL);
    return gp_placeholders_in(both);
}

static bool replace_phrase(gp_wording *wording, const char *name, const char *text, gp_error *error)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (gp_wording_has(wording, lower))
        name = lower;
    if (!gp_wording_has(wording, name)) {
        gp_nearest nearest = {.typed = name};
        g_auto(GStrv) names = gp_wording_names(wording, "");
        for (char **offered = names; *offered; offered++)
            gp_nearest_offer(&nearest, *offered);
        return gp_nearest_fail(&nearest, "phrase", error);
    }
    g_auto(GStrv) allowed = gp_wording_placeholders(wording, name);
    if (!gp_placeholders_check(text, (const char *const *)allowed, error))
        return false;
    g_hash_table_insert(wording->phrases, g_strdup(name), g_strdup(text));
    g_hash_table_add(wording->replaced, g_strdup(name));
    return true;
}

static bool load_users_file(gp_wording *wording, const char *path, gp_error *error)
{
    g_autofree char *text = gp_text_load(path, GP_INI_MOST_BYTES, error);
    g_autoptr(GArray) entries = text ? gp_ini_read(text, path, error) : NULL;
    if (!entries)
        return false;
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        if (entry->value && !replace_phrase(wording, entry->name, entry->value, error))
            return gp_fail_within(error, "%s:%d", path, entry->line);
    }
    return true;
}

static bool load_users_phrases(gp_wording *wording, const gp_template *template, gp_error *error)
{
    const gp_wording_settings *settings = GP_SETTINGS(template, gp_wording_settings);
    if (*settings->file && !load_users_file(wording, settings->file, error))
        return gp_blame(template, &settings->file, error);
    for (unsigned i = 0; i < settings->phrases->len; i++) {
        const gp_setting *phrase = settings->phrases->pdata[i];
        if (!replace_phrase(wording, phrase->own_name, phrase->value, error))
            return gp_setting_blame(template, phrase, error);
    }
    return true;
}

/* "child.NAME" takes the place of "NAME", unless that would cost a phrase of the user's own or
 * change the language. */
static void speak_to_children(gp_wording *wording)
{
    static const char prefix[] = "child.";
    g_auto(GStrv) names = gp_wording_names(wording, prefix);
    for (char **name = names; *name; name++) {
        const char *usual = *name + strlen(prefix);
        bool is_there = wording->is_english || g_hash_table_contains(wording->phrases, *name);
        if (g_hash_table_contains(wording->replaced, *name) ||
            (is_there && !g_hash_table_contains(wording->replaced, usual)))
            g_hash_table_insert(wording->phrases, g_strdup(usual),
                                g_strdup(gp_wording_text(wording, *name)));
    }
}

gp_wording *gp_wording_load(const gp_template *template, gp_error *error)
{
    const gp_wording_settings *settings = GP_SETTINGS(template, gp_wording_settings);
    g_autoptr(gp_wording) wording = wording_new(settings->language, *settings->file, error);
    if (!wording) {
        gp_blame(template, &settings->language, error);
        return NULL;
    }
    if (!load_users_phrases(wording, template, error))
        return NULL;
    if (settings->voice == GP_VOICE_CHILD)
        speak_to_children(wording);
    return g_steal_pointer(&wording);
}

const char *gp_wording_language(const gp_wording *wording)
{
    return wording->language;
}

bool gp_wording_has(const gp_wording *wording, const char *name)
{
    return g_hash_table_contains(wording->english, name) && !g_str_has_suffix(name, ALSO);
}

const char *gp_wording_text(const gp_wording *wording, const char *name)
{
    const char *text = g_hash_table_lookup(wording->phrases, name);
    if (!text)
        text = g_hash_table_lookup(wording->english, name);
    if (!text)
        g_error("there is no phrase %s", name);
    return text;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **gp_wording_names(const gp_wording *wording, const char *prefix)
{
    GPtrArray *names = g_ptr_array_new();
    GHashTableIter iterator;
    void *name;
    g_hash_table_iter_init(&iterator, wording->english);
    while (g_hash_table_iter_next(&iterator, &name, NULL))
        if (g_str_has_prefix(name, prefix) && gp_wording_has(wording, name))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}

char *gp_wording_fill(const gp_wording *wording, const char *name, ...)
{
    const char *pairs[2 * MOST_PLACEHOLDERS + 1];
    va_list arguments;
    va_start(arguments, name);
    for (int i = 0; (pairs[i] = va_arg(arguments, const char *)); i += 2) {
        assert(i < 2 * MOST_PLACEHOLDERS);
        pairs[i + 1] = va_arg(arguments, const char *);
    }
    va_end(arguments);
    return gp_placeholders_fill(gp_wording_text(wording, name), pairs);
}
