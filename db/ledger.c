#include "db/ledger.h"

#include "base/names.h"
#include "db/likeness.h"

#include <string.h>

/* The values of GP_SLOT_OWN_COLUMNS. */
#define SLOT_VALUES(slot)                                                                     \
    gp_sql_text((slot)->name), gp_sql_filled((slot)->date), gp_sql_unless((slot)->number, 0), \
        gp_sql_filled((slot)->target), gp_sql_integer((slot)->position),                      \
        gp_sql_filled((slot)->feature), gp_sql_filled((slot)->source)

int64_t gp_ledger_find_edition(gp_catalogue *catalogue, const char *name)
{
    return gp_sql_number(catalogue,
                         "SELECT serial FROM edition WHERE name = ? AND withdrawn IS NULL",
                         gp_sql_text(name));
}

int64_t gp_ledger_need_edition(gp_catalogue *catalogue, const char *name)
{
    int64_t serial = gp_ledger_find_edition(catalogue, name);
    if (!serial)
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND,
                       "%s: no edition is called '%s'; `" GP_ACTION("edition list") "` names them",
                       catalogue->path, name);
    return serial;
}

char *gp_ledger_overlap(gp_catalogue *catalogue, const gp_edition *edition)
{
    if (edition->kind != GP_EDITION_WEEK || !gp_edition_is_own(edition))
        return NULL;
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT name || ' (' || first_date || ' to ' || last_date || ')' FROM edition e"
        " WHERE publication = ? AND last_date >= ? AND first_date <= ? AND kind = 'week'"
        " AND withdrawn IS NULL AND " GP_IS_OWN("e") " ORDER BY last_date LIMIT 1",
        gp_sql_text(edition->publication), gp_sql_filled(edition->first_date),
        gp_sql_filled(edition->last_date));
    return gp_sql_row(catalogue, row) ? g_strdup(gp_sql_column(row, 0)) : NULL;
}

int64_t gp_ledger_add_edition(gp_catalogue *catalogue, const gp_edition *edition,
                              int64_t reprint_of)
{
    gp_sql_run(catalogue,
               "INSERT INTO edition (name, kind, publication, first_date, last_date, last_number,"
               " request, settings, formats, folder, reprint_of, finished, role, created)"
               " VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?, " GP_SQL_NOW ")",
               gp_sql_text(edition->name), gp_sql_text(gp_edition_kind_name(edition->kind)),
               gp_sql_text(edition->publication), gp_sql_filled(edition->first_date),
               gp_sql_filled(edition->last_date), gp_sql_text(edition->request),
               gp_sql_text(edition->settings), gp_sql_text(edition->formats),
               gp_sql_text(edition->folder), gp_sql_unless(reprint_of, 0),
               gp_sql_integer(edition->finished), gp_sql_integer(edition->role));
    return sqlite3_last_insert_rowid(catalogue->connection);
}

void gp_ledger_cover_slot(gp_catalogue *catalogue, int64_t edition, const gp_slot *slot)
{
    gp_sql_run(catalogue,
               "UPDATE edition SET last_number = ?1 WHERE serial = ?2 AND last_number < ?1",
               gp_sql_integer(slot->number), gp_sql_integer(edition));
    if (*slot->date)
        gp_sql_run(catalogue,
                   "UPDATE edition SET first_date = min(coalesce(first_date, ?1), ?1),"
                   " last_date = max(coalesce(last_date, ?1), ?1)"
                   " WHERE serial = ?2 AND kind = 'history'",
                   gp_sql_text(slot->date), gp_sql_integer(edition));
}

bool gp_ledger_enter(gp_catalogue *catalogue, int64_t edition, const gp_slot *slot, int64_t puzzle,
                     int64_t withdrawn)
{
    gp_printed printed;
    gp_printed_make(&printed, &slot->record);
    gp_sql_run(catalogue,
               "INSERT INTO appearance (edition, puzzle, withdrawn, " GP_SLOT_OWN_COLUMNS
               ", " GP_PRINTED_COLUMNS
               ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, " GP_PRINTED_PARAMETERS ")",
               gp_sql_integer(edition), gp_sql_integer(puzzle), gp_sql_unless(withdrawn, 0),
               SLOT_VALUES(slot), GP_PRINTED_VALUES(printed));
    gp_likeness_add(catalogue, &slot->record.puzzle,
                    sqlite3_last_insert_rowid(catalogue->connection));
    gp_ledger_cover_slot(catalogue, edition, slot);
    gp_sql_run(catalogue, "INSERT INTO ledger VALUES (?1, ?2) ON CONFLICT DO NOTHING",
               GP_SOLUTION_VALUES(slot->record.keys.solution_key));
    return sqlite3_changes(catalogue->connection) > 0;
}

void gp_ledger_disturb_carriers(gp_catalogue *catalogue, int64_t appearance)
{
    gp_sql_run(catalogue,
               "UPDATE edition SET finished = 0 WHERE serial IN (SELECT w.serial FROM appearance a"
               " CROSS JOIN edition h ON h.serial = a.edition AND h.kind = 'history'"
               " CROSS JOIN edition w ON w.publication = h.publication AND w.last_date > a.date"
               " AND w.last_date <= date(a.date, ? || ' days')"
               " WHERE a.serial = ? AND w.kind = 'week' AND w.withdrawn IS NULL AND w.finished)",
               gp_sql_integer(GP_REACH_DAYS), gp_sql_integer(appearance));
}

void gp_ledger_strike(gp_catalogue *catalogue, int64_t appearance, bool never_printed)
{
    gp_ledger_disturb_carriers(catalogue, appearance);
    if (!never_printed) {
        gp_sql_run(catalogue, "UPDATE appearance SET withdrawn = " GP_SQL_NOW " WHERE serial = ?",
                   gp_sql_integer(appearance));
        return;
    }
    gp_slot slot;
    if (!gp_ledger_read_appearance(catalogue, appearance, &slot))
        return;
    gp_likeness_remove(catalogue, &slot.record.puzzle, appearance);
    gp_sql_run(catalogue, "DELETE FROM appearance WHERE serial = ?", gp_sql_integer(appearance));
    gp_sql_run(catalogue,
               "DELETE FROM ledger WHERE solution_key = ?1"
               " AND NOT EXISTS (SELECT 1" GP_APPEARANCES_OF_SOLUTION ")",
               GP_SOLUTION_VALUES(slot.record.keys.solution_key));
}

char *gp_ledger_place(gp_catalogue *catalogue, const char *solution_key)
{
    sqlite3_stmt *row = gp_sql_start(
        catalogue, "SELECT " GP_PLACE GP_APPEARANCES_OF_SOLUTION " ORDER BY a.serial LIMIT 1",
        GP_SOLUTION_VALUES(solution_key));
    return g_strdup(gp_sql_row(catalogue, row) ? gp_sql_column_or_empty(row, 0) : "the ledger");
}

gp_edition *gp_ledger_read_edition(gp_catalogue *catalogue, sqlite3_stmt *row)
{
    int column = 0;
    gp_edition *edition = gp_edition_new(gp_sql_column_or_empty(row, column++), GP_EDITION_HISTORY);
    gp_error error;
    int kind = gp_name_find(gp_edition_kind_name, "kind of edition",
                            gp_sql_column_or_empty(row, column++), &error);
    if (kind < 0)
        gp_sql_fail_damaged(catalogue, error.message);
    else
        edition->kind = kind;
    edition->publication = g_strdup(gp_sql_column(row, column++));
    g_strlcpy(edition->first_date, gp_sql_column_or_empty(row, column++), GP_DATE_SIZE);
    g_strlcpy(edition->last_date, gp_sql_column_or_empty(row, column++), GP_DATE_SIZE);
    edition->request = g_strdup(gp_sql_column(row, column++));
    edition->settings = g_strdup(gp_sql_column(row, column++));
    edition->formats = g_strdup(gp_sql_column(row, column++));
    edition->folder = g_strdup(gp_sql_column(row, column++));
    edition->reprint_of = g_strdup(gp_sql_column(row, column++));
    edition->finished = sqlite3_column_int(row, column++);
    edition->last_number = sqlite3_column_int(row, column++);
    g_strlcpy(edition->created, gp_sql_column_or_empty(row, column++), GP_DATE_SIZE);
    edition->slot_count = sqlite3_column_int(row, column++);
    edition->role = sqlite3_column_int(row, column++);
    edition->serial = sqlite3_column_int64(row, column++);
    edition->is_withdrawn = sqlite3_column_int(row, column++);
    edition->follows = sqlite3_column_int(row, column);
    return edition;
}

static void read_own_columns(sqlite3_stmt *row, int column, gp_slot *slot)
{
    g_strlcpy(slot->name, gp_sql_column_or_empty(row, column++), sizeof slot->name);
    g_strlcpy(slot->date, gp_sql_column_or_empty(row, column++), sizeof slot->date);
    slot->number = sqlite3_column_int(row, column++);
    g_strlcpy(slot->target, gp_sql_column_or_empty(row, column++), sizeof slot->target);
    slot->position = sqlite3_column_int(row, column++);
    g_strlcpy(slot->feature, gp_sql_column_or_empty(row, column++), sizeof slot->feature);
    g_strlcpy(slot->source, gp_sql_column_or_empty(row, column), sizeof slot->source);
    slot->may_share_solution = slot->is_alone = slot->is_retired = false;
}

bool gp_ledger_read_slot(gp_catalogue *catalogue, sqlite3_stmt *row, gp_slot *slot)
{
    read_own_columns(row, GP_RECORD_COLUMN_COUNT, slot);
    return gp_row_read(catalogue, row, &slot->record);
}

void gp_ledger_read_vacancies(gp_catalogue *catalogue, gp_edition *edition)
{
    enum { GRID = GP_SLOT_OWN_COLUMN_COUNT, ALONE, RETIRED };
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT " GP_SLOT_OWN_COLUMNS ", grid, alone, EXISTS (SELECT 1 FROM appearance a"
        " WHERE (a.edition, a.slot, a.grid) = (v.edition, v.slot, v.grid))"
        " FROM vacancy v WHERE edition = ? ORDER BY position",
        gp_sql_integer(edition->serial));
    while (gp_sql_row(catalogue, row)) {
        gp_slot slot = {0};
        read_own_columns(row, 0, &slot);
        slot.is_alone = sqlite3_column_int(row, ALONE);
        slot.is_retired = sqlite3_column_int(row, RETIRED);
        const char *grid = gp_sql_column_or_empty(row, GRID);
        gp_error error;
        if (gp_puzzle_read(&slot.record.puzzle, grid, strlen(grid), NULL, &error))
            g_array_append_val(edition->vacancies, slot);
        else
            gp_sql_fail_damaged(catalogue, error.message);
    }
}

void gp_ledger_write_vacancies(gp_catalogue *catalogue, int64_t edition, const GArray *vacancies)
{
    gp_sql_run(catalogue, "DELETE FROM vacancy WHERE edition = ?", gp_sql_integer(edition));
    for (int i = 0; i < (int)vacancies->len; i++) {
        const gp_slot *slot = gp_slot_at(vacancies, i);
        char grid[GP_TEXT_SIZE];
        gp_puzzle_write(&slot->record.puzzle, grid);
        gp_sql_run(catalogue,
                   "INSERT INTO vacancy (edition, grid, alone, " GP_SLOT_OWN_COLUMNS ")"
                   " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   gp_sql_integer(edition), gp_sql_text(grid), gp_sql_integer(slot->is_alone),
                   SLOT_VALUES(slot));
    }
}

bool gp_ledger_read_appearance(gp_catalogue *catalogue, int64_t appearance, gp_slot *slot)
{
    sqlite3_stmt *row = gp_sql_start(catalogue,
                                     "SELECT " GP_SLOT_COLUMNS " FROM appearance a"
                                     " JOIN puzzle p ON p.serial = a.puzzle WHERE a.serial = ?",
                                     gp_sql_integer(appearance));
    if (gp_sql_row(catalogue, row))
        return gp_ledger_read_slot(catalogue, row, slot);
    gp_sql_fail_damaged(catalogue, "an appearance has lost its puzzle");
    return false;
}
