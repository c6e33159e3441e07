#include "cli/look.h"

#include <string.h>

const cli_option cli_wording_options[] = {
    {.name = "language",
     .value = "CODE",
     .help = "The language of the text; English by default",
     .choices = gp_language_name_at},
    {.name = "template",
     .value = "T",
     .help = "Take faces, lines and wording from a week's template, by name or file"},
    {.name = "set",
     .value = "SECTION.KEY=VALUE",
     .help = "Override one of the template's keys",
     .repeats = true},
    {0},
};

const cli_option cli_symbol_options[] = {
    {.name = "symbols",
     .value = "SET",
     .help = "Show digits as numbers (the default), letters, alphanumeric, hex, figures, or the "
             "characters given"},
    {0},
};

const cli_option cli_image_options[] = {
    {.name = "dpi", .value = "N", .help = "A PNG's pixels to the inch; 600 by default"},
    {.name = "pixels",
     .value = "KIND",
     .help = "What a PNG's pixels hold; grey by default",
     .choices = gp_pixels_name_at},
    {0},
};

gp_template_request cli_template(const cli_args *args, const gp_shorthand *shorthands)
{
    gp_template_request request = {.name = cli_text(args, "template"),
                                   .scale = cli_text(args, "scale"),
                                   .sets = cli_texts(args, "set")};
    for (int i = 0; shorthands[i].option; i++) {
        request.shorthands[i] = shorthands[i];
        request.shorthands[i].value = cli_text(args, shorthands[i].option);
    }
    return request;
}

gp_template_request cli_look(const cli_args *args)
{
    static const gp_shorthand shorthands[] = {
        {"language", .key = "text.language"},
        {"symbols", .key = "grid.symbols"},
        {"dpi", .key = "png.dpi"},
        {"pixels", .key = "png.pixels"},
        {0},
    };
    return cli_template(args, shorthands);
}

int cli_output_extension(const char *path, gp_name_at *extensions, gp_error *error)
{
    const char *dot = strrchr(path, '.');
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; extensions(i); i++) {
        if (dot && g_ascii_strcasecmp(dot + 1, extensions(i)) == 0)
            return i;
        const char *before = i == 0 ? "" : extensions(i + 1) ? ", " : " or ";
        g_string_append_printf(all, "%s.%s", before, extensions(i));
    }
    gp_error_set(error, GP_ERROR_USAGE, "-o: the name '%s' has to end in %s", path, all->str);
    return -1;
}

const char *cli_pdf_alone(int index)
{
    return index == 0 ? gp_medium_name_at(GP_MEDIUM_PDF) : NULL;
}
