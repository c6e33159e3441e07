/* Sets the teaching path against the ladder, and checks that the named techniques are sound.
 *
 *   gridpress gen -n 1000 --grade expert --seed 1 | build/bench/teaching
 *
 * Takes unique puzzles, one a line. Besides each step of the path, it checks one of every named
 * technique where the basic ones first stall. With --sound-only it does just that. */
#include "grid/text.h"
#include "rate/ladder.h"
#include "rate/path.h"

#include <stdio.h>
#include <string.h>

#define CHAINS                                                                                    \
    (GP_TECHNIQUE_RUN(X_CYCLE, FORCING_CHAIN) | GP_TECHNIQUE_RUN(NISHIO, DYNAMIC_FORCING_CHAIN) | \
     GP_TECHNIQUE_BIT(GP_TECHNIQUE_XY_CHAIN))

typedef struct totals {
    long with_chains, past_singles;
} totals;

typedef struct checks {
    long steps[GP_TECHNIQUE_COUNT], faults;
} checks;

static void check_step(const gp_step *step, const gp_record *record, checks *done)
{
    bool sound =
        !step->placement.digit || record->solution[step->placement.cell] == step->placement.digit;
    for (int i = 0; i < step->removal_count; i++)
        sound &= record->solution[step->removals[i].cell] != step->removals[i].digit;
    done->steps[step->technique]++;
    done->faults += !sound;
    if (!sound)
        printf("unsound %s in %s\n", gp_technique_name(step->technique), record->keys.puzzle_key);
}

static void follow(gp_record *record, bool is_for_teaching, totals *sums, checks *done)
{
    gp_path path;
    gp_path_find(&path, record, &(gp_path_request){.is_for_teaching = is_for_teaching});
    bool has_chain = false;
    for (const gp_step *step = path.steps; step < path.steps + path.step_count; step++) {
        check_step(step, record, done);
        has_chain |= (CHAINS & GP_TECHNIQUE_BIT(step->technique)) != 0;
        sums->past_singles += !gp_step_is(step, GP_FAMILY_SINGLE);
    }
    sums->with_chains += has_chain;
    gp_path_clear(&path);
}

static void check_named(const gp_record *record, checks *done)
{
    gp_board *board = gp_board_new(&record->puzzle);
    gp_difficulty difficulty;
    gp_step step;
    gp_ladder_climb(board, gp_techniques_of_shape(record->puzzle.shape),
                    gp_grades[GP_GRADE_MEDIUM].most_rating, &difficulty);
    for (int technique = GP_TECHNIQUE_SKYSCRAPER; technique < GP_TECHNIQUE_COUNT; technique++)
        if (gp_ladder_next(board, GP_TECHNIQUE_BIT(technique), &step))
            check_step(&step, record, done);
    gp_board_free(board);
}

int main(int count, char **arguments)
{
    bool is_sound_only = count > 1 && strcmp(arguments[1], "--sound-only") == 0;
    totals ladder = {0}, teaching = {0};
    checks done = {0};
    long puzzles = 0;
    for (char line[GP_TEXT_SIZE + 2]; fgets(line, sizeof line, stdin); puzzles++) {
        gp_puzzle puzzle;
        gp_record record;
        gp_error error;
        bool is_read = gp_puzzle_read(&puzzle, line, strcspn(line, " \r\n"), NULL, &error);
        if (is_read)
            gp_record_init(&record, &puzzle);
        if (!is_read || !gp_record_learn(&record, GP_FACT_KEYS)) {
            fprintf(stderr, "line %ld is not a puzzle with one solution\n", puzzles + 1);
            return 2;
        }
        check_named(&record, &done);
        if (!is_sound_only) {
            follow(&record, false, &ladder, &done);
            follow(&record, true, &teaching, &done);
        }
    }
    for (int technique = GP_TECHNIQUE_SKYSCRAPER; technique < GP_TECHNIQUE_COUNT; technique++)
        printf("%-24s %9ld\n", gp_technique_name(technique), done.steps[technique]);
    if (!is_sound_only)
        printf("puzzles with a chain or cycle: ladder %ld, teaching %ld\nsteps past singles: "
               "ladder %ld, teaching %ld\n",
               ladder.with_chains, teaching.with_chains, ladder.past_singles,
               teaching.past_singles);
    printf("%ld puzzles, %ld unsound\n", puzzles, done.faults);
    return done.faults > 0 || puzzles == 0;
}
