#include "render/book/keys.h"

#include "draw/grid.h"
#include "press/preflight/printer.h"
#include "rate/target.h"
#include "render/book/text_keys.h"
#include "render/cover/isbn.h"
#include "render/cover/settings.h"
#include "render/theme/settings.h"
#include "words/levels.h"

#define INTO(member) GP_INTO(gp_book_settings, member)
#define OWN(member) GP_INTO(gp_section_settings, member)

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
    return check_count(
        text, (const char *const[]){"1", "2", "4", "6", "9", "12", "15", "16", "20", NULL}, error);
}

static const gp_key job_keys[] = {
    {"book.template", GP_KEY_TEXT,
     .help = "The template of a job, unless " GP_OPTION("template") " names another",
     INTO(book.template)},
    {"book.theme", GP_KEY_TEXT,
     .help = "The design: modern, classic, dense, calm, playful, gift, or a file of your own",
     INTO(book.theme), .is_common = true},
    {"book.title", GP_KEY_TEXT, "Sudoku", .help = "The title", INTO(book.title), .is_common = true},
    {"book.subtitle", GP_KEY_TEXT, .help = "The subtitle", INTO(book.subtitle), .is_common = true},
    {"book.short_title", GP_KEY_TEXT,
     .help = "Stands for a long title in running heads and on the spine", INTO(book.short_title)},
    {"book.series", GP_KEY_TEXT, .help = "The name of the series that the book belongs to",
     INTO(book.series)},
    {"book.volume", GP_KEY_INTEGER, .help = "Its number in the series", .least = 1, .most = 9999,
     INTO(book.volume)},
    {"book.author", GP_KEY_TEXT, .help = "The author, who holds the copyright", INTO(book.author),
     .is_common = true},
    {"book.publisher", GP_KEY_TEXT, .help = "The publisher or imprint", INTO(book.publisher),
     .is_common = true},
    {"book.isbn", GP_KEY_TEXT, .help = "For the copyright page and the barcode",
     .check = check_isbn, INTO(book.isbn), .is_common = true},
    {"book.language", GP_KEY_TEXT, .help = "Another name for text.language", INTO(book.language)},
    {"book.year", GP_KEY_INTEGER, .help = "Of the copyright; by default the year of the first run",
     .least = 1000, .most = 9999, INTO(book.year)},
    {"book.name", GP_KEY_TEXT,
     .help = "The edition's name; by default made from title and subtitle", INTO(book.name)},
    {"book.puzzles", GP_KEY_TEXT, "easy:20, medium:20, hard:20",
     .help = "Sections as TARGET:COUNT, for a job without any [section NAME]", INTO(book.puzzles)},
    {"book.dedication", GP_KEY_TEXT, .help = "Set on a page of its own", INTO(book.dedication),
     .is_prose = true},
    {"book.copyright", GP_KEY_TEXT, .help = "Replaces the copyright notice", INTO(book.copyright),
     .is_prose = true},
    {"book.credits", GP_KEY_TEXT,
     .help = "For the rights page: whose your own pictures and faces are, and their licences",
     INTO(book.credits), .is_prose = true},
    {"book.front_text", GP_KEY_TEXT, .help = "An introduction; blank lines divide paragraphs",
     INTO(book.front_text), .is_prose = true},
    {"book.back_text", GP_KEY_TEXT, .help = "Text for the end of the book", INTO(book.back_text),
     .is_prose = true},
    {"book.url", GP_KEY_TEXT,
     .help = "Gives each puzzle a QR code for this address, with {number} or {id} filled in",
     .check = check_url, INTO(book.url)},

    {"section *.count", GP_KEY_INTEGER, .help = "How many puzzles", .least = 1,
     .most = GP_BOOK_MAX_PUZZLES, OWN(count), .is_common = true},
    {"section *.title", GP_KEY_TEXT,
     .help = "By default the section's name, or its shape and grade if the name is a number",
     OWN(title), .is_common = true},
    {"section *.text", GP_KEY_TEXT,
     .help = "For the opening page, in place of the grade's sentence", OWN(text), .is_prose = true},
    {"section *.target", GP_KEY_TEXT,
     .help = "The eight keys below on one line, as in 'killer/hard' or 'medium minutes=9-11'",
     OWN(target)},
    {"section *.grade", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("grade"), OWN(parts[0]),
     .is_common = true},
    {"section *.level", GP_KEY_TEXT, .help = "A level of the book's own scale", OWN(level)},
    {"section *.shape", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("shape"), OWN(parts[5]),
     .is_common = true},
    {"section *.rating", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("rating"), OWN(parts[1])},
    {"section *.minutes", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("minutes"), OWN(parts[2])},
    {"section *.clues", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("clues"), OWN(parts[3])},
    {"section *.requires", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("requires"), OWN(parts[4])},
    {"section *.symmetry", GP_KEY_TEXT, .help = "As gen's " GP_OPTION("symmetry"), OWN(parts[6])},
    {"section *.teaches", GP_KEY_TEXT,
     .help = "A technique for a lesson, and then puzzles that need it and nothing later",
     OWN(parts[7])},
    {"section *.pattern", GP_KEY_TEXT,
     .help = "As gen's " GP_OPTION("pattern") ": a built-in name, or a file such as ./logo.txt",
     OWN(pattern)},
    {"section *.puzzles", GP_KEY_TEXT,
     .help = "Given puzzles in place of a target: ids or files, between commas or one a line",
     OWN(puzzles)},
    {"section *.query", GP_KEY_TEXT,
     .help = "Reprint printed puzzles that fit the target, with their first dates, as in "
             "'publication=courier since=2027-01-01 until=2027-12-31' or 'edition=NAME'",
     OWN(query)},
    {"section *.words", GP_KEY_TEXT, .help = "In place of puzzles.words", OWN(words)},
    {"section *.symbols", GP_KEY_TEXT, .help = "In place of grid.symbols", OWN(symbols)},
    {"section *.pictures", GP_KEY_TEXT, .help = "In place of puzzles.pictures", OWN(pictures)},
    {"section *.per_page", GP_KEY_INTEGER, .help = "In place of puzzles.per_page",
     .check = check_puzzles_a_page, OWN(per_page)},
    {"section *.shade_clues", GP_KEY_BOOLEAN,
     .help = "Tint the clues' cells to show their pattern; by default only if there is a pattern",
     OWN(shade_clues)},
    {"section *.pencil_marks", GP_KEY_BOOLEAN, .help = "In place of puzzles.pencil_marks",
     OWN(pencil_marks)},
    {0},
};

static const gp_key page_keys[] = {
    {"page.width", GP_KEY_LENGTH, "210mm", "The trimmed width", LEAST_SIDE, .most = MOST_SIDE,
     INTO(page.width)},
    {"page.height", GP_KEY_LENGTH, "297mm", "The trimmed height", LEAST_SIDE, .most = MOST_SIDE,
     INTO(page.height)},
    {"page.top", GP_KEY_LENGTH, "14mm", "Above the running head", .most = MOST_MARGIN,
     INTO(page.top)},
    {"page.bottom", GP_KEY_LENGTH, "12mm", "Below the page number", .most = MOST_MARGIN,
     INTO(page.bottom)},
    {"page.outside", GP_KEY_LENGTH, "16mm", "The outside margin", .most = MOST_MARGIN,
     INTO(page.outside)},
    {"page.gutter", GP_KEY_LENGTH, "0.25in",
     "Added to the printer's least inside margin, which grows with the page count",
     .most = MOST_MARGIN, INTO(page.gutter)},
    {"page.inside", GP_KEY_LENGTH, .help = "A fixed inside margin, in place of that",
     .most = MOST_MARGIN, INTO(page.inside)},
    {"page.tint", GP_KEY_PERCENT, "12%", "The grey of panels and ornaments", 0.01, .most = 0.4,
     INTO(page.tint)},
    {"page.links", GP_KEY_BOOLEAN, "no", .help = "Bookmarks and links, which printers refuse",
     INTO(page.links)},
    {"page.impose", GP_KEY_BOOLEAN, "no", .help = "Put two pages on each side of a sheet, to fold",
     INTO(page.impose)},
    {"page.single_sided", GP_KEY_BOOLEAN, "no",
     .help = "For a screen or loose sheets: no mirrored margins, and no blank or notes pages",
     INTO(page.single_sided)},
    {"type.size", GP_KEY_LENGTH, "10pt", "Of running text; all else follows", 5, .most = 36,
     INTO(type.size)},
    {"type.least_size", GP_KEY_LENGTH, "7pt", "No text is smaller", 3, .most = 36,
     INTO(type.least_size)},
    {0},
};

static const gp_key contents_keys[] = {
    {"puzzles.per_page", GP_KEY_INTEGER, "1", "1, 2, 4 or 6; large shapes take more room",
     .check = check_puzzles_a_page, INTO(puzzles.per_page), .is_common = true},
    {"puzzles.least_cell", GP_KEY_LENGTH, "8.5mm",
     "Killers and large shapes go fewer to a page rather than have smaller cells", .most = GP_INCH,
     INTO(puzzles.least_cell)},
    {"puzzles.symmetry", GP_KEY_CHOICE, .help = "For sections that name none; by default rotate180",
     .choices = gp_symmetry_name, INTO(puzzles.symmetry)},
    {"puzzles.pencil_marks", GP_KEY_BOOLEAN, "no", .help = "Print each empty cell's candidates",
     INTO(puzzles.pencil_marks)},
    {"puzzles.times", GP_KEY_BOOLEAN, "yes", .help = "Print a time to beat, and a line for yours",
     INTO(puzzles.times)},
    {"puzzles.reuse_grids", GP_KEY_BOOLEAN, "no",
     .help = "Once a small shape such as 4x4 has no unused solution, make new puzzles on used ones",
     INTO(puzzles.reuse_grids)},
    {"puzzles.words", GP_KEY_TEXT, .help = "Wordoku: words to hide, taken in turn",
     INTO(puzzles.words)},
    {"puzzles.pictures", GP_KEY_TEXT,
     .help =
         "Pictures in place of digits: animals, fruit, or a list of built-in pictures and files",
     INTO(puzzles.pictures)},
    {"puzzles.falling_clues", GP_KEY_BOOLEAN, "no",
     .help = "Each section goes from the most clues to the fewest", INTO(puzzles.falling_clues)},
    {"worksheet.head", GP_KEY_BOOLEAN, "no",
     .help = "Lines for a name and a date, and an instruction, on each page of puzzles",
     INTO(worksheet.head)},
    {"worksheet.pupils", GP_KEY_TEXT,
     .help = "How many pupils, or their names: each gets a section's count of puzzles of their own",
     INTO(worksheet.pupils)},
    {"answers.apart", GP_KEY_BOOLEAN, "no", .help = "Put the answers in key.pdf",
     INTO(answers.apart)},
    {"answers.per_page", GP_KEY_INTEGER, "1",
     "1, 2, 4, 6, 9, 12, 15, 16 or 20; large shapes take more room", .check = check_answers_a_page,
     INTO(answers.per_page), .is_common = true},
    {"include.title_page", GP_KEY_BOOLEAN, "yes", .help = "The title page",
     INTO(include.title_page)},
    {"include.copyright", GP_KEY_BOOLEAN, "yes", .help = "The copyright page",
     INTO(include.copyright), .is_prose = true},
    {"include.contents", GP_KEY_BOOLEAN, "yes", .help = "The table of contents",
     INTO(include.contents)},
    {"include.how_to_play", GP_KEY_BOOLEAN, "yes", .help = "The rules and the grades",
     INTO(include.how_to_play)},
    {"include.guide", GP_KEY_BOOLEAN, "yes", .help = "The techniques that these puzzles need",
     INTO(include.guide)},
    {"include.openers", GP_KEY_BOOLEAN, "yes", .help = "A right-hand page to open each section",
     INTO(include.openers)},
    {"include.hints", GP_KEY_BOOLEAN, "yes", .help = "The key step of each hard puzzle",
     INTO(include.hints)},
    {"include.cover", GP_KEY_BOOLEAN, "yes", .help = "cover.pdf", INTO(include.cover)},
    {"include.cover_page", GP_KEY_BOOLEAN, "no",
     .help = "The front cover as the first page of interior.pdf, in place of cover.pdf",
     INTO(include.cover_page)},
    {"include.owner", GP_KEY_BOOLEAN, "no", .help = "A page that says whom the book belongs to",
     INTO(include.owner)},
    {"include.certificate", GP_KEY_BOOLEAN, "no", .help = "A certificate after the last puzzle",
     INTO(include.certificate)},
    {"hints.from", GP_KEY_CHOICE, "hard", "The lowest grade that gets hints",
     .choices = gp_grade_name, INTO(hints.from)},
    {"course.positions", GP_KEY_INTEGER, "4",
     "The most positions in which to spot the technique that a section teaches", .most = 12,
     INTO(course.positions)},
    {"notes.most_pages", GP_KEY_INTEGER, "16",
     "The most pages of notes that may be added to reach the printer's fewest pages", .most = 1000,
     INTO(notes.most_pages)},
    {"insert.front", GP_KEY_PATH, .help = "A PDF whose pages follow the copyright page",
     INTO(insert.paths[GP_INSERT_FRONT])},
    {"insert.back", GP_KEY_PATH, .help = "A PDF whose pages follow the answers",
     INTO(insert.paths[GP_INSERT_BACK])},
    {"insert.shrink", GP_KEY_BOOLEAN, "no",
     .help = "Fit inserted pages inside the margins even if they have the book's own size",
     INTO(insert.shrink)},
    {"pieces.width", GP_KEY_LENGTH, "100mm", "Of each puzzle's own file; large shapes get more",
     GP_INCH, .most = MOST_SIDE, INTO(pieces.width)},
    {0},
};

const gp_template_kind gp_book_template = {
    "book",
    {job_keys, gp_wording_keys, page_keys, gp_font_keys, gp_theme_keys, contents_keys, gp_grid_keys,
     gp_cover_keys, gp_output_keys, gp_printer_choice_keys, gp_printer_rule_keys, gp_book_text_keys,
     gp_level_keys},
};
