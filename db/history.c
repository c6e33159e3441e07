#include "db/history.h"

#include "db/ledger.h"
#include "db/likeness.h"

#include <string.h>

struct gp_history {
    gp_catalogue *catalogue;
    char *name;
    /* By the hash of a grid that has no date or number: the last appearance that an entry of this
     * run stands for. */
    GHashTable *claimed;
    GHashTable *suffixes; /* by an edition and a slot's stem: the last number put after it */
};

/* 0 if there is none yet. */
static int64_t find_edition(gp_catalogue *catalogue, const char *name)
{
    int64_t serial = gp_ledger_find_edition(catalogue, name);
    if (gp_sql_number(catalogue, "SELECT kind <> 'history' FROM edition WHERE serial = ?",
                      gp_sql_integer(serial)))
        gp_sql_fail(catalogue,
                    "'%s' is a week or book made here; give the back issues another name", name);
    return serial;
}

gp_history *gp_history_new(gp_catalogue *catalogue, const char *name, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    find_edition(catalogue, name);
    if (!gp_sql_end(catalogue, error))
        return NULL;
    gp_history *history = g_new0(gp_history, 1);
    history->catalogue = catalogue;
    history->name = g_strdup(name);
    history->claimed = g_hash_table_new(NULL, NULL);
    history->suffixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return history;
}

void gp_history_free(gp_history *history)
{
    if (!history)
        return;
    g_hash_table_unref(history->claimed);
    g_hash_table_unref(history->suffixes);
    g_free(history->name);
    g_free(history);
}

/* A paper's edition keeps the history's name as its request, which ties the papers together. */
static int64_t make_edition(const gp_history *history, const gp_printing *printing)
{
    gp_catalogue *catalogue = history->catalogue;
    g_autofree char *own =
        printing->paper ? g_strconcat(history->name, "-", printing->paper, NULL) : NULL;
    bool has_own = own && g_ascii_strcasecmp(printing->paper, history->name) != 0 &&
                   (!printing->is_alone || gp_ledger_find_edition(catalogue, own));
    gp_edition edition = {.name = has_own ? own : history->name,
                          .kind = GP_EDITION_HISTORY,
                          .publication = has_own ? printing->paper : history->name,
                          .request = has_own ? history->name : NULL,
                          .finished = true};
    int64_t serial = find_edition(catalogue, edition.name);
    return serial ? serial : gp_ledger_add_edition(catalogue, &edition, 0);
}

/* If a fellow paper has printed the puzzle, and this one has never had its solution, makes the slot
 * a reprint of that printing. */
static void find_syndication(const gp_history *history, int64_t edition, int64_t puzzle,
                             gp_slot *slot)
{
    gp_catalogue *catalogue = history->catalogue;
    if (gp_sql_number(catalogue, "SELECT 1" GP_APPEARANCES_OF_SOLUTION " AND e.serial = ?3",
                      GP_SOLUTION_VALUES(slot->record.keys.solution_key), gp_sql_integer(edition)))
        return;
    sqlite3_stmt *row =
        gp_sql_start(catalogue,
                     "SELECT f.slot FROM appearance f INDEXED BY appearance_by_puzzle"
                     " JOIN edition g ON g.serial = f.edition"
                     " WHERE f.puzzle = ?1 AND g.serial <> ?2 AND g.kind = 'history'"
                     " AND ?3 IN (g.name, g.request) AND f.withdrawn IS NULL",
                     gp_sql_integer(puzzle), gp_sql_integer(edition), gp_sql_text(history->name));
    if (gp_sql_row(catalogue, row))
        g_strlcpy(slot->source, gp_sql_column_or_empty(row, 0), sizeof slot->source);
}

static void *claim_key(int64_t edition, const char *grid)
{
    return GSIZE_TO_POINTER(gp_hash(grid, strlen(grid)) + edition);
}

#define RECORDED(index, condition)                                                            \
    "SELECT serial FROM appearance INDEXED BY " index " WHERE edition = ?1 AND grid = ?2 AND" \
    " withdrawn IS NULL AND " condition
#define BY_GRID(condition) RECORDED("appearance_by_grid", condition)

/* An appearance that already says the same. One with a date or number is one printing, however
 * often it is listed, and though one listing lacks what another has. Without either, each entry of
 * the run needs one of its own. Each search is a seek, however often the puzzle has appeared. */
static int64_t find_recorded(gp_history *history, int64_t edition, const gp_slot *slot,
                             int64_t puzzle, const char *grid)
{
    static const char *const searches[2][2] = {
        {BY_GRID("date IS NULL AND number IS NULL AND serial > ?6 ORDER BY serial"),
         RECORDED("appearance_by_number", "number = ?4 AND puzzle = ?5")},
        {BY_GRID("date = ?3"),
         BY_GRID("date = ?3 AND number = ?4") " UNION ALL " BY_GRID(
             "date = ?3 AND number IS NULL") " UNION ALL " BY_GRID("date IS NULL AND number = ?4")},
    };
    void *claimed = g_hash_table_lookup(history->claimed, claim_key(edition, grid));
    return gp_sql_number(history->catalogue, searches[*slot->date != 0][slot->number != 0],
                         gp_sql_integer(edition), gp_sql_text(grid), gp_sql_text(slot->date),
                         gp_sql_integer(slot->number), gp_sql_integer(puzzle),
                         gp_sql_integer((int64_t)GPOINTER_TO_SIZE(claimed)));
}

/* Its slot keeps the name that it has. */
static void complete(gp_catalogue *catalogue, int64_t edition, int64_t appearance,
                     const gp_slot *slot)
{
    gp_sql_run(
        catalogue,
        "UPDATE appearance SET date = coalesce(date, ?1), number = coalesce(number, ?2)"
        " WHERE serial = ?3 AND (date IS NULL AND ?1 NOT NULL OR number IS NULL AND ?2 NOT NULL)",
        gp_sql_filled(slot->date), gp_sql_unless(slot->number, 0), gp_sql_integer(appearance));
    if (!gp_sql_ok(catalogue) || !sqlite3_changes(catalogue->connection))
        return;
    gp_ledger_cover_slot(catalogue, edition, slot);
    gp_ledger_disturb_carriers(catalogue, appearance);
}

static bool has_slot(gp_catalogue *catalogue, int64_t edition, const char *name)
{
    return gp_sql_number(
        catalogue, "SELECT 1 FROM appearance WHERE edition = ? AND slot = ? AND withdrawn IS NULL",
        gp_sql_integer(edition), gp_sql_text(name));
}

/* The date, else the number, else the position. Several with one such stem are STEM-1, STEM-2... */
static void name_slot(gp_history *history, int64_t edition, int64_t position, gp_slot *slot)
{
    gp_catalogue *catalogue = history->catalogue;
    g_autofree char *stem =
        *slot->date ? g_strdup(slot->date)
                    : g_strdup_printf("%" G_GINT64_FORMAT, slot->number ? slot->number : position);
    g_autofree char *first = g_strconcat(stem, "-1", NULL);
    g_strlcpy(slot->name, stem, sizeof slot->name);
    if (!has_slot(catalogue, edition, first)) {
        if (!has_slot(catalogue, edition, stem))
            return;
        gp_sql_run(catalogue,
                   "UPDATE appearance SET slot = ? WHERE edition = ? AND slot = ?"
                   " AND withdrawn IS NULL",
                   gp_sql_text(first), gp_sql_integer(edition), gp_sql_text(stem));
    }
    char *key = g_strdup_printf("%" G_GINT64_FORMAT " %s", edition, stem);
    int suffix = MAX(1, GPOINTER_TO_INT(g_hash_table_lookup(history->suffixes, key)));
    do
        g_snprintf(slot->name, sizeof slot->name, "%s-%d", stem, ++suffix);
    while (has_slot(catalogue, edition, slot->name));
    g_hash_table_insert(history->suffixes, key, GINT_TO_POINTER(suffix));
}

static int64_t record_anew(gp_history *history, int64_t edition, gp_slot *slot, int64_t puzzle)
{
    gp_catalogue *catalogue = history->catalogue;
    int64_t position =
        1 + gp_sql_number(catalogue, "SELECT max(position) FROM appearance WHERE edition = ?",
                          gp_sql_integer(edition));
    name_slot(history, edition, position, slot);
    slot->position = (int)position;
    gp_ledger_enter(catalogue, edition, slot, puzzle, 0);
    int64_t appearance = gp_sql_number(catalogue, "SELECT max(serial) FROM appearance");
    gp_ledger_disturb_carriers(catalogue, appearance);
    return appearance;
}

/* The closest of the earlier appearances of its solution. The order of each search is an index's.
 */
static void find_repeat(gp_catalogue *catalogue, int64_t appearance, const gp_record *record,
                        int64_t puzzle, const char *grid, gp_printing *printing)
{
    static const struct {
        gp_match match;
        const char *sql;
    } searches[] = {
        {GP_MATCH_TYPED,
         "SELECT " GP_PLACE " FROM likeness l CROSS JOIN appearance a ON a.serial = l.appearance"
         " JOIN edition e ON e.serial = a.edition"
         " WHERE l.hash = ?6 AND l.appearance < ?3 AND a.grid = ?5 ORDER BY l.appearance"},
        {GP_MATCH_DISGUISE, "SELECT " GP_PLACE " FROM appearance a INDEXED BY appearance_by_puzzle"
                            " JOIN edition e ON e.serial = a.edition"
                            " WHERE a.puzzle = ?4 AND a.serial < ?3 ORDER BY a.serial"},
        {GP_MATCH_SOLUTION,
         "SELECT " GP_PLACE " FROM puzzle p CROSS JOIN appearance a ON a.puzzle = p.serial"
         " JOIN edition e ON e.serial = a.edition WHERE " GP_HAS_SOLUTION " AND a.serial < ?3"},
    };
    int64_t hashes[GP_LIKENESS_PARTS];
    gp_likeness_hashes(&record->puzzle, hashes);
    for (int i = 0; i < GP_LENGTH(searches) && !printing->repeat_of; i++) {
        sqlite3_stmt *row =
            gp_sql_start(catalogue, searches[i].sql, GP_SOLUTION_VALUES(record->keys.solution_key),
                         gp_sql_integer(appearance), gp_sql_integer(puzzle), gp_sql_text(grid),
                         gp_sql_integer(hashes[0]));
        if (gp_sql_row(catalogue, row)) {
            printing->repeat_of = g_strdup(gp_sql_column(row, 0));
            printing->match = searches[i].match;
        }
    }
}

bool gp_history_add(gp_history *history, const gp_record *record, const char *source,
                    gp_printing *printing, gp_addition *outcome, gp_error *error)
{
    gp_catalogue *catalogue = history->catalogue;
    gp_slot slot = {.number = printing->number, .record = *record};
    g_strlcpy(slot.date, printing->date, sizeof slot.date);
    char grid[GP_TEXT_SIZE];
    gp_puzzle_write(&record->puzzle, grid);

    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t edition = make_edition(history, printing);
    int64_t puzzle = gp_store_put(catalogue, record, source, outcome);
    int64_t appearance = find_recorded(history, edition, &slot, puzzle, grid);
    printing->is_new = !appearance;
    if (appearance) {
        complete(catalogue, edition, appearance, &slot);
    } else {
        if (*outcome == GP_REFUSED_KNOWN_PUZZLE)
            find_syndication(history, edition, puzzle, &slot);
        appearance = record_anew(history, edition, &slot, puzzle);
        gp_sql_run(catalogue, "UPDATE appearance SET import = ? WHERE serial = ?",
                   gp_sql_unless(printing->import, 0), gp_sql_integer(appearance));
    }
    if (!*slot.date && !slot.number)
        g_hash_table_insert(history->claimed, claim_key(edition, grid),
                            GSIZE_TO_POINTER(appearance));
    printing->is_syndicated =
        printing->is_new
            ? *slot.source
            : gp_sql_number(catalogue,
                            "SELECT source_slot NOT NULL FROM appearance WHERE serial = ?",
                            gp_sql_integer(appearance));
    if (!printing->is_syndicated)
        find_repeat(catalogue, appearance, record, puzzle, grid, printing);
    return gp_sql_end(catalogue, error);
}

bool gp_history_withdraw(gp_catalogue *catalogue, const char *name, const char *slot,
                         bool never_printed, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    int64_t edition = gp_ledger_need_edition(catalogue, name);
    sqlite3_stmt *row =
        gp_sql_start(catalogue,
                     "SELECT serial FROM appearance WHERE edition = ?1"
                     " AND withdrawn IS NULL AND (?2 IS NULL OR ?2 IN (slot, date))",
                     gp_sql_integer(edition), gp_sql_text(slot));
    g_autoptr(GArray) appearances = g_array_new(false, false, sizeof(int64_t));
    while (gp_sql_row(catalogue, row))
        g_array_append_vals(appearances, &(int64_t){sqlite3_column_int64(row, 0)}, 1);
    for (unsigned i = 0; i < appearances->len; i++)
        gp_ledger_strike(catalogue, g_array_index(appearances, int64_t, i), never_printed);
    if (!slot)
        gp_sql_run(catalogue, "UPDATE edition SET withdrawn = " GP_SQL_NOW " WHERE serial = ?",
                   gp_sql_integer(edition));
    else if (!appearances->len)
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND, "%s has no slot '%s'", name, slot);
    return gp_sql_end(catalogue, error);
}
