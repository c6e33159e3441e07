#include "publish/book/restyle.h"

#include "draw/grid.h"
#include "publish/book/job.h"
#include "render/theme/settings.h"
#include "words/wording.h"

#include <string.h>

/* Whether a key says how the book is manufactured, and not how it is designed. */
static bool is_physical(const char *key)
{
    static const char *const others[] = {"book.template", "cover.layout", "cover.spine", "png.dpi",
                                         NULL};
    if (g_str_has_prefix(key, "page."))
        return !g_str_equal(key, "page.tint");
    if (g_str_has_prefix(key, "printer."))
        return !g_str_equal(key, "printer.colour") && !g_str_equal(key, "printer.paper");
    return g_strv_contains(others, key);
}

static gp_template *move_design(const gp_template *stored, const char *template_name,
                                gp_error *error)
{
    g_autoptr(gp_template) target = gp_job_read(NULL, template_name, error);
    g_autoptr(gp_template) job = target ? gp_template_overlay(stored, NULL, error) : NULL;
    if (!job)
        return NULL;
    /* A press may need heavier lines than the design has. */
    const double *floor = &GP_SETTINGS(target, gp_grid_settings)->style.least_line;
    bool needs_floor = *floor > GP_SETTINGS(job, gp_grid_settings)->style.least_line;
    const GPtrArray *settings = gp_template_settings(target);
    for (guint i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if ((is_physical(setting->name) || (needs_floor && setting->field == floor)) &&
            !gp_template_adopt(job, setting->name, setting, error))
            return NULL;
    }
    return g_steal_pointer(&job);
}

static bool is_set_again(const gp_restyling *how, const char *key)
{
    size_t length = strlen(key);
    for (const char *const *set = how->sets; *set; set++)
        if (g_ascii_strncasecmp(*set, key, length) == 0 && strchr("= ", (*set)[length]))
            return true;
    return false;
}

static void add_to_list(GString *list, const char *item)
{
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", item);
}

/* The first release did not record who set a value, so one that the book's template has too is not
 * counted as the user's. */
static void warn_of_dropped(const gp_progress *progress, const gp_template *stored,
                            const gp_template *job, const gp_restyling *how)
{
    const char *base_name = GP_SETTINGS(stored, gp_book_settings)->book.template;
    g_autoptr(gp_template) base = *base_name ? gp_job_read(NULL, base_name, &(gp_error){0}) : NULL;
    g_autoptr(GString) dropped = g_string_new("");
    bool has_design = false;
    const GPtrArray *settings = gp_template_settings(stored);
    for (guint i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if (!setting->is_users || gp_is_from_theme(setting) || gp_template_agrees(job, setting) ||
            (base && gp_template_agrees(base, setting)) || is_set_again(how, setting->name) ||
            g_str_equal(setting->name, "book.template"))
            continue;
        add_to_list(dropped, setting->name);
        has_design |= !is_physical(setting->name);
    }
    if (dropped->len)
        gp_progress_warn(
            progress, "the template %s replaces your own %s%s", how->template_name, dropped->str,
            has_design && !how->keeps_design
                ? ": add " GP_OPTION("keep-design") " to take only its printer, size and margins"
                : "");
}

static void warn_of_own_words(const gp_progress *progress, const gp_template *stored,
                              const gp_template *job)
{
    const char *was = GP_SETTINGS(stored, gp_wording_settings)->language;
    const char *is = GP_SETTINGS(job, gp_wording_settings)->language;
    size_t length = strcspn(was, "-_");
    if (length == strcspn(is, "-_") && g_ascii_strncasecmp(was, is, length) == 0)
        return;
    g_autoptr(GString) kept = g_string_new("");
    const gp_section_settings *section;
    for (int i = 0; (section = GP_SECTION(job, gp_section_settings, i)); i++) {
        const gp_setting *title = gp_setting_of(job, &section->title);
        const char *heading = *section->title ? section->title : section->name;
        g_autofree char *item = g_strdup_printf("%s ('%s')", title->name, heading);
        if (heading[strspn(heading, G_CSET_DIGITS)] && gp_template_agrees(stored, title))
            add_to_list(kept, item);
    }
    const GPtrArray *settings = gp_template_settings(job);
    for (guint i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        bool is_words = (setting->key->is_prose && setting->key->type == GP_KEY_TEXT) ||
                        g_str_has_prefix(setting->name, "wording.") ||
                        g_str_equal(setting->name, "book.subtitle");
        if (is_words && setting->is_users && gp_template_agrees(stored, setting))
            add_to_list(kept, setting->name);
    }
    if (kept->len)
        gp_progress_warn(progress,
                         "the language is now %s, but your own words stay as they are: %s. Give "
                         "others with " GP_OPTION("set"),
                         is, kept->str);
}

char *gp_book_restyle(const gp_edition *edition, const gp_restyling *how,
                      const gp_progress *progress, gp_error *error)
{
    g_autoptr(gp_template) stored =
        gp_template_restore(&gp_book_template, edition->settings, edition->name, error);
    if (!stored)
        return NULL;
    g_autoptr(gp_template) job = !how->template_name ? gp_template_overlay(stored, NULL, error)
                                 : how->keeps_design
                                     ? move_design(stored, how->template_name, error)
                                     : gp_job_move(stored, how->template_name, error);
    if (!job || !gp_job_set(job, how->sets, error))
        return NULL;
    if (how->template_name)
        warn_of_dropped(progress, stored, job, how);
    warn_of_own_words(progress, stored, job);
    return gp_template_store(job);
}
