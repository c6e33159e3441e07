#include "config/nearest.h"

#include "base/names.h"

#include <glib.h>
#include <string.h>

static const char *last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

void gp_nearest_offer(gp_nearest *nearest, const char *name)
{
    /* The right key under the wrong section counts as one slip, however unlike the sections. */
    enum { WRONG_SECTION = 3 };
    g_autofree char *typed = g_ascii_strdown(nearest->typed, -1);
    g_autofree char *offered = g_ascii_strdown(name, -1);
    int distance = gp_name_distance(typed, offered);
    if (strcmp(last_part(typed), last_part(offered)) == 0)
        distance = MIN(distance, WRONG_SECTION);
    if (strlen(name) < sizeof nearest->name && (!*nearest->name || distance < nearest->distance)) {
        g_strlcpy(nearest->name, name, sizeof nearest->name);
        nearest->distance = distance;
    }
}

bool gp_nearest_fail(const gp_nearest *nearest, const char *what, gp_error *error)
{
    if (!*nearest->name)
        return gp_fail(error, "unknown %s '%s': none can be used here", what, nearest->typed);
    return gp_fail(error, "unknown %s '%s': did you mean '%s'?", what, nearest->typed,
                   nearest->name);
}
