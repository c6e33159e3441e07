#include "base/pool.h"

#include "base/rng.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { JOBS = 2000 };

typedef struct {
    int number;
    uint64_t result;
    char *allocation;
} job;

typedef struct {
    int produced, consumed, stop_after, allocations;
} run;

/* Uneven, so that later jobs overtake earlier ones. */
static uint64_t churn(int number)
{
    uint64_t value = number;
    for (int i = number % 7 ? 1 : 5000; i > 0; i--)
        value = gp_mix(value + 1);
    return value;
}

static bool produce(void *buffer, void *context)
{
    job *j = buffer;
    run *r = context;
    if (!j->allocation) {
        j->allocation = malloc(1);
        r->allocations++;
    }
    j->number = r->produced++;
    return j->number < JOBS;
}

static void work(void *buffer, void *context)
{
    (void)context;
    job *j = buffer;
    j->result = churn(j->number);
}

static bool consume(void *buffer, void *context)
{
    const job *j = buffer;
    run *r = context;
    assert_int_equal(j->number, r->consumed);
    assert_int_equal(j->result, churn(j->number));
    return ++r->consumed != r->stop_after;
}

static void release(void *buffer, void *context)
{
    job *j = buffer;
    ((run *)context)->allocations -= j->allocation != NULL;
    free(j->allocation);
}

static const gp_pool_plan plan = {sizeof(job), produce, work, consume, release};

static void results_come_in_order(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 5; threads++) {
        run r = {0};
        assert_true(gp_pool_run(&plan, threads, &r));
        assert_int_equal(r.consumed, JOBS);
        assert_int_equal(r.produced, JOBS + 1);
        assert_int_equal(r.allocations, 0);
    }
}

static void the_consumer_can_stop_the_run(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 5; threads++) {
        run r = {.stop_after = 37};
        assert_false(gp_pool_run(&plan, threads, &r));
        assert_int_equal(r.consumed, 37);
        assert_in_range(r.produced, 37, 100);
        assert_int_equal(r.allocations, 0);
    }
}

static void count_visit(int index, void *visits)
{
    ((int *)visits)[index]++;
}

static void a_loop_visits_each_index_once(void **state)
{
    (void)state;
    int visits[JOBS + 1] = {0};
    for (int threads = 1; threads <= 5; threads++)
        gp_pool_each(JOBS, threads, count_visit, visits);
    gp_pool_each(0, 2, count_visit, visits);
    for (int i = 0; i <= JOBS; i++)
        assert_int_equal(visits[i], i < JOBS ? 5 : 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_order),
        cmocka_unit_test(the_consumer_can_stop_the_run),
        cmocka_unit_test(a_loop_visits_each_index_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
