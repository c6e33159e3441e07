#include "service/query.h"

#include "grid/id.h"

static bool check_date(const char *option, const char *date, gp_error *error)
{
    if (!date)
        return true;
    g_autofree char *midnight = g_strconcat(date, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) parsed = g_date_time_new_from_iso8601(midnight, NULL);
    g_autofree char *written = parsed ? g_date_time_format(parsed, "%F") : NULL;
    return g_strcmp0(written, date) == 0 ||
           gp_fail_usage(error, "%s: '%s' is not a date; write one as 2027-12-06", option, date);
}

static bool check_dates(const gp_query *query, gp_error *error)
{
    if (!check_date(GP_OPTION("since"), query->since, error) ||
        !check_date(GP_OPTION("until"), query->until, error))
        return false;
    if (query->since && query->until && strcmp(query->since, query->until) > 0)
        return gp_fail_usage(error,
                             GP_OPTION("since") " %s is after " GP_OPTION("until") " %s; swap them",
                             query->since, query->until);
    return true;
}

/* Those that stored puzzles have, normalised. Each other one is complained of and counted. */
static char **read_ids(const gp_call *call, gp_catalogue *catalogue, const char *const *typed,
                       uint64_t *rejected)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (; *typed; typed++) {
        char id[GP_ID_SIZE];
        gp_record record;
        gp_error error;
        if (gp_id_read(*typed, id, &error) && gp_catalogue_get(catalogue, id, &record, &error)) {
            g_strv_builder_add(ids, id);
        } else {
            gp_call_complain(call, "%s", error.message);
            ++*rejected;
        }
    }
    return g_strv_builder_end(ids);
}

static bool write_number(const gp_row *row, GString *text)
{
    const gp_place *place = row->extra;
    return place->number && gp_value_integer(text, place->number);
}

static bool write_feature(const gp_row *row, GString *text)
{
    const gp_place *place = row->extra;
    return place->feature && gp_value_text(text, place->feature);
}

GP_COLUMN_WRITER(used, gp_place, gp_value_boolean, it->used)
GP_COLUMN_WRITER(source, gp_place, gp_value_text, it->source)
GP_COLUMN_WRITER(added, gp_place, gp_value_text, it->added)

const gp_column gp_query_columns[] = {
    {"number", GP_VALUE_LITERAL, .write = write_number, "Its number when first published",
     .needs_ledger = true},
    {"used", GP_VALUE_LITERAL, .write = write_used, "Whether its solution has been published",
     .needs_ledger = true},
    {"source", GP_VALUE_TEXT, .write = write_source,
     "The file or edition that it came from, or gen", .needs_ledger = true},
    {"added", GP_VALUE_TEXT, .write = write_added, "When it was stored, in UTC",
     .needs_ledger = true},
    {"feature", GP_VALUE_TEXT, .write = write_feature, "Its feature when first published",
     .needs_ledger = true},
    {0},
};

static bool put_match(const gp_record *record, const gp_place *place, void *rows, gp_error *error)
{
    const gp_row row = {.record = record,
                        .edition = place->edition,
                        .slot = place->slot,
                        .date = place->date,
                        .extra = place};
    return gp_rows_put(rows, &row, error);
}

bool gp_find_puzzles(const gp_call *call, const gp_query *query, const gp_rows *rows,
                     gp_query_result *result, gp_error *error)
{
    *result = (gp_query_result){0};
    if (!check_dates(query, error))
        return false;
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    if (!catalogue)
        return false;
    g_auto(GStrv) ids =
        query->ids ? read_ids(call, catalogue, query->ids, &result->rejected) : NULL;
    gp_query checked = *query;
    checked.ids = (const char *const *)ids;
    checked.with_place = rows && rows->needs_ledger;
    return rows ? gp_query_run(catalogue, &checked, put_match, (void *)rows, error)
                : gp_query_count(catalogue, &checked, &result->count, error);
}
