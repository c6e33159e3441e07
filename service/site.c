#include "service/site.h"

bool gp_make_site(const gp_call *call, const gp_site_request *request, gp_site_result *result,
                  gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    gp_publisher publisher = {.catalogue = catalogue, .progress = &call->progress};
    return catalogue && gp_site_write(&publisher, request, result, error);
}
