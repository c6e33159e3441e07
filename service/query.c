#include "service/query.h"

#include "db/imports.h"
#include "formats/tags.h"
#include "grid/id.h"
#include "publish/week/day.h"

#include <jansson.h>

/* A date in words is written out in `text`. */
static bool read_date(const char *option, const char **date, char text[GP_DATE_SIZE],
                      gp_error *error)
{
    static const char *const words[] = {"yesterday", "today", "tomorrow"};
    for (int i = 0; i < (int)G_N_ELEMENTS(words) && *date; i++)
        if (g_ascii_strcasecmp(*date, words[i]) == 0)
            *date = gp_day_write(gp_day_today("") + i - 1, text);
    if (!*date)
        return true;
    g_autofree char *midnight = g_strconcat(*date, "T00:00:00Z", NULL);
    g_autoptr(GDateTime) parsed = g_date_time_new_from_iso8601(midnight, NULL);
    g_autofree char *written = parsed ? g_date_time_format(parsed, "%F") : NULL;
    return g_strcmp0(written, *date) == 0 ||
           gp_fail_usage(error, "%s: '%s' is not a date; write one as 2027-12-06, or today", option,
                         *date);
}

static bool read_dates(gp_query *query, char texts[][GP_DATE_SIZE], gp_error *error)
{
    if (!read_date(GP_OPTION("since"), &query->since, texts[0], error) ||
        !read_date(GP_OPTION("until"), &query->until, texts[1], error) ||
        !read_date(GP_OPTION("date"), &query->printing.date, texts[2], error))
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

bool gp_check_tag_name(char **known, const char *name, gp_error *error)
{
    g_autofree char *all = g_strjoinv(", ", known);
    return g_strv_contains((const char *const *)known, name) ||
           gp_fail_usage(error, "no puzzle has the tag '%s': %s%s", name,
                         *all ? "choose from "
                              : "tags come from the other columns of an imported sheet",
                         all);
}

/* With their names as the catalogue has them. NULL on failure. */
static char **read_tags(gp_catalogue *catalogue, const char *const *typed, gp_error *error)
{
    g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
    g_auto(GStrv) known = typed && *typed ? gp_tag_names(catalogue, error) : NULL;
    for (int i = 0; typed && typed[i]; i++) {
        size_t length = strcspn(typed[i], "=");
        g_autofree char *heading = g_strndup(typed[i], length), *name = gp_tag_name(heading);
        if (i == GP_MAX_TAG_FILTERS)
            gp_error_set(error, GP_ERROR_USAGE, GP_OPTION("tag") ": there is a limit of %d", i);
        if (i == GP_MAX_TAG_FILTERS || !known || !gp_check_tag_name(known, name, error))
            return NULL;
        g_autofree char *tag = g_strconcat(name, typed[i] + length, NULL);
        g_strv_builder_add(tags, tag);
    }
    return g_strv_builder_end(tags);
}

/* The values of a tag that has several are joined. */
static bool write_tags(const gp_row *row, GString *text)
{
    const gp_place *place = row->extra;
    json_auto_t *object = json_object();
    for (char *const *tag = place->tags; *tag; tag += 2) {
        const char *before = json_string_value(json_object_get(object, tag[0]));
        json_object_set_new(
            object, tag[0],
            json_sprintf("%s%s%s", before ? before : "", before ? ", " : "", tag[1]));
    }
    char *dump = json_dumps(object, JSON_COMPACT);
    bool is_written = gp_value_text(text, dump);
    free(dump);
    return is_written;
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
    {"tags", GP_VALUE_JSON, .write = write_tags, "The other columns that it was imported with",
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
    gp_query checked = *query;
    char dates[3][GP_DATE_SIZE];
    if (!read_dates(&checked, dates, error))
        return false;
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    if (!catalogue)
        return false;
    g_auto(GStrv) ids =
        query->ids ? read_ids(call, catalogue, query->ids, &result->rejected) : NULL;
    g_auto(GStrv) tags = read_tags(catalogue, query->tags, error);
    if (!tags)
        return false;
    checked.tags = (const char *const *)tags;
    checked.ids = (const char *const *)ids;
    checked.with_place = rows && rows->needs_ledger;
    return rows ? gp_query_run(catalogue, &checked, put_match, (void *)rows, error)
                : gp_query_count(catalogue, &checked, &result->count, error);
}
