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
    g_free(edition);
}
