/* Calendar: a publication's month, previews of its next week, and making weeks. */
#include "studio/documents.h"
#include "studio/editions.h"
#include "studio/previews.h"

enum { MOST_WEEKS = 520 };

/* The editions of a `publication` that reach into the span from `since` to `until`. */
static json_t *show_span(studio_request *request, gp_error *error)
{
    const gp_edition_filter filter = {.publication = studio_need(request, "publication", error),
                                      .since = studio_text(request, "since"),
                                      .until = studio_text(request, "until"),
                                      .with_slots = true};
    json_t *editions = filter.publication ? studio_editions_json(request, &filter, error) : NULL;
    return editions ? json_pack("{s:o}", "editions", editions) : NULL;
}

static void add_planned(void *planned, gp_day day, const char *feature, const char *asked)
{
    char date[GP_DATE_SIZE];
    json_array_append_new(planned, json_pack("{s:s, s:s, s:o}", "date", gp_day_write(day, date),
                                             "feature", feature, "asked", studio_string(asked)));
}

/* What the document `name` plans for six weeks from `since`. */
static json_t *show_plan(studio_request *request, gp_error *error)
{
    const char *since = studio_need(request, "since", error);
    g_autofree char *template = since ? studio_document_current(request, error) : NULL;
    json_auto_t *planned = json_array();
    gp_day first;
    if (!template || !gp_day_read(since, &first, error) ||
        !gp_preview_days(template, first, first + 6 * GP_WEEK_DAYS, add_planned, planned, error))
        return NULL;
    return json_pack("{s:O}", "planned", planned);
}

static void add_drawing(void *drawings, const char *edition, const char *name, GBytes *svg)
{
    json_array_append_new(drawings,
                          json_pack("{s:s, s:s, s:s%}", "edition", edition, "name", name, "svg",
                                    g_bytes_get_data(svg, NULL), g_bytes_get_size(svg)));
}

static json_t *preview(studio_request *request, gp_error *error)
{
    g_autofree char *template = studio_document_current(request, error);
    const gp_weeks_request asked = {.publisher.stand_ins =
                                        studio_previews_stand_ins(request->studio->previews),
                                    .template.name = template};
    json_auto_t *drawings = json_array();
    if (!template || !gp_preview_week(&request->call, &asked, add_drawing, drawings, error))
        return NULL;
    return json_pack("{s:O}", "drawings", drawings);
}

/* Without `start` and `weeks`, it does what cron would. */
static json_t *make(studio_request *request, gp_error *error)
{
    g_autofree char *template = studio_document_settled(request, error);
    const char *start = studio_text(request, "start");
    json_auto_t *made = json_array();
    gp_weeks_request asked = {.template.name = template,
                              .weeks = (int)studio_integer(request, "weeks", 0, MOST_WEEKS, 0)};
    int proofs;
    if (!template || (start && !gp_day_read(start, &asked.start, error)) ||
        !studio_publisher(request, STUDIO_OUT, made, &asked.publisher, error) ||
        !gp_make_weeks(&request->call, &asked, &proofs, error))
        return NULL;
    return json_pack("{s:O}", "editions", made);
}

const studio_route studio_calendar_routes[] = {
    {"calendar/span", STUDIO_READS, show_span},
    {"calendar/plan", STUDIO_READS, show_plan},
    {"calendar/preview", STUDIO_CHANGES, preview},
    {"calendar/make", STUDIO_WORKS, make},
    {0},
};
