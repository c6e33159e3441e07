/* The inside of a template, for the files in this folder. */
#pragma once

#include "config/template.h"

/* Starts the line above a stored value, and is followed by the value's origin. */
#define GP_ORIGIN_COMMENT "# From "

/* Starts the origin of a value that the user has not chosen. */
#define GP_ORIGIN_TEMPLATE "template "

/* The memory that rows' values go into: one for each structure, and for each [section NAME]. */
typedef struct gp_structure {
    const char *type;
    char *section; /* such as "section Easy"; NULL for rows with no '*' in their section */
    void *values;
} gp_structure;

struct gp_template {
    const gp_template_kind *kind;
    GPtrArray *settings;     /* of gp_setting: one for each row of each section, and open keys */
    GHashTable *by_name;     /* the same settings */
    GHashTable *by_field;    /* the same, by the address that each value goes to */
    GPtrArray *structures;   /* of gp_structure, in the order of their sections' appearance */
    GPtrArray *sections;     /* the names of those that match a '*', in that order */
    GHashTable *section_set; /* the same names */
    char *description;
    char *edition; /* that the template was restored from, or NULL */
};

/* Where a value comes from. */
typedef struct gp_origin {
    const char *place;  /* such as "mine.ini:12"; NULL for a stored value that names none */
    const char *folder; /* that paths start from; NULL for the current one */
    bool is_built_in;
    bool is_option;
    bool is_listing; /* a file that has the keys wanted or not, as gp_template_show() writes them */
} gp_origin;

/* Checks and keeps one value. The error starts with its place. */
bool gp_template_keep(gp_template *template, const char *name, const char *value,
                      const gp_origin *origin, gp_error *error);

/* Notes that a section has appeared. Fails if the kind has no such section. */
bool gp_template_open_section(gp_template *template, const char *section, gp_error *error);

/* The setting `name` of the row `key`, which is made if it is not there yet. */
gp_setting *gp_template_setting(gp_template *template, const gp_key *key, const char *name,
                                gp_error *error);
