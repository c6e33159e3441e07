#include "gen/prospect.h"

#include <glib.h>

/* Slow puzzles, and those that need the longest chains, have many candidates left when singles run
 * out. Of random puzzles, most that are slow enough or hard enough lie above these lines. */
enum {
    SLOW_MINUTES = 1200,
    CANDIDATES_WHEN_SLOW = 45,
    MINUTES_PER_CANDIDATE = 11,
    LONG_CHAIN_RATING = 75,
    CANDIDATES_FOR_LONG_CHAINS = 110,
    CANDIDATES_PER_TENTH = 4,
    MOST_CANDIDATES_NEEDED = 165,
};

/* A slow puzzle that needs more than sets and fish usually needs long chains too. It seldom does if
 * the sieve's patterns solve it, and often does not if they leave it this close. */
enum { CLOSE_TO_SOLVED = 4 };

/* Two in five of the puzzles with so many, and too hard for sets and fish, have a clue to add that
 * leaves them slow but not too hard. */
enum { CANDIDATES_FOR_EASING = 155 };

enum { EXCUSED_CANDIDATES = 25, TOLERANCE_PER_CANDIDATE = 50 };

static int candidates_needed(const gp_goal *goal, const gp_aim *aim)
{
    int needed = 0;
    if (aim->minutes >= SLOW_MINUTES)
        needed = CANDIDATES_WHEN_SLOW + (aim->minutes - SLOW_MINUTES) / MINUTES_PER_CANDIDATE;
    int tenths = goal->rating.least - LONG_CHAIN_RATING;
    if (tenths >= 0)
        needed = MAX(needed, CANDIDATES_FOR_LONG_CHAINS + tenths * CANDIDATES_PER_TENTH);
    return MIN(needed, MOST_CANDIDATES_NEEDED);
}

static bool forbids_long_chains(const gp_aim *aim)
{
    return aim->minutes >= SLOW_MINUTES && aim->ceiling <= gp_grades[GP_GRADE_EXPERT].most_rating;
}

gp_prospect gp_prospect_of(const gp_goal *goal, const gp_aim *aim, const gp_record *record)
{
    const uint8_t *digits = record->puzzle.digits;
    int needed = candidates_needed(goal, aim), excused = aim->tolerance / TOLERANCE_PER_CANDIDATE;
    int fewest = needed - EXCUSED_CANDIDATES - excused;
    gp_sifting sifting = gp_sieve(digits, record->solution, fewest);
    gp_prospect prospect = {sifting.rating, MAX(0, needed - sifting.candidates),
                            .is_poor = sifting.candidates < fewest};
    if (prospect.is_poor)
        return prospect;
    if (sifting.rating.least > aim->ceiling) {
        if (sifting.candidates >= CANDIDATES_FOR_EASING)
            prospect.to_ease = sifting.stall;
    } else if (sifting.rating.most == INT_MAX && forbids_long_chains(aim)) {
        int left = gp_sieve_further(digits, record->solution, GP_SIEVE_PATTERNS);
        prospect.is_poor = left > CLOSE_TO_SOLVED + excused;
        prospect.shortfall += left / 2;
    }
    return prospect;
}
