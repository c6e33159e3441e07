/* A book before it has pages: its look, its sections and its puzzles. */
#pragma once

#include "draw/draw.h"
#include "draw/grid.h"
#include "draw/text.h"
#include "press/preflight/printer.h"
#include "rate/scale.h"
#include "render/book/keys.h"
#include "render/theme/theme.h"

typedef enum {
    GP_TYPE_BODY,
    GP_TYPE_STRONG,
    GP_TYPE_SMALL,
    GP_TYPE_SMALL_STRONG,
    GP_TYPE_TINY,
    GP_TYPE_LABEL,
    GP_TYPE_SUBHEADING,
    GP_TYPE_HEADING,
    GP_TYPE_NUMBER,
    GP_TYPE_DISPLAY,
    GP_TYPE_COUNT,
} gp_type_role;

typedef struct gp_book_section {
    const gp_section_settings *settings;
    char *title;
    int first, count; /* among the book's puzzles */
    gp_target target;
    const gp_scale_level *level; /* that it asks for, or NULL */
    int per_page;
    bool pencil_marks;
    const char *symbols;
    char **words;
    GPtrArray *pictures; /* of gp_picture, in place of the symbols; or NULL */
    int share;           /* of the count, for each pupil */
    GArray *lessons; /* of gp_lesson, if it teaches a technique and the book is filled; or NULL */
} gp_book_section;

/* Puzzle `i` is printed as number `i + 1`. */
typedef struct gp_book_puzzle {
    const gp_book_section *section;
    const gp_shape *shape;
    const gp_record *record; /* NULL until gp_book_fill() */
    GDate first_printed;     /* valid only for a puzzle that a query found */
    char *hint;              /* NULL for none */
    gp_techniques taught; /* by its teaching path, where a guide, a lesson or a hint needs that */
} gp_book_puzzle;

/* The publisher's own texts. Each array holds gp_text_passage, and may be empty. */
typedef struct gp_book_texts {
    GArray *front, *back, *cover;
    GArray *opening[GP_BOOK_MAX_SECTIONS], *before[GP_BOOK_MAX_SECTIONS]; /* by section */
    GPtrArray *quotes; /* of text, dealt to the puzzles in turn */
} gp_book_texts;

/* After those at the front and the back, one for each section. */
enum { GP_BOOK_INSERTS = GP_INSERT_COUNT + GP_BOOK_MAX_SECTIONS };

/* The pages that a user's PDF adds. */
typedef struct gp_book_insert {
    const char *key, *path;
    int pages;
} gp_book_insert;

typedef struct gp_book {
    const gp_template *template;
    const gp_book_settings *settings;
    const char *title, *short_title, *subtitle, *author, *publisher;
    char *isbn;       /* as it is printed, such as "ISBN 978-1-23"; empty for none */
    char *credits;    /* its faces and pictures, with their licences */
    char *uncredited; /* a face or a picture whose licence those lack, or NULL */
    gp_wording *wording;
    gp_fonts *fonts;
    gp_printer printer;
    gp_size trim;

    gp_theme theme;
    gp_grid_style grid;
    gp_text_style type[GP_TYPE_COUNT];
    double em; /* the size of running text, in which all spacing is reckoned */
    gp_pen faint_rule;
    double qr_side; /* 0 without QR codes */
    bool proof;
    int threads; /* for work on its puzzles, once it is filled */

    gp_book_section *sections;
    int section_count;
    gp_book_puzzle *puzzles;
    int puzzle_count;
    unsigned grades; /* bit `1 << band` for each that its puzzles have */
    int hint_count;
    GArray *lessons; /* of gp_lesson: those of the guide */
    gp_book_insert inserts[GP_BOOK_INSERTS];
    gp_book_texts texts;
    gp_scale scale;
} gp_book;

/* The phrase "book.NAME". */
const char *gp_book_text(const gp_book *book, const char *name);

/* The phrase "book.NAME" with {number} filled in. Free with g_free(). */
char *gp_book_count(const gp_book *book, const char *name, int number);

/* "Puzzles 3–9", or "Puzzle 3", for puzzles counted from 0. Free with g_free(). */
char *gp_book_puzzle_range(const gp_book *book, int first, int count);

/* The least and the most gp_grade among some puzzles. */
gp_range gp_book_grades(const gp_book *book, int first, int count);

/* A band is a difficulty as the book prints it: a gp_grade, or GP_GRADE_COUNT plus the index of a
 * level of the book's own scale. */
int gp_book_band(const gp_book *book, int puzzle);
const char *gp_book_band_name(const gp_book *book, int band);

/* The bands of the easiest and the hardest among some puzzles, as `least` and `most`. */
gp_range gp_book_bands(const gp_book *book, int first, int count);

/* A level's marks, or a grade's place among those that the book has. A book of one grade has no
 * levels to show. */
gp_level gp_book_level(const gp_book *book, int band);

/* Such as "Coffee Break · Volume 3"; empty for a book that stands alone. Free with g_free(). */
char *gp_book_series_line(const gp_book *book);

/* A puzzle's minutes as a whole number to beat; 0 if it has none or times are turned off. */
int gp_book_time_to_beat(const gp_book *book, int puzzle);

/* How a puzzle is printed. `view` points into the rest, so the whole must not be copied. */
typedef struct gp_book_look {
    gp_grid_view view;
    gp_symbols symbols;
    uint8_t marks[GP_MAX_CELLS];
    bool has_word;
} gp_book_look;

void gp_book_look_up(const gp_book *book, int puzzle, gp_book_look *look);

/* A puzzle's rules, which name its symbols. Free with g_free(). */
char *gp_book_rules(const gp_book *book, int puzzle);

/* Or pictures. */
bool gp_section_has_figures(const gp_book_section *section);

/* What stands for the section's digits on a shape that it suits, short of any hidden word. */
gp_symbols gp_section_symbols(const gp_book_section *section, const gp_shape *shape);

static inline bool gp_is_right_hand(const gp_book *book, int page)
{
    return page % 2 || book->settings->page.single_sided;
}
