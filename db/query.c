#include "db/query.h"

#include "db/filter.h"
#include "db/ledger.h"
#include "db/plan.h"

#include <string.h>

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
    {"tags", {"(SELECT group_concat(name || '=' || value) FROM tag WHERE puzzle = p.serial)"}},
    {"file", {0}},
    {"line", {0}},
    {"cells", {"p.grid"}},
    {"solution_cells", {"p.solution"}},
    {"houses", {"p.shape"}},
    {"marks", {"p.shape"}},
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

/* The statement's parameters, by their numbers. Each tag has two, for its name and its value. */
enum { IDS = 1, EDITION, SINCE, UNTIL, LIMIT, PUBLICATION, FEATURE, DATE, NUMBER, FIRST_TAG };

/* What the query asks of one appearance `a`; empty if nothing. */
static GString *write_printing(const gp_query *query)
{
    const gp_printing_filter *printing = &query->printing;
    const struct {
        bool is_asked;
        int parameter;
        const char *before, *after;
    } terms[] = {
        {query->edition, EDITION, "a.edition =", ""},
        {query->since, SINCE, "a.date >=", ""},
        {query->until, UNTIL, "a.date <=", ""},
        {printing->publication, PUBLICATION, "a.edition IN (SELECT serial FROM edition WHERE",
         " IN (publication, name))"},
        {printing->feature, FEATURE, "a.feature =", ""},
        {printing->date, DATE, "a.date =", ""},
        {printing->number, NUMBER, "a.number =", ""},
    };
    GString *sql = g_string_new("");
    for (int i = 0; i < GP_LENGTH(terms); i++)
        if (terms[i].is_asked)
            g_string_append_printf(sql, "%s AND %s ?%d%s", sql->len ? "" : "a.withdrawn IS NULL",
                                   terms[i].before, terms[i].parameter, terms[i].after);
    return sql;
}

/* A column of the puzzle's first appearance that matches. */
static void write_of_printing(GString *sql, const gp_query *query, const char *column)
{
    g_autoptr(GString) printing = write_printing(query);
    g_string_append_printf(sql,
                           "(SELECT a.%s FROM appearance a INDEXED BY appearance_by_puzzle"
                           " WHERE a.puzzle = p.serial AND %s ORDER BY a.date, a.serial LIMIT 1)",
                           column, printing->str);
}

/* Gives each match's serial number and that of the appearance to show, or 0. */
static GString *write_selection(gp_catalogue *catalogue, const gp_query *query, bool plan)
{
    g_autoptr(GString) conditions = write_conditions(query);
    g_autoptr(GString) printing = write_printing(query);
    GString *sql = g_string_new("SELECT p.serial, ");
    if (plan && gp_printing_filter_is_set(&query->printing))
        write_of_printing(sql, query, "serial");
    else
        g_string_append_c(sql, '0');
    g_string_append_printf(sql, " FROM puzzle p %s WHERE 1%s",
                           plan ? gp_plan_access(catalogue, query, conditions->str) : "",
                           conditions->str);
    if (query->ids)
        g_string_append(sql, " AND p.id IN (SELECT value FROM json_each(?1))");
    if (printing->len)
        g_string_append_printf(sql, " AND p.serial IN (SELECT puzzle FROM appearance a WHERE %s)",
                               printing->str);
    else if (query->published)
        g_string_append(sql, " AND p.serial IN (SELECT puzzle FROM appearance)");
    for (int i = 0; query->tags && query->tags[i]; i++)
        g_string_append_printf(sql,
                               " AND p.serial IN (SELECT puzzle FROM tag WHERE name = ?%d"
                               " AND value = coalesce(?%d, value) COLLATE NOCASE)",
                               FIRST_TAG + 2 * i, FIRST_TAG + 2 * i + 1);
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
    static const char *const own_to_printing[] = {"date", "number", "feature", "slot", NULL};
    const char *sort = query->sort ? query->sort : query->ids ? "" : "date";
    if (gp_printing_filter_is_set(&query->printing) && g_strv_contains(own_to_printing, sort)) {
        const char *const columns[] = {sort, "position"};
        for (int i = 0; i < GP_LENGTH(columns); i++) {
            write_of_printing(sql, query, columns[i]);
            g_string_append_printf(sql, " %s NULLS LAST, ", direction);
        }
    }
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
    const gp_printing_filter *printing = &query->printing;
    if (printing->publication &&
        !gp_sql_number(catalogue, "SELECT 1 FROM edition WHERE ? IN (publication, name)",
                       gp_sql_text(printing->publication)))
        gp_sql_fail_as(catalogue, GP_ERROR_NOT_FOUND,
                       "there is no publication '%s': " GP_ACTION("edition list") " shows them",
                       printing->publication);
    gp_sql_value values[FIRST_TAG + 2 * GP_MAX_TAG_FILTERS] = {
        [IDS] = gp_sql_text(ids),
        [EDITION] = gp_sql_integer(edition),
        [SINCE] = gp_sql_text(query->since),
        [UNTIL] = gp_sql_text(query->until),
        [LIMIT] = gp_sql_integer(query->limit),
        [PUBLICATION] = gp_sql_text(printing->publication),
        [FEATURE] = gp_sql_text(printing->feature),
        [DATE] = gp_sql_text(printing->date),
        [NUMBER] = gp_sql_integer(printing->number),
    };
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; query->tags && query->tags[i]; i++) {
        const char *tag = query->tags[i], *equals = strchr(tag, '=');
        g_ptr_array_add(names, g_strndup(tag, strcspn(tag, "=")));
        values[FIRST_TAG + 2 * i] = gp_sql_text(names->pdata[i]);
        values[FIRST_TAG + 2 * i + 1] = gp_sql_text(equals ? equals + 1 : NULL);
    }
    return gp_sql_start_with(catalogue, sql, values + 1, GP_LENGTH(values) - 1);
}

static char **read_tags(gp_catalogue *catalogue, int64_t serial)
{
    g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
    sqlite3_stmt *row = gp_sql_start(catalogue, "SELECT name, value FROM tag WHERE puzzle = ?",
                                     gp_sql_integer(serial));
    while (gp_sql_row(catalogue, row))
        g_strv_builder_add_many(tags, gp_sql_column_or_empty(row, 0),
                                gp_sql_column_or_empty(row, 1), NULL);
    return g_strv_builder_end(tags);
}

#define OF_PUZZLE "SELECT source, strftime('%Y-%m-%dT%H:%M:%SZ', p.added), used,"

/* Of an appearance, or with 0 of the puzzle's first. */
static gp_place read_place(gp_catalogue *catalogue, int64_t serial, int64_t appearance)
{
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        appearance ? OF_PUZZLE " a.edition, a.slot, a.date, a.feature, a.number"
                               " FROM puzzles p, appearances a WHERE p.serial = ? AND a.serial = ?"
                   : OF_PUZZLE
            " edition, slot, date, feature, number FROM puzzles p WHERE serial = ?",
        gp_sql_integer(serial), gp_sql_integer(appearance));
    gp_place place = {0};
    if (!gp_sql_row(catalogue, row))
        return place;
    int column = 0;
    place.source = gp_sql_column(row, column++);
    place.added = gp_sql_column(row, column++);
    place.used = sqlite3_column_int(row, column++);
    place.edition = gp_sql_column(row, column++);
    place.slot = gp_sql_column(row, column++);
    place.date = gp_sql_column(row, column++);
    place.feature = gp_sql_column(row, column++);
    place.number = sqlite3_column_int(row, column);
    return place;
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
        int64_t serial = sqlite3_column_int64(row, 0), appearance = sqlite3_column_int64(row, 1);
        gp_place place =
            query->with_place ? read_place(catalogue, serial, appearance) : (gp_place){0};
        g_auto(GStrv) tags = query->with_place ? read_tags(catalogue, serial) : NULL;
        place.tags = tags;
        gp_slot slot;
        if (appearance ? gp_ledger_read_appearance(catalogue, appearance, &slot)
                       : gp_store_read(catalogue, serial, &slot.record))
            wanted = visit(&slot.record, &place, context, error);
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
