#include "service/printed.h"

enum { MOST_SHOWN = 6 };

typedef struct {
    gp_record *record;
    GString *places;
    int count;
} search;

static bool take_match(void *context, const gp_row *row, G_GNUC_UNUSED gp_error *error)
{
    search *s = context;
    if (s->count == 0)
        *s->record = *row->record;
    if (s->count < MOST_SHOWN)
        g_string_append_printf(s->places, "%s%s slot %s (%s)", s->count ? ", " : "", row->edition,
                               row->slot, row->record->keys.id);
    s->count++;
    return true;
}

bool gp_find_printed(const gp_call *call, const gp_printing_filter *filter, gp_record *record,
                     gp_error *error)
{
    g_autoptr(GString) places = g_string_new(NULL);
    search s = {record, places, 0};
    gp_query query = gp_query_all();
    query.printing = *filter;
    gp_query_result result;
    if (!filter->number && !filter->date)
        return gp_fail_usage(error,
                             "say which puzzle with " GP_OPTION("number") " or " GP_OPTION("date"));
    if (!gp_find_puzzles(call, &query, &(gp_rows){GP_FACT_ALL, true, take_match, &s}, &result,
                         error))
        return false;
    if (s.count == 0)
        return gp_fail_as(error, GP_ERROR_NOT_FOUND,
                          "no puzzle in the catalogue was printed with that %s",
                          !filter->date    ? "number"
                          : filter->number ? "number and date"
                                           : "date");
    return s.count == 1 ||
           gp_fail_usage(error,
                         "%d puzzles match: %s%s; choose with " GP_OPTION(
                             "publication") " or " GP_OPTION("feature") ", or give an id",
                         s.count, places->str, s.count > MOST_SHOWN ? ", ..." : "");
}
