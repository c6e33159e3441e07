#include "cli/look.h"
#include "cli/options.h"
#include "cli/publishing.h"

static const cli_option book_options[] = {
    {"title", .value = "TEXT", .help = "The title; by default Sudoku"},
    {"subtitle", .value = "TEXT", .help = "The subtitle"},
    {"author", .value = "TEXT", .help = "The author"},
    {"publisher", .value = "TEXT", .help = "The publisher or imprint"},
    {"isbn", .value = "ISBN", .help = "For the copyright page and the cover's barcode"},
    {"language", .value = "CODE", .help = "Of the built-in wording; by default en",
     .choices = gp_language_name_at},
    {"front-text", .value = "TEXT", .help = "An introduction"},
    {"back-text", .value = "TEXT", .help = "Text for the end of the book"},
    {"name", .value = "NAME",
     .help = "The edition and its folder; by default made from the titles"},
    {"puzzles", .value = "LIST",
     .help =
         "Sections as TARGET:COUNT, such as easy:40,killer/hard:20; by default 20 each of easy, "
         "medium and hard"},
    {"word", .value = "LIST", .help = "Print the puzzles as Wordoku, hiding these words in turn"},
    {"symbols", .value = "SET",
     .help = "Print letters, figures or characters of your own for digits"},
    {0},
};

static const gp_shorthand shorthands[] = {
    {"title", .key = "book.title"},
    {"subtitle", .key = "book.subtitle"},
    {"author", .key = "book.author"},
    {"publisher", .key = "book.publisher"},
    {"isbn", .key = "book.isbn"},
    {"language", .key = "text.language"},
    {"front-text", .key = "book.front_text"},
    {"back-text", .key = "book.back_text"},
    {"name", .key = "book.name"},
    {"puzzles", .key = "book.puzzles"},
    {"word", .key = "puzzles.words"},
    {"symbols", .key = "grid.symbols"},
    {0},
};

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(
            error, "book takes one job file, not %d: put quotes round a title with spaces",
            cli_operand_count(args));
    gp_book_request request = {.job = cli_operands(args)[0],
                               .template = cli_template(args, shorthands)};
    int proofs;
    if (!cli_publisher_read(args, &request.publisher, error) ||
        !gp_make_book(call, &request, &proofs, error))
        return false;
    cli_report_proofs(args, &request.publisher, proofs);
    return true;
}

const cli_command cli_book_command = {
    .name = "book",
    .operands = "[JOB.ini]",
    .summary = "Make a graded book and its cover, ready for a printer",
    .description =
        "Chooses puzzles whose solutions you have never published, lays them out with contents, a "
        "guide to their techniques, hints and answers, and writes interior.pdf and cover.pdf. The "
        "options describe a simple book; a job file can say more, and the options override it.\n"
        "The template gives the size and the printer, such as a4 (the default), kdp-6x9 or "
        "large-print; 'gridpress template list' names them all. The files are measured against "
        "that printer's published rules, and no puzzle is reserved unless they pass.\n"
        "Running it again, even with another look, keeps the same puzzles. The formats are pdf, "
        "png (every page), html (a web player), epub, listing (a sample, pictures and a "
        "description for a shop) and pieces (each grid as its own file, in every one of pdf, eps, "
        "svg and png that is listed).",
    .examples = {"gridpress book --title 'Weekend Sudoku' --puzzles easy:8,medium:8",
                 "gridpress book --title 'Big Sudoku' --subtitle 'Volume 2' --puzzles "
                 "easy:20,killer/hard:4 --template kdp-6x9",
                 "gridpress book --title 'My First Sudoku' --template kids --dry-run"},
    .options = {book_options, cli_publishing_options, cli_scale_options, cli_choice_options,
                cli_seed_options, cli_jobs_options, cli_catalogue_options},
    .run = run,
};
