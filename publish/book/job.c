#include "publish/book/job.h"

#include "base/memory.h"
#include "render/cover/isbn.h"
#include "render/cover/settings.h"
#include "render/theme/settings.h"
#include "words/levels.h"

#include <string.h>

#define DEFAULT_TEMPLATE "a4"

static const gp_book_settings *settings_of(const gp_template *job)
{
    return GP_SETTINGS(job, gp_book_settings);
}

/* book.language is a friendlier name, for jobs; text.language is the one that counts. */
static bool move_language(gp_template *job, gp_error *error)
{
    const gp_setting *given = gp_setting_of(job, &settings_of(job)->book.language);
    if (!*given->value)
        return true;
    if (!gp_template_put(job, "text.language", given->value, given->name, error))
        return false;
    return gp_template_put(job, given->name, "", given->name, error);
}

/* The template that a job asks for, as a name or a path; "" if it extends one. */
static char *template_of(const char *path, const char *overriding, gp_error *error)
{
    g_autoptr(gp_template) alone = gp_template_new(&gp_book_template);
    g_autofree char *before = gp_template_store(alone);
    if (!gp_template_read(alone, path, error))
        return NULL;
    g_autofree char *after = gp_template_store(alone);
    if (g_str_equal(before, after)) {
        gp_error_set(error, GP_ERROR_FAILED, "%s sets nothing: give it a title under [book]", path);
        return NULL;
    }
    const char *name = settings_of(alone)->book.template;
    if (*name && !gp_setting_of(alone, &settings_of(alone)->book.template)->is_users) {
        if (!overriding)
            return g_strdup("");
        gp_error_set(
            error, GP_ERROR_USAGE,
            GP_OPTION("template") " cannot replace the template that %s extends: there, write "
                                  "'template = %s' under [book] instead",
            path, name);
        return NULL;
    }
    if (overriding || !*name)
        return g_strdup(overriding ? overriding : DEFAULT_TEMPLATE);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_auto(GStrv) built_in = gp_template_built_in(&gp_book_template);
    bool is_file = strpbrk(name, "./") && !g_strv_contains((const char *const *)built_in, name);
    return is_file ? g_canonicalize_filename(name, folder) : g_strdup(name);
}

gp_template *gp_job_read(const char *path, const char *template_name, gp_error *error)
{
    if (!path)
        return gp_template_load(&gp_book_template, template_name ? template_name : DEFAULT_TEMPLATE,
                                NULL, error);
    /* A bare word would be taken for the name of a built-in template. */
    g_autofree char *file = g_strconcat(strpbrk(path, "./") ? "" : "./", path, NULL);
    g_autofree char *name = template_of(file, template_name, error);
    if (!name)
        return NULL;
    g_autoptr(gp_template) job =
        gp_template_load(&gp_book_template, *name ? name : NULL, NULL, error);
    if (!job && !template_name) {
        error->kind = GP_ERROR_FAILED;
        gp_error_prefix(error, "%s: book.template", path);
    }
    bool read = job && gp_template_read(job, file, error) && move_language(job, error);
    return read ? g_steal_pointer(&job) : NULL;
}

static bool fix_picture_paths(gp_template *job, gp_error *error)
{
    const gp_section_settings *section;
    for (int i = 0; (section = GP_SECTION(job, gp_section_settings, i)); i++)
        if (!gp_art_fix_paths(job, gp_setting_of(job, &section->pictures), error))
            return false;
    return gp_art_fix_paths(job, gp_setting_of(job, &settings_of(job)->puzzles.pictures), error);
}

bool gp_job_set(gp_template *job, const char *const *assignments, gp_error *error)
{
    for (; assignments && *assignments; assignments++)
        if (!gp_template_set(job, *assignments, error))
            return false;
    if (!move_language(job, error))
        return false;
    if (!fix_picture_paths(job, error) ||
        !gp_theme_apply(job, &settings_of(job)->book.theme, error))
        return false;
    return gp_art_fix_paths(job, gp_setting_of(job, &GP_SETTINGS(job, gp_cover_settings)->design),
                            error);
}

static bool put_in_section(gp_template *job, int section, const char *key, const char *value,
                           gp_error *error)
{
    g_autofree char *name = g_strdup_printf("section %d.%s", section, key);
    return gp_template_put(job, name, value, "book.puzzles", error);
}

/* `item` is such as "killer/hard:20", "medium minutes=9-11:40" or "4x4 symbols=figures:8". */
static bool add_section(gp_template *job, int section, char *item, gp_error *error)
{
    static const char *const own_keys[] = {"pattern",      "symbols",  "words", "per_page",
                                           "pencil_marks", "pictures", NULL};
    char *colon = strrchr(item, ':');
    guint64 count = 0;
    if (!colon ||
        !g_ascii_string_to_unsigned(g_strchug(colon + 1), 10, 1, GP_BOOK_MAX_PUZZLES, &count, NULL))
        return gp_fail_usage(error,
                             "'%s' is not TARGET:COUNT with a count from 1 to %d, as in easy:40 or "
                             "killer/hard:20",
                             item, GP_BOOK_MAX_PUZZLES);
    *colon = '\0';
    g_auto(GStrv) words = g_strsplit(item, " ", -1);
    g_autoptr(GString) asked = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        if (!pair[0] || !pair[1] || !g_strv_contains(own_keys, pair[0]))
            g_string_append_printf(asked, "%s ", *word);
        else if (!put_in_section(job, section, pair[0], pair[1], error))
            return false;
    }
    gp_target target = gp_target_any();
    gp_scale scale;
    const gp_scale_level *level;
    return gp_scale_read(&scale, job, error) &&
           gp_scale_parse(&scale, g_strstrip(asked->str), &target, &level, error) &&
           put_in_section(job, section, "count", gp_number_text((double)count, 0).text, error) &&
           put_in_section(job, section, "target", asked->str, error);
}

bool gp_job_expand(gp_template *job, gp_error *error)
{
    const char *const *puzzles = &settings_of(job)->book.puzzles;
    const gp_section_settings *first = GP_SECTION(job, gp_section_settings, 0);
    if (first) {
        if (!gp_setting_of(job, puzzles)->is_users)
            return true;
        gp_error_set(error, GP_ERROR_USAGE,
                     "the job has sections of its own, such as [section %s]: use one or the other",
                     first->name);
        return gp_blame(job, puzzles, error);
    }
    /* A comma also divides the techniques of "requires=", but no count comes before that one. */
    g_auto(GStrv) items =
        g_regex_split_simple("(?<=[0-9])\\s*[,\\n]\\s*|,\\s*(?=$)", *puzzles, 0, 0);
    int section = 0;
    for (int i = 0; items[i]; i++)
        if (*g_strstrip(items[i]) && !add_section(job, ++section, items[i], error))
            return gp_blame(job, puzzles, error);
    if (section > 0)
        return true;
    gp_error_set(error, GP_ERROR_USAGE, "name some puzzles, such as easy:40,hard:20");
    return gp_blame(job, puzzles, error);
}

static bool says_which_book(const char *key)
{
    static const char *const prefixes[] = {
        "book.",           "section ",      "text.",         "wording.",       "include.",
        "hints.",          "course.",       "insert.",       "art.",           "cover.",
        "grid.symbols",    "puzzles.words", "puzzles.times", "puzzles.quotes", "puzzles.pictures",
        "worksheet.pupils"};
    static const char *const exceptions[] = {"book.template", "book.theme",         "cover.layout",
                                             "cover.spine",   "include.cover_page", NULL};
    for (int i = 0; i < GP_LENGTH(prefixes); i++)
        if (g_str_has_prefix(key, prefixes[i]))
            return !g_strv_contains(exceptions, key);
    return false;
}

static bool users_set(const gp_template *template, const char *name)
{
    const gp_setting *setting = gp_setting_named(template, name);
    return setting && setting->is_users;
}

gp_template *gp_job_move(const gp_template *job, const char *template_name, gp_error *error)
{
    g_autoptr(gp_template) moved = gp_job_read(NULL, template_name, error);
    const GPtrArray *settings = gp_template_settings(job);
    for (guint i = 0; moved && i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        bool stays = says_which_book(setting->name) && !gp_is_from_theme(setting) &&
                     *setting->value && !users_set(moved, setting->name);
        if (stays && !gp_template_adopt(moved, setting->name, setting, error))
            return NULL;
    }
    return gp_scale_carry(moved, job, error) ? g_steal_pointer(&moved) : NULL;
}

/* Empty for none. */
static gp_label isbn_digits(const gp_book_settings *job)
{
    gp_label digits = {0};
    gp_error none;
    gp_isbn_parse(job->book.isbn, digits.text, &none);
    return digits;
}

bool gp_job_same_isbn(const gp_book_settings *a, const gp_book_settings *b)
{
    return g_str_equal(isbn_digits(a).text, isbn_digits(b).text);
}
