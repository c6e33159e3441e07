#include "db/filter.h"

#include "base/bits.h"
#include "rate/teaching.h"

static void filter_range(GString *sql, const char *column, gp_range range)
{
    if (!gp_range_is_open(range))
        g_string_append_printf(sql, " AND p.%s BETWEEN %d AND %d", column, range.least, range.most);
}

void gp_filter_shape(GString *sql, const gp_target *target)
{
    if (target->shape)
        g_string_append_printf(sql, " AND p.shape = '%s'", target->shape->name);
}

void gp_filter_grade(GString *sql, const gp_target *target)
{
    if (target->grade != GP_ANY)
        g_string_append_printf(sql, " AND p.grade = '%s'", gp_grade_name(target->grade));
}

void gp_filter_symmetry(GString *sql, const gp_target *target)
{
    if (target->symmetry == GP_ANY || target->symmetry == GP_SYMMETRY_NONE)
        return;
    /* An index can seek a list of values, but not a bit. */
    unsigned least = 1U << target->symmetry | 1U << GP_SYMMETRY_NONE;
    g_string_append_printf(sql, " AND p.symmetries IN (%u", least);
    for (unsigned set = least + 1; set < 1U << GP_SYMMETRY_COUNT; set++)
        if ((set & least) == least)
            g_string_append_printf(sql, ", %u", set);
    g_string_append_c(sql, ')');
}

void gp_filter_minutes(GString *sql, const gp_target *target)
{
    filter_range(sql, "minutes_hundredths", target->minutes);
}

void gp_filter_clues(GString *sql, const gp_target *target)
{
    filter_range(sql, "clues", target->clues);
}

static void filter_techniques(GString *sql, const gp_target *target)
{
    GP_FOR_BITS (technique, target->requires)
        g_string_append_printf(sql, " AND instr(p.techniques, '\"%s\"')",
                               gp_technique_name(technique));
    /* The teaching path is not stored, so it is found for each puzzle whose rating suits. */
    if (!target->teaches && !target->lesson)
        return;
    gp_range ratings =
        gp_teaching_ratings(gp_bits_first(target->lesson ? target->lesson : target->teaches));
    g_string_append_printf(sql,
                           " AND p.rating_tenths BETWEEN %d AND %d AND teaches(p.puzzle_key, "
                           "%" G_GUINT64_FORMAT ", %" G_GUINT64_FORMAT ")",
                           ratings.least, ratings.most, target->teaches, target->lesson);
}

void gp_filter_rating(GString *sql, const gp_target *target)
{
    gp_range range = target->rating;
    GP_FOR_BITS (technique, target->requires)
        range.least = MAX(range.least, gp_technique_least_rating(technique));
    /* A puzzle past the ladder's end has no rating, but has used techniques on the way there. */
    if (gp_range_is_open(target->rating) && target->requires)
        g_string_append_printf(sql, " AND (p.rating_tenths >= %d OR p.rating_tenths IS NULL)",
                               range.least);
    else
        filter_range(sql, "rating_tenths", range);
}

void gp_filter_measures(GString *sql, const gp_target *target)
{
    gp_filter_rating(sql, target);
    gp_filter_minutes(sql, target);
    gp_filter_clues(sql, target);
    filter_techniques(sql, target);
}

/* A file of solutions, or of games in progress, grades as `beginner`. */
static void filter_nearly_full(GString *sql, const gp_target *target)
{
    int most = gp_target_shape(target)->cells * 3 / 4;
    if (target->clues.least <= most && target->clues.most == INT_MAX)
        g_string_append_printf(sql, " AND p.clues <= %d", most);
}

void gp_filter_drawn_measures(GString *sql, const gp_target *target)
{
    gp_filter_measures(sql, target);
    filter_nearly_full(sql, target);
}

void gp_filter_as_drawn(GString *sql, const gp_target *target)
{
    gp_target spelt_out = *target;
    spelt_out.shape = gp_target_shape(target);
    spelt_out.symmetry = target->symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : target->symmetry;
    gp_filter_shape(sql, &spelt_out);
    gp_filter_symmetry(sql, &spelt_out);
    gp_filter_grade(sql, target);
    gp_filter_drawn_measures(sql, target);
    if (target->grade == GP_ANY)
        g_string_append(sql, " AND p.grade <> 'beyond'");
    else if (target->grade != GP_GRADE_BEYOND)
        g_string_append(sql, " AND p.on_grade");
}

void gp_filter_level(GString *sql, const gp_scale *scale, const gp_scale_level *level)
{
    static const char *const columns[] = {[GP_BY_MINUTES] = "minutes_hundredths",
                                          [GP_BY_RATING] = "rating_tenths",
                                          [GP_BY_CLUES] = "clues"};
    if (!gp_scale_goes_by_rating(scale))
        g_string_append_printf(sql, " AND p.shape = '%s'", GP_CLASSIC->name);
    const gp_scale_level *last = &scale->levels[scale->count - 1];
    for (const gp_scale_level *each = scale->levels; each <= level && each < last; each++) {
        g_string_append(sql, each < level ? " AND NOT (1" : " AND (1");
        for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
            if (!gp_range_is_open(each->ranges[measure]))
                g_string_append_printf(sql, " AND ifnull(p.%s, %d) BETWEEN %d AND %d",
                                       columns[measure], INT_MAX, each->ranges[measure].least,
                                       each->ranges[measure].most);
        g_string_append_c(sql, ')');
    }
}
