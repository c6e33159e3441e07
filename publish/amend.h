/* Changing the puzzles of an edition that has been made. Every file that a change touches is
 * written again, in reprints, clients and neighbouring weeks too. */
#pragma once

#include "publish/publisher.h"
#include "publish/week/day.h"

typedef enum {
    GP_AMEND_SWAP,     /* puts another puzzle in `slot` */
    GP_AMEND_WITHDRAW, /* drops `slot`, or with NULL the edition, its clients' and their files */
    GP_AMEND_EXCHANGE, /* has `slot` and `other_slot` trade puzzles; each keeps its date and number
                        */
    GP_AMEND_RESTORE,  /* brings back a withdrawn `slot`, with its puzzle if that is still free */
} gp_amendment_kind;

/* A slot is named as gp_slots_named() takes it, so a date stands for all its slots. */
typedef struct gp_amendment {
    gp_amendment_kind kind;
    const char *edition;
    const char *slot;
    const char *other_slot; /* may lie in another week of the publication */
    const gp_record *with;  /* to swap in; NULL for one like the old */
    bool never_printed;     /* what is removed returns to stock; otherwise it stays retired */
    gp_day today;           /* a date up to this one gets a warning; 0 for the paper's own clock */
} gp_amendment;

bool gp_amend(const gp_publisher *publisher, const gp_amendment *amendment, gp_error *error);

/* The gp_editions, without slots, whose files gp_amend() would write or remove: the named one
 * first. It gives the same errors and warnings, but draws nothing and changes nothing. */
GPtrArray *gp_amend_foresee(const gp_publisher *publisher, const gp_amendment *amendment,
                            gp_error *error);
