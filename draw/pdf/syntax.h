/* PDF's numbers, strings and objects. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Each number with up to `decimals` places, which is 4 at most, and a space; then `after`. */
void gp_put_numbers(GString *text, const double *numbers, int count, int decimals,
                    const char *after);

/* A string of bytes, and one of Unicode. */
void gp_put_string(GString *text, const char *bytes);
void gp_put_text(GString *text, const char *utf8);

/* Four digits for each UTF-16 unit. */
void gp_put_utf16(GString *text, const char *utf8);

/* A file under way. Objects are numbered from 1, and may be written in any order. */
typedef struct gp_objects {
    GString *text;
    GArray *offsets; /* of size_t, by number */
} gp_objects;

gp_objects gp_objects_start(const char *version);

/* Takes `count` numbers for objects to come, and returns the first. */
int gp_objects_reserve(gp_objects *file, int count);

/* Opens a dictionary, as that object or with 0 as a new one, and returns its number. The caller
 * appends the keys to the file's text, and then closes it in one of the two ways. */
int gp_object_open(gp_objects *file, int number);
void gp_object_close(gp_objects *file);
void gp_object_close_stream(gp_objects *file, const char *filter, GBytes *data);

/* A new stream with those further keys, which is deflated here. Returns its number. */
int gp_object_add_stream(gp_objects *file, const char *keys, const void *bytes, size_t size);

/* Ends the file and frees the rest. Its id is a hash of its contents. */
GBytes *gp_objects_finish(gp_objects *file, int root, int information);
