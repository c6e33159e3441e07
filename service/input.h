/* Running a request's puzzles through a function, on several threads and in order. */
#pragma once

#include "service/intake.h"

typedef struct gp_input_item {
    uint64_t index; /* among the puzzles read, from 0; the same on any number of threads */
    void *result;   /* `result_size` bytes, zeroed before `work` */
    gp_entry entry;
} gp_input_item;

typedef struct gp_map {
    const char *activity; /* for progress, such as "Rating" */
    /* Pass on puzzles without exactly one solution too, rather than reject them. With this and no
     * `facts`, nothing is solved. */
    bool any_status;
    uint64_t limit; /* of solutions to count; 0 for two */
    unsigned facts; /* learnt for each puzzle before `work` */
    size_t result_size;
    /* Optional. On any thread, several at once. */
    void (*work)(gp_input_item *item, void *context);
    bool works_quickly; /* for most puzzles `work` takes no longer than solving */
    /* On the calling thread, in the order of the input. False with an error ends the run. */
    bool (*consume)(gp_input_item *item, void *context, gp_error *error);
    /* Optional. Follows each `work`, whether or not the item was consumed. */
    void (*release)(gp_input_item *item, void *context);
} gp_map;

typedef struct gp_input_tally {
    uint64_t accepted, rejected;
    uint64_t faults[GP_FAULT_COUNT]; /* the rejected, by reason; see gp_fault_name() */
} gp_input_tally;

/* Runs every puzzle of the input through `map`. A bad entry or a name that cannot be opened is
 * complained of and counted, and the run goes on. False only when `consume` fails or the call is
 * cancelled. */
bool gp_input_map(const gp_call *call, const gp_input *input, const gp_map *map, void *context,
                  gp_input_tally *tally, gp_error *error);

/* The only puzzle of an input: none, several or a bad one is an error. It has not been solved:
 * gp_entry_verify() does that. The input's strings must outlive the entry. */
bool gp_input_one(const gp_call *call, const gp_input *input, gp_entry *entry, gp_error *error);
