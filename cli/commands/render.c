#include "service/render.h"
#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/report.h"
#include "files/file.h"

enum { WEB_PAGE = GP_MEDIUM_PNG + 1 };

static const char *extension_at(int index)
{
    return index == WEB_PAGE ? "html" : gp_medium_name_at(index);
}

static bool check_options(const cli_args *args, int extension, gp_error *error)
{
    static const char *const for_drawings[] = {"solution", "pencil-marks", "width", NULL};
    for (const char *const *name = for_drawings; *name && extension == WEB_PAGE; name++)
        if (cli_has(args, *name))
            return gp_fail_usage(error, "--%s does not apply to a web page: leave it out", *name);
    if (extension != GP_MEDIUM_PNG)
        cli_warn_of_idle(args, cli_image_options, "except on a PNG");
    if (cli_has(args, "solution") && cli_has(args, "pencil-marks"))
        return gp_fail_usage(error,
                             "a solution has no room for --pencil-marks: give one of the two");
    if (cli_has(args, "word") && cli_has(args, "symbols"))
        return gp_fail_usage(error, "--word chooses its own letters: leave out --symbols");
    return true;
}

static bool read_width(const cli_args *args, double *width, gp_error *error)
{
    const char *text = cli_text(args, "width");
    if (text && !gp_length_read(text, width, error))
        return gp_fail_within(error, "--width");
    return !text || *width > 0 ||
           gp_fail_usage(error, "--width: give a length above 0, such as 85mm");
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_render_request request = {.look = cli_look(args),
                                 .title = cli_text(args, "title"),
                                 .word = cli_text(args, "word"),
                                 .solution = cli_has(args, "solution"),
                                 .pencil_marks = cli_has(args, "pencil-marks"),
                                 .rules = cli_has(args, "rules")};
    const char *path = cli_text(args, "output");
    if (!path)
        return gp_fail_usage(error, "say where to write with -o, as in -o puzzle.pdf");
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(error, "render draws one puzzle: give one INPUT");
    int extension = cli_output_extension(path, extension_at, error);
    if (extension < 0 || !check_options(args, extension, error) ||
        !read_width(args, &request.width, error) || !cli_input(args, NULL, &request.input, error))
        return false;
    request.is_web_page = extension == WEB_PAGE;
    request.medium = request.is_web_page ? GP_MEDIUM_NONE : extension;
    return gp_file_save(path, gp_render_bytes(call, &request, error), error);
}

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "The file to write, whose name ends in .pdf, .eps, .svg, .png or .html"},
    {.name = "solution", .help = "Draw the solution, with the givens in a heavier weight"},
    {.name = "width",
     .value = "LENGTH",
     .help = "In mm, cm, in, pt or picas (22p6); 85mm by default, or what a large shape needs"},
    {.name = "pencil-marks", .help = "Show each empty cell's candidates"},
    {.name = "rules", .help = "Add a line of rules under the grid"},
    {.name = "word",
     .value = "WORD",
     .help = "Print in letters that spell this word along a shaded row or diagonal"},
    {.name = "title", .value = "TEXT", .help = "A web page's heading, or a file's recorded title"},
    {0},
};

const cli_command cli_render_command = {
    .name = "render",
    .operands = "INPUT",
    .summary = "Draw one puzzle as PDF, EPS, SVG, PNG or a web page",
    .description =
        "Writes a file cropped to the grid, in black alone. A PDF has its digits as text and its "
        "fonts embedded; EPS and SVG have outlines; a PNG has its resolution recorded. A web page "
        "is one file on which the puzzle can be played.\n"
        "A width at which type would fall under 7pt is refused with the width that would do. "
        "Nothing is recorded in the catalogue.",
    .examples = {"gridpress gen --seed 1 | gridpress render -o puzzle.pdf --width 22p6",
                 "gridpress gen --seed 1 | gridpress render -o answer.png --solution --dpi 300",
                 "gridpress gen --seed 1 | gridpress render -o word.svg --word sunflower --rules",
                 "gridpress gen --shape 4x4 | gridpress render -o kids.pdf --symbols figures"},
    .options = {options, cli_symbol_options, cli_image_options, cli_wording_options,
                cli_input_options, cli_catalogue_options},
    .run = run,
};
