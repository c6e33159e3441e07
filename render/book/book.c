#include "render/book/book.h"

#include "base/memory.h"
#include "draw/draw.h"
#include "press/foreign.h"
#include "render/book/lessons.h"
#include "render/book/sections.h"
#include "render/cover/isbn.h"

#include <string.h>

/* Sizes are steps from that of running text, not multiples of it, so that large print does not get
 * headings an inch high. */
static const gp_text_style type_steps[GP_TYPE_COUNT] = {
    [GP_TYPE_BODY] = {.size = 0, .leading = 1.45},
    [GP_TYPE_STRONG] = {.size = 0, .weight = GP_WEIGHT_BOLD},
    [GP_TYPE_SMALL] = {.size = -1.75, .leading = 1.36},
    [GP_TYPE_SMALL_STRONG] = {.size = -1.75, .weight = GP_WEIGHT_SEMIBOLD, .leading = 1.36},
    [GP_TYPE_TINY] = {.size = -2.75},
    [GP_TYPE_SUBHEADING] = {.size = 2.5, .weight = GP_WEIGHT_BOLD, .leading = 1.2},
    [GP_TYPE_HEADING] = {.size = 17, .weight = 800, .face = GP_FACE_HEADING, .leading = 1.12},
    [GP_TYPE_NUMBER] = {.size = 15, .weight = 800, .face = GP_FACE_HEADING, .leading = 1},
    [GP_TYPE_DISPLAY] = {.size = 40, .weight = 800, .face = GP_FACE_HEADING, .leading = 1.06},
};

static void read_style(gp_book *book)
{
    static const double finest_rule = 0.5;
    static const double faint_ink = 0.35;
    const gp_template *template = book->template;
    double least = gp_template_number(template, "type.least_size");
    book->em = MAX(least, gp_template_number(template, "type.size"));
    for (int role = 0; role < GP_TYPE_COUNT; role++) {
        book->type[role] = type_steps[role];
        book->type[role].size = MAX(least, book->em + type_steps[role].size);
    }
    book->grid = gp_grid_style_read(template);
    book->rule = (gp_pen){.width = MAX(finest_rule, book->grid.least_line)};
    book->faint_rule = (gp_pen){.width = book->rule.width, .colour = gp_tint(faint_ink)};
    book->tint = gp_tint(gp_template_number(template, "page.tint"));
}

static bool read_texts(gp_book *book, gp_error *error)
{
    static const char *const printed[] = {"book.title",     "book.short_title", "book.subtitle",
                                          "book.author",    "book.publisher",   "book.dedication",
                                          "book.copyright", "book.front_text",  "book.back_text",
                                          "cover.text"};
    const gp_template *template = book->template;
    book->title = gp_template_text(template, "book.title");
    book->short_title = gp_template_has(template, "book.short_title")
                            ? gp_template_text(template, "book.short_title")
                            : book->title;
    book->subtitle = gp_template_text(template, "book.subtitle");
    book->author = gp_template_text(template, "book.author");
    book->publisher = gp_template_text(template, "book.publisher");
    book->isbn = gp_isbn_label(gp_template_text(template, "book.isbn"));
    for (int i = 0; i < GP_LENGTH(printed); i++)
        if (!gp_text_check(book->fonts, gp_template_text(template, printed[i]), error))
            return gp_template_blame(template, printed[i], error);
    if (book->title[strspn(book->title, " \t\n")])
        return true;
    gp_error_set(error, GP_ERROR_USAGE, "a book needs a title");
    return gp_template_blame(template, "book.title", error);
}

/* All codes get the room of the longest address. */
static bool size_qr_codes(gp_book *book, gp_error *error)
{
    static const double module = 0.4 * GP_MM;
    if (!gp_template_has(book->template, "book.url"))
        return true;
    g_autofree char *longest =
        gp_placeholders_fill(gp_template_text(book->template, "book.url"),
                             (const char *const[]){"number", "10000", "id", "wwwwwwwwwwwww", NULL});
    book->qr_side = gp_qr_modules(longest, error) * module;
    return book->qr_side > 0 || gp_template_blame(book->template, "book.url", error);
}

static bool count_inserts(gp_book *book, gp_error *error)
{
    static const char *const keys[GP_INSERT_COUNT] = {"insert.front", "insert.back"};
    for (int i = 0; i < GP_INSERT_COUNT; i++) {
        gp_book_insert *insert = &book->inserts[i];
        *insert = (gp_book_insert){keys[i], gp_template_text(book->template, keys[i]), 0};
        if (!*insert->path)
            continue;
        g_autoptr(gp_document) document = gp_foreign_load(insert->path, error);
        if (!document)
            return gp_template_blame(book->template, insert->key, error);
        insert->pages = qpdf_get_num_pages(document->qpdf);
    }
    return true;
}

gp_book *gp_book_new(const gp_template *template, gp_error *error)
{
    g_autoptr(gp_book) book = g_new0(gp_book, 1);
    book->template = template;
    book->lessons = gp_lessons_new();
    book->trim = (gp_size){gp_template_number(template, "page.width"),
                           gp_template_number(template, "page.height")};
    read_style(book);
    book->wording = gp_wording_load(template, error);
    book->fonts = book->wording ? gp_fonts_load(template, error) : NULL;
    bool read = book->fonts && gp_printer_read(&book->printer, template, error) &&
                read_texts(book, error) && size_qr_codes(book, error) &&
                count_inserts(book, error) && gp_sections_read(book, error);
    return read ? g_steal_pointer(&book) : NULL;
}

void gp_book_free(gp_book *book)
{
    if (!book)
        return;
    for (int i = 0; i < book->section_count; i++)
        gp_section_clear(&book->sections[i]);
    for (int i = 0; i < book->puzzle_count; i++)
        g_free(book->puzzles[i].hint);
    g_free(book->isbn);
    g_free(book->sections);
    g_free(book->puzzles);
    g_array_unref(book->lessons);
    g_clear_pointer(&book->fonts, gp_fonts_free);
    g_clear_pointer(&book->wording, gp_wording_free);
    g_free(book);
}

bool gp_book_fill(gp_book *book, const gp_record *const *records, int count, int threads,
                  gp_error *error)
{
    if (count != book->puzzle_count)
        return gp_fail(error, "the sections' counts add up to %d, but the book has %d puzzles",
                       book->puzzle_count, count);
    for (int i = 0; i < count; i++) {
        gp_book_puzzle *puzzle = &book->puzzles[i];
        puzzle->record = records[i];
        puzzle->shape = records[i]->puzzle.shape;
        bool checked = i > puzzle->section->first && puzzle[-1].shape == puzzle->shape;
        if (!checked && !gp_section_suits(book, puzzle->section, puzzle->shape, error))
            return false;
    }
    if (gp_book_includes(book, "guide"))
        gp_lessons_find(book);
    if (gp_book_includes(book, "hints"))
        gp_hints_find(book, threads);
    return true;
}

bool gp_book_includes(const gp_book *book, const char *part)
{
    g_autofree char *key = g_strconcat("include.", part, NULL);
    return gp_template_boolean(book->template, key);
}

const char *gp_book_text(const gp_book *book, const char *name)
{
    g_autofree char *phrase = g_strconcat("book.", name, NULL);
    return gp_wording_text(book->wording, phrase);
}

char *gp_book_count(const gp_book *book, const char *name, int number)
{
    return gp_placeholders_fill(
        gp_book_text(book, name),
        (const char *const[]){"number", gp_number_text(number, 0).text, NULL});
}

char *gp_book_puzzle_range(const gp_book *book, int first, int count)
{
    if (count == 1)
        return gp_book_count(book, "puzzle.one", first + 1);
    return gp_wording_fill(book->wording, "book.puzzle.range", "first",
                           gp_number_text(first + 1, 0).text, "last",
                           gp_number_text(first + count, 0).text, NULL);
}

gp_range gp_book_grades(const gp_book *book, int first, int count)
{
    gp_range grades = {GP_GRADE_BEYOND, GP_GRADE_BEGINNER};
    for (int i = first; i < first + count; i++) {
        int grade = book->puzzles[i].record->difficulty.grade;
        grades = (gp_range){MIN(grades.least, grade), MAX(grades.most, grade)};
    }
    return grades;
}

int gp_book_time_to_beat(const gp_book *book, int puzzle)
{
    int hundredths = book->puzzles[puzzle].record->difficulty.minutes;
    if (hundredths == GP_UNMEASURED || !gp_template_boolean(book->template, "puzzles.times"))
        return 0;
    return MAX(1, (hundredths + 50) / 100);
}

void gp_book_look_up(const gp_book *book, int puzzle, gp_book_look *look)
{
    const gp_record *record = book->puzzles[puzzle].record;
    const gp_book_section *section = book->puzzles[puzzle].section;
    int words = (int)g_strv_length(section->words);
    *look = (gp_book_look){
        .view = {.puzzle = &record->puzzle, .symbols = &look->symbols, .marks = look->marks},
        .has_word = words > 0};
    gp_error checked_when_filled;
    if (words > 0)
        gp_symbols_hide_word(&look->symbols, look->marks,
                             section->words[(puzzle - section->first) % words], &record->puzzle,
                             record->solution, &checked_when_filled);
    else
        gp_symbols_read(&look->symbols, section->symbols, record->puzzle.shape,
                        &checked_when_filled);
}

char *gp_book_rules(const gp_book *book, int puzzle)
{
    gp_book_look look;
    gp_book_look_up(book, puzzle, &look);
    return gp_rules_line(book->wording, book->puzzles[puzzle].shape, &look.symbols);
}
