#include "db/stats.h"

#include "base/names.h"
#include "db/filter.h"
#include "rate/bareness.h"

#include <string.h>

enum { HUNDREDTHS = 100 };

static void count_in(gp_holding *holding, bool used, bool on_grade)
{
    holding->puzzles++;
    holding->unused += !used;
    holding->on_grade += !used && on_grade;
}

bool gp_catalogue_stats(gp_catalogue *catalogue, gp_stats *stats, gp_error *error)
{
    enum { SHAPE, GRADE, USED, ON_GRADE, MINUTES };
    *stats = (gp_stats){0};
    for (; stats->shape_count < gp_shape_count(); stats->shape_count++)
        stats->shapes[stats->shape_count] = &gp_shapes[stats->shape_count];
    gp_sql_begin(catalogue, GP_SQL_READ);
    stats->editions =
        gp_sql_number(catalogue, "SELECT count(*) FROM edition WHERE withdrawn IS NULL");
    stats->published_solutions = gp_sql_number(catalogue, "SELECT count(*) FROM ledger");
    /* Counting here is several times faster than GROUP BY, which sorts. */
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT shape, grade, used, on_grade, coalesce(minutes_hundredths, -1) FROM puzzle");
    while (gp_sql_row(catalogue, row)) {
        const gp_shape *shape = gp_shape_find(gp_sql_column_or_empty(row, SHAPE), error);
        int grade = gp_name_find(gp_grade_name, "grade", gp_sql_column_or_empty(row, GRADE), error);
        if (!shape || grade < 0) {
            gp_sql_fail_damaged(catalogue, error->message);
            break;
        }
        int shelf = 0;
        while (shelf < stats->shape_count && stats->shapes[shelf] != shape)
            shelf++;
        if (shelf == GP_MAX_HELD_SHAPES) {
            gp_sql_fail(catalogue,
                        "the catalogue has more than %d shapes, which is too many to list",
                        GP_MAX_HELD_SHAPES);
            break;
        }
        stats->shapes[shelf] = shape;
        stats->shape_count = MAX(stats->shape_count, shelf + 1);
        bool used = sqlite3_column_int(row, USED), on_grade = sqlite3_column_int(row, ON_GRADE);
        count_in(&stats->holdings[shelf][grade], used, on_grade);
        int minutes = sqlite3_column_int(row, MINUTES);
        if (minutes >= 0)
            count_in(&stats->by_minutes[MIN(minutes / HUNDREDTHS, GP_MINUTE_BINS - 1)], used,
                     on_grade);
    }
    return gp_sql_end(catalogue, error);
}

/* The slots that ask for one thing, and the solutions that could fill them. */
typedef struct demand {
    char *conditions;
    GArray *solutions; /* their hashes */
    unsigned spent;
} demand;

static void free_demand(void *pointer)
{
    demand *wanted = pointer;
    g_array_unref(wanted->solutions);
    g_free(wanted->conditions);
    g_free(wanted);
}

static demand *find_demand(gp_catalogue *catalogue, GHashTable *demands, const gp_target *target)
{
    g_autoptr(GString) sql =
        g_string_new("SELECT solution_hash, iif(grade IN ('beginner', 'easy'), grid, '') FROM "
                     "puzzle p INDEXED BY puzzle_in_stock WHERE used = 0");
    gp_filter_as_drawn(sql, target);
    demand *wanted = g_hash_table_lookup(demands, sql->str);
    if (wanted)
        return wanted;
    wanted = g_new(demand, 1);
    *wanted = (demand){g_strdup(sql->str), g_array_new(false, false, sizeof(int64_t)), 0};
    g_hash_table_insert(demands, wanted->conditions, wanted);
    sqlite3_stmt *row = gp_sql_start(catalogue, sql->str);
    while (gp_sql_row(catalogue, row)) {
        int64_t hash = sqlite3_column_int64(row, 0);
        const char *easy_grid = gp_sql_column_or_empty(row, 1);
        gp_puzzle puzzle;
        bool is_read = *easy_grid &&
                       gp_puzzle_read(&puzzle, easy_grid, strlen(easy_grid), NULL, &(gp_error){0});
        if (!is_read || !gp_has_empty_line(&puzzle))
            g_array_append_val(wanted->solutions, hash);
    }
    return wanted;
}

static bool fill_slot(demand *wanted, GHashTable *taken)
{
    while (wanted->spent < wanted->solutions->len) {
        int64_t *hash = &g_array_index(wanted->solutions, int64_t, wanted->spent++);
        if (g_hash_table_add(taken, hash))
            return true;
    }
    return false;
}

/* Fills edition after edition in memory, since targets may compete for the same puzzles. */
bool gp_catalogue_endurance(gp_catalogue *catalogue, const gp_target *targets, int count,
                            int64_t *editions, int *scarcest, gp_error *error)
{
    g_assert(count > 0);
    g_autoptr(GHashTable) demands =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_demand);
    g_autofree demand **slots = g_new(demand *, count);
    gp_sql_begin(catalogue, GP_SQL_READ);
    for (int i = 0; i < count; i++)
        slots[i] = find_demand(catalogue, demands, &targets[i]);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_int64_hash, g_int64_equal);
    int64_t filled = 0;
    while (fill_slot(slots[filled % count], taken))
        filled++;
    *editions = filled / count;
    *scarcest = (int)(filled % count);
    return gp_sql_end(catalogue, error);
}
