#include "base/rng.h"
#include "render/layout/figures.h"
#include "tests/support/look.h"
#include "tests/support/pdf.h"

#include <math.h>

static const gp_text_style ten = {.size = 10, .leading = 1.2};

#define assert_length(got, wanted) assert_float_equal(got, wanted, 0.01)

static gp_item *add_square(gp_item *parent, double least, const gp_item_options *options)
{
    return gp_item_add_figure(parent, &(gp_figure){.aspect = 1, .least_width = least}, options);
}

static void gaps_collapse_and_skip_what_is_empty(void **state)
{
    (void)state;
    g_autoptr(gp_item) column = gp_column_new(look_fonts(), .gap = 4, .pad = gp_edges_all(1));
    const gp_item *first = gp_add_text(column, &ten, "a", .before = 50, .after = 7);
    gp_add_text(column, &ten, "", .before = 99);
    gp_add_text(gp_add_row(column, .pad = gp_edges_all(9)), &ten, NULL, 0);
    const gp_item *second = gp_add_text(column, &ten, "b", .before = 5);
    gp_add_space(column, 2, 0);
    const gp_item *third = gp_add_text(column, &ten, "c", .after = 50);
    assert_length(gp_item_set(column, (gp_size){100, INFINITY}).height, 1 + 36 + 7 + 2 + 1);
    assert_length(first->box.y, 1);
    assert_length(second->box.y, 20);
    assert_length(third->box.y, 34);
}

static void a_row_shares_its_width_and_a_baseline(void **state)
{
    (void)state;
    g_autoptr(gp_item) row = gp_row_new(look_fonts(), .on_baseline = true, .gap = 10);
    const gp_item *one = gp_add_text(row, &ten, "one", .flex = 1);
    const gp_item *two = gp_add_text(row, &(gp_text_style){.size = 30}, "two", .flex = 2);
    const gp_item *mark = add_square(row, 20, GP_OPTIONS(0));
    const gp_item *rule = gp_add_rule(row, &(gp_pen){.width = 1}, .fills = true);
    gp_size size = gp_item_set(row, (gp_size){230, INFINITY});
    assert_length(one->box.width, 60);
    assert_length(two->box.width, 120);
    assert_length(one->box.y + one->baseline, two->box.y + two->baseline);
    assert_length(mark->box.y + 20, two->box.y + two->baseline);
    assert_length(rule->box.height, size.height);
    row->options.reversed = true;
    gp_item_set(row, (gp_size){230, INFINITY});
    assert_length(one->box.x, 170);
}

static void things_shrink_to_their_floors_and_then_take_the_blame(void **state)
{
    (void)state;
    g_autoptr(gp_item) column = gp_column_new(look_fonts(), .name = "panel");
    const gp_item *title = gp_add_text(column, &(gp_text_style){.size = 40}, "A long title",
                                       .least_size = 8, .one_line = true, .name = "title");
    const gp_item *square = add_square(column, 30, GP_OPTIONS(.flex = 1, .across = 0.5));
    gp_add_space(column, 0, 1);
    const gp_item *foot = gp_add_text(column, &ten, "foot", 0);

    assert_length(gp_item_set(column, (gp_size){100, 300}).height, 300);
    assert_true(title->text.size < 40 && title->text.size > 8);
    assert_length(square->box.width, 100);
    assert_length(foot->box.y, 288);
    gp_item_set(column, (gp_size){100, title->box.height + 12 + 50});
    assert_length(square->box.x, 25);
    assert_null(gp_item_blame(column));
    gp_item_set(column, (gp_size){100, title->box.height + 12 + 29});
    assert_length(square->box.width, 30);
    assert_string_equal(gp_item_blame(column), "panel");
    gp_item_set(column, (gp_size){35, 300});
    assert_string_equal(gp_item_blame(column), "title");
}

static void a_choice_shows_the_first_that_fits(void **state)
{
    (void)state;
    g_autoptr(gp_item) page = gp_overlay_new(look_fonts(), .height = 40);
    gp_item *choice = gp_add_choice(page, 0);
    gp_add_text(choice, &ten, "Wednesday the first", .one_line = true);
    gp_add_text(choice, &ten, "Wed 1 and so on", .elides = true);
    const struct {
        double width;
        const char *printed;
    } cases[] = {{200, "Wednesday the first"}, {45, "Wed 1…"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        gp_item_set(page, (gp_size){cases[i].width, INFINITY});
        assert_false(page->is_cramped);
        assert_true(
            gp_items_save(&page, 1, &(gp_output){0}, look_fonts(), "a.pdf", &(gp_error){0}));
        g_autofree char *printed = g_strstrip(g_strdup(shell_ok("pdftotext a.pdf -")));
        assert_string_equal(printed, cases[i].printed);
    }
}

static void what_is_optional_gives_way(void **state)
{
    (void)state;
    g_autoptr(gp_item) row = gp_row_new(look_fonts(), .gap = 5);
    add_square(row, 20, GP_OPTIONS(.flex = 1, .optional = true));
    const gp_item *last = add_square(row, 30, GP_OPTIONS(0));
    static const double cases[][2] = {{55, 25}, {54, 0}, {60, 30}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        gp_item_set(row, (gp_size){cases[i][0], INFINITY});
        assert_false(row->is_cramped);
        assert_length(last->box.x, cases[i][1]);
    }
}

static void gather_words(const gp_item *item, GString *words)
{
    if (item->kind == GP_ITEM_TEXT) {
        g_string_append_printf(words, "%s ", item->text.words);
        assert_true(!item->options.breaks || item->box.height > 12.5);
    }
    for (const gp_item *child = item->first; child; child = child->next)
        gather_words(child, words);
}

static void cutting_loses_no_word_and_leaves_no_line_alone(void **state)
{
    (void)state;
    for (int seed = 0; seed < 10; seed++) {
        gp_rng rng = gp_rng_make(seed, 0);
        gp_item *flow = gp_column_new(look_fonts(), .gap = 5);
        g_autoptr(GString) wanted = g_string_new(NULL);
        for (int part = 0; part < 6; part++) {
            size_t start = wanted->len;
            for (int words = 12 + (int)gp_rng_below(&rng, 90); words > 0; words--)
                g_string_append_printf(wanted, "w%zu ", wanted->len);
            g_autofree char *text = g_strchomp(g_strdup(wanted->str + start));
            gp_item *parent = part % 2 ? gp_add_row(flow, .breaks = true) : flow;
            if (part % 2)
                add_square(parent, 20, GP_OPTIONS(0));
            gp_add_text(gp_add_column(parent, .breaks = true, .flex = part % 2), &ten, text,
                        .breaks = true);
        }
        g_autoptr(GPtrArray) pages = gp_item_paginate(flow, (gp_size){150, 60 + 7.0 * seed});
        g_autoptr(GString) got = g_string_new(NULL);
        for (guint i = 0; i < pages->len; i++) {
            assert_false(((gp_item *)pages->pdata[i])->is_cramped);
            gather_words(pages->pdata[i], got);
        }
        assert_true(pages->len > 3);
        assert_string_equal(got->str, wanted->str);
    }
}

static void cards_wrap_and_headings_keep_with_what_follows(void **state)
{
    (void)state;
    gp_item *flow = gp_column_new(look_fonts(), 0);
    for (int i = 0; i < 5; i++)
        gp_add_wrapped(flow, gp_column_new(look_fonts(), .width = 30, .height = 40), 100, 5);
    gp_add_text(flow, &ten, "Heading", .keep = 20);
    gp_add_overlay(flow, .height = 500, .starts_page = true, .name = "tall");
    g_autoptr(GPtrArray) pages = gp_item_paginate(flow, (gp_size){100, 100});
    assert_int_equal(pages->len, 3);
    const gp_item *first = pages->pdata[0], *second = pages->pdata[1];
    assert_length(first->first->last->box.x, 70);
    assert_length(first->last->last->box.x, 35);
    assert_string_equal(second->first->text.words, "Heading");
    assert_string_equal(gp_item_blame(pages->pdata[2]), "tall");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_collapse_and_skip_what_is_empty),
        cmocka_unit_test(a_row_shares_its_width_and_a_baseline),
        cmocka_unit_test(things_shrink_to_their_floors_and_then_take_the_blame),
        cmocka_unit_test(what_is_optional_gives_way),
        shell_test(a_choice_shows_the_first_that_fits),
        cmocka_unit_test(cutting_loses_no_word_and_leaves_no_line_alone),
        cmocka_unit_test(cards_wrap_and_headings_keep_with_what_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
