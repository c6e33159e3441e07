/* A PDF open in libqpdf. */
#pragma once

#include "base/error.h"
#include "press/prepress/object.h"

typedef struct gp_document {
    qpdf_data qpdf;
    GBytes *bytes;         /* libqpdf reads them for as long as it is open */
    GPtrArray *sources;    /* documents from which objects were copied, likewise */
    GHashTable *converted; /* the ids of the objects that are in the press's inks already */
} gp_document;

/* Takes a reference to `bytes`. Every page gets its own copy of what it inherits. */
gp_document *gp_document_open(GBytes *bytes, const char *name, gp_error *error);
void gp_document_free(gp_document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_document, gp_document_free)

/* False if libqpdf has failed since the last check. */
bool gp_document_check(gp_document *document, gp_error *error);

/* The same document gives the same bytes. */
GBytes *gp_document_save(gp_document *document, gp_error *error);
