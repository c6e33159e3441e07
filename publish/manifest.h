/* manifest.json: an edition's puzzles, and its files with their checksums. */
#pragma once

#include "db/edition.h"

#define GP_MANIFEST_NAME "manifest.json"

typedef struct gp_manifest_file {
    char *path; /* within the edition's folder */
    uint64_t bytes;
    char *sha256;
} gp_manifest_file;

/* An empty GArray of gp_manifest_file, which owns their strings. */
GArray *gp_manifest_files_new(void);

/* The JSON text, which holds nothing that differs between runs, and no solution of a slot whose
 * name is in the set `withheld`. Release with g_free(). */
char *gp_manifest_write(const gp_edition *edition, bool is_proof, GHashTable *withheld,
                        const GArray *files);

/* The files that the manifest at `path` lists, without any whose path leads out of its folder. NULL
 * if it is missing or damaged. */
GArray *gp_manifest_read_files(const char *path);

/* How the puzzles of the manifest at `path` differ from the edition's, for g_free(). NULL if they
 * do not, or if there is no such file. */
char *gp_manifest_compare(const char *path, const gp_edition *edition);
