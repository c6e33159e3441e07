#include "db/query.h"

#include "db/filter.h"
#include "db/ledger.h"
#include "db/plan.h"

#define FIRST_PUBLISHED(column) "(SELECT " column " FROM puzzles v WHERE v.serial = p.serial)"

static const struct {
    const char *name;
    const char *terms[2]; /* none where every puzzle has the same value, and for grades */
} sorts[] = {
    {"id", {"p.id"}},
    {"shape", {"p.shape"}},
    {"clues", {"p.clues"}},
    {"symmetry", {"p.symmetry"}},
    {"puzzle", {"p.grid"}},
    {"solution", {"p.solution"}},
    {"status", {0}},
    {"solutions", {0}},
    {"grade", {0}},
    {"on_grade", {"p.on_grade"}},
    {"rating", {"p.rating_tenths"}},
    {"minutes", {"p.minutes_hundredths"}},
    {"hardest", {"p.hardest"}},
    {"techniques", {"p.techniques"}},
    {"clue_level", {"iif(p.shape = 'classic', -p.clues, NULL)"}},
    {"solution_key", {"p.solution_key"}},
    {"puzzle_key", {"p.puzzle_key"}},
    {"edition", {FIRST_PUBLISHED("edition")}},
    {"slot", {FIRST_PUBLISHED("CAST(slot AS INTEGER)"), FIRST_PUBLISHED("slot")}},
    {"date", {FIRST_PUBLISHED("date")}},
    {"number", {FIRST_PUBLISHED("number")}},
    {"feature", {FIRST_PUBLISHED("feature")}},
    {"used", {"p.used"}},
    {"source", {"p.source"}},
    {"added", {"p.added"}},
    {"file", {0}},
    {"line", {0}},
    {"cells", {"p.grid"}},
    {"solution_cells", {"p.solution"}},
    {"houses", {"p.shape"}},
    {"cages", {"iif(p.shape = 'killer', p.grid, NULL)"}},
};

const char *gp_query_sort_name(int index)
{
    return index < GP_LENGTH(sorts) ? sorts[index].name : NULL;
}

gp_query gp_query_all(void)
{
    return (gp_query){.target = gp_target_any(), .limit = GP_NO_LIMIT};
}

/* The filters that need no parameters. */
static GString *write_conditions(const gp_query *query)
{
    GString *sql = g_string_new("");
    gp_filter_shape(sql, &query->target);
    gp_filter_grade(sql, &query->target);
    gp_filter_symmetry(sql, &query->target);
    gp_filter_measures(sql, &query->target);
    if (query->level)
        gp_filter_level(sql, query->scale, query->level);
    if (query->on_grade)
        g_string_append(sql, " AND p.on_grade");
    if (query->unused)
        g_string_append(sql, " AND NOT p.used");
    return sql;
}

/* The parameters are ?1 the ids, ?2 the edition, ?3 and ?4 the dates, and ?5 the limit. */
static GString *write_selection(gp_catalogue *catalogue, const gp_query *query, bool plan)
{
    g_autoptr(GString) conditions = write_conditions(query);
    GString *sql = g_string_new("");
    g_string_printf(sql, "SELECT p.serial FROM puzzle p %s WHERE 1%s",
                    plan ? gp_plan_access(catalogue, query, conditions->str) : "", conditions->str);
    if (query->ids)
        g_string_append(sql, " AND p.id IN (SELECT value FROM json_each(?1))");
    if (query->edition || query->since || query->until)
        g_string_append_printf(
            sql, " AND p.serial IN (SELECT puzzle FROM appearance WHERE withdrawn IS NULL%s%s%s)",
            query->edition ? " AND edition = ?2" : "", query->since ? " AND date >= ?3" : "",
            query->until ? " AND date <= ?4" : "");
    else if (query->published)
        g_string_append(sql, " AND p.serial IN (SELECT puzzle FROM appearance)");
    return sql;
}

static void write_grade_order(GString *sql, const char *direction)
{
    g_string_append(sql, "CASE p.grade");
    for (int grade = 0; grade < GP_GRADE_COUNT; grade++)
        g_string_append_printf(sql, " WHEN '%s' THEN %d", gp_grade_name(grade), grade);
    g_string_append_printf(sql, " END %s, ", direction);
}

static void write_order(GString *sql, const gp_query *query)
{
    const char *direction = query->descending ? "DESC" : "ASC";
    g_string_append(sql, " ORDER BY ");
    if (g_strcmp0(query->sort, "grade") == 0)
        write_grade_order(sql, direction);
    for (int i = 0; i < GP_LENGTH(sorts); i++)
        for (int j = 0; j < GP_LENGTH(sorts[i].terms) && sorts[i].terms[j]; j++)
            if (g_strcmp0(query->sort, sorts[i].name) == 0)
                g_string_append_printf(sql, "%s %s NULLS LAST, ", sorts[i].terms[j], direction);
    if (!query->sort && query->ids)
        g_string_append_printf(sql, "instr(?1, p.id) %s, ", direction);
    else if (!query->sort && query->edition)
        g_string_append_printf(
            sql,
            "(SELECT min(position) FROM appearance INDEXED BY appearance_by_puzzle"
            " WHERE puzzle = p.serial AND edition = ?2 AND withdrawn IS NULL) %s, ",
            direction);
    g_string_append_printf(sql, "p.serial %s LIMIT ?5", direction);
}

static sqlite3_stmt *start(gp_catalogue *catalogue, const gp_query *query, const char *sql)
{
    g_autofree char *joined = query->ids ? g_strjoinv("\",\"", (char **)query->ids) : NULL;
    g_autofree char *ids = joined ? g_strconcat("[\"", joined, "\"]", NULL) : NULL;
    int64_t edition = query->edition ? gp_ledger_need_edition(catalogue, query->edition) : 0;
    return gp_sql_start(catalogue, sql, gp_sql_text(ids), gp_sql_integer(edition),
                        gp_sql_text(query->since), gp_sql_text(query->until),
                        gp_sql_integer(query->limit));
}

static gp_place read_place(gp_catalogue *catalogue, int64_t serial)
{
    enum { SOURCE, ADDED, USED, EDITION, SLOT, DATE, NUMBER, FEATURE };
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT source, strftime('%Y-%m-%dT%H:%M:%SZ', added), used, edition, slot, date, number,"
        " feature FROM puzzles WHERE serial = ?",
        gp_sql_integer(serial));
    if (!gp_sql_row(catalogue, row))
        return (gp_place){0};
    return (gp_place){.source = gp_sql_column(row, SOURCE),
                      .added = gp_sql_column(row, ADDED),
                      .used = sqlite3_column_int(row, USED),
                      .edition = gp_sql_column(row, EDITION),
                      .slot = gp_sql_column(row, SLOT),
                      .date = gp_sql_column(row, DATE),
                      .feature = gp_sql_column(row, FEATURE),
                      .number = sqlite3_column_int(row, NUMBER)};
}

bool gp_query_run(gp_catalogue *catalogue, const gp_query *query, gp_query_visit *visit,
                  void *context, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    g_autoptr(GString) sql = write_selection(catalogue, query, true);
    write_order(sql, query);
    sqlite3_stmt *row = start(catalogue, query, sql->str);
    bool wanted = true;
    while (wanted && gp_sql_row(catalogue, row)) {
        int64_t serial = sqlite3_column_int64(row, 0);
        gp_place place = query->with_place ? read_place(catalogue, serial) : (gp_place){0};
        gp_record record;
        if (gp_store_read(catalogue, serial, &record))
            wanted = visit(&record, &place, context, error);
    }
    return gp_sql_end(catalogue, error) && wanted;
}

bool gp_query_count(gp_catalogue *catalogue, const gp_query *query, int64_t *count, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    g_autoptr(GString) sql = write_selection(catalogue, query, false);
    g_string_prepend(sql, "SELECT count(*) FROM (");
    g_string_append(sql, " LIMIT ?5)");
    *count = gp_sql_first(catalogue, start(catalogue, query, sql->str));
    return gp_sql_end(catalogue, error);
}
