/* Reserving an edition's puzzles, and changing them afterwards. */
#include "db/ledger.h"

/* Fails the transaction, naming the edition, if a week of the publication has any of its dates. */
static bool overlaps(gp_catalogue *catalogue, const gp_edition *edition)
{
    if (edition->kind != GP_EDITION_WEEK || edition->reprint_of)
        return false;
    g_autofree char *other = gp_ledger_overlap(catalogue, edition);
    if (other)
        gp_sql_fail(catalogue,
                    "%s would overlap %s; start on another date, or withdraw that edition first",
                    edition->name, other);
    return other != NULL;
}

/* Returns false if the solution was taken, which fails the transaction. */
static bool fill(gp_catalogue *catalogue, int64_t edition, int64_t position, const gp_slot *slot,
                 const char *source, bool allow_repeats)
{
    gp_addition outcome;
    int64_t puzzle = gp_store_put(catalogue, &slot->record, source, &outcome);
    if (gp_ledger_enter(catalogue, edition, position, slot, puzzle) || allow_repeats ||
        !gp_sql_ok(catalogue))
        return true;
    g_autofree char *place = gp_ledger_place(catalogue, slot->record.keys.solution_key);
    gp_sql_fail(catalogue,
                "slot %s: the solution of puzzle %s is already published in %s; choose another "
                "puzzle",
                slot->name, slot->record.keys.id, place);
    return false;
}

/* `obstacle` is what failed the transaction, or GP_RESERVED if nothing was in the way. */
static gp_reservation conclude(gp_catalogue *catalogue, gp_reservation obstacle, gp_error *error)
{
    bool committed = gp_sql_end(catalogue, error);
    return obstacle != GP_RESERVED || committed ? obstacle : GP_RESERVE_FAILED;
}

gp_reservation gp_edition_reserve(gp_catalogue *catalogue, const gp_edition *edition,
                                  bool allow_repeats, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    if (gp_ledger_find_edition(catalogue, edition->name)) {
        gp_sql_fail(catalogue, "there is already an edition called '%s'; choose another name",
                    edition->name);
        return conclude(catalogue, GP_RESERVE_NAME_EXISTS, error);
    }
    if (overlaps(catalogue, edition))
        return conclude(catalogue, GP_RESERVE_DATES_OVERLAP, error);
    int64_t original =
        edition->reprint_of ? gp_ledger_need_edition(catalogue, edition->reprint_of) : 0;
    int64_t serial = gp_ledger_add_edition(catalogue, edition, original);
    for (unsigned i = 0; i < edition->slots->len && gp_sql_ok(catalogue); i++)
        if (!fill(catalogue, serial, i + 1, gp_edition_slot(edition, i), edition->name,
                  allow_repeats || original))
            return conclude(catalogue, GP_RESERVE_SOLUTION_TAKEN, error);
    return conclude(catalogue, GP_RESERVED, error);
}

bool gp_edition_update(gp_catalogue *catalogue, const gp_edition *edition, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t serial = gp_ledger_need_edition(catalogue, edition->name);
    gp_sql_run(
        catalogue,
        "UPDATE edition SET settings = ?, formats = ?, folder = ?, finished = ? WHERE serial = ?",
        gp_sql_text(edition->settings), gp_sql_text(edition->formats), gp_sql_text(edition->folder),
        gp_sql_integer(edition->finished), gp_sql_integer(serial));
    return gp_sql_end(catalogue, error);
}

/* The serial number of the appearance in a slot. Its edition's files are now out of date. */
static int64_t disturb_slot(gp_catalogue *catalogue, int64_t edition, const char *name,
                            const char *slot)
{
    int64_t appearance = gp_sql_number(
        catalogue,
        "SELECT serial FROM appearance WHERE edition = ? AND slot = ? AND withdrawn IS NULL",
        gp_sql_integer(edition), gp_sql_text(slot));
    if (!appearance)
        gp_sql_fail(catalogue, "%s has no slot '%s'; `" GP_ACTION("edition show") " %s` lists them",
                    name, slot, name);
    gp_sql_run(catalogue, "UPDATE edition SET finished = 0 WHERE serial = ? AND kind <> 'history'",
               gp_sql_integer(edition));
    return appearance;
}

gp_reservation gp_edition_swap(gp_catalogue *catalogue, const char *name, const char *slot,
                               const gp_record *record, bool allow_repeats, bool never_printed,
                               gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t edition = gp_ledger_need_edition(catalogue, name);
    int64_t old = disturb_slot(catalogue, edition, name, slot);
    int64_t position = gp_sql_number(catalogue, "SELECT position FROM appearance WHERE serial = ?",
                                     gp_sql_integer(old));
    gp_slot replacement;
    if (!gp_ledger_read_appearance(catalogue, old, &replacement))
        return conclude(catalogue, GP_RESERVED, error);
    gp_ledger_strike(catalogue, old, never_printed);
    replacement.record = *record;
    bool was_free = fill(catalogue, edition, position, &replacement, name, allow_repeats);
    return conclude(catalogue, was_free ? GP_RESERVED : GP_RESERVE_SOLUTION_TAKEN, error);
}

bool gp_edition_withdraw(gp_catalogue *catalogue, const char *name, const char *slot,
                         bool never_printed, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t edition = gp_ledger_need_edition(catalogue, name);
    if (slot) {
        gp_ledger_strike(catalogue, disturb_slot(catalogue, edition, name, slot), never_printed);
        return gp_sql_end(catalogue, error);
    }
    /* What was withdrawn earlier was said then to have perhaps gone out, and stays retired. */
    for (int64_t appearance;
         (appearance = gp_sql_number(catalogue,
                                     "SELECT serial FROM appearance INDEXED BY appearance_by_slot"
                                     " WHERE edition = ? AND withdrawn IS NULL",
                                     gp_sql_integer(edition)));)
        gp_ledger_strike(catalogue, appearance, never_printed);
    /* The row stays, so that its reprints are still known for reprints. */
    gp_sql_run(catalogue, "UPDATE edition SET withdrawn = " GP_SQL_NOW " WHERE serial = ?",
               gp_sql_integer(edition));
    return gp_sql_end(catalogue, error);
}
