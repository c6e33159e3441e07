/* What a technique is to the ladder. Each file in rate/techniques/ defines one of these. */
#pragma once

#include "rate/chains/links.h"

/* A search for steps in one position. */
typedef struct gp_hunt {
    const gp_board *board;
    gp_techniques wanted; /* at least one, and only those of the finder's own rung */
    gp_step *step;        /* where the finder builds each step */
    gp_step_list *all;    /* receives every step; NULL if the ladder's next one is enough */
    /* The finder found nothing among what changed before this time, by the board's clock, so it
     * need only look at what has changed since. 0 if it has yet to look. */
    int since;
    gp_links *links; /* kept between hunts; see gp_hunt_links() */
} gp_hunt;

static inline bool gp_hunt_is_news(const gp_hunt *hunt, int house)
{
    return hunt->board->house_changed[house] >= hunt->since;
}

static inline const gp_links *gp_hunt_links(const gp_hunt *hunt)
{
    gp_links_update(hunt->links, hunt->board);
    return hunt->links;
}

gp_digits gp_hunt_new_digits(const gp_hunt *hunt);

/* True if it stopped at the step, which is then in `hunt->step`. */
typedef bool gp_finder(const gp_hunt *hunt);

/* Hands in the step that has been built, unless it does nothing. Returns whether to stop. A list
 * takes one step of a technique for each different outcome. */
bool gp_hunt_offer(const gp_hunt *hunt);

/* Lists the candidates of a house's cells by place, and returns the places with two or more. */
gp_places gp_finder_gather(const gp_board *board, int house, gp_digits candidates[GP_MAX_DIGITS]);

/* The places in a house of those of `cells` that are in it. */
gp_places gp_finder_places_of(const gp_rules *rules, int house, const uint16_t *cells, int count);

/* Adds to the step's removals `digits` from the cells at `places` of a house, as far as they have
 * them. */
void gp_finder_clear_places(const gp_board *board, int house, gp_places places, gp_digits digits,
                            gp_step *step);

/* The same for `digit` in every cell that sees all of `cells`. */
void gp_finder_clear_seen(const gp_board *board, const uint16_t *cells, int count, int digit,
                          gp_step *step);

gp_finder gp_find_hidden_single;
gp_finder gp_find_naked_single;
gp_finder gp_find_locked_candidates;
gp_finder gp_find_naked_set;
gp_finder gp_find_hidden_set;
gp_finder gp_find_fish;
gp_finder gp_find_wing;
gp_finder gp_find_unique_loop;
gp_finder gp_find_bug;
gp_finder gp_find_aligned_exclusion;
gp_finder gp_find_simple_chain;
gp_finder gp_find_nishio;
gp_finder gp_find_multiple_chains;
gp_finder gp_find_dynamic_chains;

/* Called only for shapes with a kind that reasons so. */
gp_finder gp_find_mark_at_a_glance;
gp_finder gp_find_mark_from_candidates;
gp_finder gp_find_rule_of_45; /* in one house or, extended, in several */
gp_finder gp_find_law_of_leftovers;
gp_finder gp_find_common_peers;

gp_finder gp_find_bilocation_cycle;
gp_finder gp_find_repetitive_cycle;
gp_finder gp_find_bivalue_cycle;

gp_finder gp_find_two_links;
gp_finder gp_find_remote_pairs;
gp_finder gp_find_w_wing;
gp_finder gp_find_finned_fish;
gp_finder gp_find_simple_colouring;
gp_finder gp_find_hidden_rectangle;
gp_finder gp_find_sue_de_coq;
gp_finder gp_find_almost_locked_sets;
gp_finder gp_find_xy_chain;
