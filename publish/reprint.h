/* Writing an edition's files again, or making a second edition of its puzzles. */
#pragma once

#include "publish/publisher.h"

typedef struct gp_reprint {
    const char *as;            /* optional: the name of a second edition of the same puzzles */
    const char *template_name; /* optional */
    const char *const *sets;   /* "section.key=value", ended by NULL */
    bool keeps_design;         /* as in gp_restyling */
} gp_reprint;

/* A second edition of a week may start or join a sister publication: see publish/week/sister.h. */
bool gp_edition_reprint(const gp_publisher *publisher, const char *name, const gp_reprint *reprint,
                        gp_error *error);
