/* Reading puzzles from whatever people have. The format and the encoding are told by content. */
#pragma once

#include "formats/entry.h"
#include "formats/options.h"

#include <stdio.h>

typedef struct gp_reader gp_reader;

/* `options` may be NULL, and is copied. `path` and `name` must outlive the reader and its entries.
 * A folder, archive or workbook gives the puzzles of all its files. NULL with an error if it cannot
 * be opened. */
gp_reader *gp_reader_open(const char *path, const gp_read_options *options, gp_error *error);
/* The stream stays the caller's to close. */
gp_reader *gp_reader_from_stream(FILE *stream, const char *name, const gp_read_options *options);
/* The bytes must outlive the reader. */
gp_reader *gp_reader_from_memory(const void *bytes, size_t size, const char *name,
                                 const gp_read_options *options);
void gp_reader_close(gp_reader *reader);

/* False at the end. Otherwise `*fault` is GP_FAULT_NONE with a puzzle in `entry`, whose givens may
 * still clash, or says why this part of the file gave none, with an error that names the file and
 * line. Reading may go on after a fault; one that spoils the rest of the file is the last. */
bool gp_reader_next(gp_reader *reader, gp_entry *entry, gp_fault *fault, gp_error *error);

/* Bytes or files taken so far, and all that there are (0 if that is not known). */
void gp_reader_position(const gp_reader *reader, uint64_t *done, uint64_t *total);

/* Whether a text is one of the words or links in which other programs pass a puzzle around. */
bool gp_text_is_exchange(const char *text);

/* Every puzzle of a file that must be wholly good: each passes gp_entry_verify(), and there is at
 * least one. Release with g_free(). NULL with the first fault as the error. */
gp_entry *gp_read_file(const char *path, const gp_read_options *options, size_t *count,
                       gp_error *error);
