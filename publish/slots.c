#include "publish/slots.h"

GPtrArray *gp_slots_named(const GArray *slots, const char *name)
{
    GPtrArray *named = g_ptr_array_new();
    for (int i = 0, nth = 0; i < (int)slots->len; i++) {
        gp_slot *slot = gp_slot_at(slots, i);
        nth = i && g_str_equal(slot[-1].date, slot->date) ? nth + 1 : 1;
        g_autofree char *by_order = g_strdup_printf("%s-%d", slot->date, nth);
        bool has_own_name = *slot->feature && g_str_has_suffix(slot->name, slot->feature);
        if (g_str_equal(slot->name, name) || (*name && g_str_equal(slot->date, name)) ||
            (has_own_name && g_str_equal(by_order, name)))
            g_ptr_array_add(named, slot);
    }
    return named;
}

char *gp_slot_other_week(gp_catalogue *catalogue, const gp_edition *edition, const char *name)
{
    g_autofree char *date = g_strndup(name, GP_DATE_SIZE - 1);
    gp_edition_filter filter = {
        .publication = edition->publication, .since = date, .until = date, .originals = true};
    g_autoptr(GPtrArray) weeks =
        edition->publication && *date ? gp_edition_list(catalogue, &filter, &(gp_error){0}) : NULL;
    for (unsigned i = 0; weeks && i < weeks->len; i++) {
        const gp_edition *week = weeks->pdata[i];
        if (week->kind == GP_EDITION_WEEK && !g_str_equal(week->first_date, edition->first_date))
            return g_strdup(week->name);
    }
    return NULL;
}

GPtrArray *gp_slots_need(gp_catalogue *catalogue, const gp_edition *edition, const char *name,
                         gp_error *error)
{
    g_autoptr(GPtrArray) named = gp_slots_named(edition->slots, name);
    if (named->len)
        return g_steal_pointer(&named);
    g_autoptr(GString) message = g_string_new("");
    g_string_printf(message, "%s has no slot '%s'", edition->name, name);
    g_autoptr(GPtrArray) vacant = gp_slots_named(edition->vacancies, name);
    int count = (int)edition->slots->len;
    if (vacant->len)
        g_string_append(message,
                        ": it is withdrawn, and '" GP_ACTION("edition restore") "' brings it back");
    else if (count)
        g_string_append_printf(message, ": its slots run from %s to %s",
                               gp_edition_slot(edition, 0)->name,
                               gp_edition_slot(edition, count - 1)->name);
    /* An editor knows the date of a puzzle better than the name of its week. */
    g_autofree char *week = gp_slot_other_week(catalogue, edition, name);
    if (week)
        g_string_append_printf(message, "; that date is in %s", week);
    gp_error_set(error, GP_ERROR_NOT_FOUND, "%s", message->str);
    return NULL;
}
