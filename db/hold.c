#include "db/hold.h"

#include "db/sql.h"

bool gp_holds_set(gp_catalogue *catalogue, const char *publication, const GPtrArray *keys,
                  gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_WRITE);
    gp_sql_run(catalogue, "DELETE FROM hold WHERE publication = ?", gp_sql_text(publication));
    for (unsigned i = 0; i < keys->len; i++)
        gp_sql_run(catalogue, "INSERT OR IGNORE INTO hold VALUES (?, ?)", gp_sql_text(publication),
                   gp_sql_text(keys->pdata[i]));
    return gp_sql_end(catalogue, error);
}

bool gp_holds_read(gp_catalogue *catalogue, GHashTable *keys, gp_error *error)
{
    gp_sql_begin(catalogue, GP_SQL_READ);
    sqlite3_stmt *row = gp_sql_start(catalogue, "SELECT solution_key FROM hold");
    while (gp_sql_row(catalogue, row))
        g_hash_table_add(keys, g_strdup(gp_sql_column_or_empty(row, 0)));
    return gp_sql_end(catalogue, error);
}
