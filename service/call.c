#include "service/call.h"

/* The default is never relative to the current folder, where a new empty ledger would let repeats
 * through. */
char *gp_call_catalogue_path(const gp_call *call)
{
    if (call->catalogue)
        return g_strdup(call->catalogue);
    const char *chosen = g_getenv("GRIDPRESS_DB");
    if (chosen && *chosen)
        return g_strdup(chosen);
    const char *data = g_getenv("XDG_DATA_HOME");
    if (data && g_path_is_absolute(data))
        return g_build_filename(data, "gridpress", "catalogue.db", NULL);
    return g_build_filename(g_get_home_dir(), ".local", "share", "gridpress", "catalogue.db", NULL);
}

gp_catalogue *gp_call_open(const gp_call *call, gp_catalogue_mode mode, gp_error *error)
{
    g_autofree char *path = gp_call_catalogue_path(call);
    if (*path)
        return gp_catalogue_open(path, mode, &call->progress, error);
    gp_error_set(error, GP_ERROR_USAGE,
                 GP_OPTION("db") ": the name is empty; give the catalogue's file");
    return NULL;
}

static bool put_to_writer(void *writer, const gp_row *row, gp_error *error)
{
    return gp_writer_put(writer, row, error);
}

gp_rows gp_rows_to_writer(gp_writer *writer)
{
    return (gp_rows){gp_writer_facts(writer), gp_writer_needs_ledger(writer), put_to_writer,
                     writer};
}
