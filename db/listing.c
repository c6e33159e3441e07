/* Reading editions, as db/edition.h declares it. */
#include "db/ledger.h"

static void free_edition(void *edition)
{
    gp_edition_free(edition);
}

static const char listing[] =
    "SELECT " GP_EDITION_COLUMNS GP_EDITION_TABLES
    " WHERE e.withdrawn IS NULL AND (?1 IS NULL OR e.name = ?1)"
    " AND (?2 IS NULL OR e.publication = ?2)"
    " AND (?3 IS NULL OR e.last_date >= ?3) AND (?4 IS NULL OR e.first_date <= ?4)"
    " AND (?5 IS NULL OR o.name = ?5 AND o.withdrawn IS NULL)"
    " AND NOT (?6 AND e.reprint_of IS NOT NULL) AND NOT (?7 AND e.finished)"
    " ORDER BY e.first_date, e.serial";

GPtrArray *gp_edition_list(gp_catalogue *catalogue, const gp_edition_filter *filter,
                           gp_error *error)
{
    g_autoptr(GPtrArray) editions = g_ptr_array_new_with_free_func(free_edition);
    gp_sql_begin(catalogue, GP_SQL_READ);
    sqlite3_stmt *row = gp_sql_start(
        catalogue, listing, gp_sql_text(filter->name), gp_sql_text(filter->publication),
        gp_sql_filled(filter->since), gp_sql_filled(filter->until), gp_sql_text(filter->reprint_of),
        gp_sql_integer(filter->originals), gp_sql_integer(filter->unfinished));
    while (gp_sql_row(catalogue, row))
        g_ptr_array_add(editions, gp_ledger_read_edition(catalogue, row));
    return gp_sql_end(catalogue, error) ? g_steal_pointer(&editions) : NULL;
}

static void read_slots(gp_catalogue *catalogue, gp_edition *edition)
{
    int64_t serial = gp_ledger_find_edition(catalogue, edition->name);
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT " GP_SLOT_COLUMNS " FROM appearance a JOIN puzzle p ON p.serial = a.puzzle"
        " WHERE a.edition = ? AND a.withdrawn IS NULL ORDER BY a.position",
        gp_sql_integer(serial));
    gp_slot slot = {0};
    while (gp_sql_row(catalogue, row) && gp_ledger_read_slot(catalogue, row, &slot))
        g_array_append_val(edition->slots, slot);
}

bool gp_edition_find(gp_catalogue *catalogue, const char *name, gp_edition **edition,
                     gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    g_autoptr(GPtrArray) found =
        gp_edition_list(catalogue, &(gp_edition_filter){.name = name}, error);
    *edition = found && found->len ? g_ptr_array_steal_index(found, 0) : NULL;
    if (*edition)
        read_slots(catalogue, *edition);
    if (gp_sql_end(catalogue, error))
        return true;
    g_clear_pointer(edition, gp_edition_free);
    return false;
}
