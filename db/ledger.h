/* Private to db/: changes to appearances, with the ledger kept in step, within a transaction. */
#pragma once

#include "db/edition.h"
#include "db/store.h"

/* The serial number of the edition with that name, or 0. */
int64_t gp_ledger_find_edition(gp_catalogue *catalogue, const char *name);

/* The same, but none is a failure. */
int64_t gp_ledger_need_edition(gp_catalogue *catalogue, const char *name);

/* The name and dates of a week of the same publication that has any of the edition's dates, for
 * g_free(), or NULL. Only a publication's own weeks count, on either side. */
char *gp_ledger_overlap(gp_catalogue *catalogue, const gp_edition *edition);

/* Records an edition without its slots, and returns its serial number. */
int64_t gp_ledger_add_edition(gp_catalogue *catalogue, const gp_edition *edition,
                              int64_t reprint_of);

/* Raises an edition's last number to the slot's, and widens a history's dates to take it in. */
void gp_ledger_cover_slot(gp_catalogue *catalogue, int64_t edition, const gp_slot *slot);

/* Records that a stored puzzle was printed in a slot, and withdrawn at that time unless it is 0.
 * Returns whether its solution is new to the ledger. */
bool gp_ledger_enter(gp_catalogue *catalogue, int64_t edition, const gp_slot *slot, int64_t puzzle,
                     int64_t withdrawn);

/* Marks an appearance as withdrawn, or forgets one that was never printed. */
void gp_ledger_strike(gp_catalogue *catalogue, int64_t appearance, bool never_printed);

/* Marks as unfinished the weeks that may carry the solution of an appearance, if it is a back
 * issue. For any other, publish/ works out exactly which they are. */
void gp_ledger_disturb_carriers(gp_catalogue *catalogue, int64_t appearance);

/* Makes `vacancies` those of the stored edition. */
void gp_ledger_write_vacancies(gp_catalogue *catalogue, int64_t edition, const GArray *vacancies);
void gp_ledger_read_vacancies(gp_catalogue *catalogue, gp_edition *edition);

/* gp_edition_is_own(), for the edition with that alias. */
#define GP_IS_OWN(edition) "(" edition ".reprint_of IS NULL OR " edition ".role <> 0)"

/* The appearances `a`, with their puzzles `p` and editions `e`, of a GP_HAS_SOLUTION. */
#define GP_APPEARANCES_OF_SOLUTION                            \
    " FROM puzzle p JOIN appearance a ON a.puzzle = p.serial" \
    " JOIN edition e ON e.serial = a.edition WHERE " GP_HAS_SOLUTION

/* Such an appearance in words, as "daily-2027-12-06 slot 2027-12-08". */
#define GP_PLACE "e.name || ' slot ' || a.slot || iif(a.withdrawn IS NULL, '', ' (withdrawn)')"

/* The GP_PLACE where a published solution was first recorded, for g_free(). */
char *gp_ledger_place(gp_catalogue *catalogue, const char *solution_key);

/* What gp_ledger_read_edition() reads, and from where. */
#define GP_EDITION_COLUMNS                                                                        \
    "e.name, e.kind, e.publication, e.first_date, e.last_date, e.request, e.settings, e.formats," \
    " e.folder, o.name, e.finished, e.last_number, date(e.created, 'unixepoch'),"                 \
    " (SELECT count(*) FROM appearance a WHERE a.edition = e.serial AND a.withdrawn IS NULL),"    \
    " e.role, e.serial, e.withdrawn IS NOT NULL, o.serial NOT NULL AND o.withdrawn IS NULL"
#define GP_EDITION_TABLES " FROM edition e LEFT JOIN edition o ON o.serial = e.reprint_of"
enum { GP_EDITION_COLUMN_COUNT = 18 };

/* An edition without its slots, for the caller to free. */
gp_edition *gp_ledger_read_edition(gp_catalogue *catalogue, sqlite3_stmt *row);

/* What gp_ledger_read_slot() reads, from the appearance `a` and its puzzle `p`. */
#define GP_SLOT_OWN_COLUMNS "slot, date, number, target, position, feature, source_slot"
#define GP_SLOT_COLUMNS GP_RECORD_COLUMNS("a") ", " GP_SLOT_OWN_COLUMNS
enum {
    GP_SLOT_OWN_COLUMN_COUNT = 7,
    GP_SLOT_COLUMN_COUNT = GP_RECORD_COLUMN_COUNT + GP_SLOT_OWN_COLUMN_COUNT
};

bool gp_ledger_read_slot(gp_catalogue *catalogue, sqlite3_stmt *row, gp_slot *slot);

/* Fails if there is no appearance with that serial number. */
bool gp_ledger_read_appearance(gp_catalogue *catalogue, int64_t appearance, gp_slot *slot);
