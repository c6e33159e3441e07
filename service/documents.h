/* A user's own files of settings: the job of a book, or the template of a publication. */
#pragma once

#include "config/template.h"

/* "week" or "book". NULL with a usage error for any other name. */
const gp_template_kind *gp_document_kind(const char *name, gp_error *error);

/* Which of the two a text is, even if it has faults; NULL for neither, as for a file of phrases. */
const gp_template_kind *gp_document_guess_kind(const char *text);

/* With all that it extends, as the request that makes its edition reads it. */
gp_template *gp_document_settings(const gp_template_kind *kind, const char *path, gp_error *error);
