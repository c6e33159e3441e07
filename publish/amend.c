#include "publish/amend.h"

#include "base/rng.h"
#include "publish/choose.h"
#include "publish/edition.h"
#include "publish/request.h"
#include "publish/staging.h"

gp_edition *gp_edition_require(gp_catalogue *catalogue, const char *name, gp_error *error)
{
    gp_edition *edition = NULL;
    if (gp_edition_find(catalogue, name, &edition, error) && !edition)
        gp_error_set(
            error, GP_ERROR_NOT_FOUND,
            "there is no edition '%s' in %s: '" GP_ACTION("edition list") "' shows those there are",
            name, gp_catalogue_path(catalogue));
    return edition;
}

static bool refuse_history(const gp_edition *edition, gp_error *error)
{
    return gp_edition_maker_of(edition) ||
           gp_fail(error, "%s is imported history, which has no files", edition->name);
}

static GPtrArray *list_reprints(gp_catalogue *catalogue, const char *original, gp_error *error)
{
    g_autoptr(GPtrArray) reprints =
        gp_edition_list(catalogue, &(gp_edition_filter){.reprint_of = original}, error);
    if (!reprints)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < reprints->len; i++)
        g_ptr_array_add(names, g_strdup(((const gp_edition *)reprints->pdata[i])->name));
    return names;
}

/* The name of the edition that this one follows, or else its own. A reprint stands alone once its
 * original is withdrawn, even if another edition takes that name. */
static const char *find_leader(gp_catalogue *catalogue, const gp_edition *edition, gp_error *error)
{
    if (!edition->reprint_of)
        return edition->name;
    g_autoptr(GPtrArray) followers = list_reprints(catalogue, edition->reprint_of, error);
    if (!followers)
        return NULL;
    return g_ptr_array_find_with_equal_func(followers, edition->name, g_str_equal, NULL)
               ? edition->reprint_of
               : edition->name;
}

static bool refuse_reprint(const gp_edition *edition, gp_catalogue *catalogue, gp_error *error)
{
    const char *leader = find_leader(catalogue, edition, error);
    return leader && (leader == edition->name ||
                      gp_fail(error, "%s is a reprint: change %s, and this one follows",
                              edition->name, leader));
}

bool gp_amend_reprint(const gp_publisher *publisher, gp_edition *edition, const gp_reprint *reprint,
                      gp_error *error)
{
    if (!refuse_history(edition, error))
        return false;
    g_autofree char *settings = reprint->template_name || reprint->sets[0]
                                    ? gp_edition_maker_of(edition)->restyle(
                                          edition, reprint->template_name, reprint->sets, error)
                                    : g_strdup(edition->settings);
    if (!settings)
        return false;
    if (!reprint->as)
        return gp_edition_write(publisher, edition, settings, error);
    const char *leader = find_leader(publisher->catalogue, edition, error);
    if (!leader)
        return false;
    g_autoptr(gp_edition) draft = gp_edition_copy(edition, reprint->as);
    g_free(draft->settings);
    draft->settings = g_steal_pointer(&settings);
    draft->reprint_of = g_strdup(leader);
    return gp_edition_publish_reprint(publisher, draft, error);
}

/* An editor knows the date of a puzzle better than the name of its week. */
static void point_to_week(gp_catalogue *catalogue, const gp_edition *edition, const char *slot,
                          gp_error *error)
{
    g_autofree char *date = g_strndup(slot, GP_DATE_SIZE - 1);
    gp_edition_filter filter = {
        .publication = edition->publication, .since = date, .until = date, .originals = true};
    g_autoptr(GPtrArray) weeks =
        edition->publication && *date ? gp_edition_list(catalogue, &filter, &(gp_error){0}) : NULL;
    for (unsigned i = 0; weeks && i < weeks->len; i++) {
        const gp_edition *week = weeks->pdata[i];
        if (week->kind == GP_EDITION_WEEK && !g_str_equal(week->name, edition->name))
            gp_error_set(error, GP_ERROR_NOT_FOUND, "%s; that date is in %s", error->message,
                         week->name);
    }
}

static int find_slot(gp_catalogue *catalogue, const gp_edition *edition, const char *name,
                     gp_error *error)
{
    int count = (int)edition->slots->len;
    for (int i = 0; i < count; i++)
        if (g_str_equal(gp_edition_slot(edition, i)->name, name))
            return i;
    gp_error_set(error, GP_ERROR_NOT_FOUND, "%s has no slot '%s'", edition->name, name);
    if (count)
        gp_error_set(error, GP_ERROR_NOT_FOUND, "%s: its slots run from %s to %s", error->message,
                     gp_edition_slot(edition, 0)->name, gp_edition_slot(edition, count - 1)->name);
    point_to_week(catalogue, edition, name, error);
    return -1;
}

static int minutes_at(const gp_edition *edition, int index)
{
    bool exists = index >= 0 && index < (int)edition->slots->len;
    return exists ? gp_edition_slot(edition, index)->record.difficulty.minutes : GP_UNMEASURED;
}

/* Keeps the slot between its neighbours, on each side where the edition rises. The puzzles of a
 * long section lie so close that they get some slack. */
static void keep_rising(const gp_edition *edition, int index, gp_order *order)
{
    int before = minutes_at(edition, index - 1), own = minutes_at(edition, index);
    int after = minutes_at(edition, index + 1), slack = edition->kind == GP_EDITION_BOOK;
    if (before > 0 && before < own + slack)
        order->above_minutes = before - slack;
    if (after + slack > own)
        order->below_minutes = after + slack;
}

static bool choose_replacement(const gp_publisher *publisher, gp_edition *edition, int index,
                               const gp_record *with, gp_error *error)
{
    gp_slot *slot = gp_edition_slot(edition, index);
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof *with);
    gp_order order = {.count = 1};
    if (with)
        order.given = g_array_append_vals(given, with, 1);
    else if (!gp_request_another(slot, &order, error))
        return false;
    keep_rising(edition, index, &order);
    uint64_t salt = gp_hash(slot->record.keys.id, GP_ID_SIZE);
    g_autoptr(GArray) records = gp_choose(publisher, &order, 1, salt, error);
    if (!records)
        return false;
    slot->record = g_array_index(records, gp_record, 0);
    int minutes = slot->record.difficulty.minutes;
    if (minutes > 0 &&
        (minutes <= order.above_minutes || (order.below_minutes && minutes >= order.below_minutes)))
        gp_progress_notice(publisher->progress,
                           "With this puzzle, of %d.%02d minutes, %s no longer rises at %s.",
                           minutes / 100, minutes % 100, edition->name, slot->name);
    return true;
}

typedef struct {
    GPtrArray *slots;        /* the names of those to change */
    const gp_record *record; /* what takes their place; NULL to withdraw them */
    bool never_printed;
} change;

static void record_in(const gp_publisher *publisher, const char *name, bool is_reprint,
                      const change *c)
{
    gp_error repeated_at_the_end;
    for (unsigned i = 0; i < c->slots->len; i++) {
        if (c->record)
            gp_edition_swap(publisher->catalogue, name, c->slots->pdata[i], c->record,
                            publisher->allow_repeats || is_reprint, c->never_printed,
                            &repeated_at_the_end);
        else
            gp_edition_withdraw(publisher->catalogue, name, c->slots->pdata[i], c->never_printed,
                                &repeated_at_the_end);
    }
}

/* The edition and its reprints change together or not at all. `reprints` may be NULL. */
static bool record_change(const gp_publisher *publisher, const char *name,
                          const GPtrArray *reprints, const change *c, gp_error *error)
{
    gp_catalogue_begin(publisher->catalogue);
    record_in(publisher, name, false, c);
    for (unsigned i = 0; reprints && i < reprints->len; i++)
        record_in(publisher, reprints->pdata[i], true, c);
    return gp_catalogue_end(publisher->catalogue, error);
}

/* `edition` already holds the change, which the catalogue gets only once it has rendered. */
static bool apply(const gp_publisher *publisher, gp_edition *edition, const change *c,
                  gp_error *error)
{
    g_auto(gp_staging) staging = {0};
    if (!gp_staging_open(&staging, publisher, edition, error) ||
        !gp_staging_render(&staging, edition, error))
        return false;
    g_autoptr(GPtrArray) reprints = list_reprints(publisher->catalogue, edition->name, error);
    g_autoptr(GPtrArray) dependents =
        reprints ? gp_edition_unsettle_dependents(publisher->catalogue, edition, error) : NULL;
    return dependents && record_change(publisher, edition->name, reprints, c, error) &&
           gp_staging_commit(&staging, edition, error) &&
           gp_editions_rewrite(publisher, reprints, error) &&
           gp_editions_rewrite(publisher, dependents, error);
}

bool gp_amend_swap(const gp_publisher *publisher, gp_edition *edition, const char *slot,
                   const gp_record *with, bool never_printed, gp_error *error)
{
    int index = find_slot(publisher->catalogue, edition, slot, error);
    if (index < 0 || !refuse_history(edition, error) ||
        !refuse_reprint(edition, publisher->catalogue, error) ||
        !choose_replacement(publisher, edition, index, with, error))
        return false;
    g_autoptr(GPtrArray) slots = g_ptr_array_new();
    g_ptr_array_add(slots, (char *)slot);
    return apply(publisher, edition,
                 &(change){slots, &gp_edition_slot(edition, index)->record, never_printed}, error);
}

static bool withdraw_whole(const gp_publisher *publisher, gp_edition *edition, bool never_printed,
                           gp_error *error)
{
    g_auto(gp_staging) staging = {0};
    if (gp_edition_maker_of(edition) && !gp_staging_open(&staging, publisher, edition, error))
        return false;
    g_autoptr(GPtrArray) reprints = list_reprints(publisher->catalogue, edition->name, error);
    for (unsigned i = 0; reprints && i < reprints->len; i++)
        gp_progress_notice(publisher->progress,
                           "The reprint %s stays, and keeps the puzzles until it is withdrawn too.",
                           (const char *)reprints->pdata[i]);
    g_autoptr(GPtrArray) dependents =
        reprints ? gp_edition_unsettle_dependents(publisher->catalogue, edition, error) : NULL;
    return dependents &&
           gp_edition_withdraw(publisher->catalogue, edition->name, NULL, never_printed, error) &&
           (!staging.folder || gp_folder_remove(staging.folder, error)) &&
           gp_editions_rewrite(publisher, dependents, error);
}

bool gp_amend_withdraw(const gp_publisher *publisher, gp_edition *edition, const char *slot,
                       bool never_printed, gp_error *error)
{
    if (!slot)
        return withdraw_whole(publisher, edition, never_printed, error);
    if (edition->kind == GP_EDITION_BOOK)
        return gp_fail(error, "a book's puzzles are numbered without gaps: swap %s instead", slot);
    if (!refuse_reprint(edition, publisher->catalogue, error))
        return false;

    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(g_free);
    for (int i = (int)edition->slots->len - 1; i >= 0; i--) {
        const gp_slot *held = gp_edition_slot(edition, i);
        if (g_str_equal(held->name, slot) || (*slot && g_str_equal(held->date, slot))) {
            g_ptr_array_add(slots, g_strdup(held->name));
            g_array_remove_index(edition->slots, i);
        }
    }
    if (!slots->len)
        return find_slot(publisher->catalogue, edition, slot, error) >= 0;
    change withdrawal = {.slots = slots, .never_printed = never_printed};
    if (!gp_edition_maker_of(edition))
        return record_change(publisher, edition->name, NULL, &withdrawal, error);
    if (!edition->slots->len)
        return gp_fail(error, "%s is all that %s holds: withdraw the edition, with no SLOT", slot,
                       edition->name);
    return apply(publisher, edition, &withdrawal, error);
}
