/* Tables of keys. A row says what a setting is called, what it may hold, and where its value goes:
 *
 *   typedef struct gp_panel_settings { double width; const char *title; } gp_panel_settings;
 *   {"panel.width", GP_KEY_LENGTH, "85mm", "Of the panel", GP_INTO(gp_panel_settings, width)},
 *
 * Checks, errors, `template show` and the studio's forms are all made from the rows. */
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
    /* A row named like "client *.*": in [client NAME], a key that no row of that section names is
     * one of the kind's own, such as "panel.width". `check` is given that key's name, and may
     * refuse it. NAME then holds no dot. See gp_template_overlay(). */
    GP_KEY_OVERRIDE,
} gp_key_type;

/* The C types that a value can go into, with what each holds while its key is unset. */
typedef enum {
    GP_FIELD_NONE,
    GP_FIELD_TEXT,     /* const char *, for a key of any type: "" */
    GP_FIELD_LIST,     /* char **, the text split at commas and line breaks: no items */
    GP_FIELD_INT,      /* int or an enum: 0, or -1 for a choice */
    GP_FIELD_DOUBLE,   /* 0 */
    GP_FIELD_BOOL,     /* false */
    GP_FIELD_COLOUR,   /* black */
    GP_FIELD_SETTINGS, /* GPtrArray * of gp_setting, for a row whose name ends in '*': empty */
    GP_FIELD_OTHER,    /* a plain value that the row's `read` fills in: all zero */
} gp_field_type;

typedef struct gp_key_field {
    const char *structure; /* the name of its type */
    size_t structure_size, offset, size;
    gp_field_type type;
} gp_key_field;

// clang-format off
/* Part of a row: its value goes into this member. Rows of any groups may share a structure. */
#define GP_INTO(structure, member)                                              \
    .field = {#structure, sizeof(structure), offsetof(structure, member),       \
              sizeof(__typeof__(((structure *)0)->member)),                     \
              _Generic(((structure *)0)->member,                                \
                       const char *: GP_FIELD_TEXT, char **: GP_FIELD_LIST,     \
                       int: GP_FIELD_INT, unsigned: GP_FIELD_INT,               \
                       double: GP_FIELD_DOUBLE, bool: GP_FIELD_BOOL,            \
                       gp_colour: GP_FIELD_COLOUR, GPtrArray *: GP_FIELD_SETTINGS, \
                       default: GP_FIELD_OTHER)}
// clang-format on

typedef struct gp_key {
    /* "section.key"; NULL ends a group. A '*' stands for any text, as in "section *.count" for
     * [section Easy] or "dates.*". The first key that matches is the one. */
    const char *name;
    gp_key_type type;
    /* As a user would write it. If it is NULL or empty, the key may be unset: "key =" unsets it. */
    const char *initial;
    const char *help;    /* a sentence without a final stop; `template show` prints it */
    double least, most;  /* for numbers and lengths; no limits but 0 and a million if both are 0 */
    gp_name_at *choices; /* for GP_KEY_CHOICE */
    /* Optional: a further check of a value that is not empty. The error gives the cause alone. */
    bool (*check)(const char *value, gp_error *error);
    gp_key_field field;
    /* Optional: turns a value that is not empty into the field, in place of the usual way. The
     * field starts as all zero, and owns no memory. */
    bool (*read)(const char *value, void *field, gp_error *error);
    bool may_be_path; /* text with a dot or a slash in it is read as a GP_KEY_PATH is */
    bool is_common;   /* most users set it, so a form shows it first */
    bool is_prose;    /* it may run to several lines, so a form gives it room */
} gp_key;

enum { GP_MAX_KEY_GROUPS = 20 };

typedef struct gp_template_kind {
    const char *name; /* its built-in templates are templates/NAME/TEMPLATE.ini */
    const gp_key *groups[GP_MAX_KEY_GROUPS];
} gp_template_kind;

/* Walks all of a kind's groups. NULL past the end. */
const gp_key *gp_key_at(const gp_template_kind *kind, int index);

/* The row for a name such as "section Easy.count", or NULL. */
const gp_key *gp_key_find(const gp_template_kind *kind, const char *name);

/* Its help and its choices, without a final stop. Free with g_free(). */
char *gp_key_help(const gp_key *key);
