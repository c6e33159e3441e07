#include "publish/reprint.h"

#include "publish/edition.h"
#include "publish/staging.h"
#include "publish/week/numbers.h"

#include <string.h>

typedef struct reprinting {
    const char *name;
    const gp_reprint *how;
    bool is_numbered_afresh;
} reprinting;

/* "b" for "b" and for "b-2027-01-04". */
static char *name_without_date(const char *name)
{
    size_t length = strlen(name);
    bool has_date = length > GP_DATE_SIZE && name[length - GP_DATE_SIZE] == '-' &&
                    gp_day_of(name + length - GP_DATE_SIZE + 1);
    return g_strndup(name, has_date ? length - GP_DATE_SIZE : length);
}

/* Whether a feature is given a first number that it did not have. */
static bool has_new_numbers(const gp_schedule *before, const gp_schedule *after)
{
    for (unsigned i = 0; i < after->features->len; i++) {
        const gp_feature *feature = after->features->pdata[i];
        const gp_setting *setting =
            gp_setting_of(feature->template, &feature->settings->first_number);
        if (setting->is_given &&
            feature->settings->first_number !=
                gp_schedule_feature(before, feature->name)->settings->first_number)
            return true;
    }
    return false;
}

static bool has_sister_weeks(const GPtrArray *editions)
{
    for (unsigned i = 0; i < editions->len; i++)
        if (((const gp_edition *)editions->pdata[i])->role == GP_ROLE_SISTER)
            return true;
    return false;
}

/* Gives a week's reprint its publication, and says what of its new settings can have no effect. */
static bool place_week(gp_revision *revision, reprinting *job, const gp_edition *original,
                       gp_edition *wanted, gp_error *error)
{
    g_autoptr(gp_schedule) before = gp_schedule_restore(original, error);
    g_autoptr(gp_schedule) after = before ? gp_schedule_restore(wanted, error) : NULL;
    if (!after)
        return false;
    bool is_renumbered = has_new_numbers(before, after);
    bool is_renamed = !g_str_equal(before->settings->publication, after->settings->publication);
    if (!job->how->as) {
        if (is_renumbered || is_renamed)
            gp_progress_warn(revision->publisher->progress,
                             "%s keeps its publication and its numbers; for others, make a second "
                             "edition with " GP_OPTION("as"),
                             original->name);
        return true;
    }
    g_autofree char *sister =
        is_renamed ? g_strdup(after->settings->publication) : name_without_date(wanted->name);
    gp_edition_filter filter = {.publication = sister, .originals = true};
    g_autoptr(GPtrArray) own = gp_publisher_list(revision->publisher, &filter, error);
    if (!own)
        return false;
    if (!is_renamed && !is_renumbered && !has_sister_weeks(own))
        return true;
    job->is_numbered_afresh = is_renumbered || own->len;
    wanted->role = GP_ROLE_SISTER;
    g_free(wanted->publication);
    wanted->publication = g_steal_pointer(&sister);
    if (!is_renumbered && own->len) {
        /* The original's first number must not lift the sister's own. */
        static const char *const from_one[] = {"schedule.first_number=1", NULL};
        char *settings = gp_week_maker.restyle(wanted, NULL, from_one, error);
        g_free(wanted->settings);
        wanted->settings = settings;
    }
    if (job->is_numbered_afresh)
        g_array_set_size(wanted->vacancies, 0);
    return wanted->settings != NULL;
}

/* A plain reprint of a plain reprint follows the same original as that one. */
static void turn_into_second_edition(gp_edition *wanted, const char *name)
{
    if (!wanted->follows || wanted->role != GP_ROLE_PLAIN) {
        g_free(wanted->reprint_of);
        wanted->reprint_of = g_strdup(wanted->name);
        for (int i = 0; i < (int)wanted->slots->len; i++)
            *gp_edition_slot(wanted, i)->source = '\0';
        for (int i = 0; i < (int)wanted->vacancies->len; i++) {
            *gp_slot_at(wanted->vacancies, i)->source = '\0';
            gp_slot_at(wanted->vacancies, i)->is_alone = false;
        }
    }
    g_free(wanted->name);
    wanted->name = g_strdup(name);
    wanted->role = GP_ROLE_PLAIN;
    wanted->serial = 0;
    g_clear_pointer(&wanted->folder, g_free);
}

static bool number(gp_revision *revision, const reprinting *job, bool is_final, gp_error *error)
{
    gp_edition *draft = revision->drafts->pdata[0];
    if (draft->serial || !job->is_numbered_afresh)
        return true;
    g_autoptr(gp_schedule) schedule = gp_schedule_restore(draft, error);
    return schedule && gp_week_number(revision->publisher, schedule, draft, is_final, error);
}

static bool confirm_numbers(gp_revision *revision, void *job, gp_error *error)
{
    return number(revision, job, true, error);
}

static bool draft_reprint(gp_revision *revision, void *context, gp_error *error)
{
    reprinting *job = context;
    const gp_reprint *how = job->how;
    const gp_edition *original = gp_revision_read(revision, job->name, error);
    if (!original)
        return false;
    const gp_edition_maker *maker = gp_edition_maker_of(original);
    g_autoptr(gp_edition) wanted = gp_edition_copy(original);
    if (!maker)
        return gp_fail(error, "%s is imported history, which has no files", job->name);
    if (how->template_name || how->sets[0]) {
        g_free(wanted->settings);
        wanted->settings = maker->restyle(original, how->template_name, how->sets, error);
        if (!wanted->settings)
            return false;
    }
    if (how->as)
        turn_into_second_edition(wanted, how->as);
    if (wanted->kind == GP_EDITION_WEEK && !place_week(revision, job, original, wanted, error))
        return false;
    if (!how->as)
        return gp_revision_draft(revision, wanted, error) != NULL;
    return gp_edition_draft(revision, wanted, error) && number(revision, job, false, error);
}

bool gp_edition_reprint(const gp_publisher *publisher, const char *name, const gp_reprint *reprint,
                        gp_error *error)
{
    g_autoptr(gp_edition) edition = gp_edition_require(publisher->catalogue, name, error);
    if (!edition)
        return false;
    reprinting job = {name, reprint, false};
    gp_change change = {reprint->as ? reprint->as : name, draft_reprint, confirm_numbers, &job};
    if (!gp_change_make(publisher, &change, error))
        return false;
    gp_leftovers_settle(publisher, edition);
    return true;
}
