#include "studio/previews.h"

enum { MOST_KEPT = 4 };

/* Preview `id` lives in place `id % MOST_KEPT`. */
struct studio_previews {
    gp_stand_ins *stand_ins;
    atomic_int last_id;
    struct preview_place {
        GMutex lock;
        int id;
        gp_book_preview *preview;
    } places[MOST_KEPT];
};

studio_previews *studio_previews_new(void)
{
    studio_previews *previews = g_new0(studio_previews, 1);
    previews->stand_ins = gp_stand_ins_new();
    for (int i = 0; i < MOST_KEPT; i++)
        g_mutex_init(&previews->places[i].lock);
    return previews;
}

void studio_previews_free(studio_previews *previews)
{
    for (int i = 0; i < MOST_KEPT; i++) {
        g_clear_pointer(&previews->places[i].preview, gp_book_preview_free);
        g_mutex_clear(&previews->places[i].lock);
    }
    gp_stand_ins_free(previews->stand_ins);
    g_free(previews);
}

gp_stand_ins *studio_previews_stand_ins(const studio_previews *previews)
{
    return previews->stand_ins;
}

int studio_previews_keep(studio_previews *previews, gp_book_preview *preview)
{
    int id = ++previews->last_id;
    struct preview_place *place = &previews->places[id % MOST_KEPT];
    g_mutex_lock(&place->lock);
    g_clear_pointer(&place->preview, gp_book_preview_free);
    place->preview = preview;
    place->id = id;
    g_mutex_unlock(&place->lock);
    return id;
}

gp_book_preview *studio_previews_borrow(studio_previews *previews, int id, gp_error *error)
{
    struct preview_place *place = &previews->places[id % MOST_KEPT];
    g_mutex_lock(&place->lock);
    if (place->preview && place->id == id)
        return place->preview;
    g_mutex_unlock(&place->lock);
    gp_error_set(error, GP_ERROR_NOT_FOUND, "that preview has given way to a newer one");
    return NULL;
}

void studio_previews_give_back(studio_previews *previews, int id)
{
    g_mutex_unlock(&previews->places[id % MOST_KEPT].lock);
}
