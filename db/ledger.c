#include "db/ledger.h"

#include "base/names.h"
#include "db/likeness.h"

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
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT name || ' (' || first_date || ' to ' || last_date || ')' FROM edition"
        " WHERE publication = ? AND last_date >= ? AND first_date <= ? AND kind = 'week'"
        " AND withdrawn IS NULL AND reprint_of IS NULL ORDER BY last_date LIMIT 1",
        gp_sql_text(edition->publication), gp_sql_filled(edition->first_date),
        gp_sql_filled(edition->last_date));
    return gp_sql_row(catalogue, row) ? g_strdup(gp_sql_column(row, 0)) : NULL;
}

int64_t gp_ledger_add_edition(gp_catalogue *catalogue, const gp_edition *edition,
                              int64_t reprint_of)
{
    gp_sql_run(catalogue,
               "INSERT INTO edition (name, kind, publication, first_date, last_date, last_number,"
               " request, settings, formats, folder, reprint_of, finished, created)"
               " VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, " GP_SQL_NOW ")",
               gp_sql_text(edition->name), gp_sql_text(gp_edition_kind_name(edition->kind)),
               gp_sql_text(edition->publication), gp_sql_filled(edition->first_date),
               gp_sql_filled(edition->last_date), gp_sql_text(edition->request),
               gp_sql_text(edition->settings), gp_sql_text(edition->formats),
               gp_sql_text(edition->folder), gp_sql_unless(reprint_of, 0),
               gp_sql_integer(edition->finished));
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

bool gp_ledger_enter(gp_catalogue *catalogue, int64_t edition, int64_t position,
                     const gp_slot *slot, int64_t puzzle)
{
    gp_printed printed;
    gp_printed_make(&printed, &slot->record);
    gp_sql_run(catalogue,
               "INSERT INTO appearance (edition, position, slot, date, number, target, "
               "puzzle, " GP_PRINTED_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, " GP_PRINTED_PARAMETERS
               ")",
               gp_sql_integer(edition), gp_sql_integer(position), gp_sql_text(slot->name),
               gp_sql_filled(slot->date), gp_sql_unless(slot->number, 0),
               gp_sql_filled(slot->target), gp_sql_integer(puzzle), GP_PRINTED_VALUES(printed));
    gp_likeness_add(catalogue, &slot->record.puzzle,
                    sqlite3_last_insert_rowid(catalogue->connection));
    gp_ledger_cover_slot(catalogue, edition, slot);
    gp_sql_run(catalogue, "INSERT INTO ledger VALUES (?1, ?2) ON CONFLICT DO NOTHING",
               GP_SOLUTION_VALUES(slot->record.keys.solution_key));
    return sqlite3_changes(catalogue->connection) > 0;
}

void gp_ledger_strike(gp_catalogue *catalogue, int64_t appearance, bool never_printed)
{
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
    edition->slot_count = sqlite3_column_int(row, column);
    return edition;
}

bool gp_ledger_read_slot(gp_catalogue *catalogue, sqlite3_stmt *row, gp_slot *slot)
{
    int column = GP_RECORD_COLUMN_COUNT;
    g_strlcpy(slot->name, gp_sql_column_or_empty(row, column++), sizeof slot->name);
    g_strlcpy(slot->date, gp_sql_column_or_empty(row, column++), sizeof slot->date);
    slot->number = sqlite3_column_int(row, column++);
    g_strlcpy(slot->target, gp_sql_column_or_empty(row, column), sizeof slot->target);
    return gp_row_read(catalogue, row, &slot->record);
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
