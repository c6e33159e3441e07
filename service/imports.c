#include "service/imports.h"

#include <string.h>

GP_COLUMN_WRITER(number, gp_past_import, gp_value_integer, it->number)
GP_COLUMN_WRITER(time, gp_past_import, gp_value_text, it->time)
GP_COLUMN_WRITER(source, gp_past_import, gp_value_text, it->source)
GP_COLUMN_WRITER(published, gp_past_import, gp_value_text, it->published)
GP_COLUMN_WRITER(puzzles, gp_past_import, gp_value_integer, it->puzzles)
GP_COLUMN_WRITER(printings, gp_past_import, gp_value_integer, it->printings)
GP_COLUMN_WRITER(tags, gp_past_import, gp_value_integer, it->tags)

const gp_column gp_past_import_columns[] = {
    {"import", GP_VALUE_LITERAL, .write = write_number, "Its number"},
    {"time", GP_VALUE_TEXT, .write = write_time, "When it began, in UTC"},
    {"source", GP_VALUE_TEXT, .write = write_source, "Its first input"},
    {"published", GP_VALUE_TEXT, .write = write_published, "The name of its back issues"},
    {"puzzles", GP_VALUE_LITERAL, .write = write_puzzles, "How many it was the first to store"},
    {"printings", GP_VALUE_LITERAL, .write = write_printings, "How many back issues it recorded"},
    {"tags", GP_VALUE_LITERAL, .write = write_tags, "How many tags it added"},
    {0},
};

static bool put_import(const gp_past_import *import, void *rows, gp_error *error)
{
    return gp_rows_put(rows, &(gp_row){.extra = import}, error);
}

bool gp_list_imports(const gp_call *call, const gp_rows *rows, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    return catalogue && gp_imports_list(catalogue, put_import, (void *)rows, error);
}

bool gp_undo_import(const gp_call *call, const char *which, gp_undoing *undoing, gp_error *error)
{
    gint64 number = 0;
    if (strcmp(which, "last") != 0 &&
        !g_ascii_string_to_signed(which, 10, 1, G_MAXINT64, &number, NULL))
        return gp_fail_usage(
            error,
            GP_OPTION("undo") ": '%s' is neither 'last' nor an import's number, which " GP_OPTION(
                "list") " shows",
            which);
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_WRITE, error);
    return catalogue && gp_imports_undo(catalogue, number, undoing, error);
}
