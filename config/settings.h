/* The inside of a template, for the files in this folder. */
#pragma once

#include "config/template.h"

typedef struct gp_setting {
    const gp_key *key;
    char *name;
    char *value;
    char *origin; /* such as "mine.ini:12" or "--set" */
    char *folder; /* of the file that set it, or NULL */
    bool is_users;
    bool is_option;
} gp_setting;

struct gp_template {
    const gp_template_kind *kind;
    GPtrArray *settings;     /* of gp_setting, in the order of their first appearance */
    GHashTable *by_name;     /* the same settings */
    GPtrArray *sections;     /* the names of those that have appeared, in order */
    GHashTable *section_set; /* the same names */
    char *description;
};

/* Where a value comes from. */
typedef struct gp_source {
    const char *origin;
    const char *folder; /* that paths start from; NULL for the current one */
    bool is_built_in;
    bool is_option;
} gp_source;

/* Checks and keeps one value. The error starts with the source's origin. */
bool gp_template_keep(gp_template *template, const char *name, const char *value,
                      const gp_source *source, gp_error *error);

/* Notes that a section has appeared. False if the kind has no such section. */
bool gp_template_open_section(gp_template *template, const char *section);
