/* Which paper printed a back issue, where one sheet covers several. Private to service/. */
#pragma once

#include "service/intake.h"

/* Start from {input, heading}, where `heading` is the column that the user named, or NULL for any
 * of the usual ones. */
typedef struct gp_papers {
    const gp_input *input;
    const char *heading;
    bool is_surveyed, has_several;
} gp_papers;

/* The entry's paper as a publication's name, such as "daily-courier", or NULL. Release with
 * g_free(). */
char *gp_paper_of(const gp_papers *papers, const gp_entry *entry);

/* Whether the input has other papers than this one. At the first call its files are read through to
 * find out; what cannot be read twice is taken to have. */
bool gp_papers_are_several(gp_papers *papers, const char *paper);
