/* Editions as values. */
#include "db/edition.h"

#include "base/memory.h"

const char *gp_edition_kind_name(int kind)
{
    static const char *const names[] = {"week", "book", "history"};
    return kind >= 0 && kind < GP_LENGTH(names) ? names[kind] : NULL;
}

gp_edition *gp_edition_new(const char *name, gp_edition_kind kind)
{
    gp_edition *edition = g_new0(gp_edition, 1);
    edition->name = g_strdup(name);
    edition->kind = kind;
    edition->slots = g_array_new(false, true, sizeof(gp_slot));
    edition->vacancies = g_array_new(false, true, sizeof(gp_slot));
    return edition;
}

void gp_edition_free(gp_edition *edition)
{
    if (!edition)
        return;
    g_free(edition->name);
    g_free(edition->publication);
    g_free(edition->request);
    g_free(edition->settings);
    g_free(edition->formats);
    g_free(edition->folder);
    g_free(edition->reprint_of);
    g_array_unref(edition->slots);
    g_array_unref(edition->vacancies);
    g_free(edition);
}

gp_edition *gp_edition_copy(const gp_edition *edition)
{
    gp_edition *copy = g_memdup2(edition, sizeof *edition);
    char **texts[] = {&copy->name,    &copy->publication, &copy->request,   &copy->settings,
                      &copy->formats, &copy->folder,      &copy->reprint_of};
    for (int i = 0; i < GP_LENGTH(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    copy->slots = g_array_copy(edition->slots);
    copy->vacancies = g_array_copy(edition->vacancies);
    return copy;
}

GPtrArray *gp_editions_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gp_edition_free);
}

gp_slot *gp_slot_find(const GArray *slots, const char *name)
{
    for (int i = 0; i < (int)slots->len; i++)
        if (g_str_equal(gp_slot_at(slots, i)->name, name))
            return gp_slot_at(slots, i);
    return NULL;
}

gp_slot *gp_slot_move(const gp_slot *slot, GArray *from, GArray *to)
{
    int place = 0;
    while (place < (int)to->len && gp_slot_at(to, place)->position < slot->position)
        place++;
    g_array_insert_vals(to, place, slot, 1);
    g_array_remove_index(from, slot - gp_slot_at(from, 0));
    return gp_slot_at(to, place);
}
