/* A document is a job file or a template in the user's folder. Changes go to its draft, a hidden
 * file beside it, until they are saved. So they outlast the page and the studio, previews can read
 * them, and cron never sees half a thought.
 *
 * A draft's last line holds the checksum of the file that it was made from, by which a change from
 * outside is noticed. The caller holds the studio's documents_lock. */
#pragma once

#include "base/error.h"

#include <glib.h>

/* Start from {0}. */
typedef struct studio_document {
    char *path, *draft_path;
    char *saved; /* the file's text; NULL if there is no file yet */
    char *text;  /* the draft's, or else the file's */
    char *base;  /* the checksum of the file that `text` started from */
    bool is_draft;
    bool is_outrun; /* the file has changed since the draft was begun */
} studio_document;

/* The name ends in ".ini". If there is neither file nor draft, `text` is NULL. */
bool studio_document_read(studio_document *document, const char *name, gp_error *error);
void studio_document_clear(studio_document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(studio_document, studio_document_clear)

/* The file that holds `text`. */
static inline const char *studio_document_source(const studio_document *document)
{
    return document->is_draft ? document->draft_path : document->path;
}

/* After any of these, read the document again. */
bool studio_document_change(const studio_document *document, const char *text, gp_error *error);
/* A conflict if it is outrun, unless it `overrules`; then the other version is kept beside it. */
bool studio_document_save(const studio_document *document, bool overrules, gp_error *error);
bool studio_document_discard(const studio_document *document, gp_error *error);

/* The names of all documents, saved or not. Release with g_strfreev(). */
char **studio_document_names(void);
