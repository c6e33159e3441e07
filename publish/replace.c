#include "publish/replace.h"

#include "base/rng.h"
#include "publish/book/steering.h"
#include "publish/choose.h"
#include "publish/request.h"

/* Of the feature's nearest puzzle in one direction. */
static int minutes_beside(const gp_edition *edition, const gp_slot *slot, int step)
{
    int index = (int)(slot - gp_edition_slot(edition, 0)) + step;
    for (; index >= 0 && index < (int)edition->slots->len; index += step)
        if (g_str_equal(gp_edition_slot(edition, index)->feature, slot->feature))
            return gp_edition_slot(edition, index)->record.difficulty.minutes;
    return GP_UNMEASURED;
}

/* Keeps the slot between its neighbours, on each side where the edition rises. The puzzles of a
 * long section lie so close that they get some slack. */
static void keep_rising(const gp_edition *edition, const gp_slot *slot, gp_order *order)
{
    int before = minutes_beside(edition, slot, -1), own = slot->record.difficulty.minutes;
    int after = minutes_beside(edition, slot, 1), slack = edition->kind == GP_EDITION_BOOK;
    if (before > 0 && before < own + slack)
        order->above_minutes = before - slack;
    if (after + slack > own)
        order->below_minutes = after + slack;
}

bool gp_slot_replace(const gp_revision *revision, const gp_edition *edition, gp_slot *slot,
                     const gp_record *with, gp_error *error)
{
    const gp_publisher *publisher = revision->publisher;
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof *with);
    gp_order order = {.count = 1};
    if (with)
        order.given = g_array_append_vals(given, with, 1);
    else if (!gp_request_another(slot, &order, error))
        return false;
    keep_rising(edition, slot, &order);
    if (edition->kind == GP_EDITION_BOOK) {
        g_autoptr(gp_template) job =
            gp_template_restore(&gp_book_template, edition->settings, edition->name, error);
        if (!job)
            return false;
        gp_book_steer(job, &order);
    }
    uint64_t salt = gp_hash(slot->record.keys.id, GP_ID_SIZE) + revision->attempt;
    g_autoptr(GArray) records = gp_choose(publisher, &order, 1, salt, error);
    if (!records)
        return false;
    gp_request_replace(slot, &g_array_index(records, gp_record, 0));
    slot->may_share_solution = order.reuses_solutions;
    int minutes = slot->record.difficulty.minutes;
    if (minutes > 0 &&
        (minutes <= order.above_minutes || (order.below_minutes && minutes >= order.below_minutes)))
        gp_progress_notice(publisher->progress,
                           "With this puzzle, of %d.%02d minutes, %s no longer rises at %s.",
                           minutes / 100, minutes % 100, edition->name, slot->name);
    return true;
}
