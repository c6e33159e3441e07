#include "cli/catalogue.h"
#include "cli/input.h"
#include "cli/look.h"
#include "cli/report.h"
#include "files/file.h"
#include "render/piece.h"
#include "render/web/page.h"

#include <string.h>

enum { WEB_PAGE = GP_MEDIUM_PNG + 1 };

typedef struct job {
    const cli_args *args;
    const char *path;
    cli_look look;
    gp_entry entry;
    gp_symbols symbols;
    uint8_t marks[GP_MAX_CELLS];
} job;

static const char *extension_at(int index)
{
    return index == WEB_PAGE ? "html" : gp_medium_name_at(index);
}

static bool check_options(const cli_args *args, int extension, gp_error *error)
{
    static const char *const for_drawings[] = {"solution", "pencil-marks", "width", NULL};
    static const char *const for_images[] = {"dpi", "pixels", NULL};
    for (const char *const *name = for_drawings; *name && extension == WEB_PAGE; name++)
        if (cli_has(args, *name))
            return gp_fail_usage(error, "--%s does not apply to a web page: leave it out", *name);
    for (const char *const *name = for_images; *name && extension != GP_MEDIUM_PNG; name++)
        if (cli_has(args, *name))
            cli_inform(args, "--%s has no effect except on a PNG", *name);
    if (cli_has(args, "solution") && cli_has(args, "pencil-marks"))
        return gp_fail_usage(error,
                             "a solution has no room for --pencil-marks: give one of the two");
    if (cli_has(args, "word") && cli_has(args, "symbols"))
        return gp_fail_usage(error, "--word chooses its own letters: leave out --symbols");
    return true;
}

/* A broken puzzle can still be drawn, as for a correction, but never without a word. */
static bool read_puzzle(job *work, bool needs_solution, gp_error *error)
{
    if (!cli_input_one(work->args, cli_operands(work->args)[0], &work->entry, error))
        return false;
    gp_error fault;
    if (gp_entry_verify(&work->entry, needs_solution ? error : &fault) == GP_FAULT_NONE)
        return true;
    if (!needs_solution)
        cli_complain("warning: %s", fault.message);
    return !needs_solution;
}

static bool choose_symbols(job *work, gp_error *error)
{
    gp_record *record = &work->entry.record;
    const char *word = cli_text(work->args, "word");
    if (!word)
        return cli_look_symbols(&work->look, record->puzzle.shape, &work->symbols, error);
    return gp_symbols_hide_word(&work->symbols, work->marks, word, &record->puzzle,
                                record->solution, error) ||
           gp_fail_within(error, "--word");
}

static bool write_web_page(job *work, gp_error *error)
{
    gp_record_learn(&work->entry.record, GP_FACT_ALL);
    gp_web_puzzle puzzle = {.record = &work->entry.record,
                            .title = cli_text(work->args, "title"),
                            .symbols = &work->symbols,
                            .marks = work->marks};
    g_autofree char *page = gp_web_page(work->look.wording, &puzzle);
    return gp_file_write(work->path, page, strlen(page), error);
}

static bool read_width(const cli_args *args, double *width, gp_error *error)
{
    const char *text = cli_text(args, "width");
    if (text && !gp_length_read(text, width, error))
        return gp_fail_within(error, "--width");
    return !text || *width > 0 ||
           gp_fail_usage(error, "--width: give a length above 0, such as 85mm");
}

static bool write_drawing(job *work, gp_medium medium, gp_error *error)
{
    const gp_record *record = &work->entry.record;
    gp_digits candidates[GP_MAX_CELLS];
    gp_grid_pencil_marks(&record->puzzle, candidates);
    g_autofree char *rules =
        gp_rules_line(work->look.wording, record->puzzle.shape, &work->symbols);
    gp_piece piece = {
        .style = work->look.style,
        .view = {.puzzle = &record->puzzle,
                 .answers = cli_has(work->args, "solution") ? record->solution : NULL,
                 .candidates = cli_has(work->args, "pencil-marks") ? candidates : NULL,
                 .marks = work->marks,
                 .symbols = &work->symbols},
        .caption = cli_has(work->args, "rules") ? rules : NULL,
    };
    gp_output output = gp_output_read(work->look.template, medium);
    output.press.title = cli_text(work->args, "title");
    return read_width(work->args, &piece.width, error) && cli_look_load_fonts(&work->look, error) &&
           gp_piece_write(&piece, &output, work->look.fonts, work->path, error);
}

static bool run(const cli_args *args, gp_error *error)
{
    job work = {.args = args, .path = cli_text(args, "output")};
    if (!work.path)
        return gp_fail_usage(error, "say where to write with -o, as in -o puzzle.pdf");
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(error, "render draws one puzzle: give one INPUT");
    int extension = cli_output_extension(work.path, extension_at, error);
    bool needs_solution =
        extension == WEB_PAGE || cli_has(args, "solution") || cli_has(args, "word");
    bool done = extension >= 0 && check_options(args, extension, error) &&
                cli_look_read(args, &work.look, error) &&
                read_puzzle(&work, needs_solution, error) && choose_symbols(&work, error) &&
                (extension == WEB_PAGE ? write_web_page(&work, error)
                                       : write_drawing(&work, extension, error));
    cli_look_clear(&work.look);
    return done;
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
