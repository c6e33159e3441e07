/* The INI syntax that config/template.h describes. GLib's key files cannot serve: they forget line
 * numbers, let a repeated key win in silence, and have no values of several lines. */
#pragma once

#include "base/error.h"

#include <glib.h>

enum { GP_INI_MOST_BYTES = 4 << 20 };

typedef struct gp_ini_entry {
    char *name;  /* "section.key"; "key" before any section; "section" for a heading */
    char *value; /* NULL for a heading */
    int line;
} gp_ini_entry;

/* An array of gp_ini_entry in the text's order, which owns their strings. A key given twice is an
 * error, which starts with `origin` and the line. */
GArray *gp_ini_read(const char *text, const char *origin, gp_error *error);

/* Cuts the spaces off the end of `text`, and returns where it starts without those before it. */
char *gp_ini_trim(char *text);

/* Appends a line "key = value" that reads back as exactly that value. */
void gp_ini_write(GString *text, const char *key, const char *value);
