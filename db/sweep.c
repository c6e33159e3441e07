#include "db/sweep.h"

#include "base/pool.h"

enum { JOB_ROWS = 64 };

typedef struct sweep_job {
    int count;
    gp_swept rows[JOB_ROWS];
} sweep_job;

typedef struct sweep_run {
    gp_catalogue *catalogue;
    const gp_sweep *sweep;
    void *context;
    int64_t last_read, last_of_all;
    bool failed;
    gp_error *error;
} sweep_run;

static const char puzzles_after[] =
    "SELECT " GP_RECORD_COLUMNS("p") ", p.serial FROM puzzle p"
                                     " WHERE p.serial > ? ORDER BY p.serial LIMIT ?";
static const char appearances_after[] = "SELECT " GP_RECORD_COLUMNS(
    "a") ", a.serial FROM appearance a"
         " CROSS JOIN puzzle p ON p.serial = a.puzzle WHERE a.serial > ? ORDER BY a.serial LIMIT ?";

static bool produce(void *buffer, void *context)
{
    sweep_job *job = buffer;
    sweep_run *run = context;
    if (run->failed)
        return false;
    gp_sql_begin(run->catalogue, GP_SQL_READ);
    sqlite3_stmt *row =
        gp_sql_start(run->catalogue, run->sweep->appearances ? appearances_after : puzzles_after,
                     gp_sql_integer(run->last_read), gp_sql_integer(JOB_ROWS));
    for (job->count = 0; gp_sql_row(run->catalogue, row); job->count++) {
        gp_swept *swept = &job->rows[job->count];
        swept->serial = run->last_read = sqlite3_column_int64(row, GP_RECORD_COLUMN_COUNT);
        swept->is_readable = gp_row_parse(row, &swept->stored, &swept->fault);
    }
    run->failed = !gp_sql_end(run->catalogue, run->error);
    return !run->failed && job->count > 0;
}

static void work(void *buffer, void *context)
{
    sweep_job *job = buffer;
    const sweep_run *run = context;
    for (gp_swept *swept = job->rows; swept < job->rows + job->count; swept++) {
        if (!swept->is_readable)
            continue;
        gp_record_init(&swept->fresh, &swept->stored.puzzle);
        gp_record_learn(&swept->fresh, run->sweep->facts);
    }
}

static bool consume(void *buffer, void *context)
{
    const sweep_job *job = buffer;
    sweep_run *run = context;
    int64_t done = job->rows[job->count - 1].serial;
    gp_progress_advance(run->catalogue->progress, run->sweep->activity, done,
                        MAX(done, run->last_of_all));
    run->failed = run->failed || !gp_progress_check(run->catalogue->progress, run->error) ||
                  !run->sweep->consume(job->rows, job->count, run->context, run->error);
    return !run->failed;
}

bool gp_sweep_run(gp_catalogue *catalogue, const gp_sweep *sweep, void *context, gp_error *error)
{
    sweep_run run = {.catalogue = catalogue, .sweep = sweep, .context = context, .error = error};
    gp_sql_begin(catalogue, GP_SQL_READ);
    run.last_of_all =
        gp_sql_number(catalogue, sweep->appearances ? "SELECT max(serial) FROM appearance"
                                                    : "SELECT max(serial) FROM puzzle");
    const gp_pool_plan plan = {
        .job_size = sizeof(sweep_job), .produce = produce, .work = work, .consume = consume};
    return gp_sql_end(catalogue, error) && gp_pool_run(&plan, sweep->threads, &run) && !run.failed;
}
