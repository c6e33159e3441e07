#include "render/book/keys.h"

#include "base/memory.h"
#include "draw/grid.h"
#include "press/preflight/printer.h"
#include "rate/target.h"
#include "render/cover/isbn.h"
#include "words/wording.h"

#define LEAST_SIDE (2 * GP_INCH)
#define MOST_SIDE (24 * GP_INCH)
#define MOST_MARGIN (4 * GP_INCH)

static bool check_isbn(const char *text, gp_error *error)
{
    char digits[GP_ISBN_DIGITS + 1];
    return gp_isbn_parse(text, digits, error);
}

static bool check_url(const char *text, gp_error *error)
{
    return gp_placeholders_check(text, (const char *const[]){"number", "id", NULL}, error);
}

static bool check_count(const char *text, const char *const *allowed, gp_error *error)
{
    g_autofree char *list = g_strjoinv(", ", (char **)allowed);
    return g_strv_contains(allowed, text) ||
           gp_fail_usage(error, "%s do not make a page: choose from %s", text, list);
}

static bool check_puzzles_a_page(const char *text, gp_error *error)
{
    return check_count(text, (const char *const[]){"1", "2", "4", "6", NULL}, error);
}

static bool check_answers_a_page(const char *text, gp_error *error)
{
    return check_count(text, (const char *const[]){"1", "2", "4", "6", "9", "12", NULL}, error);
}

static const char *cover_layout_name_at(int index)
{
    static const char *const names[] = {[GP_COVER_WRAP] = "wrap", [GP_COVER_PAGES] = "pages"};
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

static const gp_key job_keys[] = {
    {"book.template", GP_KEY_TEXT,
     .help = "The template of a job, unless " GP_OPTION("template") " names another"},
    {"book.title", GP_KEY_TEXT, "Sudoku", .help = "The title"},
    {"book.subtitle", GP_KEY_TEXT, .help = "The subtitle"},
    {"book.short_title", GP_KEY_TEXT,
     .help = "Stands for a long title in running heads and on the spine"},
    {"book.author", GP_KEY_TEXT, .help = "The author, who holds the copyright"},
    {"book.publisher", GP_KEY_TEXT, .help = "The publisher or imprint"},
    {"book.isbn", GP_KEY_TEXT, .help = "For the copyright page and the barcode",
     .check = check_isbn},
    {"book.language", GP_KEY_TEXT, .help = "Another name for text.language"},
    {"book.year", GP_KEY_INTEGER, .help = "Of the copyright; by default the year of the first run",
     .least = 1000, .most = 9999},
    {"book.name", GP_KEY_TEXT,
     .help = "The edition's name; by default made from title and subtitle"},
    {"book.puzzles", GP_KEY_TEXT, "easy:20, medium:20, hard:20",
     .help = "Sections as TARGET:COUNT, for a job without any [section NAME]"},
    {"book.dedication", GP_KEY_TEXT, .help = "Set on a page of its own"},
    {"book.copyright", GP_KEY_TEXT, .help = "Replaces the copyright notice"},
    {"book.front_text", GP_KEY_TEXT, .help = "An introduction; blank lines divide paragraphs"},
    {"book.back_text", GP_KEY_TEXT, .help = "Text for the end of the book"},
    {"book.url", GP_KEY_TEXT,
     .help = "Gives each puzzle a QR code for this address, with {number} or {id} filled in",
     .check = check_url},

    {"section *.count", GP_KEY_INTEGER, .help = "How many puzzles", .least = 1,
     .most = GP_BOOK_MAX_PUZZLES},
    {"section *.title", GP_KEY_TEXT,
     .help = "By default the section's name, or its shape and grade if the name is a number"},
    {"section *.text", GP_KEY_TEXT,
     .help = "For the opening page, in place of the grade's sentence"},
    {"section *.target", GP_KEY_TEXT,
     .help = "The seven keys below on one line, as in 'killer/hard' or 'medium minutes=9-11'"},
    {"section *.grade", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("grade")},
    {"section *.shape", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("shape")},
    {"section *.rating", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("rating")},
    {"section *.minutes", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("minutes")},
    {"section *.clues", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("clues")},
    {"section *.requires", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("requires")},
    {"section *.symmetry", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("symmetry")},
    {"section *.pattern", GP_KEY_TEXT,
     .help = "As gen's " GP_OPTION("pattern") ": a built-in name, or a file such as ./logo.txt"},
    {"section *.puzzles", GP_KEY_TEXT,
     .help = "Given puzzles in place of a target: ids or files, between commas or one a line"},
    {"section *.words", GP_KEY_TEXT, .help = "In place of puzzles.words"},
    {"section *.symbols", GP_KEY_TEXT, .help = "In place of grid.symbols"},
    {"section *.per_page", GP_KEY_INTEGER, .help = "In place of puzzles.per_page",
     .check = check_puzzles_a_page},
    {"section *.pencil_marks", GP_KEY_BOOLEAN, .help = "In place of puzzles.pencil_marks"},
    {0},
};

static const gp_key page_keys[] = {
    {"page.width", GP_KEY_LENGTH, "210mm", "The trimmed width", LEAST_SIDE, .most = MOST_SIDE},
    {"page.height", GP_KEY_LENGTH, "297mm", "The trimmed height", LEAST_SIDE, .most = MOST_SIDE},
    {"page.top", GP_KEY_LENGTH, "14mm", "Above the running head", .most = MOST_MARGIN},
    {"page.bottom", GP_KEY_LENGTH, "12mm", "Below the page number", .most = MOST_MARGIN},
    {"page.outside", GP_KEY_LENGTH, "16mm", "The outside margin", .most = MOST_MARGIN},
    {"page.gutter", GP_KEY_LENGTH, "0.25in",
     "Added to the printer's least inside margin, which grows with the page count",
     .most = MOST_MARGIN},
    {"page.inside", GP_KEY_LENGTH, .help = "A fixed inside margin, in place of that",
     .most = MOST_MARGIN},
    {"page.tint", GP_KEY_PERCENT, "12%", "The grey of panels and ornaments", 0.01, .most = 0.4},
    {"page.links", GP_KEY_BOOLEAN, "no", .help = "Bookmarks and links, which printers refuse"},
    {"page.impose", GP_KEY_BOOLEAN, "no", .help = "Put two pages on each side of a sheet, to fold"},
    {"type.size", GP_KEY_LENGTH, "10pt", "Of running text; all else follows", 5, .most = 36},
    {"type.least_size", GP_KEY_LENGTH, "7pt", "No text is smaller", 3, .most = 36},
    {0},
};

static const gp_key contents_keys[] = {
    {"puzzles.per_page", GP_KEY_INTEGER, "1", "1, 2, 4 or 6; large shapes take more room",
     .check = check_puzzles_a_page},
    {"puzzles.least_cell", GP_KEY_LENGTH, "8.5mm",
     "Killers and large shapes go fewer to a page rather than have smaller cells", .most = GP_INCH},
    {"puzzles.symmetry", GP_KEY_CHOICE, .help = "For sections that name none; by default rotate180",
     .choices = gp_symmetry_name},
    {"puzzles.pencil_marks", GP_KEY_BOOLEAN, "no", .help = "Print each empty cell's candidates"},
    {"puzzles.times", GP_KEY_BOOLEAN, "yes", .help = "Print a time to beat, and a line for yours"},
    {"puzzles.words", GP_KEY_TEXT, .help = "Wordoku: words to hide, taken in turn"},
    {"answers.per_page", GP_KEY_INTEGER, "1", "1, 2, 4, 6, 9 or 12; large shapes take more room",
     .check = check_answers_a_page},
    {"include.title_page", GP_KEY_BOOLEAN, "yes", .help = "The title page"},
    {"include.copyright", GP_KEY_BOOLEAN, "yes", .help = "The copyright page"},
    {"include.contents", GP_KEY_BOOLEAN, "yes", .help = "The table of contents"},
    {"include.how_to_play", GP_KEY_BOOLEAN, "yes", .help = "The rules and the grades"},
    {"include.guide", GP_KEY_BOOLEAN, "yes", .help = "The techniques that these puzzles need"},
    {"include.openers", GP_KEY_BOOLEAN, "yes", .help = "A right-hand page to open each section"},
    {"include.hints", GP_KEY_BOOLEAN, "yes", .help = "The key step of each hard puzzle"},
    {"include.cover", GP_KEY_BOOLEAN, "yes", .help = "cover.pdf"},
    {"hints.from", GP_KEY_CHOICE, "hard", "The lowest grade that gets hints",
     .choices = gp_grade_name},
    {"notes.most_pages", GP_KEY_INTEGER, "16",
     "The most pages of notes that may be added to reach the printer's fewest pages", .most = 1000},
    {"insert.front", GP_KEY_PATH, .help = "A PDF whose pages follow the copyright page"},
    {"insert.back", GP_KEY_PATH, .help = "A PDF whose pages follow the answers"},
    {"insert.shrink", GP_KEY_BOOLEAN, "no",
     .help = "Fit inserted pages inside the margins even if they have the book's own size"},
    {"pieces.width", GP_KEY_LENGTH, "100mm", "Of each puzzle's own file; large shapes get more",
     GP_INCH, .most = MOST_SIDE},
    {0},
};

static const gp_key cover_keys[] = {
    {"cover.layout", GP_KEY_CHOICE, "wrap",
     "One sheet with back, spine and front, or front and back as two pages",
     .choices = cover_layout_name_at},
    {"cover.colour", GP_KEY_COLOUR, "#14477d", .help = "The colour of the built-in design"},
    {"cover.accent", GP_KEY_COLOUR,
     .help = "Its second colour; by default one that suits the first"},
    {"cover.text", GP_KEY_TEXT, .help = "For the back cover, in place of the built-in description"},
    {"cover.picture", GP_KEY_PATH,
     .help = "A PNG or JPEG for the front or, if it is of that shape, for the whole cover"},
    {"cover.title_on_picture", GP_KEY_BOOLEAN, "no", .help = "Set the title in a band across it"},
    {"cover.spine", GP_KEY_LENGTH, .help = "The spine's width, in place of the printer's formula",
     .most = MOST_MARGIN},
    {"cover.profile", GP_KEY_PATH,
     .help = "The ICC profile for a CMYK cover; by default Ghostscript's SWOP profile"},
    {0},
};

const gp_template_kind gp_book_template = {
    "book",
    {job_keys, gp_wording_keys, page_keys, gp_font_keys, contents_keys, gp_grid_keys, cover_keys,
     gp_output_keys, gp_printer_choice_keys, gp_printer_rule_keys},
};

char *gp_book_section_key(const char *section, const char *key)
{
    return g_strconcat("section ", section, ".", key, NULL);
}
