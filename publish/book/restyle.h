/* A book's job in another look, size or language. */
#pragma once

#include "publish/maker.h"

/* The `restyle` of gp_book_maker. It warns of the user's own settings that another template drops,
 * and of their own words that stay as they are in another language. */
char *gp_book_restyle(const gp_edition *edition, const gp_restyling *how,
                      const gp_progress *progress, gp_error *error);
