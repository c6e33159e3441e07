#include "publish/book/book.h"

#include "base/memory.h"
#include "cli/catalogue.h"
#include "cli/options.h"
#include "cli/publishing.h"
#include "words/wording.h"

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

static const struct {
    const char *option, *key;
} shorthands[] = {
    {"title", "book.title"},
    {"subtitle", "book.subtitle"},
    {"author", "book.author"},
    {"publisher", "book.publisher"},
    {"isbn", "book.isbn"},
    {"language", "text.language"},
    {"front-text", "book.front_text"},
    {"back-text", "book.back_text"},
    {"name", "book.name"},
    {"puzzles", "book.puzzles"},
    {"word", "puzzles.words"},
    {"symbols", "grid.symbols"},
};

static bool apply_options(const cli_args *args, gp_template *job, gp_error *error)
{
    for (int i = 0; i < GP_LENGTH(shorthands); i++) {
        const char *value = cli_text(args, shorthands[i].option);
        g_autofree char *origin = g_strconcat("--", shorthands[i].option, NULL);
        if (value && !gp_template_put(job, shorthands[i].key, value, origin, error))
            return false;
    }
    /* The sections come first, so that --set can reach them by their numbers. */
    const char *const *sets = cli_texts(args, "set");
    for (const char *const *set = sets; *set; set++)
        if (g_str_has_prefix(*set, "book.puzzles") && !gp_template_set(job, *set, error))
            return false;
    return gp_job_expand(job, error) && gp_job_set(job, sets, error);
}

static bool run(const cli_args *args, gp_error *error)
{
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(
            error, "book takes one job file, not %d: put quotes round a title with spaces",
            cli_operand_count(args));
    const char *path = cli_operands(args)[0];
    g_autoptr(gp_template) job = gp_job_read(path, cli_text(args, "template"), error);
    gp_publisher publisher;
    if (!job || !apply_options(args, job, error) || !cli_publisher_open(args, &publisher, error))
        return false;
    g_autofree char *folder = g_path_get_dirname(path ? path : ".");
    return cli_publisher_close(args, &publisher, gp_book_publish(&publisher, job, folder, error));
}

const cli_command cli_book_command = {
    .name = "book",
    .operands = "[JOB.ini]",
    .summary = "Make a graded book and its cover, ready for a printer",
    .description =
        "Chooses puzzles whose solutions you have never published, lays them out with contents, a "
        "guide to their techniques, hints and answers, and writes interior.pdf and cover.pdf. The "
        "options describe a simple book; a job file can say more, and the options override it.\n"
        "The template gives the size and the printer: a4 (the default), letter, booklet, kdp-6x9, "
        "kdp-8.5x11, ingram-6x9, lulu-a5, large-print or kids. The files are measured against that "
        "printer's published rules, and no puzzle is reserved unless they pass.\n"
        "Running it again, even with another look, keeps the same puzzles. The formats are pdf, "
        "png (every page), html (a web player) and pieces (each grid as its own file, in every one "
        "of pdf, eps, svg and png that is listed).",
    .examples = {"gridpress book --title 'Weekend Sudoku' --puzzles easy:8,medium:8",
                 "gridpress book --title 'Big Sudoku' --subtitle 'Volume 2' --puzzles "
                 "easy:20,killer/hard:4 --template kdp-6x9",
                 "gridpress book --title 'My First Sudoku' --template kids --dry-run"},
    .options = {book_options, cli_look_options, cli_choice_options, cli_seed_options,
                cli_jobs_options, cli_catalogue_options},
    .run = run,
};
