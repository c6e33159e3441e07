#include "publish/amend.h"

#include "db/history.h"
#include "publish/followers.h"
#include "publish/replace.h"
#include "publish/slots.h"
#include "publish/staging.h"
#include "publish/week/schedule.h"

#include <string.h>

/* What each kind of amendment works with. */
typedef struct amending {
    gp_revision *revision;
    const gp_amendment *asked;
    gp_catalogue *catalogue;
    gp_edition *draft;
} amending;

static gp_day today_of(const amending *work)
{
    if (work->asked->today || work->draft->kind != GP_EDITION_WEEK)
        return work->asked->today;
    g_autoptr(gp_schedule) schedule = gp_schedule_restore(work->draft, &(gp_error){0});
    return gp_day_today(schedule ? schedule->settings->time_zone : "");
}

/* Returns whether the first of the slots has had its day, and then warns. */
static bool warn_if_past(const amending *work, const gp_slot *slot)
{
    gp_day day = gp_day_of(slot->date), today = today_of(work);
    bool is_past = day && day <= today;
    if (is_past && !work->revision->attempt)
        gp_progress_warn(work->revision->publisher->progress,
                         "%s %s, so readers may have had its puzzle already", slot->date,
                         day == today ? "is today" : "has passed");
    return is_past;
}

static bool refuse_follower(const gp_edition *edition, gp_error *error)
{
    return !edition->follows || gp_fail(error, "%s is a reprint: change %s, and this one follows",
                                        edition->name, edition->reprint_of);
}

/* A client or a sister has its own days, though not its own puzzles. */
static bool check_own_days(const gp_edition *edition, const char *slot, gp_error *error)
{
    if (edition->kind == GP_EDITION_BOOK)
        return gp_fail(error, "a book's puzzles are numbered without gaps: swap %s instead", slot);
    return gp_edition_is_own(edition) || refuse_follower(edition, error);
}

static bool swap(const amending *work, gp_error *error)
{
    const gp_amendment *asked = work->asked;
    g_autoptr(GPtrArray) slots = gp_slots_need(work->catalogue, work->draft, asked->slot, error);
    if (!slots || !refuse_follower(work->draft, error))
        return false;
    gp_slot *slot = slots->pdata[0];
    if (slots->len > 1)
        return gp_fail(error, "%s has %u puzzles on %s: name one, such as %s", work->draft->name,
                       slots->len, asked->slot, slot->name);
    warn_if_past(work, slot);
    return gp_slot_replace(work->revision, work->draft, slot, asked->with, error);
}

static bool withdraw_whole(const amending *work, gp_error *error)
{
    gp_edition *draft = work->draft;
    g_autoptr(GPtrArray) reprints =
        gp_edition_list(work->catalogue, &(gp_edition_filter){.reprint_of = draft->name}, error);
    for (unsigned i = 0; reprints && i < reprints->len; i++) {
        const gp_edition *reprint = reprints->pdata[i];
        if (reprint->role != GP_ROLE_CLIENT)
            gp_progress_notice(
                work->revision->publisher->progress,
                "The reprint %s stays, and keeps the puzzles until it is withdrawn too.",
                reprint->name);
    }
    if (draft->slots->len)
        warn_if_past(work, gp_edition_slot(draft, 0));
    draft->is_withdrawn = true;
    return reprints != NULL;
}

static bool withdraw(const amending *work, gp_error *error)
{
    gp_edition *draft = work->draft;
    const char *name = work->asked->slot;
    if (!name)
        return withdraw_whole(work, error);
    if (!check_own_days(draft, name, error))
        return false;
    g_autoptr(GPtrArray) slots = gp_slots_need(work->catalogue, draft, name, error);
    if (!slots)
        return false;
    if (slots->len == draft->slots->len && !draft->follows)
        return gp_fail(error, "%s is all that %s holds: withdraw the edition, with no SLOT", name,
                       draft->name);
    warn_if_past(work, slots->pdata[0]);
    for (int i = (int)slots->len - 1; i >= 0; i--)
        gp_slot_move(slots->pdata[i], draft->slots, draft->vacancies)->is_alone = draft->follows;
    return true;
}

static bool take_from_original(const amending *work, gp_slot *slot, gp_error *error)
{
    const gp_edition *original = gp_revision_read(work->revision, work->draft->reprint_of, error);
    if (!original)
        return false;
    const gp_slot *source = gp_slot_find(original->slots, gp_slot_source(slot));
    if (!source)
        return gp_fail(error, "%s is withdrawn in %s: restore it there", gp_slot_source(slot),
                       original->name);
    slot->record = source->record;
    memcpy(slot->target, source->target, sizeof slot->target);
    return true;
}

/* A puzzle that went back to stock may have been printed elsewhere since. */
static bool take_back(const amending *work, gp_slot *slot, gp_error *error)
{
    gp_standing standing;
    if (!gp_record_learn(&slot->record, GP_FACT_ALL))
        return gp_fail(error, "the catalogue's puzzle for %s is damaged", slot->name);
    if (!gp_catalogue_solution_standing(work->catalogue, slot->record.keys.solution_key, &standing,
                                        error))
        return false;
    if (slot->is_retired || standing != GP_STANDING_PUBLISHED)
        return true;
    gp_progress_notice(work->revision->publisher->progress,
                       "The puzzle that %s had has been published since, so it gets another.",
                       slot->name);
    return gp_slot_replace(work->revision, work->draft, slot, NULL, error);
}

static bool restore(const amending *work, gp_error *error)
{
    gp_edition *draft = work->draft;
    const char *name = work->asked->slot;
    if (!check_own_days(draft, name, error))
        return false;
    g_autoptr(GPtrArray) vacancies = gp_slots_named(draft->vacancies, name);
    if (!vacancies->len)
        return gp_fail_as(error, GP_ERROR_NOT_FOUND, "%s has no withdrawn slot '%s'", draft->name,
                          name);
    warn_if_past(work, vacancies->pdata[0]);
    for (int i = (int)vacancies->len - 1; i >= 0; i--) {
        gp_slot *slot = gp_slot_move(vacancies->pdata[i], draft->vacancies, draft->slots);
        if (!(draft->follows ? take_from_original : take_back)(work, slot, error))
            return false;
    }
    return true;
}

static gp_edition *draft_other_week(const amending *work, gp_error *error)
{
    g_autofree char *name =
        gp_slot_other_week(work->catalogue, work->draft, work->asked->other_slot);
    if (!name)
        return work->draft;
    const gp_edition *week = gp_revision_read(work->revision, name, error);
    return week && refuse_follower(week, error) ? gp_revision_draft(work->revision, week, error)
                                                : NULL;
}

static bool check_alike(const gp_amendment *asked, const GPtrArray *these, const GPtrArray *those,
                        gp_error *error)
{
    bool is_alike = these->len == those->len;
    for (unsigned i = 0; is_alike && i < these->len; i++) {
        const gp_slot *a = these->pdata[i], *b = those->pdata[i];
        if (a == b)
            return gp_fail_usage(error, "name two different slots");
        is_alike = g_str_equal(a->feature, b->feature);
    }
    return is_alike || gp_fail(error,
                               "%s and %s do not have the same features and number of puzzles: "
                               "name two slots of one feature",
                               asked->slot, asked->other_slot);
}

static bool exchange(const amending *work, gp_error *error)
{
    const gp_amendment *asked = work->asked;
    if (work->draft->kind == GP_EDITION_BOOK)
        return gp_fail(error, "a book's puzzles go by difficulty: swap %s instead", asked->slot);
    if (!refuse_follower(work->draft, error))
        return false;
    g_autoptr(GPtrArray) these = gp_slots_need(work->catalogue, work->draft, asked->slot, error);
    const gp_edition *other = these ? draft_other_week(work, error) : NULL;
    g_autoptr(GPtrArray) those =
        other ? gp_slots_need(work->catalogue, other, asked->other_slot, error) : NULL;
    if (!those || !check_alike(asked, these, those, error))
        return false;
    int past = warn_if_past(work, these->pdata[0]);
    past += warn_if_past(work, those->pdata[0]);
    /* Both puzzles stay in the ledger. Only a day that has gone keeps a record of what it had. */
    work->revision->allow_repeats = true;
    work->revision->never_printed = !past;
    for (unsigned i = 0; i < these->len; i++) {
        gp_slot *a = these->pdata[i], *b = those->pdata[i], held = *a;
        a->record = b->record;
        memcpy(a->target, b->target, sizeof a->target);
        b->record = held.record;
        memcpy(b->target, held.target, sizeof b->target);
    }
    return true;
}

static bool draft_amendment(gp_revision *revision, void *context, gp_error *error)
{
    static bool (*const kinds[])(const amending *, gp_error *) = {
        [GP_AMEND_SWAP] = swap,
        [GP_AMEND_WITHDRAW] = withdraw,
        [GP_AMEND_EXCHANGE] = exchange,
        [GP_AMEND_RESTORE] = restore,
    };
    const gp_amendment *asked = context;
    const gp_edition *edition = gp_revision_read(revision, asked->edition, error);
    amending work = {revision, asked, revision->publisher->catalogue,
                     edition ? gp_revision_draft(revision, edition, error) : NULL};
    revision->never_printed = asked->never_printed;
    return work.draft && kinds[asked->kind](&work, error);
}

/* Whether a withdrawal of the whole edition was cut short. If so, finishes it. */
static bool resume_withdrawal(const gp_publisher *publisher, const char *name, bool *is_resumed,
                              gp_error *error)
{
    gp_edition_filter filter = {.name = name, .unfinished = true};
    g_autoptr(GPtrArray) editions = gp_edition_list(publisher->catalogue, &filter, error);
    *is_resumed = editions && editions->len;
    if (!*is_resumed)
        return editions != NULL;
    if (!gp_editions_settle(publisher, editions, error))
        return false;
    gp_leftovers_settle(publisher, editions->pdata[0]);
    return true;
}

/* Whether the catalogue has the amendment already, as it does after a run that was cut short. */
static bool is_recorded(const gp_edition *edition, const gp_amendment *amendment)
{
    if (!amendment->slot || amendment->kind == GP_AMEND_SWAP ||
        amendment->kind == GP_AMEND_EXCHANGE)
        return false;
    g_autoptr(GPtrArray) standing = gp_slots_named(edition->slots, amendment->slot);
    g_autoptr(GPtrArray) vacant = gp_slots_named(edition->vacancies, amendment->slot);
    return amendment->kind == GP_AMEND_WITHDRAW ? vacant->len && !standing->len
                                                : standing->len && !vacant->len;
}

bool gp_amend(const gp_publisher *publisher, const gp_amendment *amendment, gp_error *error)
{
    bool is_withdrawal = amendment->kind == GP_AMEND_WITHDRAW;
    g_autoptr(gp_edition) edition = NULL;
    if (!gp_edition_find(publisher->catalogue, amendment->edition, &edition, error))
        return false;
    if (!edition && is_withdrawal && !amendment->slot) {
        bool is_resumed;
        if (!resume_withdrawal(publisher, amendment->edition, &is_resumed, error))
            return false;
        if (is_resumed)
            return true;
    }
    if (!edition &&
        !(edition = gp_edition_require(publisher->catalogue, amendment->edition, error)))
        return false;
    if (edition->kind == GP_EDITION_HISTORY && !is_withdrawal)
        return gp_fail(error, "%s is imported history, which has no files", edition->name);
    if (is_recorded(edition, amendment) && gp_leftovers_settle(publisher, edition))
        return true;
    /* The change reads them again, and a large book's take megabytes. */
    g_array_unref(edition->slots);
    edition->slots = g_array_new(false, true, sizeof(gp_slot));
    gp_change change = {edition->name, draft_amendment, .context = (void *)amendment};
    bool is_done = edition->kind == GP_EDITION_HISTORY
                       ? gp_history_withdraw(publisher->catalogue, edition->name, amendment->slot,
                                             amendment->never_printed, error)
                       : gp_change_make(publisher, &change, error);
    if (is_done)
        gp_leftovers_settle(publisher, edition);
    return is_done;
}

GPtrArray *gp_amend_foresee(const gp_publisher *publisher, const gp_amendment *amendment,
                            gp_error *error)
{
    gp_change change = {amendment->edition, draft_amendment, .context = (void *)amendment};
    return gp_change_foresee(publisher, &change, error);
}
