#include "render/book/text_keys.h"

#include "base/memory.h"

GP_NAMES(markup_name, [GP_TEXTS_PLAIN] = "plain", [GP_TEXTS_MARKDOWN] = "markdown")

#define INTO(member) GP_INTO(gp_book_text_settings, member)

const gp_key gp_book_text_keys[] = {
    {"book.markup", GP_KEY_CHOICE, "plain",
     "With markdown, your texts have **bold**, *italic*, real lists and typographic quotes",
     .choices = markup_name, INTO(markup)},
    {"book.front_file", GP_KEY_PATH, NULL, "A Markdown file, in place of front_text",
     INTO(front_file)},
    {"book.back_file", GP_KEY_PATH, NULL, "A Markdown file, in place of back_text",
     INTO(back_file)},
    {"cover.text_file", GP_KEY_PATH, NULL, "A Markdown file, in place of cover.text",
     INTO(cover_file)},
    {"puzzles.quotes", GP_KEY_TEXT, NULL,
     "Quotes or captions, one a line, which are dealt under the puzzles in turn", INTO(quotes),
     .is_prose = true},
    {"puzzles.quotes_file", GP_KEY_PATH, NULL,
     "A file of them, in place of that; each line is Markdown", INTO(quotes_file)},
    {"section *.insert", GP_KEY_PATH, NULL,
     "Your own pages before the section: a PDF, or a Markdown file",
     GP_INTO(gp_section_pages, insert)},
    {0},
};
