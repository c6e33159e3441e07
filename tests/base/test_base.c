#include "base/bits.h"
#include "base/names.h"
#include "base/rng.h"
#include "tests/support/testing.h"

#include <glib.h>

static const char *fruit(int index)
{
    static const char *const names[] = {"apple", "cherry", "quince", NULL};
    return names[index];
}

static void names_are_found_or_suggested(void **state)
{
    (void)state;
    gp_error error;
    assert_int_equal(gp_name_find(fruit, "fruit", "CHERRY", &error), 1);
    assert_int_equal(gp_name_find(fruit, "fruit", "quicne", &error), -1);
    assert_string_equal(error.message, "unknown fruit 'quicne': did you mean 'quince'?");
    assert_int_equal(error.kind, GP_ERROR_USAGE);
    assert_int_equal(gp_name_find(fruit, "fruit", "100%s", &error), -1);
    assert_string_equal(error.message, "unknown fruit '100%s': use one of apple, cherry, quince");
}

static void long_errors_are_cut_between_characters(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < 1000; i++)
        g_string_append(text, "数");
    gp_error error;
    assert_false(gp_fail(&error, "%s", text->str));
    for (int i = 0; i < 3; i++) {
        assert_false(gp_fail_within(&error, "line %d", i * 10));
        assert_true(g_utf8_validate(error.message, -1, NULL));
        assert_true(g_str_has_suffix(error.message, "数..."));
    }
    assert_true(g_str_has_prefix(error.message, "line 20: line 10: line 0: 数"));
}

static void mentions_are_spelt_by_the_door(void **state)
{
    (void)state;
    const char *text = "é " GP_ACTION("db verify") GP_OPTION("db") ", " GP_SETTING("page.size");
    g_autofree char *spelt = gp_mentions_spell(text, &(gp_spelling){"/", "a longer prefix "});
    assert_string_equal(spelt, "é a longer prefix db verify/db, page.size");
}

static void random_numbers_are_splitmix64(void **state)
{
    (void)state;
    gp_rng rng = {0};
    assert_int_equal(gp_rng_next(&rng), 0xE220A8397B1DCDAFU);
    assert_int_equal(gp_rng_next(&rng), 0x6E789E6AA1B965F4U);
}

static void shuffles_are_even(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(1, 0);
    int seen[3][3] = {{0}};
    for (int i = 0; i < 6000; i++) {
        int items[] = {0, 1, 2};
        gp_rng_shuffle(&rng, items, 3, sizeof *items);
        seen[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int step = 1; step < 3; step++)
            assert_in_range(seen[first][(first + step) % 3], 900, 1100);
}

static void bits_are_walked_in_order_and_break_leaves(void **state)
{
    (void)state;
    int digits = 0;
    GP_FOR_BITS (bit, 0x80000000000002A2U) {
        if (bit == 9)
            break;
        digits = digits * 10 + bit;
    }
    assert_int_equal(digits, 157);
    assert_int_equal(gp_bits_count(0x80000000000002A2U), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_found_or_suggested),
        cmocka_unit_test(long_errors_are_cut_between_characters),
        cmocka_unit_test(mentions_are_spelt_by_the_door),
        cmocka_unit_test(random_numbers_are_splitmix64),
        cmocka_unit_test(shuffles_are_even),
        cmocka_unit_test(bits_are_walked_in_order_and_break_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
