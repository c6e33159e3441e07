#include "db/plan.h"

#include "db/filter.h"

#define SCAN "NOT INDEXED"
#define BY_GRADE "INDEXED BY puzzle_by_grade"
#define BY_SHAPE "INDEXED BY puzzle_by_shape"
#define BY_SYMMETRIES "INDEXED BY puzzle_by_symmetries"

enum {
    FEW_ROWS = 2000,       /* as many as can be fetched and sorted in a few milliseconds */
    SCANNED_PER_FETCH = 8, /* rows that a scan reads in the time of one fetch through an index */
    USUAL_LIMIT = 20,
};

static void filter_grade_and_minutes(GString *sql, const gp_target *target)
{
    if (target->grade != GP_ANY) {
        gp_filter_grade(sql, target);
        gp_filter_minutes(sql, target);
    }
}

static const struct {
    const char *clause;
    void (*filter)(GString *sql, const gp_target *target);
} indexes[] = {
    {BY_GRADE, gp_filter_grade},
    {"INDEXED BY puzzle_by_grade_and_minutes", filter_grade_and_minutes},
    {"INDEXED BY puzzle_by_minutes", gp_filter_minutes},
    {"INDEXED BY puzzle_by_rating", gp_filter_rating},
    {"INDEXED BY puzzle_by_clues", gp_filter_clues},
    {BY_SHAPE, gp_filter_shape},
    {BY_SYMMETRIES, gp_filter_symmetry},
};

/* Counts rows up to `most`. */
static int64_t probe(gp_catalogue *catalogue, const char *clause, const char *conditions,
                     int64_t most)
{
    g_autofree char *sql = g_strdup_printf(
        "SELECT count(*) FROM (SELECT 1 FROM puzzle p %s WHERE 1%s LIMIT ?)", clause, conditions);
    return gp_sql_number(catalogue, sql, gp_sql_integer(most));
}

/* The index that leads to the fewest rows, if that is under `most`; otherwise NULL. */
static const char *narrowest_index(gp_catalogue *catalogue, const gp_target *target, int64_t most)
{
    const char *best = NULL;
    for (int i = 0; i < GP_LENGTH(indexes); i++) {
        g_autoptr(GString) own = g_string_new("");
        indexes[i].filter(own, target);
        int64_t rows = own->len ? probe(catalogue, indexes[i].clause, own->str, most) : most;
        if (rows < most) {
            most = rows;
            best = indexes[i].clause;
        }
    }
    return best;
}

/* Tries a scan and the indexes in turn with a growing budget, so that the choice costs about as
 * much as the better of them. The scan starts at the end where the query's own would. */
static const char *race(gp_catalogue *catalogue, const gp_query *query, const char *conditions)
{
    int64_t last = gp_sql_number(catalogue, "SELECT max(serial) FROM puzzle");
    int64_t wanted = query->limit == GP_NO_LIMIT ? USUAL_LIMIT : query->limit;
    const char *index = NULL;
    for (int64_t scanned = 0, budget = FEW_ROWS; !index; budget *= 2) {
        int64_t end = budget * SCANNED_PER_FETCH;
        if (end >= last)
            return SCAN;
        int64_t after = query->descending ? last - end : scanned;
        g_autofree char *stretch = g_strdup_printf(
            " AND p.serial > %" G_GINT64_FORMAT " AND p.serial <= %" G_GINT64_FORMAT
            "%s ORDER BY p.serial %s",
            after, after + end - scanned, conditions, query->descending ? "DESC" : "ASC");
        wanted -= probe(catalogue, SCAN, stretch, wanted);
        if (!wanted)
            return SCAN;
        scanned = end;
        index = narrowest_index(catalogue, &query->target, budget * 2);
    }
    return index;
}

const char *gp_plan_access(gp_catalogue *catalogue, const gp_query *query, const char *conditions)
{
    if (query->ids)
        return "";
    /* Without other indexes, SQLite goes from the appearances or the tags to their puzzles. */
    if (query->published || query->edition || query->since || query->until ||
        gp_printing_filter_is_set(&query->printing) || (query->tags && *query->tags))
        return SCAN;
    const char *index = narrowest_index(catalogue, &query->target, FEW_ROWS);
    if (index || query->sort)
        return index ? index : "";
    g_autoptr(GString) symmetry = g_string_new("");
    gp_filter_symmetry(symmetry, &query->target);
    /* These three give their rows in the order of arrival, so they are a scan with less to read. */
    if (!gp_target_is_classic(&query->target))
        return BY_SHAPE;
    if (symmetry->len && g_str_equal(symmetry->str, conditions))
        return BY_SYMMETRIES;
    return query->target.grade != GP_ANY ? BY_GRADE : race(catalogue, query, conditions);
}
