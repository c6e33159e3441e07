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
 * Every value is checked as it is read, and goes straight into the structure that its row names
 * (config/key.h). The template owns those structures:
 *
 *   const gp_panel_settings *panel = GP_SETTINGS(template, gp_panel_settings);
 *   if (panel->width < least)
 *       return gp_blame(template, &panel->width, error); */
#pragma once

#include "config/key.h"

typedef struct gp_template gp_template;

/* Every key has its initial value. `kind` must outlive the template. */
gp_template *gp_template_new(const gp_template_kind *kind);
void gp_template_free(gp_template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_template, gp_template_free)

/* Each of the next four lays values over those that are there. An error names the file and line,
 * and the nearest valid name; the template is then only good for freeing. */

/* A built-in template by name, or else a file; first whatever it extends. */
bool gp_template_read(gp_template *template, const char *name, gp_error *error);
/* Text in UTF-8. Errors call it `origin`. */
bool gp_template_read_text(gp_template *template, const char *text, const char *origin,
                           gp_error *error);
/* "section.key=value", as a request gives it. The value is taken as typed. */
bool gp_template_set(gp_template *template, const char *assignment, gp_error *error);
/* One value from somewhere else, such as the option `origin`. Fails with a usage error. */
bool gp_template_put(gp_template *template, const char *name, const char *value, const char *origin,
                     gp_error *error);

/* New, read `name` unless it is NULL, then set each of `assignments`, which may be NULL. */
gp_template *gp_template_load(const gp_template_kind *kind, const char *name,
                              const char *const *assignments, gp_error *error);

/* Every value, initial ones too, as text that stands alone. Comments say where each was set, so
 * equal settings may give other text. Free with g_free(). */
char *gp_template_store(const gp_template *template);
/* Reads that text back. An error, now or later, cites the line or option that first set the value,
 * or else `edition`. NULL text has every initial value. */
gp_template *gp_template_restore(const gp_template_kind *kind, const char *text,
                                 const char *edition, gp_error *error);
/* Every value with each key's help as a comment, for a user to edit. */
char *gp_template_show(const gp_template *template, const gp_spelling *spelling);

/* Of the file that was read last; "" if it gave none. */
const char *gp_template_description(const gp_template *template);

/* The names of a kind's built-in templates, sorted. Free with g_strfreev(). */
char **gp_template_built_in(const gp_template_kind *kind);

/* The structure of this type that the kind's rows fill. It lives as long as the template, and
 * follows later changes; a text in it lives until its key is set again. */
#define GP_SETTINGS(template, type) GP_SECTION(template, type, 0)

/* Rows such as "section *.count" fill one structure for each [section NAME]. Its first member is
 * `const char *name`. They come in the order of their first appearance; NULL is past the last. */
#define GP_SECTION(template, type, index) \
    ((const type *)gp_template_structure(template, #type, index))

const void *gp_template_structure(const gp_template *template, const char *type, int index);

/* One key's value as text, and where it came from. */
typedef struct gp_setting {
    const gp_key *key;
    char *name;           /* such as "section Easy.count" */
    const char *own_name; /* under a row such as "dates.*", the part after the section */
    char *value;          /* "" while it is unset */
    char *origin;         /* such as "mine.ini:12" or an option, or NULL */
    char *folder;         /* of the file that set it; NULL for the current one */
    bool is_given;        /* by anything but its row */
    bool is_users;        /* not by a built-in template either, and it is not the initial value */
    bool is_option;
    void *field;
} gp_setting;

/* Whether the user wrote the value, be it the initial one. In a file that sets over a third of
 * the keys, as gp_template_show() writes one, the initial values do not count. */
bool gp_setting_is_chosen(const gp_setting *setting);

/* Of gp_setting: every key of every section, given or not. */
const GPtrArray *gp_template_settings(const gp_template *template);

/* By its full name, such as "section Easy.count". NULL if the template has no such key. */
const gp_setting *gp_setting_named(const gp_template *template, const char *name);

/* Whether `template` has the key of another template's setting, with the same value. */
bool gp_template_agrees(const gp_template *template, const gp_setting *setting);

/* `field` is the address of a member of one of the template's own structures, not of a copy. */
const gp_setting *gp_setting_of(const gp_template *template, const void *field);

/* For faults that show only later. These put where the value was set before the error's message,
 * as in "mine.ini:12: panel.width: ...", and return false. */
bool gp_blame(const gp_template *template, const void *field, gp_error *error);
bool gp_setting_blame(const gp_template *template, const gp_setting *setting, gp_error *error);

/* Sets `name` to the value of another template's setting, which keeps its origin. */
bool gp_template_adopt(gp_template *template, const char *name, const gp_setting *setting,
                       gp_error *error);

/* A copy with `overrides` laid over it: NULL, or the field of a GP_KEY_OVERRIDE row. */
gp_template *gp_template_overlay(const gp_template *template, const GPtrArray *overrides,
                                 gp_error *error);
