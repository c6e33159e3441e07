#include "render/book/pictures.h"

#include "base/memory.h"
#include "render/theme/art.h"
#include "render/theme/settings.h"
#include "words/symbols.h"

/* A small grid takes the first few, so those are the least alike, in grey too. */
static const struct {
    const char *name, *pictures[GP_FIGURE_COUNT + 1];
} sets[] = {
    {"animals", {"pig", "duck", "ladybird", "rabbit", "frog", "fish", "cat", "snail", "owl"}},
    {"fruit",
     {"apple", "banana", "grapes", "melon", "cherries", "pineapple", "orange", "pear",
      "strawberry"}},
};

GPtrArray *gp_symbol_pictures_load(const gp_setting *setting, gp_error *error)
{
    g_auto(GStrv) listed = gp_art_names(setting);
    const char *const *names = (const char *const *)listed;
    for (int i = 0; i < GP_LENGTH(sets); i++)
        if (g_ascii_strcasecmp(setting->value, sets[i].name) == 0)
            names = sets[i].pictures;
    int count = (int)g_strv_length((char **)names);
    if (count == 1 || count > GP_FIGURE_COUNT) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "give animals, fruit, or up to %d pictures with commas between",
                     GP_FIGURE_COUNT);
        return NULL;
    }
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)gp_picture_free);
    for (; *names; names++) {
        if (g_strv_contains(names + 1, *names)) {
            gp_error_set(error, GP_ERROR_USAGE,
                         "%s is there twice: every picture must be different", *names);
            return NULL;
        }
        gp_picture *picture = gp_art_load(*names, error);
        if (!picture)
            return NULL;
        g_ptr_array_add(pictures, picture);
    }
    return g_steal_pointer(&pictures);
}
