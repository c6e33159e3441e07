/* The language and the look of a single drawing or explanation. They come from a week's template,
 * so that a paper's own serves here too. */
#pragma once

#include "cli/args.h"
#include "draw/grid.h"

/* --language, --template, --set. */
extern const cli_option cli_wording_options[];
/* --symbols. */
extern const cli_option cli_symbol_options[];
/* --dpi, --pixels. */
extern const cli_option cli_image_options[];

/* An option that is short for a key. */
typedef struct cli_shorthand {
    const char *option, *key;
} cli_shorthand;

/* The week's template `name`, which may be NULL, with --set and then the `shorthands`, ended by
 * {0}, laid over it. The caller frees it. */
gp_template *cli_look_template(const cli_args *args, const char *name,
                               const cli_shorthand *shorthands, gp_error *error);

/* Start from {0}. */
typedef struct cli_look {
    gp_template *template;
    gp_wording *wording;
    gp_grid_style style;
    gp_fonts *fonts; /* NULL until cli_look_load_fonts() */
} cli_look;

/* Reads whichever of those options the command takes. */
bool cli_look_read(const cli_args *args, cli_look *look, gp_error *error);
bool cli_look_load_fonts(cli_look *look, gp_error *error);
void cli_look_clear(cli_look *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cli_look, cli_look_clear)

bool cli_look_symbols(const cli_look *look, const gp_shape *shape, gp_symbols *symbols,
                      gp_error *error);

/* The index among `extensions` of the one that the value of -o ends in, or -1 with a usage
 * error. */
int cli_output_extension(const char *path, gp_name_at *extensions, gp_error *error);
