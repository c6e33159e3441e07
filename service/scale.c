#include "service/scale.h"

#include "formats/tags.h"
#include "rate/scale_fit.h"
#include "words/levels.h"

typedef struct gathering {
    const char *column;
    gp_scale scale;           /* its names */
    GArray *classic, *others; /* of gp_labelled */
    int unlabelled;
} gathering;

static bool add_level(gathering *g, const char *name, gp_error *error)
{
    if (g->scale.count == GP_MOST_LEVELS)
        return gp_fail(error,
                       "'%s' would be level %d, but a scale has %d at most: check that the column "
                       "'%s' holds the labels",
                       name, GP_MOST_LEVELS + 1, GP_MOST_LEVELS, g->column);
    if (!gp_level_check_name(name, error))
        return false;
    g_strlcpy(g->scale.levels[g->scale.count++].name, name, GP_LEVEL_NAME_SIZE);
    return true;
}

static bool gather(gp_input_item *item, void *context, gp_error *error)
{
    gathering *g = context;
    const gp_entry *entry = &item->entry;
    g_autofree char *label = gp_entry_tag(entry, g->column);
    if (!label || !*label) {
        g->unlabelled++;
        return true;
    }
    if (g->classic->len + g->others->len == GP_MOST_LABELLED)
        return gp_fail(error, "a scale is fitted to %d puzzles at most: give it the latest",
                       GP_MOST_LABELLED);
    if (!gp_scale_find(&g->scale, label, error) && !add_level(g, label, error))
        return gp_entry_blame(entry, error);
    gp_labelled sample = {gp_measures_of(&entry->record),
                          (int)(gp_scale_find(&g->scale, label, error) - g->scale.levels)};
    g_array_append_val(entry->record.puzzle.shape == GP_CLASSIC ? g->classic : g->others, sample);
    return true;
}

/* Keeps the levels that some sample has. */
static void drop_unused_levels(gp_scale *scale, gp_labelled *samples, int count)
{
    gp_scale all = *scale;
    int places[GP_MOST_LEVELS] = {0}; /* from 1 */
    scale->count = 0;
    for (int i = 0; i < count; i++) {
        int *place = &places[samples[i].label];
        if (!*place) {
            scale->levels[scale->count] = all.levels[samples[i].label];
            *place = ++scale->count;
        }
        samples[i].label = *place - 1;
    }
}

static char *describe(const gp_call *call, const gp_scale *scale, const gp_labelled *samples,
                      int count, int unseen_right)
{
    int labelled[GP_MOST_LEVELS] = {0}, right[GP_MOST_LEVELS] = {0}, all_right = 0;
    for (int i = 0; i < count; i++) {
        bool is_right = gp_scale_place(scale, samples[i].measures) == samples[i].label;
        labelled[samples[i].label]++;
        right[samples[i].label] += is_right;
        all_right += is_right;
    }
    g_auto(GStrv) remarks = g_new0(char *, scale->count + 1);
    for (int i = 0; i < scale->count; i++) {
        remarks[i] = g_strdup_printf(
            "Takes %d of the %d with this label.%s", right[i], labelled[i],
            i == scale->count - 1 ? " It takes all the rest: its ranges only say what to make."
                                  : "");
        if (2 * right[i] < labelled[i])
            gp_progress_notice(&call->progress,
                               "Only %d of the %d puzzles labelled '%s' get that level: "
                               "minutes, rating and clues do not set them apart.",
                               right[i], labelled[i], scale->levels[i].name);
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "# Cross-validated agreement: %s%% (%d of %d puzzles, in %d folds).\n"
                    "# On the puzzles that it was fitted to, this scale agrees with %d.\n",
                    gp_number_text(100.0 * unseen_right / count, 1).text, unseen_right, count,
                    GP_FOLDS, all_right);
    gp_scale_write(text, scale, remarks);
    return g_string_free(text, false);
}

static bool check_enough(const gathering *g, int count, gp_error *error)
{
    if (count == 0 && g->unlabelled > 0)
        return gp_fail(error,
                       "no puzzle has a label in a column called '%s': check the file's header",
                       g->column);
    if (count < GP_FEWEST_LABELLED)
        return gp_fail(error, "a scale needs %d labelled puzzles or more, not %d",
                       GP_FEWEST_LABELLED, count);
    return g->scale.count > 1 ||
           gp_fail(error, "every puzzle is labelled '%s', but a scale needs two levels",
                   g->scale.levels[0].name);
}

char *gp_fit_scale(const gp_call *call, const gp_fit_request *request, gp_input_tally *tally,
                   gp_error *error)
{
    g_autoptr(GArray) classic = g_array_new(false, false, sizeof(gp_labelled));
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(gp_labelled));
    gathering g = {request->column, .classic = classic, .others = others};
    gp_input input = request->input;
    input.options.keeps_tags = true;
    const gp_map map = {.activity = "Rating", .facts = GP_FACT_GRADE, .consume = gather};
    if (!gp_input_map(call, &input, &map, &g, tally, error))
        return NULL;
    GArray *used = classic->len ? classic : others;
    gp_labelled *samples = (gp_labelled *)used->data;
    int count = (int)used->len;
    drop_unused_levels(&g.scale, samples, count);
    if (!check_enough(&g, count, error))
        return NULL;
    if (g.unlabelled)
        gp_call_complain(call, "puzzles with no label were left out: %d", g.unlabelled);
    if (classic->len && others->len)
        gp_call_complain(call,
                         "puzzles that are not classic have no minutes, and were left out: %u",
                         others->len);
    int right = gp_scale_fit(&g.scale, samples, count, used == others);
    return describe(call, &g.scale, samples, count, right);
}
