/* Changes among the threads of one process. */
#include "publish/amend.h"
#include "publish/folder.h"
#include "tests/support/shell.h"

#define E "daily-2027-12-06"

static void ignore_advance(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *activity,
                           G_GNUC_UNUSED uint64_t done, G_GNUC_UNUSED uint64_t total)
{
}

static void ignore_notice(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *message)
{
}

static void cancel(void *cancelled, G_GNUC_UNUSED const char *path, G_GNUC_UNUSED bool is_removed)
{
    *(atomic_bool *)cancelled = true;
}

static void a_change_can_be_cancelled_only_until_it_is_stored(void **state)
{
    (void)state;
    shell_ok("gridpress week -t weekend --start 2027-12-06 --weeks 2 --formats svg --seed 1 "
             "--set schedule.saturday= --set schedule.sunday=easy");
    const char *before = shell_ok("sqlite3 catalogue.db .dump");
    atomic_bool cancelled = true;
    gp_progress progress = {ignore_advance, ignore_notice, .cancelled = &cancelled};
    gp_error error;
    g_autoptr(gp_catalogue) catalogue =
        gp_catalogue_open("catalogue.db", GP_CATALOGUE_WRITE, NULL, &error);
    gp_publisher publisher = {
        .catalogue = catalogue, .out = "out", .threads = 1, .progress = &progress};
    const gp_amendment swap = {GP_AMEND_SWAP, E, .slot = "2027-12-12"};

    /* The lock holds within one process too, and the wait for it can be cancelled. */
    gp_folder *held = gp_folder_open(&publisher, E, true, &error);
    assert_ok(held, error);
    assert_null(gp_folder_open(&publisher, E, false, &error));
    assert_int_equal(error.kind, GP_ERROR_BUSY);
    assert_false(gp_amend(&publisher, &swap, &error));
    assert_int_equal(error.kind, GP_ERROR_CANCELLED);
    gp_folder_free(held);

    assert_false(gp_amend(&publisher, &swap, &error));
    assert_int_equal(error.kind, GP_ERROR_CANCELLED);
    assert_string_equal(shell_ok("sqlite3 catalogue.db .dump"), before);

    cancelled = false;
    publisher.file_changed = cancel;
    publisher.context = &cancelled;
    assert_ok(gp_amend(&publisher, &swap, &error), error);
    assert_true(cancelled);
    assert_string_equal(shell_ok("gridpress edition list --format line --columns finished"),
                        "true\ntrue\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_change_can_be_cancelled_only_until_it_is_stored)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
