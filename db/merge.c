#include "db/merge.h"

#include "db/ledger.h"

enum { PUZZLES_IN_A_COMMIT = 8192 };

typedef struct merge_run {
    gp_catalogue *here, *there;
    const gp_merge *merge;
    gp_merger *merger;
    int64_t last_own;        /* the newest appearance here before the merge */
    GHashTable *counterpart; /* from the serial number of an edition there to that of one here */
    GHashTable *shared;      /* the solution keys that have been reported */
} merge_run;

/* An edition of the other catalogue, on its way here. */
typedef struct arrival {
    gp_edition *edition;
    int64_t original_here, created, withdrawn;
    int64_t serial_here; /* 0 until an appearance needs it */
} arrival;

static bool both_ok(const merge_run *run)
{
    return gp_sql_ok(run->here) && gp_sql_ok(run->there);
}

static int64_t take_puzzle(const merge_run *run, int64_t serial_there)
{
    gp_record record;
    if (!gp_store_read(run->there, serial_there, &record))
        return 0;
    sqlite3_stmt *row = gp_sql_start(run->there, "SELECT source FROM puzzle WHERE serial = ?",
                                     gp_sql_integer(serial_there));
    if (!gp_sql_row(run->there, row))
        return 0;
    gp_addition outcome;
    int64_t serial = gp_store_put(run->here, &record, gp_sql_column_or_empty(row, 0), &outcome);
    run->merger->puzzles_added += outcome != GP_REFUSED_KNOWN_PUZZLE;
    row = gp_sql_start(run->there, "SELECT name, value FROM tag WHERE puzzle = ?",
                       gp_sql_integer(serial_there));
    while (gp_sql_row(run->there, row))
        gp_sql_run(run->here, "INSERT OR IGNORE INTO tag (puzzle, name, value) VALUES (?, ?, ?)",
                   gp_sql_integer(serial), gp_sql_text(gp_sql_column(row, 0)),
                   gp_sql_text(gp_sql_column(row, 1)));
    return serial;
}

/* The edition here that records this printing already, perhaps from an earlier merge, or 0. */
static int64_t find_printing(const merge_run *run, const char *name, const gp_slot *slot,
                             int64_t puzzle)
{
    char grid[GP_TEXT_SIZE];
    gp_puzzle_write(&slot->record.puzzle, grid);
    return gp_sql_number(
        run->here,
        "SELECT e.serial FROM appearance a CROSS JOIN edition e ON e.serial = a.edition"
        " WHERE a.puzzle = ?1 AND a.serial <= ?2 AND a.grid = ?3 AND (a.slot = ?4 OR a.date = ?5)"
        " AND NOT a.never_printed"
        " AND (e.name = ?6 OR instr(e.name, ?6 || '-merged') = 1 OR instr(?6, e.name || '-merged') "
        "= 1)",
        gp_sql_integer(puzzle), gp_sql_integer(run->last_own), gp_sql_text(grid),
        gp_sql_text(slot->name), gp_sql_filled(slot->date), gp_sql_text(name));
}

static char *merged_name(const char *name, int attempt)
{
    return attempt == 1 ? g_strconcat(name, "-merged", NULL)
                        : g_strdup_printf("%s-merged-%d", name, attempt);
}

static bool overlaps(gp_catalogue *catalogue, const gp_edition *edition)
{
    g_autofree char *other = gp_ledger_overlap(catalogue, edition);
    return other != NULL;
}

static int64_t add_edition(const merge_run *run, const arrival *coming)
{
    gp_catalogue *here = run->here;
    const gp_edition *theirs = coming->edition;
    gp_edition ours = *theirs;
    ours.reprint_of = coming->original_here ? theirs->reprint_of : NULL;
    /* The withdrawal of an edition of its name here took the files. */
    ours.finished &= ours.kind == GP_EDITION_HISTORY ||
                     !gp_sql_number(here, "SELECT 1 FROM edition WHERE name = ? AND folder = ?",
                                    gp_sql_text(theirs->name), gp_sql_text(theirs->folder));
    ours.finished |= coming->withdrawn != 0; /* its files were never this catalogue's */
    if (ours.kind == GP_EDITION_HISTORY)     /* its dates are those of the printings that arrive */
        *ours.first_date = *ours.last_date = '\0';
    g_autofree char *name = NULL, *publication = NULL;
    for (int attempt = 1; gp_ledger_find_edition(here, ours.name); attempt++) {
        g_free(name);
        ours.name = name = merged_name(theirs->name, attempt);
    }
    for (int attempt = 1; !coming->withdrawn && overlaps(here, &ours); attempt++) {
        g_free(publication);
        ours.publication = publication = merged_name(theirs->publication, attempt);
    }
    int64_t serial = gp_ledger_add_edition(here, &ours, coming->original_here);
    gp_sql_run(
        here,
        "UPDATE edition SET name = ?, last_number = ?, created = ?, withdrawn = ? WHERE serial = ?",
        gp_sql_text(coming->withdrawn ? theirs->name : ours.name),
        gp_sql_integer(theirs->last_number), gp_sql_integer(coming->created),
        gp_sql_unless(coming->withdrawn, 0), gp_sql_integer(serial));
    gp_ledger_write_vacancies(here, serial, theirs->vacancies);
    if (name && !coming->withdrawn)
        gp_progress_notice(here->progress, "another edition here is called %s, so it comes as %s",
                           theirs->name, name);
    if (publication)
        gp_progress_notice(here->progress, "%s overlaps a week here, so its publication is now %s",
                           ours.name, publication);
    return serial;
}

static void report_if_shared(const merge_run *run, const arrival *coming, const gp_slot *slot)
{
    const gp_keys *keys = &slot->record.keys;
    /* A reprint shares its original's solutions by design. */
    if (coming->original_here || g_hash_table_contains(run->shared, keys->solution_key) ||
        !gp_sql_number(run->here, "SELECT 1" GP_APPEARANCES_OF_SOLUTION " AND a.serial <= ?3",
                       GP_SOLUTION_VALUES(keys->solution_key), gp_sql_integer(run->last_own)))
        return;
    g_hash_table_add(run->shared, g_strdup(keys->solution_key));
    run->merger->shared_solutions++;
    g_autofree char *here = gp_ledger_place(run->here, keys->solution_key);
    g_autofree char *there = g_strdup_printf("%s slot %s", coming->edition->name, slot->name);
    run->merge->report(keys->id, here, there, run->merge->context);
}

/* Those that stand come first, since they decide whether the edition does. */
static void take_appearances(const merge_run *run, arrival *coming)
{
    enum { PUZZLE = GP_SLOT_COLUMN_COUNT, WITHDRAWN };
    sqlite3_stmt *row = gp_sql_start(run->there,
                                     "SELECT " GP_SLOT_COLUMNS ", a.puzzle, a.withdrawn"
                                     " FROM appearance a JOIN puzzle p ON p.serial = a.puzzle"
                                     " WHERE a.edition = ? AND NOT a.never_printed"
                                     " ORDER BY a.withdrawn IS NOT NULL, a.serial",
                                     gp_sql_integer(coming->edition->serial));
    int64_t known = 0;
    gp_slot slot;
    while (both_ok(run) && gp_sql_row(run->there, row) &&
           gp_ledger_read_slot(run->there, row, &slot)) {
        int64_t puzzle = take_puzzle(run, sqlite3_column_int64(row, PUZZLE));
        int64_t recorded_in = find_printing(run, coming->edition->name, &slot, puzzle);
        if (recorded_in) {
            known = recorded_in;
            continue;
        }
        int64_t withdrawn = sqlite3_column_int64(row, WITHDRAWN);
        if (!coming->serial_here) {
            coming->withdrawn = coming->withdrawn ? coming->withdrawn : withdrawn;
            coming->serial_here = add_edition(run, coming);
        }
        report_if_shared(run, coming, &slot);
        gp_ledger_enter(run->here, coming->serial_here, &slot, puzzle, withdrawn);
    }
    run->merger->editions_added += coming->serial_here != 0;
    run->merger->editions_known += !coming->serial_here && known;
    g_hash_table_insert(run->counterpart, GSIZE_TO_POINTER(coming->edition->serial),
                        GSIZE_TO_POINTER(known ? known : coming->serial_here));
}

static void warn_of_shared_numbers(const merge_run *run)
{
    sqlite3_stmt *row = gp_sql_start(
        run->here,
        "SELECT e.name, min(o.name) FROM appearance a CROSS JOIN edition e ON e.serial = a.edition"
        " CROSS JOIN appearance b INDEXED BY appearance_by_number ON b.number = a.number"
        " CROSS JOIN edition o ON o.serial = b.edition AND o.publication = e.publication"
        " WHERE a.serial > ?1 AND b.serial <= ?1 AND e.kind = 'week' AND o.kind = 'week'"
        " AND a.feature IS b.feature AND coalesce(a.withdrawn, b.withdrawn) IS NULL"
        " AND " GP_IS_OWN("e") " AND " GP_IS_OWN("o") " GROUP BY e.serial",
        gp_sql_integer(run->last_own));
    while (gp_sql_row(run->here, row))
        gp_progress_warn(
            run->here->progress,
            "%s has numbers that %s has too. To renumber it, withdraw it and make it again.",
            gp_sql_column_or_empty(row, 0), gp_sql_column_or_empty(row, 1));
}

/* A failure to read there must undo what was done here. */
static bool commit(const merge_run *run, gp_error *error)
{
    if (!gp_sql_ok(run->there))
        gp_sql_fail(run->here, "%s", run->there->failure.message);
    return gp_sql_end(run->here, error);
}

static bool take_editions(merge_run *run, gp_error *error)
{
    enum { REPRINT_OF = GP_EDITION_COLUMN_COUNT, CREATED, WITHDRAWN };
    const gp_merge_watch *watch = run->merge->watch;
    gp_sql_begin(run->here, GP_SQL_WRITE);
    if (watch && !watch->before(watch->context, error))
        gp_sql_fail_as(run->here, error->kind, "%s", error->message);
    run->last_own = gp_sql_number(run->here, "SELECT max(serial) FROM appearance");
    sqlite3_stmt *row =
        gp_sql_start(run->there, "SELECT " GP_EDITION_COLUMNS
                                 ", e.reprint_of, e.created, e.withdrawn" GP_EDITION_TABLES
                                 " ORDER BY e.serial");
    while (both_ok(run) && gp_sql_row(run->there, row)) {
        g_autoptr(gp_edition) edition = gp_ledger_read_edition(run->there, row);
        gp_ledger_read_vacancies(run->there, edition);
        void *original = g_hash_table_lookup(
            run->counterpart, GSIZE_TO_POINTER(sqlite3_column_int64(row, REPRINT_OF)));
        arrival coming = {.edition = edition,
                          .original_here = (int64_t)GPOINTER_TO_SIZE(original),
                          .created = sqlite3_column_int64(row, CREATED),
                          .withdrawn = sqlite3_column_int64(row, WITHDRAWN)};
        take_appearances(run, &coming);
    }
    warn_of_shared_numbers(run);
    if (watch && both_ok(run) && !watch->after(watch->context, error))
        gp_sql_fail_as(run->here, error->kind, "%s", error->message);
    return commit(run, error);
}

static bool take_puzzles(const merge_run *run, gp_error *error)
{
    int64_t total = gp_sql_number(run->there, "SELECT count(*) FROM puzzle");
    sqlite3_stmt *row = gp_sql_start(run->there, "SELECT serial FROM puzzle ORDER BY serial");
    for (int64_t done = 0; done < total; done += PUZZLES_IN_A_COMMIT) {
        gp_progress_advance(run->here->progress, "Merging", done, total);
        if (!gp_progress_check(run->here->progress, error))
            return false;
        gp_sql_begin(run->here, GP_SQL_WRITE);
        for (int i = 0; i < PUZZLES_IN_A_COMMIT && both_ok(run) && gp_sql_row(run->there, row); i++)
            take_puzzle(run, sqlite3_column_int64(row, 0));
        if (!commit(run, error))
            return false;
    }
    run->merger->puzzles_known = total - run->merger->puzzles_added;
    return true;
}

bool gp_catalogue_merge(gp_catalogue *catalogue, const gp_merge *merge, gp_merger *merger,
                        gp_error *error)
{
    *merger = (gp_merger){0};
    g_autoptr(GHashTable) counterpart = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    merge_run run = {catalogue, merge->other, merge, merger, 0, counterpart, shared};
    gp_sql_begin(merge->other, GP_SQL_READ);
    bool merged = take_editions(&run, error);
    if (merged)
        merged = take_puzzles(&run, error);
    return gp_sql_end(merge->other, error) && merged;
}
