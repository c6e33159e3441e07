/* The options that choose a template, a language and a look. */
#pragma once

#include "cli/args.h"
#include "service/look.h"

/* --language, --template, --set. */
extern const cli_option cli_wording_options[];
/* --symbols. */
extern const cli_option cli_symbol_options[];
/* --dpi, --pixels. */
extern const cli_option cli_image_options[];

/* --template, --set, and the values of `shorthands`, which are ended by {0}. */
gp_template_request cli_template(const cli_args *args, const gp_shorthand *shorthands);

/* The same for a single drawing or explanation, with whichever of the options above it takes. */
gp_template_request cli_look(const cli_args *args);

/* The index among `extensions` of the one that the value of -o ends in, or -1 with a usage
 * error. */
int cli_output_extension(const char *path, gp_name_at *extensions, gp_error *error);
/* The extensions of what can only be a PDF. */
const char *cli_pdf_alone(int index);
