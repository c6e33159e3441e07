/* Stock: searching, one puzzle's page, generating, exporting and backing up. */
#include "service/explain.h"
#include "service/generate.h"
#include "service/query.h"
#include "service/render.h"
#include "service/seen.h"
#include "service/stats.h"
#include "service/upkeep.h"
#include "studio/folder.h"
#include "studio/request.h"

#include "base/rng.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PAGE_SIZE = 24, MOST_PAGE_SIZE = 200, MOST_SKIPPED = 100000, MOST_GENERATED = 1000000 };

#define SVG_TYPE "image/svg+xml"

/* `*ids` is the caller's to free. */
static bool read_query(const studio_request *request, gp_query *query, char ***ids, gp_error *error)
{
    *query = gp_query_all();
    const char *typed = studio_text(request, "ids"), *sort = studio_text(request, "sort");
    *ids = typed ? g_strsplit(typed, ",", MOST_PAGE_SIZE * 10) : NULL;
    query->ids = (const char *const *)*ids;
    query->on_grade = studio_flag(request, "on_grade");
    query->unused = g_strcmp0(studio_text(request, "standing"), "unused") == 0;
    query->published = g_strcmp0(studio_text(request, "standing"), "published") == 0;
    query->edition = studio_text(request, "edition");
    query->since = studio_text(request, "since");
    query->until = studio_text(request, "until");
    query->descending = studio_flag(request, "reverse");
    int column = sort ? gp_name_find(gp_query_sort_name, "column", sort, error) : 0;
    query->sort = sort && column >= 0 ? gp_query_sort_name(column) : NULL;
    return column >= 0 && studio_target(request, &query->target, error);
}

typedef struct {
    int64_t to_skip;
    const gp_rows *rows;
} later_page;

static bool put_later(void *context, const gp_row *row, gp_error *error)
{
    later_page *page = context;
    return page->to_skip-- > 0 || gp_rows_put(page->rows, row, error);
}

/* One page, and no count, so that its time does not grow with the catalogue. */
static json_t *search(studio_request *request, gp_error *error)
{
    gp_query query;
    g_auto(GStrv) ids = NULL;
    g_auto(studio_table) table = {0};
    if (!read_query(request, &query, &ids, error) ||
        !studio_table_open(
            &table,
            (gp_writer_plan){.own_columns = gp_query_columns,
                             .columns =
                                 "id,puzzle,shape,grade,on_grade,rating,minutes,hardest,techniques,"
                                 "clues,symmetry,used,edition,slot,date,number,source,added"},
            error))
        return NULL;
    later_page page = {studio_integer(request, "skip", 0, MOST_SKIPPED, 0), &table.rows};
    query.limit = page.to_skip + studio_integer(request, "limit", 1, MOST_PAGE_SIZE, PAGE_SIZE);
    const gp_rows rows = {table.rows.facts, table.rows.needs_ledger, put_later, &page};
    gp_query_result result;
    if (!gp_find_puzzles(&request->call, &query, &rows, &result, error))
        return NULL;
    return json_pack("{s:o}", "puzzles", studio_table_json(&table, error));
}

static json_t *count(studio_request *request, gp_error *error)
{
    gp_query query;
    g_auto(GStrv) ids = NULL;
    gp_query_result result;
    if (!read_query(request, &query, &ids, error) ||
        !gp_find_puzzles(&request->call, &query, NULL, &result, error))
        return NULL;
    return json_pack("{s:I}", "count", (json_int_t)result.count);
}

static json_t *holding_json(const gp_holding *holding)
{
    return json_pack("{s:I, s:I}", "puzzles", (json_int_t)holding->puzzles, "unused",
                     (json_int_t)holding->unused);
}

/* With the `name` of a publication's template, also how many of its weeks the stock could fill. */
static json_t *show_stats(studio_request *request, gp_error *error)
{
    const char *name = studio_text(request, "name");
    g_autofree char *template = name ? studio_path(".", name, error) : NULL;
    g_auto(studio_table) table = {0};
    if ((name && !template) ||
        !studio_table_open(&table,
                           (gp_writer_plan){.columns = "shape,grade,puzzles,unused",
                                            .own_columns = gp_shelf_columns,
                                            .no_puzzles = true},
                           error))
        return NULL;
    g_autofree gp_stats_result *result = g_new(gp_stats_result, 1);
    if (!gp_count_stock(&request->call, &(gp_stats_request){template, name != NULL, table.rows},
                        result, error))
        return NULL;
    json_t *by_minutes = json_array();
    for (int minute = 0; minute < GP_MINUTE_BINS; minute++)
        json_array_append_new(by_minutes, holding_json(&result->stats.by_minutes[minute]));
    return json_pack("{s:o, s:o, s:o, s:I, s:s}", "shelves", studio_table_json(&table, error),
                     "by_minutes", by_minutes, "total", holding_json(&result->total), "weeks",
                     (json_int_t)result->weeks, "scarcest", result->scarcest);
}

static bool write_rows(const studio_request *request, const gp_query *query, gp_format format,
                       FILE *stream, gp_error *error)
{
    const char *columns = format == GP_FORMAT_LINE || format >= GP_FORMAT_GRID
                              ? "puzzle"
                              : "id,shape,grade,rating,minutes,clues,edition,date,puzzle,solution";
    const gp_writer_plan plan = {format, format == GP_FORMAT_IPUZ ? "puzzle,solution" : columns,
                                 .is_bulk = true};
    g_autoptr(gp_writer) writer = gp_writer_new(&plan, stream, "the export", error);
    if (!writer)
        return false;
    gp_rows rows = gp_rows_to_writer(writer);
    gp_query_result result;
    return gp_find_puzzles(&request->call, query, &rows, &result, error) &&
           gp_writer_finish(writer, error);
}

/* Through a file with no name, since an export may be larger than the memory. */
static GBytes *spool_rows(const studio_request *request, const gp_query *query, gp_format format,
                          gp_error *error)
{
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "gridpress-XXXXXX", NULL);
    int descriptor = mkostemp(path, O_CLOEXEC);
    FILE *spool = descriptor >= 0 && unlink(path) == 0 ? fdopen(descriptor, "w+") : NULL;
    if (!spool) {
        gp_error_set(error, GP_ERROR_FAILED, "cannot write in %s: %s", g_get_tmp_dir(),
                     g_strerror(errno));
        return NULL;
    }
    g_autoptr(GError) failure = NULL;
    g_autoptr(GMappedFile) file = write_rows(request, query, format, spool, error)
                                      ? g_mapped_file_new_from_fd(descriptor, FALSE, &failure)
                                      : NULL;
    (void)fclose(spool); /* the writer has flushed it */
    if (failure)
        gp_error_set(error, GP_ERROR_FAILED, "cannot read the export back: %s", failure->message);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

static json_t *export_puzzles(studio_request *request, gp_error *error)
{
    const char *name = studio_need(request, "format", error);
    int format = name ? gp_name_find(gp_format_name, "format", name, error) : -1;
    gp_query query;
    g_auto(GStrv) ids = NULL;
    if (format < 0 || !read_query(request, &query, &ids, error))
        return NULL;
    bool is_text =
        format == GP_FORMAT_LINE || format == GP_FORMAT_TABLE || format == GP_FORMAT_GRID;
    request->file_name = g_strconcat("puzzles.", is_text ? "txt" : gp_format_name(format), NULL);
    return studio_reply_file(request, spool_rows(request, &query, format, error),
                             "application/octet-stream");
}

static bool drop_row(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const gp_row *row,
                     G_GNUC_UNUSED gp_error *error)
{
    return true;
}

static json_t *generate(studio_request *request, gp_error *error)
{
    gp_generate_request asked = {
        .generation = {.count = studio_integer(request, "count", 1, MOST_GENERATED, 1),
                       .seed = gp_rng_system_seed()},
        .store = true,
        .rows.put = drop_row};
    gp_generate_result result;
    if (!studio_target(request, &asked.generation.target, error) ||
        !gp_generate_puzzles(&request->call, &asked, &result, error))
        return NULL;
    return json_pack("{s:I}", "stored", (json_int_t)result.stored);
}

static json_t *back_up(studio_request *request, gp_error *error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "catalogue-%F-%H%M%S.db");
    g_autofree char *path = studio_path("backups", name, error);
    if (!path)
        return NULL;
    g_mkdir_with_parents("backups", 0777); /* the copy reports a failure */
    return gp_upkeep_back_up(&request->call, path, false, error) ? json_pack("{s:s}", "path", path)
                                                                 : NULL;
}

/* The argument `puzzle` below is an id, or a puzzle as text. */

static json_t *draw(studio_request *request, gp_error *error)
{
    bool is_download = studio_flag(request, "download");
    gp_render_request asked = {.input.text = studio_need(request, "puzzle", error),
                               .medium = is_download ? GP_MEDIUM_PDF : GP_MEDIUM_SVG,
                               .solution = studio_flag(request, "solution")};
    GBytes *file = asked.input.text ? gp_render_bytes(&request->call, &asked, error) : NULL;
    if (!file)
        return NULL;
    request->is_fixed = true;
    request->file_name = g_strdup(is_download ? "puzzle.pdf" : NULL);
    return studio_reply_file(request, file, is_download ? "application/pdf" : SVG_TYPE);
}

static json_t *show_history(studio_request *request, gp_error *error)
{
    g_auto(studio_table) table = {0};
    gp_seen_request asked = {.input.text = studio_need(request, "puzzle", error),
                             .every_match = true};
    if (!asked.input.text ||
        !studio_table_open(
            &table,
            (gp_writer_plan){.columns = "seen,match,known_as,edition,slot,date,detail",
                             .own_columns = gp_seen_columns},
            error))
        return NULL;
    asked.rows = table.rows;
    gp_seen_result result;
    if (!gp_seen(&request->call, &asked, &result, error))
        return NULL;
    return json_pack("{s:o}", "sightings", studio_table_json(&table, error));
}

static bool explain(const studio_request *request, gp_explanation *solve, gp_error *error)
{
    const gp_explain_request asked = {.input.text = studio_need(request, "puzzle", error),
                                      .is_for_teaching = true};
    return asked.input.text && gp_explain(&request->call, &asked, solve, error);
}

static json_t *list_steps(studio_request *request, gp_error *error)
{
    g_auto(gp_explanation) solve = {0};
    if (!explain(request, &solve, error))
        return NULL;
    json_t *steps = json_array();
    for (int i = 0; i < solve.path.step_count; i++) {
        gp_scene scene = gp_explanation_scene(&solve, i);
        g_autofree char *text = gp_step_text(solve.look.wording, &scene, GP_DEPTH_REASON);
        json_array_append_new(
            steps, json_pack("{s:s, s:f, s:s}", "technique",
                             gp_wording_technique(solve.look.wording, scene.step->technique),
                             "rating", scene.step->rating / 10.0, "text", text));
    }
    return json_pack("{s:o, s:s}", "steps", steps, "outcome", solve.outcome);
}

static json_t *draw_step(studio_request *request, gp_error *error)
{
    g_auto(gp_explanation) solve = {0};
    if (!explain(request, &solve, error))
        return NULL;
    int step = (int)studio_integer(request, "step", 0, INT_MAX, 0);
    if (step >= solve.path.step_count) {
        gp_error_set(error, GP_ERROR_NOT_FOUND, "the solve has no such step");
        return NULL;
    }
    request->is_fixed = true;
    return studio_reply_file(request, gp_explanation_draw_step(&solve, step, GP_MEDIUM_SVG, error),
                             SVG_TYPE);
}

const studio_route studio_stock_routes[] = {
    {"stock/search", STUDIO_READS, search},
    {"stock/count", STUDIO_READS, count},
    {"stock/stats", STUDIO_READS, show_stats},
    {"stock/export", STUDIO_READS, export_puzzles},
    {"stock/generate", STUDIO_WORKS, generate},
    {"stock/backup", STUDIO_WORKS, back_up},
    {"puzzle/picture", STUDIO_READS, draw},
    {"puzzle/history", STUDIO_READS, show_history},
    {"puzzle/steps", STUDIO_READS, list_steps},
    {"puzzle/step", STUDIO_READS, draw_step},
    {0},
};
