/* What adding back issues costs, counted in SQLite's own instructions. */
#include "db/history.h"
#include "db/sql.h"
#include "grid/transform.h"
#include "tests/support/shell.h"

typedef struct listing {
    int dates; /* that alternate; 0 for none */
    bool is_numbered;
    bool is_disguised; /* each entry in another way */
} listing;

static int count_instructions(void *count)
{
    ++*(int64_t *)count;
    return 0;
}

static void add_entries(gp_catalogue *catalogue, const listing *list, int count, bool is_new)
{
    const char *text = shell_ok("gridpress gen --seed 1 --clues 40 | tr -d '\\n'");
    gp_error error;
    gp_puzzle puzzle;
    assert_ok(gp_puzzle_read(&puzzle, text, strlen(text), NULL, &error), error);
    gp_record record;
    gp_record_init(&record, &puzzle);
    gp_record_learn(&record, GP_FACT_ALL);
    gp_rng rng = gp_rng_make(1, 0);
    g_autoptr(gp_history) history = gp_history_new(catalogue, "old", &error);
    gp_catalogue_begin(catalogue);
    for (int i = 0; i < count; i++) {
        gp_printing printing = {.number = list->is_numbered ? i + 1 : 0};
        if (list->dates)
            g_snprintf(printing.date, GP_DATE_SIZE, "2020-01-%02d", 1 + i % list->dates);
        gp_transform transform = gp_transform_random(GP_CLASSIC, &rng);
        if (list->is_disguised)
            record.puzzle = gp_transform_apply(&transform, &puzzle);
        gp_addition outcome;
        assert_ok(gp_history_add(history, &record, "test", &printing, &outcome, &error), error);
        assert_int_equal(printing.is_new, is_new);
        assert_int_equal(printing.repeat_of != NULL, i > 0);
        g_free(printing.repeat_of);
    }
    assert_ok(gp_catalogue_end(catalogue, &error), error);
}

/* Of importing the list, and then importing it again. */
static int64_t cost(const listing *list, int count)
{
    shell_ok("rm -f catalogue.db*");
    gp_error error;
    g_autoptr(gp_catalogue) catalogue =
        gp_catalogue_open("catalogue.db", GP_CATALOGUE_CREATE, NULL, &error);
    assert_ok(catalogue, error);
    int64_t instructions = 0;
    sqlite3_progress_handler(catalogue->connection, 1, count_instructions, &instructions);
    add_entries(catalogue, list, count, true);
    add_entries(catalogue, list, count, false);
    return instructions;
}

static void four_times_the_entries_cost_four_times_as_much(void **state)
{
    (void)state;
    static const listing lists[] = {
        {2, false, true}, {2, true, false}, {0, true, false}, {0, false, false}, {0, false, true},
    };
    for (int i = 0; i < GP_LENGTH(lists); i++)
        assert_in_range(10 * cost(&lists[i], 400) / cost(&lists[i], 100), 30, 44);
}

int main(void)
{
    const struct CMUnitTest tests[] = {shell_test(four_times_the_entries_cost_four_times_as_much)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
