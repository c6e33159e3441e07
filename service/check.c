#include "service/check.h"

#include "service/listing.h"

#include <inttypes.h>

typedef struct {
    const gp_call *call;
    const gp_check_request *request;
    gp_listing listing;
    uint64_t faulty;
} checking;

static void examine(gp_input_item *item, void *context)
{
    const checking *check = context;
    const gp_record *record = &item->entry.record;
    gp_checkup *checkup = item->result;
    gp_status status = record->count.status;
    if (check->request->diagnoses && (status == GP_STATUS_NONE || status == GP_STATUS_MULTIPLE))
        checkup->diagnosis = gp_diagnose(&record->puzzle, status);
    if (check->request->finds_redundant && status == GP_STATUS_UNIQUE) {
        checkup->redundant = g_new(uint16_t, GP_MAX_CELLS);
        checkup->redundant_count = gp_redundant_clues(&record->puzzle, checkup->redundant);
    }
}

static void forget(gp_input_item *item, void *context)
{
    gp_checkup *checkup = item->result;
    (void)context;
    if (checkup->diagnosis || checkup->redundant) {
        gp_diagnosis_free(checkup->diagnosis);
        g_free(checkup->redundant);
    }
}

static bool report(gp_input_item *item, void *context, gp_error *error)
{
    checking *check = context;
    uint64_t solutions = item->entry.record.count.solutions;
    gp_error cause;
    gp_fault fault = gp_entry_verify(&item->entry, &cause);
    if (fault == GP_FAULT_SEVERAL_SOLUTIONS)
        gp_call_complain(check->call, "%s (%s%" PRIu64 " solutions)", cause.message,
                         solutions >= (uint64_t)check->request->limit ? "at least " : "",
                         MAX(solutions, 2));
    else if (fault)
        gp_call_complain(check->call, "%s", cause.message);
    check->faulty += fault != GP_FAULT_NONE;
    return gp_listing_put(&check->listing, item, error);
}

bool gp_check(const gp_call *call, const gp_check_request *request, uint64_t *faulty,
              gp_error *error)
{
    checking check = {.call = call, .request = request};
    if (!gp_listing_open(&check.listing, call, &request->rows, error))
        return false;
    const gp_map map = {
        .activity = "Checking",
        .any_status = true,
        .limit = request->limit,
        .facts = GP_FACT_COUNT | request->rows.facts,
        .result_size = sizeof(gp_checkup),
        .work = examine,
        .works_quickly = !request->finds_redundant,
        .consume = report,
        .release = forget,
    };
    gp_input_tally tally;
    bool done = gp_input_map(call, &request->input, &map, &check, &tally, error);
    gp_catalogue_close(check.listing.catalogue);
    *faulty = tally.rejected + check.faulty;
    return done;
}
