/* The last few books that were paginated, so that their pages can be leafed through. */
#pragma once

#include "service/preview.h"

typedef struct studio_previews studio_previews;

studio_previews *studio_previews_new(void);
void studio_previews_free(studio_previews *previews);

gp_stand_ins *studio_previews_stand_ins(const studio_previews *previews);

/* Takes over the preview, in place of the oldest, and returns its id. */
int studio_previews_keep(studio_previews *previews, gp_book_preview *preview);

/* The preview, for this thread alone until it is given back; NULL if it is no longer kept. */
gp_book_preview *studio_previews_borrow(studio_previews *previews, int id, gp_error *error);
void studio_previews_give_back(studio_previews *previews, int id);
