#include "service/listing.h"

#include "db/query.h"

bool gp_listing_open(gp_listing *listing, const gp_call *call, const gp_rows *rows, gp_error *error)
{
    *listing = (gp_listing){.rows = rows};
    /* Only for columns that were asked for: an ipuz file can do without its date. */
    if (!rows->needs_ledger || !(rows->facts & GP_FACT_KEYS))
        return true;
    listing->catalogue = gp_call_open(call, GP_CATALOGUE_READ_OR_EMPTY, error);
    return listing->catalogue != NULL;
}

typedef struct {
    const gp_rows *rows;
    gp_row row;
    bool is_put;
} pending_row;

static bool put_with_place(const gp_record *stored, const gp_place *place, void *context,
                           gp_error *error)
{
    pending_row *pending = context;
    (void)stored;
    pending->row.edition = place->edition;
    pending->row.slot = place->slot;
    pending->row.date = place->date;
    pending->is_put = true;
    return gp_rows_put(pending->rows, &pending->row, error);
}

bool gp_listing_put(const gp_listing *listing, const gp_input_item *item, gp_error *error)
{
    const gp_record *record = &item->entry.record;
    pending_row pending = {listing->rows, .row = {record, &item->entry, .extra = item->result}};
    if (listing->catalogue && record->count.status == GP_STATUS_UNIQUE) {
        gp_query query = gp_query_all();
        const char *ids[] = {record->keys.id, NULL};
        query.ids = ids;
        query.with_place = true;
        if (!gp_query_run(listing->catalogue, &query, put_with_place, &pending, error))
            return false;
    }
    return pending.is_put || gp_rows_put(listing->rows, &pending.row, error);
}

typedef struct {
    const gp_listing_request *request;
    gp_listing listing;
} listing_run;

static void shuffle(gp_input_item *item, void *context)
{
    const gp_listing_request *request = ((const listing_run *)context)->request;
    gp_record *record = &item->entry.record;
    gp_rng rng = gp_rng_make(request->seed, item->index);
    gp_transform transform = gp_transform_random(record->puzzle.shape, &rng);
    gp_puzzle solved = gp_puzzle_with_digits(&record->puzzle, record->solution);
    solved = gp_transform_apply(&transform, &solved);
    record->puzzle = gp_transform_apply(&transform, &record->puzzle);
    memcpy(record->solution, solved.digits, solved.shape->cells);
    record->known = GP_FACT_COUNT | GP_FACT_SOLUTION;
    gp_record_learn(record, request->rows.facts);
}

static bool put(gp_input_item *item, void *context, gp_error *error)
{
    return gp_listing_put(&((const listing_run *)context)->listing, item, error);
}

bool gp_list_puzzles(const gp_call *call, const gp_listing_request *request, gp_input_tally *tally,
                     gp_error *error)
{
    listing_run run = {.request = request};
    if (!gp_listing_open(&run.listing, call, &request->rows, error))
        return false;
    const gp_map map = {.activity = request->activity,
                        .facts = request->shuffles ? GP_FACT_SOLUTION : request->rows.facts,
                        .work = request->shuffles ? shuffle : NULL,
                        .consume = put};
    bool done = gp_input_map(call, &request->input, &map, &run, tally, error);
    gp_catalogue_close(run.listing.catalogue);
    return done;
}
