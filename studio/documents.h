/* The routes by which forms read, change and save documents (studio/drafts.h). */
#pragma once

#include "studio/request.h"

extern const studio_route studio_document_routes[];

/* The file that holds the present text of the document that the argument `name` names, saved or
 * not. The next change to it cancels the request, so that a slow preview holds nobody up. Release
 * with g_free(). */
char *studio_document_current(studio_request *request, gp_error *error);

/* The same, but any draft is saved first, since an edition is made from the user's own file. */
char *studio_document_settled(studio_request *request, gp_error *error);
