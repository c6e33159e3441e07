/* Several requests at once in one process, and requests that are cancelled. */
#include "service/check.h"
#include "service/editions.h"
#include "service/explain.h"
#include "service/generate.h"
#include "service/import.h"
#include "service/query.h"
#include "service/seen.h"
#include "service/upkeep.h"
#include "tests/support/shell.h"

#include <pthread.h>

#define PUZZLE "006802000000030000504700801900200003010000090300001007107006508000080000000407600"

enum { RIVALS = 3, PUZZLES_EACH = 12 };

/* One caller. It cancels itself when it first hears of `fatal_activity`. */
typedef struct {
    gp_call call;
    atomic_bool cancelled;
    const char *fatal_activity;
    int index, rows, complaints;
    gp_error error;
} caller;

static void advance(void *context, const char *activity, uint64_t done, uint64_t total)
{
    caller *it = context;
    (void)done, (void)total;
    if (g_strcmp0(activity, it->fatal_activity) == 0)
        it->cancelled = true;
}

static void ignore(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *message)
{
}

static void count_complaint(void *context, G_GNUC_UNUSED const char *message)
{
    ((caller *)context)->complaints++;
}

static bool count_row(void *context, G_GNUC_UNUSED const gp_row *row, G_GNUC_UNUSED gp_error *error)
{
    ((caller *)context)->rows++;
    return true;
}

static gp_rows start(caller *it, int index, const char *fatal_activity)
{
    *it = (caller){.index = index, .fatal_activity = fatal_activity};
    it->call = (gp_call){.catalogue = "catalogue.db",
                         .threads = 2,
                         .spelling = {"", ""},
                         .progress = {advance, ignore, it, &it->cancelled, count_complaint}};
    return (gp_rows){.put = count_row, .context = it};
}

static bool stock_up(caller *it, uint64_t count)
{
    gp_generate_request request = {
        .generation = {.target = gp_target_any(), .count = count, .seed = 1},
        .store = true,
        .rows = {.put = count_row, .context = it}};
    gp_generate_result result;
    return gp_generate_puzzles(&it->call, &request, &result, &it->error);
}

static bool make_book(caller *it)
{
    g_autofree char *title = g_strdup_printf("book.title=Book %d", it->index);
    const char *sets[] = {title, "book.puzzles=easy:2", NULL};
    gp_book_request request = {.publisher = {.out = "out", .seed = 1}, .template.sets = sets};
    int proofs;
    return gp_make_book(&it->call, &request, &proofs, &it->error);
}

static bool ask_about_puzzle(caller *it)
{
    const gp_rows rows = {.put = count_row, .context = it};
    const gp_input input = {.text = PUZZLE "\nnot a puzzle at all 1 2 3\n"};
    gp_import_result imported;
    gp_seen_result seen;
    uint64_t faulty;
    g_auto(gp_explanation) solve = {0};
    return gp_import(&it->call, &(gp_import_request){.input = input}, &imported, &it->error) &&
           gp_seen(&it->call, &(gp_seen_request){input, .rows = rows}, &seen, &it->error) &&
           gp_check(&it->call, &(gp_check_request){input, 2, .rows = rows}, &faulty, &it->error) &&
           gp_explain(&it->call, &(gp_explain_request){.input.text = PUZZLE}, &solve, &it->error);
}

static void *do_everything(void *context)
{
    caller *it = context;
    bool done = stock_up(it, PUZZLES_EACH) && ask_about_puzzle(it) && make_book(it);
    return done ? it : NULL;
}

/* They all have one seed, so they also vie for the same solutions. */
static void requests_run_at_once_and_each_hears_only_of_its_own(void **state)
{
    (void)state;
    caller callers[RIVALS];
    pthread_t threads[RIVALS];
    void *outcomes[RIVALS];
    for (int i = 0; i < RIVALS; i++) {
        start(&callers[i], i, NULL);
        assert_int_equal(pthread_create(&threads[i], NULL, do_everything, &callers[i]), 0);
    }
    for (int i = 0; i < RIVALS; i++)
        pthread_join(threads[i], &outcomes[i]);
    for (int i = 0; i < RIVALS; i++) {
        assert_ok(outcomes[i], callers[i].error);
        assert_int_equal(callers[i].rows, PUZZLES_EACH + 2);
        assert_int_equal(callers[i].complaints, 3);
    }
    gp_verdict verdict;
    assert_ok(gp_upkeep_verify(&callers[0].call, &verdict, &callers[0].error), callers[0].error);
    assert_true(verdict.puzzles > (int64_t)RIVALS * PUZZLES_EACH);
    assert_int_equal(verdict.solutions, RIVALS * 2);
}

static void a_cancelled_request_stops_and_keeps_what_it_stored(void **state)
{
    (void)state;
    caller it;
    start(&it, 0, "Generating");
    assert_false(stock_up(&it, 1000000));
    assert_int_equal(it.error.kind, GP_ERROR_CANCELLED);
    gp_query all = gp_query_all();
    gp_query_result found;
    assert_ok(gp_find_puzzles(&it.call, &all, NULL, &found, &it.error), it.error);
    assert_int_equal(found.count, it.rows);
}

static void a_cancelled_book_reserves_and_leaves_nothing(void **state)
{
    (void)state;
    caller it;
    gp_rows rows = start(&it, 0, "Making puzzles");
    assert_false(make_book(&it));
    assert_int_equal(it.error.kind, GP_ERROR_CANCELLED);
    assert_ok(gp_editions_list(&it.call, &(gp_edition_filter){0}, &rows, &it.error), it.error);
    assert_int_equal(it.rows, 0);
    assert_false(g_file_test("out/book-0", G_FILE_TEST_EXISTS));
}

static void errors_have_codes_and_text_is_never_a_file(void **state)
{
    (void)state;
    caller it;
    gp_rows rows = start(&it, 0, NULL);
    assert_false(gp_editions_show(&it.call, "none", &rows, &it.error));
    assert_int_equal(it.error.kind, GP_ERROR_NOT_FOUND);
    assert_contains(it.error.message, GP_OPTION("db"));
    shell_write("one.txt", PUZZLE);
    gp_entry entry;
    const char *names[] = {"one.txt", NULL};
    assert_ok(gp_input_one(&it.call, &(gp_input){.names = names}, &entry, &it.error), it.error);
    assert_false(gp_input_one(&it.call, &(gp_input){.text = "one.txt"}, &entry, &it.error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(requests_run_at_once_and_each_hears_only_of_its_own),
        shell_test(a_cancelled_request_stops_and_keeps_what_it_stored),
        shell_test(a_cancelled_book_reserves_and_leaves_nothing),
        shell_test(errors_have_codes_and_text_is_never_a_file),
    };
    return cmocka_run_group_tests_name("rivals", tests, NULL, NULL);
}
