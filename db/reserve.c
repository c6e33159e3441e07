#include "db/reserve.h"

#include "db/ledger.h"

/* Returns false if the solution was taken, which fails the transaction. */
static bool fill(gp_catalogue *catalogue, int64_t serial, const gp_edition *edition,
                 const gp_slot *slot, bool allow_repeats)
{
    gp_addition outcome;
    int64_t puzzle = gp_store_put(catalogue, &slot->record, edition->name, &outcome);
    bool may_repeat = allow_repeats || g_str_has_prefix(slot->target, GP_REPRINTED) ||
                      (slot->may_share_solution &&
                       !gp_sql_number(catalogue, "SELECT 1 FROM appearance WHERE puzzle = ?",
                                      gp_sql_integer(puzzle)));
    bool is_new = gp_ledger_enter(catalogue, serial, slot, puzzle, 0);
    if (is_new || may_repeat || !gp_sql_ok(catalogue))
        return true;
    g_autofree char *place = gp_ledger_place(catalogue, slot->record.keys.solution_key);
    gp_sql_fail_as(catalogue, GP_ERROR_CONFLICT,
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
        gp_sql_fail_as(catalogue, GP_ERROR_CONFLICT,
                       "there is already an edition called '%s'; choose another name",
                       edition->name);
        return conclude(catalogue, GP_RESERVE_NAME_EXISTS, error);
    }
    g_autofree char *other = gp_ledger_overlap(catalogue, edition);
    if (other) {
        gp_sql_fail_as(catalogue, GP_ERROR_CONFLICT,
                       "%s would overlap %s; start on another date, or withdraw that edition first",
                       edition->name, other);
        return conclude(catalogue, GP_RESERVE_DATES_OVERLAP, error);
    }
    int64_t original =
        edition->reprint_of ? gp_ledger_need_edition(catalogue, edition->reprint_of) : 0;
    int64_t serial = gp_ledger_add_edition(catalogue, edition, original);
    for (int i = 0; i < (int)edition->slots->len && gp_sql_ok(catalogue); i++) {
        gp_slot slot = *gp_edition_slot(edition, i);
        slot.position = slot.position ? slot.position : i + 1;
        if (!fill(catalogue, serial, edition, &slot, allow_repeats || original))
            return conclude(catalogue, GP_RESERVE_SOLUTION_TAKEN, error);
    }
    gp_ledger_write_vacancies(catalogue, serial, edition->vacancies);
    return conclude(catalogue, GP_RESERVED, error);
}

/* ?1 is the edition, ?2 whether it was never printed, and ?3 a slot or NULL for all. */
static const char retirement[] =
    "UPDATE appearance SET withdrawn = " GP_SQL_NOW ", never_printed = ?2"
    " WHERE edition = ?1 AND withdrawn IS NULL AND (?3 IS NULL OR slot = ?3)";

/* Returns false as fill() does. */
static bool store_slot(gp_catalogue *catalogue, const gp_edition *edition, const gp_slot *slot,
                       bool allow_repeats, bool never_printed)
{
    char grid[GP_TEXT_SIZE];
    gp_puzzle_write(&slot->record.puzzle, grid);
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT serial, withdrawn IS NULL FROM appearance INDEXED BY appearance_by_grid"
        " WHERE grid = ? AND edition = ? AND slot = ? ORDER BY 2 DESC",
        gp_sql_text(grid), gp_sql_integer(edition->serial), gp_sql_text(slot->name));
    int64_t earlier = gp_sql_row(catalogue, row) ? sqlite3_column_int64(row, 0) : 0;
    if (earlier && sqlite3_column_int(row, 1))
        return true;
    gp_sql_run(catalogue, retirement, gp_sql_integer(edition->serial),
               gp_sql_integer(never_printed), gp_sql_text(slot->name));
    if (!earlier)
        return fill(catalogue, edition->serial, edition, slot, allow_repeats);
    gp_sql_run(catalogue,
               "UPDATE appearance SET withdrawn = NULL, never_printed = 0, target = ?"
               " WHERE serial = ?",
               gp_sql_filled(slot->target), gp_sql_integer(earlier));
    return true;
}

gp_reservation gp_edition_store(gp_catalogue *catalogue, const gp_edition *edition,
                                bool allow_repeats, bool never_printed, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    gp_sql_run(catalogue,
               "UPDATE edition SET settings = ?, formats = ?, finished = 0 WHERE serial = ?",
               gp_sql_text(edition->settings), gp_sql_text(edition->formats),
               gp_sql_integer(edition->serial));
    for (int i = 0; i < (int)edition->vacancies->len; i++)
        gp_sql_run(catalogue, retirement, gp_sql_integer(edition->serial),
                   gp_sql_integer(never_printed),
                   gp_sql_text(gp_slot_at(edition->vacancies, i)->name));
    gp_ledger_write_vacancies(catalogue, edition->serial, edition->vacancies);
    for (int i = 0; i < (int)edition->slots->len; i++)
        if (!store_slot(catalogue, edition, gp_edition_slot(edition, i),
                        allow_repeats || edition->follows, never_printed))
            return conclude(catalogue, GP_RESERVE_SOLUTION_TAKEN, error);
    return conclude(catalogue, GP_RESERVED, error);
}

bool gp_edition_withdraw(gp_catalogue *catalogue, const gp_edition *edition, bool never_printed,
                         gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    /* What was withdrawn earlier was said then to have perhaps gone out, and stays retired. */
    gp_sql_run(catalogue, retirement, gp_sql_integer(edition->serial),
               gp_sql_integer(never_printed), gp_sql_text(NULL));
    /* The row stays, so that its reprints are still known for reprints. */
    gp_sql_run(catalogue,
               "UPDATE edition SET withdrawn = " GP_SQL_NOW ", finished = 0 WHERE serial = ?",
               gp_sql_integer(edition->serial));
    return gp_sql_end(catalogue, error);
}

bool gp_edition_mark(gp_catalogue *catalogue, const gp_edition *edition, const char *folder,
                     bool finished, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    gp_sql_run(catalogue, "UPDATE edition SET folder = ?, finished = ? WHERE serial = ?",
               gp_sql_text(folder), gp_sql_integer(finished), gp_sql_integer(edition->serial));
    while (finished) {
        int64_t appearance = gp_sql_number(
            catalogue, "SELECT serial FROM appearance WHERE edition = ? AND never_printed",
            gp_sql_integer(edition->serial));
        if (!appearance)
            break;
        gp_ledger_strike(catalogue, appearance, true);
    }
    return gp_sql_end(catalogue, error);
}
