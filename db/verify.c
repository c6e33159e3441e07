#include "db/verify.h"

#include "db/ledger.h"
#include "db/likeness.h"
#include "db/sweep.h"

#include <string.h>

typedef struct verify_run {
    gp_catalogue *catalogue;
    gp_fault_report *report;
    void *context;
    gp_verdict *verdict;
} verify_run;

/* Each gives a sentence for each fault. */
static const char *const cross_checks[] = {
    "SELECT 'row ' || \"rowid\" || ' of ' || \"table\" || ' refers to a missing ' || parent"
    " FROM pragma_foreign_key_check",

    "SELECT " GP_PLACE " || ': its solution is missing from the ledger' FROM appearance a"
    " JOIN puzzle p ON p.serial = a.puzzle JOIN edition e ON e.serial = a.edition"
    " WHERE p.solution_key NOT IN (SELECT solution_key FROM ledger)",

    "SELECT 'the ledger holds ' || solution_key || ', which has no appearance' FROM ledger l"
    " WHERE NOT EXISTS (SELECT 1 FROM puzzle p JOIN appearance a ON a.puzzle = p.serial"
    " WHERE p.solution_hash = l.solution_hash AND p.solution_key = l.solution_key)",

    "SELECT 'puzzle ' || id || iif(used, ' is marked as used, but its solution is not in the "
    "ledger',"
    " ' is in stock, though its solution is in the ledger') FROM puzzle"
    " WHERE used <> (solution_key IN (SELECT solution_key FROM ledger))",

    "SELECT e.name || ' slot ' || a.slot || ' outlives its withdrawn edition' FROM edition e"
    " JOIN appearance a ON a.edition = e.serial"
    " WHERE e.withdrawn IS NOT NULL AND a.withdrawn IS NULL",

    "SELECT e.name || ' overlaps ' || o.name FROM edition e JOIN edition o"
    " ON o.publication = e.publication AND o.serial < e.serial"
    " AND o.last_date >= e.first_date AND o.first_date <= e.last_date"
    " WHERE e.kind = 'week' AND o.kind = 'week'"
    " AND coalesce(e.withdrawn, o.withdrawn) IS NULL AND " GP_IS_OWN("e") " AND " GP_IS_OWN("o"),

    "SELECT e.name || ' slot ' || a.slot || ' has a date that is not one of its week''s'"
    " FROM edition e JOIN appearance a ON a.edition = e.serial WHERE e.kind = 'week' AND NOT "
    "coalesce("
    "a.date = date(a.date, '+0 days') AND a.date BETWEEN e.first_date AND e.last_date, 0)",
};

static void report_rows(const verify_run *run, sqlite3_stmt *row)
{
    while (gp_sql_row(run->catalogue, row)) {
        run->verdict->faults++;
        run->report(gp_sql_column_or_empty(row, 0), run->context);
    }
}

/* NULL if the row's grid, solution and keys agree. */
static const char *fault_of(const gp_swept *swept)
{
    const gp_record *stored = &swept->stored, *fresh = &swept->fresh;
    if (!swept->is_readable)
        return swept->fault.message;
    if (fresh->count.status != GP_STATUS_UNIQUE)
        return "it does not have exactly one solution";
    if (memcmp(stored->solution, fresh->solution, fresh->puzzle.shape->cells) != 0)
        return "the stored solution is not its solution";
    if (strcmp(stored->keys.solution_key, fresh->keys.solution_key) != 0)
        return "the stored solution_key is not its own";
    if (strcmp(stored->keys.puzzle_key, fresh->keys.puzzle_key) != 0)
        return "the stored puzzle_key is not its own";
    return strcmp(stored->keys.id, fresh->keys.id) != 0 ? "the stored id is not its own" : NULL;
}

static bool is_filed_rightly(gp_catalogue *catalogue, const gp_swept *swept)
{
    const gp_puzzle *puzzle = &swept->fresh.puzzle;
    int64_t hash = gp_solution_hash(swept->fresh.keys.solution_key);
    return gp_sql_number(
        catalogue,
        "SELECT (shape, clues, symmetry, symmetries, solution_hash, lot) = (?, ?, ?, ?, ?, ?)"
        " FROM puzzle WHERE serial = ?",
        gp_sql_text(puzzle->shape->name), gp_sql_integer(gp_puzzle_clues(puzzle)),
        gp_sql_text(gp_symmetry_name(gp_puzzle_symmetry(puzzle))),
        gp_sql_integer(gp_puzzle_symmetries(puzzle)), gp_sql_integer(hash),
        gp_sql_integer(gp_solution_lot(hash)), gp_sql_integer(swept->serial));
}

static bool check_puzzles(const gp_swept *rows, int count, void *context, gp_error *error)
{
    const verify_run *run = context;
    gp_sql_begin(run->catalogue, GP_SQL_READ);
    for (const gp_swept *swept = rows; swept < rows + count; swept++) {
        const char *fault = fault_of(swept);
        if (!fault && !is_filed_rightly(run->catalogue, swept))
            fault = "its shape, clues, symmetry or hash is stored wrongly";
        if (fault)
            report_rows(run, gp_sql_start(run->catalogue, "SELECT 'puzzle ' || ? || ': ' || ?",
                                          gp_sql_text(swept->stored.keys.id), gp_sql_text(fault)));
    }
    run->verdict->puzzles += count;
    return gp_sql_end(run->catalogue, error);
}

static bool check_appearances(const gp_swept *rows, int count, void *context, gp_error *error)
{
    const verify_run *run = context;
    gp_sql_begin(run->catalogue, GP_SQL_READ);
    for (const gp_swept *swept = rows; swept < rows + count; swept++) {
        const char *fault = fault_of(swept);
        if (!fault && !gp_likeness_holds(run->catalogue, &swept->fresh.puzzle, swept->serial))
            fault = "it is missing from the index of near matches";
        if (fault)
            report_rows(run, gp_sql_start(run->catalogue,
                                          "SELECT " GP_PLACE " || ': ' || ? FROM appearance a JOIN"
                                          " edition e ON e.serial = a.edition WHERE a.serial = ?",
                                          gp_sql_text(fault), gp_sql_integer(swept->serial)));
    }
    run->verdict->appearances += count;
    return gp_sql_end(run->catalogue, error);
}

bool gp_catalogue_verify(gp_catalogue *catalogue, int threads, gp_fault_report *report,
                         void *context, gp_verdict *verdict, gp_error *error)
{
    *verdict = (gp_verdict){0};
    verify_run run = {catalogue, report, context, verdict};
    const gp_sweep sweeps[] = {
        {false, GP_FACT_SOLUTION | GP_FACT_KEYS, threads, "Checking puzzles", check_puzzles},
        {true, GP_FACT_SOLUTION | GP_FACT_KEYS, threads, "Checking editions", check_appearances},
    };
    gp_sql_begin(catalogue, GP_SQL_READ);
    report_rows(&run, gp_sql_start(catalogue, "SELECT 'the file is damaged: ' ||"
                                              " replace(integrity_check, char(10), ' ')"
                                              " FROM pragma_integrity_check"
                                              " WHERE integrity_check <> 'ok'"));
    /* Nothing that is read from damaged pages would mean anything. */
    if (verdict->faults)
        return gp_sql_end(catalogue, error);
    /* A sweep's failure is this transaction's too. */
    for (int i = 0; i < GP_LENGTH(sweeps); i++)
        gp_sweep_run(catalogue, &sweeps[i], &run, error);
    for (int i = 0; i < GP_LENGTH(cross_checks); i++)
        report_rows(&run, gp_sql_start(catalogue, cross_checks[i]));
    verdict->solutions = gp_sql_number(catalogue, "SELECT count(*) FROM ledger");
    return gp_sql_end(catalogue, error);
}
