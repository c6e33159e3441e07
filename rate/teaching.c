#include "rate/teaching.h"

#include "base/bits.h"
#include "base/memory.h"
#include "rate/premises.h"

#include <stdlib.h>

#define T(name) GP_TECHNIQUE_BIT(GP_TECHNIQUE_##name)

/* The order in which books teach them. Within an entry the ladder's order holds. The direct
 * techniques come after their plain forms, and so serve only where a ceiling bars those. */
static const gp_techniques ORDER[] = {
    GP_TECHNIQUES_SINGLES,
    GP_TECHNIQUES_OF_MARKS | T(RULE_OF_45),
    T(POINTING) | T(CLAIMING) | T(COMMON_PEERS) | T(NAKED_PAIR) | T(LAW_OF_LEFTOVERS),
    T(HIDDEN_PAIR) | T(EXTENDED_RULE_OF_45) | T(NAKED_TRIPLE) | T(HIDDEN_TRIPLE),
    T(DIRECT_POINTING) | T(DIRECT_CLAIMING) | T(DIRECT_HIDDEN_PAIR) | T(DIRECT_HIDDEN_TRIPLE),
    T(X_WING) | T(SKYSCRAPER) | T(TWO_STRING_KITE) | T(XY_WING),
    T(SWORDFISH) | T(REMOTE_PAIRS) | T(XYZ_WING) | T(W_WING) | T(EMPTY_RECTANGLE) |
        T(UNIQUE_RECTANGLE),
    T(FINNED_X_WING) | T(SIMPLE_COLOURING) | T(HIDDEN_RECTANGLE) | T(NAKED_QUAD) | T(HIDDEN_QUAD) |
        T(BUG),
    T(UNIQUE_LOOP) | T(JELLYFISH) | T(FINNED_SWORDFISH) | T(XY_CHAIN),
    T(SUE_DE_COQ) | T(ALS_XZ) | T(ALS_XY_WING),
    ~(gp_techniques)0,
};

gp_techniques gp_teaching_techniques(const gp_shape *shape)
{
    return gp_techniques_of_shape(shape) |
           (gp_techniques_sound_for(shape) & GP_TECHNIQUES_FOR_TEACHING);
}

int gp_teaching_rank(gp_technique technique)
{
    enum { ABOVE_ANY_RATING = 100 };
    int entry = 0;
    while (!(ORDER[entry] & GP_TECHNIQUE_BIT(technique)))
        entry++;
    return (entry * ABOVE_ANY_RATING + gp_technique_least_rating(technique)) * GP_TECHNIQUE_COUNT +
           (int)technique;
}

gp_technique gp_teaching_take_first(gp_techniques *techniques)
{
    gp_technique first = gp_bits_first(*techniques);
    GP_FOR_BITS (other, *techniques)
        if (gp_teaching_rank(other) < gp_teaching_rank(first))
            first = other;
    *techniques &= ~GP_TECHNIQUE_BIT(first);
    return first;
}

gp_techniques gp_teaching_after(gp_technique technique)
{
    gp_techniques later = 0;
    for (int other = 0; other < GP_TECHNIQUE_COUNT; other++)
        if (gp_teaching_rank(other) > gp_teaching_rank(technique))
            later |= GP_TECHNIQUE_BIT(other);
    return later;
}

/* The puzzle's grade allows the technique, and the ladder needs nothing harder than those up to it,
 * unless it lacks one of them. */
gp_range gp_teaching_ratings(gp_technique technique)
{
    gp_grade grade = gp_grade_of_rating(gp_technique_least_rating(technique));
    gp_range ratings = {grade > 0 ? gp_grades[grade - 1].most_rating + 1 : 0, 0};
    gp_techniques known =
        GP_TECHNIQUE_RUN(HIDDEN_SINGLE, ALS_XY_WING) & ~gp_teaching_after(technique);
    GP_FOR_BITS (other, known)
        if (gp_technique_most_rating(other) > ratings.most)
            ratings.most = gp_technique_most_rating(other);
    if (known & GP_TECHNIQUES_FOR_TEACHING)
        ratings.most = INT_MAX;
    return ratings;
}

static bool find_familiar(const gp_board *board, gp_techniques techniques, int ceiling,
                          gp_step *step)
{
    for (int i = 0; i < GP_LENGTH(ORDER); techniques &= ~ORDER[i++])
        if (techniques & ORDER[i] && gp_ladder_next(board, techniques & ORDER[i], step) &&
            step->rating <= ceiling)
            return true;
    return false;
}

/* A step past singles, with what it rests on. */
typedef struct lesson {
    gp_step step;
    gp_premises premises;
    int empty_count; /* before it */
    bool is_dropped;
} lesson;

typedef struct course {
    const gp_board *start;
    gp_techniques techniques;
    int ceiling;
    int last_empty_count; /* at which it is finished */
    int count;
    lesson *lessons;
} course;

static bool take_single(const course *self, gp_board *board, gp_step_list *steps)
{
    gp_step step;
    if (board->empty_count <= self->last_empty_count ||
        !find_familiar(board, self->techniques & GP_TECHNIQUES_SINGLES, self->ceiling, &step))
        return false;
    gp_board_apply(board, &step);
    if (steps)
        gp_step_list_add(steps, &step);
    return true;
}

static bool plan(course *self)
{
    gp_board *board = gp_board_copy(self->start);
    for (;;) {
        while (take_single(self, board, NULL))
            continue;
        gp_step step;
        if (board->empty_count <= self->last_empty_count ||
            !find_familiar(board, self->techniques & ~GP_TECHNIQUES_SINGLES, self->ceiling, &step))
            break;
        if (self->count % 16 == 0)
            self->lessons = gp_reallocate(self->lessons, self->count + 16, sizeof *self->lessons);
        lesson *next = &self->lessons[self->count++];
        next->step = step;
        next->empty_count = board->empty_count;
        next->is_dropped = false;
        gp_premises_find(&next->premises, board, &step);
        gp_board_apply(board, &step);
    }
    bool is_finished = board->empty_count <= self->last_empty_count;
    gp_board_free(board);
    return is_finished;
}

/* With fewer steps behind it, the board has no digit that it lacked when the lesson was found. */
static bool still_holds(const lesson *next, const gp_board *board)
{
    gp_digits unwanted = 0;
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        unwanted |= board->candidates[cell] & next->premises.absent[cell];
    return !unwanted && board->empty_count == next->empty_count;
}

/* Takes the lessons from `first` on that are not dropped, with singles wherever there are any. It
 * stops before the lesson `end`, or finishes if that is past the last. */
static bool follow(const course *self, gp_board *board, int first, int end, gp_step_list *steps)
{
    for (int i = first;; i++) {
        while (take_single(self, board, steps))
            continue;
        while (i < end && self->lessons[i].is_dropped)
            i++;
        if (i >= end)
            return end < self->count || board->empty_count <= self->last_empty_count;
        if (!still_holds(&self->lessons[i], board))
            return false;
        gp_board_apply(board, &self->lessons[i].step);
        if (steps)
            gp_step_list_add(steps, &self->lessons[i].step);
    }
}

/* From the last, since that may be all that an earlier one served. */
static void drop_needless(course *self)
{
    gp_board **before = gp_allocate(self->count + 1, sizeof *before);
    for (int i = 0; i < self->count; i++) {
        before[i] = gp_board_copy(i ? before[i - 1] : self->start);
        follow(self, before[i], i ? i - 1 : 0, i, NULL);
    }
    for (int i = self->count - 1; i >= 0; i--) {
        self->lessons[i].is_dropped = true;
        self->lessons[i].is_dropped = follow(self, before[i], i, self->count, NULL);
        gp_board_free(before[i]);
    }
    free(before);
}

bool gp_teaching_find(const gp_board *start, gp_techniques techniques, int ceiling, bool one_cell,
                      gp_step_list *steps)
{
    course self = {start, techniques & gp_ladder_within(ceiling), ceiling,
                   .last_empty_count = one_cell && start->empty_count ? start->empty_count - 1 : 0};
    bool is_finished = plan(&self);
    if (is_finished)
        drop_needless(&self);
    gp_board *board = gp_board_copy(start);
    follow(&self, board, 0, self.count, steps);
    gp_board_free(board);
    free(self.lessons);
    return is_finished;
}
