#include "words/steps/sentence.h"

#include "base/bits.h"
#include "base/memory.h"
#include "rate/survey.h"
#include "words/steps/facts.h"

#define OF(name) GP_TECHNIQUE_BIT(GP_TECHNIQUE_##name)
#define LOOPS GP_TECHNIQUES_UNIQUE_LOOPS
#define SUMS (OF(RULE_OF_45) | OF(EXTENDED_RULE_OF_45))
#define FORCING \
    (OF(NISHIO) | OF(CELL_FORCING_CHAIN) | OF(REGION_FORCING_CHAIN) | OF(DYNAMIC_FORCING_CHAIN))

/* Besides these, a form is a gp_escape or a gp_forcing. */
enum {
    ANY_FORM = -1,
    LAST_CELL = 1,
    INSIDE = 0,
    OUTSIDE = 1,
    DIGITS_ALONE = 2,
    BASE_ALONE = 1,
    SEES_ITSELF = 1,
    TWO_LINKS = 2
};

/* How steps of some techniques are told: phrases under [reason] that come before and after any
 * chain, and the phrase under [look] that hints at them. */
typedef struct script {
    gp_techniques techniques;
    int form;
    const char *look, *opening, *closing;
} script;

/* Stands for the phrase that kinds.ini has for the type of the step's mark. */
static const char OF_THE_MARK[] = "";

/* The first row that matches is the one. */
static const script scripts[] = {
    {OF(HIDDEN_SINGLE), LAST_CELL, "area", "last_cell", NULL},
    {OF(HIDDEN_SINGLE), ANY_FORM, "digits", "hidden_single", NULL},
    {OF(NAKED_SINGLE), ANY_FORM, "area", "naked_single", NULL},
    {OF(POINTING) | OF(CLAIMING), ANY_FORM, "digits", "locked", NULL},
    {OF(DIRECT_POINTING) | OF(DIRECT_CLAIMING), ANY_FORM, "digits", "locked", "uncovered"},
    {OF(NAKED_PAIR) | OF(NAKED_TRIPLE) | OF(NAKED_QUAD), ANY_FORM, "digits", "naked_set", NULL},
    {OF(HIDDEN_PAIR) | OF(HIDDEN_TRIPLE) | OF(HIDDEN_QUAD), ANY_FORM, "digits", "hidden_set", NULL},
    {OF(DIRECT_HIDDEN_PAIR) | OF(DIRECT_HIDDEN_TRIPLE), ANY_FORM, "digits", "hidden_set",
     "uncovered"},
    {OF(X_WING) | OF(SWORDFISH) | OF(JELLYFISH), ANY_FORM, "digits", "fish", NULL},
    {OF(XY_WING), ANY_FORM, "start", "wing", "xy_wing"},
    {OF(XYZ_WING), ANY_FORM, "start", "wing", "xyz_wing"},
    {LOOPS, GP_ESCAPE_ONE_CELL, "start", "loop", "extra"},
    {LOOPS, GP_ESCAPE_ONE_DIGIT, "start", "loop", "extra_seen"},
    {LOOPS, GP_ESCAPE_NAKED_SET, "start", "loop", "extra_set"},
    {LOOPS, GP_ESCAPE_LOCKED_DIGIT, "start", "loop", "loop_locked"},
    {LOOPS, GP_ESCAPE_HIDDEN_SET, "start", "loop", "loop_hidden_set"},
    {OF(BUG), GP_ESCAPE_ONE_CELL, "start", "grave", "extra"},
    {OF(BUG), GP_ESCAPE_ONE_DIGIT, "start", "grave", "extra_seen"},
    {OF(BUG), GP_ESCAPE_NAKED_SET, "start", "grave", "extra_set"},
    {OF(BUG), GP_ESCAPE_LOCKED_DIGIT, "start", "grave", "grave_locked"},
    {OF(ALIGNED_PAIR) | OF(ALIGNED_TRIPLE), BASE_ALONE, "start", "aligned_alone", NULL},
    {OF(ALIGNED_PAIR) | OF(ALIGNED_TRIPLE), ANY_FORM, "start", "aligned", NULL},
    {OF(X_CYCLE) | OF(Y_CYCLE) | OF(MIXED_CYCLE) | OF(BILOCATION_CYCLE) | OF(BIVALUE_CYCLE),
     ANY_FORM, "start", NULL, "cycle"},
    {OF(X_CHAIN) | OF(FORCING_CHAIN) | OF(REPETITIVE_CYCLE), ANY_FORM, "start", NULL, "refuted"},
    {FORCING, GP_FORCING_CONTRADICTION, "start", NULL, "contradiction"},
    {FORCING, GP_FORCING_DOUBLE, "start", NULL, "every_case"},
    {FORCING, GP_FORCING_CELL, "start", "each_candidate", "every_case"},
    {FORCING, GP_FORCING_REGION, "digits", "each_place", "every_case"},
    {OF(CAGE_REMAINDER), ANY_FORM, "area", "cage_remainder", NULL},
    {OF(CAGE_COMBINATIONS), DIGITS_ALONE, "area", "cage_digits", NULL},
    {OF(CAGE_COMBINATIONS), INSIDE, "area", "cage_inside", NULL},
    {OF(CAGE_COMBINATIONS), OUTSIDE, "area", "cage_outside", NULL},
    {SUMS, INSIDE, "area", "sum_inside", NULL},
    {SUMS, OUTSIDE, "area", "sum_outside", NULL},
    {OF(SKYSCRAPER) | OF(TWO_STRING_KITE) | OF(EMPTY_RECTANGLE), ANY_FORM, "digits", "two_links",
     NULL},
    {OF(FINNED_X_WING) | OF(FINNED_SWORDFISH), ANY_FORM, "digits", "finned_fish", NULL},
    {OF(W_WING), ANY_FORM, "start", "w_wing", NULL},
    {OF(REMOTE_PAIRS), ANY_FORM, "start", "remote_pairs", NULL},
    {OF(SIMPLE_COLOURING), SEES_ITSELF, "digits", "colours", "colour_false"},
    {OF(SIMPLE_COLOURING), ANY_FORM, "digits", "colours", "colours_seen"},
    {OF(HIDDEN_RECTANGLE), ANY_FORM, "start", "loop", "far_corner"},
    {OF(XY_CHAIN), ANY_FORM, "start", NULL, "xy_chain"},
    {OF(ALS_XZ), TWO_LINKS, "start", "almost_pair", "almost_double_link"},
    {OF(ALS_XZ), ANY_FORM, "start", "almost_pair", "almost_single_link"},
    {OF(ALS_XY_WING), ANY_FORM, "start", "almost_wing", NULL},
    {OF(SUE_DE_COQ), ANY_FORM, "start", "crossed_sets", NULL},
    {OF(COMMON_PEERS), ANY_FORM, "digits", "common_peers", NULL},
    {OF(LAW_OF_LEFTOVERS), ANY_FORM, "area", "leftovers", NULL},
};

static bool removes_own_digit(const gp_step *step)
{
    for (int i = 0; i < step->removal_count; i++)
        if (step->marked.possible & gp_digit_bit(step->removals[i].digit))
            return true;
    return false;
}

/* Which of its technique's scripts a step needs. */
static int form_of(const gp_step *step)
{
    switch (gp_technique_family(step->technique)) {
    case GP_FAMILY_SINGLE:
        return step->single.is_last_cell ? LAST_CELL : ANY_FORM;
    case GP_FAMILY_DEADLY:
        return step->deadly.escape;
    case GP_FAMILY_EXCLUSION:
        return step->exclusion.excluders.count == 0 ? BASE_ALONE : ANY_FORM;
    case GP_FAMILY_CHAINS:
        return step->chains.forcing;
    case GP_FAMILY_MARKED:
        return step->marked.needed ? OUTSIDE : removes_own_digit(step) ? INSIDE : DIGITS_ALONE;
    case GP_FAMILY_COLOURING:
        return step->colouring.first_sees_itself ? SEES_ITSELF : ANY_FORM;
    case GP_FAMILY_ALMOST_SETS:
        return gp_bits_count(step->almost_sets.links);
    case GP_FAMILY_HOUSE_SUM:
        return step->house_sum.sticks_out ? OUTSIDE : INSIDE;
    default:
        return ANY_FORM;
    }
}

/* A mark's own sentence says what it means, and one of these what follows. */
static script script_for_mark(const gp_step *step)
{
    const char *closing = step->marked.is_at_a_glance ? "mark_at_a_glance" : "mark_inside";
    if (step->placement.digit)
        closing = "mark_fills";
    else if (step->marked.needed)
        closing = "mark_outside";
    else if (step->marked.mark.kind->site == GP_SITE_CELLS)
        closing = NULL;
    bool is_pair_or_line = step->marked.mark.kind->site == GP_SITE_EDGES ||
                           step->marked.mark.kind->site == GP_SITE_LINES;
    return (script){
        .look = is_pair_or_line ? "start" : "area", .opening = OF_THE_MARK, .closing = closing};
}

/* A technique that has no row yet is told by its outcome alone. */
static script script_for(const gp_step *step)
{
    int form = form_of(step);
    for (int i = 0; i < GP_LENGTH(scripts); i++)
        if (scripts[i].techniques & GP_TECHNIQUE_BIT(step->technique) &&
            (scripts[i].form == ANY_FORM || scripts[i].form == form))
            return scripts[i];
    return gp_step_is(step, GP_FAMILY_MARKED) ? script_for_mark(step) : (script){.look = "area"};
}

static char *tell(const gp_telling *telling, const char *section, const char *key)
{
    g_autofree char *phrase =
        key == OF_THE_MARK
            ? g_strconcat("kinds.mark.", gp_mark_type_of(&telling->step->marked.mark)->name, NULL)
            : g_strconcat("steps.", section, ".", key, NULL);
    return gp_facts_fill(telling, phrase);
}

static void clear_passage(void *passage)
{
    g_free(((gp_passage *)passage)->text);
}

static void add_reason(const gp_telling *telling, const char *key, GArray *passages)
{
    if (key)
        g_array_append_vals(passages, &(gp_passage){.text = tell(telling, "reason", key)}, 1);
}

GArray *gp_step_reasons(const gp_wording *wording, const gp_scene *scene, int most_links)
{
    gp_telling telling = {wording, scene->board, scene->step, scene->symbols};
    script told = script_for(scene->step);
    GArray *passages = g_array_new(FALSE, FALSE, sizeof(gp_passage));
    g_array_set_clear_func(passages, clear_passage);
    add_reason(&telling, told.opening, passages);
    gp_chain_tell(&telling, most_links, passages);
    add_reason(&telling, told.closing, passages);
    return passages;
}

char *gp_step_text(const gp_wording *wording, const gp_scene *scene, gp_depth depth)
{
    gp_telling telling = {wording, scene->board, scene->step, scene->symbols};
    if (depth != GP_DEPTH_REASON)
        return tell(&telling, "look",
                    depth == GP_DEPTH_WHERE ? "where" : script_for(scene->step).look);
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) reasons = gp_step_reasons(wording, scene, GP_MAX_STATEMENTS);
    for (unsigned i = 0; i < reasons->len; i++)
        gp_telling_add(&telling, text, "steps.between_sentences",
                       g_strdup(g_array_index(reasons, gp_passage, i).text));
    gp_telling_add(&telling, text, "steps.between_sentences",
                   tell(&telling, "outcome", scene->step->placement.digit ? "place" : "remove"));
    return g_string_free(text, false);
}

char *gp_singles_text(const gp_wording *wording, const gp_scene *scene, int count)
{
    gp_telling telling = {wording, scene->board, scene->step, scene->symbols};
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (; telling.step < scene->step + count; telling.step++)
        g_ptr_array_add(items, gp_facts_fill(&telling, "steps.solve.run_item"));
    g_ptr_array_add(items, NULL);
    g_autofree char *list = gp_wording_list(wording, (const char *const *)items->pdata);
    return gp_wording_fill(wording, "steps.solve.run", "placements", list, NULL);
}

char *gp_step_heading(const gp_wording *wording, gp_technique technique, int rating)
{
    g_autofree char *number = gp_wording_number(wording, rating / 10.0, 1);
    return gp_wording_fill(wording, "steps.solve.heading", "technique",
                           gp_wording_technique(wording, technique), "rating", number, NULL);
}

char *gp_path_outcome(const gp_wording *wording, const gp_path *path, const gp_shape *shape)
{
    const gp_difficulty *difficulty = &path->difficulty;
    if (!path->solved)
        return gp_wording_fill(wording, "steps.solve.stalled", "empty",
                               gp_number_text(gp_path_empty_cells(path, shape), 0).text, NULL);
    if (difficulty->steps == 0)
        return g_strdup(gp_wording_text(wording, "steps.solve.complete"));
    g_autofree char *heading = gp_step_heading(wording, difficulty->hardest, difficulty->rating);
    return gp_wording_fill(wording, "steps.solve.solved", "steps",
                           gp_number_text(difficulty->steps, 0).text, "heading", heading, NULL);
}

const char *gp_technique_summary(const gp_wording *wording, gp_technique technique)
{
    g_autofree char *phrase =
        g_strconcat("techniques.summary.", gp_technique_name(technique), NULL);
    return gp_wording_has(wording, phrase) ? gp_wording_text(wording, phrase) : "";
}
