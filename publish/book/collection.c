#include "publish/book/collection.h"

#include "base/names.h"
#include "publish/request.h"
#include "publish/week/day.h"

#include <string.h>

enum { PUBLICATION, EDITION, SINCE, UNTIL, WORD_COUNT };

GP_NAMES(word_name, "publication", "edition", "since", "until")

/* The filter points into `words`. */
static bool read_filter(char **words, gp_edition_filter *filter, gp_error *error)
{
    const char *values[WORD_COUNT] = {0};
    for (; *words; words++) {
        char *equals = strchr(*words, '=');
        if (!equals || !equals[1])
            return gp_fail(error, "'%s' is not NAME=VALUE, as in since=2027-01-01", *words);
        *equals = '\0';
        int index = gp_name_find(word_name, "filter", *words, error);
        if (index < 0 || (index >= SINCE && !gp_day_read(equals + 1, &(gp_day){0}, error)))
            return false;
        if (values[index])
            return gp_fail(error, "%s is given twice: keep one", *words);
        values[index] = equals + 1;
    }
    *filter =
        (gp_edition_filter){values[EDITION], values[PUBLICATION],           values[SINCE],
                            values[UNTIL],   .originals = !values[EDITION], .with_slots = true};
    return true;
}

static const char *date_of(const gp_slot *slot)
{
    return *slot->date ? slot->date : gp_request_first_date(slot);
}

static int compare_dates(const void *a, const void *b)
{
    return strcmp(date_of(*(gp_slot *const *)a), date_of(*(gp_slot *const *)b));
}

/* A puzzle counts for the grade that it was printed with, on grade or not. */
static bool fits(const gp_target *target, gp_slot *slot)
{
    gp_target rest = *target;
    rest.grade = GP_ANY;
    rest.shape = gp_target_shape(target);
    return (target->grade == GP_ANY || target->grade == (int)slot->record.difficulty.grade) &&
           gp_target_matches(&rest, &slot->record);
}

/* Unless an edition or a publication is named, the papers' own puzzles: no book's or client's. */
static GPtrArray *list_slots(const GPtrArray *editions, const gp_edition_filter *filter,
                             const gp_target *target)
{
    GPtrArray *slots = g_ptr_array_new();
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (!filter->name && !filter->publication && (edition->reprint_of || !edition->publication))
            continue;
        for (int k = 0; k < (int)edition->slots->len; k++) {
            gp_slot *slot = gp_edition_slot(edition, k);
            if ((!filter->since || strcmp(slot->date, filter->since) >= 0) &&
                (!filter->until || strcmp(slot->date, filter->until) <= 0) && fits(target, slot))
                g_ptr_array_add(slots, slot);
        }
    }
    g_ptr_array_sort(slots, compare_dates); /* stable */
    return slots;
}

bool gp_order_collect(gp_order *order, gp_catalogue *catalogue, const char *query,
                      GHashTable *taken, gp_error *error)
{
    g_auto(GStrv) words = NULL;
    gp_edition_filter filter;
    if (!g_shell_parse_argv(query, NULL, &words, NULL))
        return gp_fail(error, "a quotation mark is not closed");
    if (!read_filter(words, &filter, error))
        return false;
    g_autoptr(GPtrArray) editions = gp_edition_list(catalogue, &filter, error);
    if (!editions)
        return false;
    g_autoptr(GPtrArray) slots = list_slots(editions, &filter, &order->target);
    int wanted = order->count;
    order->given = g_array_new(false, false, sizeof(gp_record));
    order->first_dates = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < slots->len && (!wanted || (int)order->given->len < wanted); i++) {
        const gp_slot *slot = slots->pdata[i];
        if (!g_hash_table_add(taken, g_strdup(slot->record.keys.solution_key)))
            continue;
        g_array_append_vals(order->given, &slot->record, 1);
        g_ptr_array_add(order->first_dates, g_strdup(date_of(slot)));
    }
    order->count = (int)order->given->len;
    if (order->count == 0)
        return gp_fail_as(
            error, GP_ERROR_NOT_FOUND,
            "no printed puzzle matches it and the section's shape and grade; '" GP_ACTION(
                "edition list") "' shows what has been printed");
    return order->count >= wanted ||
           gp_fail_as(error, GP_ERROR_EXHAUSTED, "%d printed puzzles match, not %d: drop the count",
                      order->count, wanted);
}
