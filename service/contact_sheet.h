/* The puzzles of a query as a PDF to look over. Nothing is recorded in the catalogue. */
#pragma once

#include "service/look.h"
#include "service/query.h"

enum { GP_MAX_CONTACTS = 2000 };

/* Sets the result's `count`. No match, and more than GP_MAX_CONTACTS, are errors. */
bool gp_write_contact_sheet(const gp_call *call, const gp_query *query,
                            const gp_template_request *look, const char *path,
                            gp_query_result *result, gp_error *error);
