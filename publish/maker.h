/* What differs between the kinds of edition. */
#pragma once

#include "publish/folder.h"

typedef struct gp_restyling {
    const char *template_name; /* optional: in place of the edition's template */
    const char *const *sets;   /* then these, each "section.key=value", ended by NULL */
    bool keeps_design; /* a book takes only its printer, size and margins from the template */
} gp_restyling;

typedef struct gp_edition_maker {
    gp_file_types default_formats, possible_formats;

    /* Writes every file but the manifest, from nothing but the edition and its `settings`: first
     * runs, reruns, reprints and swaps all come here. `publisher->formats` is never 0, and
     * `publisher->dry_run` asks for PROOF on every page. Nothing is reserved until it succeeds. A
     * slot's record knows every fact. */
    bool (*render)(const gp_publisher *publisher, const gp_edition *edition, gp_folder *folder,
                   gp_error *error);

    /* The settings of `edition` with another look. Release with g_free(). */
    char *(*restyle)(const gp_edition *edition, const gp_restyling *how,
                     const gp_progress *progress, gp_error *error);
} gp_edition_maker;

extern const gp_edition_maker gp_week_maker, gp_book_maker;

/* NULL for imported history, which has no files. */
const gp_edition_maker *gp_edition_maker_of(const gp_edition *edition);
