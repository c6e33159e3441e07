#include "publish/reprint.h"

#include "publish/edition.h"
#include "publish/staging.h"
#include "publish/week/numbers.h"
#include "publish/week/sister.h"

typedef struct reprinting {
    const char *name;
    const gp_reprint *how;
    bool is_numbered_afresh;
} reprinting;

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
        gp_restyling restyling = {how->template_name, how->sets, how->keeps_design};
        g_free(wanted->settings);
        wanted->settings =
            maker->restyle(original, &restyling, revision->publisher->progress, error);
        if (!wanted->settings)
            return false;
    }
    if (how->as)
        turn_into_second_edition(wanted, how->as);
    if (wanted->kind == GP_EDITION_WEEK &&
        !gp_sister_place(revision->publisher, original, how->sets, wanted, &job->is_numbered_afresh,
                         error))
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
    if (reprint->keeps_design && (edition->kind != GP_EDITION_BOOK || !reprint->template_name))
        return gp_fail_usage(
            error,
            GP_OPTION("keep-design") " is for a book that is given a " GP_OPTION("template"));
    reprinting job = {name, reprint, false};
    gp_change change = {reprint->as ? reprint->as : name, draft_reprint, confirm_numbers, &job};
    if (!gp_change_make(publisher, &change, error))
        return false;
    gp_leftovers_settle(publisher, edition);
    return true;
}
