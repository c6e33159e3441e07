/* A request's template, and the language and look that a single drawing or explanation takes from
 * it. That is a week's template, so that a paper's own serves here too. */
#pragma once

#include "draw/grid.h"

/* An option that is short for a key. */
typedef struct gp_shorthand {
    const char *option; /* its name, for errors; NULL ends a list */
    const char *key;
    const char *value; /* NULL if it was not given */
} gp_shorthand;

enum { GP_MAX_SHORTHANDS = 24 };

/* All zeros asks for the default. */
typedef struct gp_template_request {
    const char *name;        /* built in, or a file */
    const char *scale;       /* a file of levels to add, or NULL */
    const char *const *sets; /* "section.key=value", ended by NULL */
    gp_shorthand shorthands[GP_MAX_SHORTHANDS + 1];
} gp_template_request;

bool gp_shorthands_apply(const gp_shorthand *shorthands, gp_template *template, gp_error *error);

/* The week's template, with the sets and then the shorthands laid over it. The caller frees it. */
gp_template *gp_week_template_load(const gp_template_request *request, gp_error *error);

/* Start from {0}. */
typedef struct gp_look {
    gp_template *template;
    gp_wording *wording;
    gp_grid_style style;
    gp_fonts *fonts; /* NULL until gp_look_load_fonts() */
} gp_look;

bool gp_look_read(gp_look *look, const gp_template_request *request, gp_error *error);
bool gp_look_load_fonts(gp_look *look, gp_error *error);
void gp_look_clear(gp_look *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_look, gp_look_clear)

bool gp_look_symbols(const gp_look *look, const gp_shape *shape, gp_symbols *symbols,
                     gp_error *error);
