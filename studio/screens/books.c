/* Books: previews of a job as it stands, its preflight, and making it. */
#include "studio/documents.h"
#include "studio/editions.h"
#include "studio/previews.h"

enum { LEAST_PIXELS = 50, USUAL_PIXELS = 600, MOST_PIXELS = 2400 };

static gp_book_request request_for(const studio_request *request, const char *job)
{
    return (gp_book_request){
        .publisher.stand_ins = studio_previews_stand_ins(request->studio->previews), .job = job};
}

/* Of the document `name`, with any `set` laid over it. */
static gp_book_preview *paginate(studio_request *request, gp_error *error)
{
    g_autofree char *job = studio_document_current(request, error);
    g_auto(GStrv) sets = studio_texts(request, "set");
    gp_book_request asked = request_for(request, job);
    asked.template.sets = (const char *const *)sets;
    return job ? gp_preview_book(&request->call, &asked, error) : NULL;
}

static int first_puzzle_page(const gp_book_preview *preview)
{
    return preview->plan->whereabouts[0].puzzle;
}

static json_t *preview(studio_request *request, gp_error *error)
{
    gp_book_preview *it = paginate(request, error);
    if (!it)
        return NULL;
    json_t *contents = json_array();
    for (unsigned i = 0; i < it->plan->entries->len; i++) {
        const gp_contents_entry *entry = &g_array_index(it->plan->entries, gp_contents_entry, i);
        json_array_append_new(
            contents,
            json_pack("{s:o, s:i}", "title", studio_string(entry->title), "page", entry->page));
    }
    const gp_book *book = it->book;
    json_t *json =
        json_pack("{s:o, s:b, s:i, s:i, s:i, s:f, s:f, s:o, s:b, s:o}", "edition",
                  studio_string(it->edition->name), "is_made", it->edition->serial != 0, "pages",
                  gp_plan_length(it->plan), "puzzles", book->puzzle_count, "first_puzzle_page",
                  first_puzzle_page(it), "width", book->trim.width, "height", book->trim.height,
                  "printer", studio_string(book->printer.title), "has_cover",
                  book->settings->include.cover, "contents", contents);
    json_object_set_new(json, "id",
                        json_integer(studio_previews_keep(request->studio->previews, it)));
    return json;
}

/* `page` is a number, "front", "cover", or "puzzles" for the first page of those. */
static json_t *reply_with_page(studio_request *request, const gp_book_preview *it, gp_error *error)
{
    const char *part = studio_text(request, "page");
    int pixels = (int)studio_integer(request, "pixels", LEAST_PIXELS, MOST_PIXELS, USUAL_PIXELS);
    int page = (int)studio_integer(request, "page", 0, INT_MAX, first_puzzle_page(it));
    bool is_front = g_strcmp0(part, "front") == 0;
    GBytes *picture = is_front || g_strcmp0(part, "cover") == 0
                          ? gp_book_preview_cover(it, is_front, pixels, error)
                          : gp_book_preview_page(it, page, pixels, error);
    request->is_fixed = true;
    return studio_reply_file(request, picture, "image/png");
}

static json_t *draw_page(studio_request *request, gp_error *error)
{
    int id = (int)studio_integer(request, "id", 0, INT_MAX, 0);
    const gp_book_preview *it = studio_previews_borrow(request->studio->previews, id, error);
    if (!it)
        return NULL;
    json_t *reply = reply_with_page(request, it, error);
    studio_previews_give_back(request->studio->previews, id);
    return reply;
}

/* One page of a preview that is not kept, for a gallery. The page puts something in the address
 * that changes with the job. */
static json_t *draw_sample(studio_request *request, gp_error *error)
{
    g_autoptr(gp_book_preview) it = paginate(request, error);
    return it ? reply_with_page(request, it, error) : NULL;
}

static json_t *preflight(studio_request *request, gp_error *error)
{
    g_autofree char *job = studio_document_current(request, error);
    const gp_book_request asked = request_for(request, job);
    return job && gp_preview_preflight(&request->call, &asked, error) ? json_object() : NULL;
}

static json_t *make(studio_request *request, gp_error *error)
{
    g_autofree char *job = studio_document_settled(request, error);
    json_auto_t *made = json_array();
    gp_book_request asked = {.job = job};
    int proofs;
    if (!job || !studio_publisher(request, STUDIO_OUT, made, &asked.publisher, error) ||
        !gp_make_book(&request->call, &asked, &proofs, error))
        return NULL;
    return json_pack("{s:O}", "editions", made);
}

const studio_route studio_book_routes[] = {
    {"book/preview", STUDIO_CHANGES, preview},  {"book/page", STUDIO_READS, draw_page},
    {"book/sample", STUDIO_READS, draw_sample}, {"book/preflight", STUDIO_CHANGES, preflight},
    {"book/make", STUDIO_WORKS, make},          {0},
};
