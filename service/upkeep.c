#include "service/upkeep.h"

#include "db/backup.h"
#include "publish/upkeep.h"

#include <inttypes.h>

static void complain_of(const char *fault, void *call)
{
    g_autofree char *path = gp_call_catalogue_path(call);
    gp_call_complain((const gp_call *)call, "%s: %s", path, fault);
}

bool gp_upkeep_verify(const gp_call *call, gp_verdict *verdict, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_INSPECT, error);
    if (!catalogue ||
        !gp_catalogue_verify(catalogue, call->threads, complain_of, (void *)call, verdict, error))
        return false;
    if (verdict->faults)
        return gp_fail(error, "%s: %" PRId64 " %s found, and nothing changed; restore a backup",
                       gp_catalogue_path(catalogue), verdict->faults,
                       verdict->faults == 1 ? "fault" : "faults");
    return gp_manifests_check(catalogue, &call->progress, error);
}

bool gp_upkeep_back_up(const gp_call *call, const char *path, bool replace, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    if (!catalogue || !gp_catalogue_backup(catalogue, path, replace, error))
        return false;
    gp_progress_notice(&call->progress, "copied %s to %s", gp_catalogue_path(catalogue), path);
    return true;
}

bool gp_upkeep_merge(const gp_call *call, const char *path, gp_shared_report *report,
                     gp_merger *merger, gp_error *error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return gp_fail_as(error, GP_ERROR_NOT_FOUND,
                          "%s: there is no such file; give the catalogue to merge", path);
    g_autoptr(gp_catalogue) other =
        gp_catalogue_open(path, GP_CATALOGUE_BORROW, &call->progress, error);
    g_autoptr(gp_catalogue) catalogue =
        other ? gp_call_open(call, GP_CATALOGUE_CREATE, error) : NULL;
    gp_merge merge = {other, report, .context = call->progress.context};
    return catalogue && gp_editions_merge(catalogue, &merge, merger, error);
}

bool gp_upkeep_rerate(const gp_call *call, gp_rerating *rerating, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_WRITE, error);
    return catalogue && gp_catalogue_rerate(catalogue, call->threads, rerating, error);
}
