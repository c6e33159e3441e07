#include "publish/week/numbers.h"

#include <string.h>

/* Of a feature's slots and vacancies in one edition; both 0 if it has none. */
typedef struct numbers {
    int least, most;
    bool has_features;
} numbers;

static void take_in(numbers *found, const GArray *slots, const gp_schedule *schedule,
                    const gp_feature *feature)
{
    for (int i = 0; i < (int)slots->len; i++) {
        const gp_slot *slot = gp_slot_at(slots, i);
        found->has_features |= *slot->feature != '\0';
        bool is_its = *slot->feature && *feature->name ? g_str_equal(slot->feature, feature->name)
                                                       : feature == schedule->first_taken;
        if (!is_its)
            continue;
        found->least = found->least ? MIN(found->least, slot->number) : slot->number;
        found->most = MAX(found->most, slot->number);
    }
}

/* `listed` comes without its slots. */
static bool read_numbers(const gp_publisher *publisher, const gp_edition *listed,
                         const gp_schedule *schedule, const gp_feature *feature, numbers *found,
                         gp_error *error)
{
    *found = (numbers){0};
    g_autoptr(gp_edition) week = NULL;
    if (listed->kind == GP_EDITION_WEEK &&
        !gp_publisher_find(publisher, listed->name, &week, error))
        return false;
    if (week) {
        take_in(found, week->slots, schedule, feature);
        take_in(found, week->vacancies, schedule, feature);
    }
    if (!found->has_features && feature == schedule->first_taken)
        found->most = listed->last_number;
    return true;
}

static int compare_ends(const void *a, const void *b)
{
    return strcmp((*(gp_edition *const *)a)->last_date, (*(gp_edition *const *)b)->last_date);
}

static int count_between(const gp_schedule *schedule, const gp_feature *feature, gp_day after,
                         gp_day before)
{
    int count = 0;
    for (gp_day day = after + 1; after && day < before; day++)
        count += gp_schedule_count(schedule, feature, day);
    return count;
}

/* `earlier` is in the order of the editions' last dates. */
static bool find_first(const gp_publisher *publisher, const GPtrArray *earlier,
                       const gp_schedule *schedule, const gp_feature *feature, gp_day start,
                       int *first, gp_error *error)
{
    int missing = 0;
    bool has_had_features = false;
    *first = feature->settings->first_number;
    for (int i = (int)earlier->len - 1; i >= 0; i--) {
        const gp_edition *edition = earlier->pdata[i];
        numbers found;
        if (!read_numbers(publisher, edition, schedule, feature, &found, error))
            return false;
        if (edition->kind == GP_EDITION_WEEK) {
            missing += count_between(schedule, feature, gp_day_of(edition->last_date), start);
            start = gp_day_of(edition->first_date);
        }
        /* Numbers from before the features belong to the one that came first at the time. */
        if (found.most && (found.has_features || !has_had_features)) {
            *first = MAX(*first, found.most + 1 + missing);
            break;
        }
        has_had_features |= found.has_features;
    }
    return true;
}

/* `*has_warned` keeps it to one warning. */
static bool warn_of_later(const gp_publisher *publisher, const GPtrArray *later,
                          const gp_schedule *schedule, const gp_feature *feature,
                          const gp_edition *draft, bool *has_warned, gp_error *error)
{
    numbers own = {0}, found;
    take_in(&own, draft->slots, schedule, feature);
    for (unsigned i = 0; own.most && !*has_warned && i < later->len; i++) {
        const gp_edition *next = later->pdata[i];
        if (!read_numbers(publisher, next, schedule, feature, &found, error))
            return false;
        *has_warned = found.least && found.least <= own.most;
        if (*has_warned)
            gp_progress_warn(publisher->progress,
                             "%s has numbers up to %d, but the later %s starts at or below that. "
                             "To renumber it, withdraw it and make it again.",
                             draft->name, own.most, next->name);
    }
    return true;
}

bool gp_week_number(const gp_publisher *publisher, const gp_schedule *schedule, gp_edition *draft,
                    bool is_final, gp_error *error)
{
    gp_day start = gp_day_of(draft->first_date);
    char eve[GP_DATE_SIZE];
    gp_edition_filter before = {.publication = draft->publication, .originals = true},
                      after = before;
    before.until = gp_day_write(start - 1, eve);
    after.since = draft->first_date;
    g_autoptr(GPtrArray) earlier = gp_publisher_list(publisher, &before, error);
    g_autoptr(GPtrArray) later = earlier ? gp_publisher_list(publisher, &after, error) : NULL;
    if (!later)
        return false;
    g_ptr_array_sort(earlier, compare_ends);
    bool has_warned = false;
    for (unsigned i = 0; i < schedule->features->len; i++) {
        const gp_feature *feature = schedule->features->pdata[i];
        int number = 0;
        for (int k = 0; k < (int)draft->slots->len; k++) {
            gp_slot *slot = gp_edition_slot(draft, k);
            if (gp_schedule_feature(schedule, slot->feature) != feature)
                continue;
            if (!number &&
                !find_first(publisher, earlier, schedule, feature, start, &number, error))
                return false;
            slot->number = number++;
        }
        if (is_final &&
            !warn_of_later(publisher, later, schedule, feature, draft, &has_warned, error))
            return false;
    }
    return true;
}
