/* Reading editions, as db/edition.h declares it. */
#include "db/ledger.h"

static const char listing[] =
    "SELECT " GP_EDITION_COLUMNS GP_EDITION_TABLES
    " WHERE iif(?7, NOT e.finished, e.withdrawn IS NULL) AND (?1 IS NULL OR e.name = ?1)"
    " AND (?2 IS NULL OR e.publication = ?2)"
    " AND (?3 IS NULL OR e.last_date >= ?3) AND (?4 IS NULL OR e.first_date <= ?4)"
    " AND (?5 IS NULL OR o.name = ?5 AND o.withdrawn IS NULL)"
    " AND (NOT ?6 OR " GP_IS_OWN("e") ") ORDER BY e.first_date, e.serial";

static void read_slots(gp_catalogue *catalogue, gp_edition *edition,
                       const gp_edition_filter *filter)
{
    bool is_history = edition->kind == GP_EDITION_HISTORY;
    sqlite3_stmt *row = gp_sql_start(
        catalogue,
        "SELECT " GP_SLOT_COLUMNS " FROM appearance a JOIN puzzle p ON p.serial = a.puzzle"
        " WHERE a.edition = ?1 AND a.withdrawn IS NULL AND (?2 IS NULL OR a.date >= ?2)"
        " AND (?3 IS NULL OR a.date <= ?3) ORDER BY a.position",
        gp_sql_integer(edition->serial), gp_sql_filled(is_history ? filter->since : NULL),
        gp_sql_filled(is_history ? filter->until : NULL));
    /* Room for all at once, since each takes kilobytes. */
    g_array_unref(edition->slots);
    edition->slots =
        g_array_sized_new(false, true, sizeof(gp_slot), is_history ? 0 : edition->slot_count);
    gp_slot slot;
    while (gp_sql_row(catalogue, row) && gp_ledger_read_slot(catalogue, row, &slot))
        g_array_append_val(edition->slots, slot);
    gp_ledger_read_vacancies(catalogue, edition);
}

GPtrArray *gp_edition_list(gp_catalogue *catalogue, const gp_edition_filter *filter,
                           gp_error *error)
{
    g_autoptr(GPtrArray) editions = gp_editions_new();
    gp_sql_begin(catalogue, GP_SQL_READ);
    sqlite3_stmt *row = gp_sql_start(
        catalogue, listing, gp_sql_text(filter->name), gp_sql_text(filter->publication),
        gp_sql_filled(filter->since), gp_sql_filled(filter->until), gp_sql_text(filter->reprint_of),
        gp_sql_integer(filter->originals), gp_sql_integer(filter->unfinished));
    while (gp_sql_row(catalogue, row))
        g_ptr_array_add(editions, gp_ledger_read_edition(catalogue, row));
    for (unsigned i = 0; filter->with_slots && i < editions->len; i++)
        read_slots(catalogue, editions->pdata[i], filter);
    return gp_sql_end(catalogue, error) ? g_steal_pointer(&editions) : NULL;
}

bool gp_edition_find(gp_catalogue *catalogue, const char *name, gp_edition **edition,
                     gp_error *error)
{
    g_autoptr(GPtrArray) found =
        gp_edition_list(catalogue, &(gp_edition_filter){.name = name, .with_slots = true}, error);
    *edition = found && found->len ? g_ptr_array_steal_index(found, 0) : NULL;
    return found != NULL;
}

gp_edition *gp_edition_require(gp_catalogue *catalogue, const char *name, gp_error *error)
{
    gp_edition *edition = NULL;
    if (gp_edition_find(catalogue, name, &edition, error) && !edition)
        gp_error_set(
            error, GP_ERROR_NOT_FOUND,
            "there is no edition '%s' in %s: '" GP_ACTION("edition list") "' shows those there are",
            name, catalogue->path);
    return edition;
}
