#include "publish/week/sister.h"

#include "publish/week/schedule.h"

#include <string.h>

/* "b" for "b" and for "b-2027-01-04". */
static char *name_without_date(const char *name)
{
    size_t length = strlen(name);
    bool has_date = length > GP_DATE_SIZE && name[length - GP_DATE_SIZE] == '-' &&
                    gp_day_of(name + length - GP_DATE_SIZE + 1);
    return g_strndup(name, has_date ? length - GP_DATE_SIZE : length);
}

static bool is_among(const char *const *sets, const char *key)
{
    for (; *sets; sets++)
        if (g_ascii_strncasecmp(*sets, key, strlen(key)) == 0)
            return true;
    return false;
}

/* Adds to `inherited` each first number that is only the original's. Returns whether there is any
 * other. */
static bool sort_first_numbers(const gp_template *before, const gp_template *after,
                               const char *const *sets, GPtrArray *inherited)
{
    bool has_own = false;
    const GPtrArray *settings = gp_template_settings(after);
    for (unsigned i = 0; i < settings->len; i++) {
        gp_setting *setting = settings->pdata[i];
        if (!g_str_has_suffix(setting->name, ".first_number") || !*setting->value)
            continue;
        if (is_among(sets, setting->name) ||
            (setting->is_users && !gp_template_agrees(before, setting)))
            has_own = true;
        else
            g_ptr_array_add(inherited, setting);
    }
    return has_own;
}

/* They would hide the sister's own first number, or lift the numbers that it has reached. */
static bool drop_first_numbers(gp_template *template, const GPtrArray *inherited,
                               gp_edition *wanted, gp_error *error)
{
    for (unsigned i = 0; i < inherited->len; i++) {
        const gp_setting *setting = inherited->pdata[i];
        const char *initial = setting->key->initial;
        if (!gp_template_put(template, setting->name, initial ? initial : "", wanted->name, error))
            return false;
    }
    g_free(wanted->settings);
    wanted->settings = gp_template_store(template);
    return true;
}

static bool has_sister_weeks(const GPtrArray *editions)
{
    for (unsigned i = 0; i < editions->len; i++)
        if (((const gp_edition *)editions->pdata[i])->role == GP_ROLE_SISTER)
            return true;
    return false;
}

bool gp_sister_place(const gp_publisher *publisher, const gp_edition *original,
                     const char *const *sets, gp_edition *wanted, bool *needs_numbers,
                     gp_error *error)
{
    *needs_numbers = false;
    g_autoptr(gp_schedule) before = gp_schedule_restore(original, error);
    g_autoptr(gp_schedule) after = before ? gp_schedule_restore(wanted, error) : NULL;
    if (!after)
        return false;
    g_autoptr(GPtrArray) inherited = g_ptr_array_new();
    bool is_renumbered = sort_first_numbers(before->source, after->source, sets, inherited);
    bool is_renamed = !g_str_equal(before->settings->publication, after->settings->publication);
    if (g_str_equal(original->name, wanted->name)) {
        if (is_renumbered || is_renamed)
            gp_progress_warn(publisher->progress,
                             "%s keeps its publication and its numbers; for others, make a second "
                             "edition with " GP_OPTION("as"),
                             original->name);
        return true;
    }
    g_autofree char *sister =
        is_renamed ? g_strdup(after->settings->publication) : name_without_date(wanted->name);
    gp_edition_filter filter = {.publication = sister, .originals = true};
    g_autoptr(GPtrArray) own = gp_publisher_list(publisher, &filter, error);
    if (!own)
        return false;
    if (!is_renamed && !is_renumbered && !has_sister_weeks(own))
        return true;
    wanted->role = GP_ROLE_SISTER;
    g_free(wanted->publication);
    wanted->publication = g_steal_pointer(&sister);
    *needs_numbers = is_renumbered || own->len;
    if (!*needs_numbers)
        return true;
    g_array_set_size(wanted->vacancies, 0);
    return drop_first_numbers(after->source, inherited, wanted, error);
}
