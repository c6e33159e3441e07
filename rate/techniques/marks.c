/* What one mark allows, for every kind. A candidate that is part of no way to satisfy its mark
 * goes. Failing that, a digit that every way needs leaves the cells that see all its places in the
 * mark. */
#include "grid/mark_reading.h"
#include "rate/finder.h"
#include "rate/subsets.h"

/* The one of `wanted` that reads this mark, as a set. */
static gp_techniques technique_for(const gp_mark *mark, gp_techniques wanted)
{
    return wanted & gp_techniques_by(mark->kind->reasoning);
}

/* A mark that cannot be satisfied is a broken puzzle, from which nothing follows. Nor does anything
 * from one whose cells are as they were when the finder last found nothing. */
static inline void read_mark(const gp_hunt *hunt, const gp_mark *mark, gp_care care,
                             gp_mark_reading *reading)
{
    const gp_board *board = hunt->board;
    bool is_open = false, is_news = false;
    for (int i = 0; i < mark->size; i++) {
        is_open |= board->candidates[mark->cells[i]] != 0;
        is_news |= board->cell_changed[mark->cells[i]] >= hunt->since;
    }
    if (!is_open || !is_news ||
        !gp_mark_read(mark, board->rules->grid, board->digits, board->candidates, care, reading))
        reading->count = reading->needed = 0;
}

static bool loses_any(const gp_board *board, const gp_mark_reading *reading)
{
    gp_digits lost = 0;
    for (int i = 0; i < reading->count; i++)
        lost |= board->candidates[reading->cells[i]] & ~reading->kept[i];
    return lost;
}

static void add_mark(gp_step *step, const gp_mark *mark, const gp_mark_reading *reading)
{
    for (int i = 0; i < mark->size; i++)
        gp_cell_list_add(&step->marked.cells, mark->cells[i]);
    for (int i = 0; i < reading->count && !step->marked.is_at_a_glance; i++)
        step->marked.possible |= reading->kept[i];
}

static void begin(gp_step *step, gp_techniques wanted, const gp_mark *mark, gp_care care)
{
    gp_step_begin(step, gp_bits_first(technique_for(mark, wanted)));
    if (care == GP_FROM_CANDIDATES)
        step->rating = gp_technique_most_rating(step->technique);
    step->marked = (gp_marked){.mark = *mark, .is_at_a_glance = care == GP_AT_A_GLANCE};
}

static void remove_inside(const gp_board *board, const gp_mark_reading *reading, gp_step *step)
{
    for (int i = 0; i < reading->count; i++)
        gp_step_remove(step, reading->cells[i],
                       board->candidates[reading->cells[i]] & ~reading->kept[i]);
}

/* Marks of one cell say the same wherever they are, so all of a type make one step. */
static void add_alike(const gp_hunt *hunt, const gp_mark *first)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    const gp_rules *rules = board->rules;
    for (const gp_mark *mark = first + 1; mark < rules->marks + rules->mark_count; mark++) {
        gp_mark_reading reading;
        if (mark->kind != first->kind || mark->type != first->type)
            continue;
        read_mark(hunt, mark, GP_AT_A_GLANCE, &reading);
        if (loses_any(board, &reading) && step->marked.cells.count < GP_MAX_STEP_CELLS &&
            step->removal_count + rules->digits <= GP_MAX_REMOVALS) {
            add_mark(step, mark, &reading);
            remove_inside(board, &reading, step);
        }
    }
}

static bool offer_glance(const gp_hunt *hunt, const gp_mark *mark, const gp_mark_reading *reading)
{
    gp_step *step = hunt->step;
    begin(step, hunt->wanted, mark, GP_AT_A_GLANCE);
    add_mark(step, mark, reading);
    if (reading->count == 1 && gp_bits_has_one(reading->kept[0])) {
        step->placement = (gp_candidate){reading->cells[0], gp_bits_first(reading->kept[0]) + 1};
        return gp_hunt_offer(hunt);
    }
    remove_inside(hunt->board, reading, step);
    if (mark->kind->site == GP_SITE_CELLS && !hunt->all)
        add_alike(hunt, mark);
    return gp_hunt_offer(hunt);
}

/* A mark that fills its last cell comes before one that only removes candidates. */
bool gp_find_mark_at_a_glance(const gp_hunt *hunt)
{
    const gp_rules *rules = hunt->board->rules;
    gp_mark_reading readings[GP_MAX_MARKS];
    for (int i = 0; i < rules->mark_count; i++) {
        read_mark(hunt, &rules->marks[i], GP_AT_A_GLANCE, &readings[i]);
        if (readings[i].count == 1 && gp_bits_has_one(readings[i].kept[0]) &&
            technique_for(&rules->marks[i], hunt->wanted) &&
            offer_glance(hunt, &rules->marks[i], &readings[i]))
            return true;
    }
    for (int i = 0; i < rules->mark_count; i++)
        if (loses_any(hunt->board, &readings[i]) && technique_for(&rules->marks[i], hunt->wanted) &&
            offer_glance(hunt, &rules->marks[i], &readings[i]))
            return true;
    return false;
}

static bool bars_any(const gp_board *board, const gp_mark_reading *reading)
{
    GP_FOR_BITS (bit, reading->needed)
        GP_FOR_AREA (cell, gp_mark_reading_bars(reading, board->rules, bit))
            if (board->candidates[cell] >> bit & 1)
                return true;
    return false;
}

static void remove_outside(const gp_board *board, const gp_mark_reading *reading, gp_step *step)
{
    GP_FOR_BITS (bit, reading->needed) {
        GP_FOR_AREA (cell, gp_mark_reading_bars(reading, board->rules, bit)) {
            if (board->candidates[cell] >> bit & 1) {
                step->marked.needed |= 1U << bit;
                gp_step_remove(step, cell, 1U << bit);
            }
        }
    }
}

bool gp_find_mark_from_candidates(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;
    const gp_rules *rules = board->rules;
    gp_mark_reading readings[GP_MAX_MARKS];
    for (int i = 0; i < rules->mark_count; i++) {
        read_mark(hunt, &rules->marks[i], GP_FROM_CANDIDATES, &readings[i]);
        if (loses_any(board, &readings[i]) && technique_for(&rules->marks[i], hunt->wanted)) {
            begin(step, hunt->wanted, &rules->marks[i], GP_FROM_CANDIDATES);
            add_mark(step, &rules->marks[i], &readings[i]);
            remove_inside(board, &readings[i], step);
            if (gp_hunt_offer(hunt))
                return true;
        }
    }
    for (int i = 0; i < rules->mark_count; i++) {
        if (!bars_any(board, &readings[i]) || !technique_for(&rules->marks[i], hunt->wanted))
            continue;
        begin(step, hunt->wanted, &rules->marks[i], GP_FROM_CANDIDATES);
        add_mark(step, &rules->marks[i], &readings[i]);
        remove_outside(board, &readings[i], step);
        if (gp_hunt_offer(hunt))
            return true;
    }
    return false;
}
