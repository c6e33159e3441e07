/* Templates: INI files that are checked against a table of keys.
 *
 *   # A comment. So is a line that starts with ';'.
 *   [template]
 *   extends = daily            built-in templates or files, with commas between; a built-in one
 *                              of another kind has a name such as printers/kdp
 *   description = One line     for `template list`; not inherited
 *   [panel]
 *   width = 85mm               # the key "panel.width"; two spaces set a comment off from a value
 *   note = A line that is
 *       indented continues the value after a line break, and blank lines between such are kept.
 *   title = "Quotes are dropped, and allow \n, \" and \\."
 *
 * Every value is checked as it is read, so the getters cannot fail. */
#pragma once

#include "base/names.h"
#include "config/units.h"

#include <glib.h>

typedef enum {
    GP_KEY_TEXT,
    GP_KEY_INTEGER,
    GP_KEY_NUMBER,
    GP_KEY_BOOLEAN, /* yes, no, true, false, on, off */
    GP_KEY_LENGTH,  /* in any unit; read as points */
    GP_KEY_PERCENT, /* "15%"; read as 0.15, which is also how its limits are given */
    GP_KEY_COLOUR,
    GP_KEY_CHOICE,
    GP_KEY_PATH, /* read as an absolute path, from the folder of the file that sets it */
} gp_key_type;

typedef struct gp_key {
    /* "section.key"; NULL ends a group. One '*' stands for any text, as in "section *.count" for
     * [section Easy] or "schedule.*". The first key that matches is the one. */
    const char *name;
    gp_key_type type;
    /* As a user would write it. If it is NULL or empty, the key may be unset: "key =" unsets it. */
    const char *initial;
    const char *help;    /* a sentence without a final stop; `template show` prints it */
    double least, most;  /* for numbers and lengths; no limits but 0 and a million if both are 0 */
    gp_name_at *choices; /* for GP_KEY_CHOICE */
    /* Optional: a further check of a value that is not empty. The error gives the cause alone. */
    bool (*check)(const char *value, gp_error *error);
} gp_key;

enum { GP_MAX_KEY_GROUPS = 12 };

typedef struct gp_template_kind {
    const char *name; /* its built-in templates are templates/NAME/TEMPLATE.ini */
    const gp_key *groups[GP_MAX_KEY_GROUPS];
} gp_template_kind;

typedef struct gp_template gp_template;

/* Every key has its initial value. `kind` must outlive the template. */
gp_template *gp_template_new(const gp_template_kind *kind);
void gp_template_free(gp_template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_template, gp_template_free)

/* Each of the next four lays values over those that are there. An error names the file and line,
 * and the nearest valid name; the template is then only good for freeing. */

/* A built-in template by name, or else a file; first whatever it extends. */
bool gp_template_read(gp_template *template, const char *name, gp_error *error);
/* Text in UTF-8, such as gp_template_store() gave. Errors call it `origin`. */
bool gp_template_read_text(gp_template *template, const char *text, const char *origin,
                           gp_error *error);
/* "section.key=value" from --set. The value is taken as typed. */
bool gp_template_set(gp_template *template, const char *assignment, gp_error *error);
/* One value from somewhere else, such as the option `origin`. Fails with a usage error. */
bool gp_template_put(gp_template *template, const char *name, const char *value, const char *origin,
                     gp_error *error);

/* New, read `name` unless it is NULL, then set each of `assignments`, which may be NULL. */
gp_template *gp_template_load(const gp_template_kind *kind, const char *name,
                              const char *const *assignments, gp_error *error);

/* Every value, initial ones too, as text that stands alone and reads back. Free with g_free(). */
char *gp_template_store(const gp_template *template);
/* The same with each key's help as a comment, for a user to edit. */
char *gp_template_show(const gp_template *template, const gp_spelling *spelling);

/* Of the file that was read last; "" if it gave none. */
const char *gp_template_description(const gp_template *template);

/* The names of a kind's built-in templates, sorted. Free with g_strfreev(). */
char **gp_template_built_in(const gp_template_kind *kind);

/* Getters. `name` must match a key of the kind, and of the getter's type, except that any key can
 * be read as text. An unset key gives "", 0, false or black, and -1 as a choice. Text lives until
 * the key is set again or the template is freed. */
bool gp_template_has(const gp_template *template, const char *name); /* is not empty */
const char *gp_template_text(const gp_template *template, const char *name);
int gp_template_integer(const gp_template *template, const char *name);
double gp_template_number(const gp_template *template, const char *name); /* length, percent too */
bool gp_template_boolean(const gp_template *template, const char *name);
int gp_template_choice(const gp_template *template, const char *name);
gp_colour gp_template_colour(const gp_template *template, const char *name);

/* The value split at commas and line breaks, trimmed, without empty items. g_strfreev() it. */
char **gp_template_list(const gp_template *template, const char *name);

/* What '*' stood for in the names given so far that match `pattern`, each once, in the order of
 * their first appearance. A pattern without a dot, such as "section *", is matched against
 * sections, empty ones too. Free with g_strfreev(). */
char **gp_template_matches(const gp_template *template, const char *pattern);

/* Whether the user gave the value, rather than the table or a built-in template. */
bool gp_template_is_users(const gp_template *template, const char *name);

/* For a text that names files: the folder of the file that set it, or NULL for the current one. */
const char *gp_template_folder(const gp_template *template, const char *name);

/* Puts where the key was set before the error's message, as in "mine.ini:12: panel.width: ...",
 * and returns false. For faults that show only later. */
bool gp_template_blame(const gp_template *template, const char *name, gp_error *error);
