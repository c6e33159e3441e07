#include "render/book/reading.h"

#include "base/memory.h"
#include "press/foreign.h"
#include "render/book/lessons.h"
#include "render/book/sections.h"
#include "render/cover/isbn.h"
#include "render/cover/settings.h"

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
    double least = book->settings->type.least_size;
    book->em = MAX(least, book->settings->type.size);
    for (int role = 0; role < GP_TYPE_COUNT; role++) {
        book->type[role] = type_steps[role];
        book->type[role].size = MAX(least, book->em + type_steps[role].size);
    }
    book->grid = gp_grid_style_read(book->template);
    book->rule = (gp_pen){.width = MAX(finest_rule, book->grid.least_line)};
    book->faint_rule = (gp_pen){.width = book->rule.width, .colour = gp_tint(faint_ink)};
    book->tint = gp_tint(book->settings->page.tint);
}

static bool read_texts(gp_book *book, gp_error *error)
{
    const __typeof__(book->settings->book) *given = &book->settings->book;
    const char *const *printed[] = {
        &given->title,     &given->short_title,
        &given->subtitle,  &given->author,
        &given->publisher, &given->dedication,
        &given->copyright, &given->front_text,
        &given->back_text, &GP_SETTINGS(book->template, gp_cover_settings)->text};
    book->title = given->title;
    book->short_title = *given->short_title ? given->short_title : given->title;
    book->subtitle = given->subtitle;
    book->author = given->author;
    book->publisher = given->publisher;
    book->isbn = gp_isbn_label(given->isbn);
    for (int i = 0; i < GP_LENGTH(printed); i++)
        if (!gp_text_check(book->fonts, *printed[i], error))
            return gp_blame(book->template, printed[i], error);
    if (book->title[strspn(book->title, " \t\n")])
        return true;
    gp_error_set(error, GP_ERROR_USAGE, "a book needs a title");
    return gp_blame(book->template, &given->title, error);
}

/* All codes get the room of the longest address. */
static bool size_qr_codes(gp_book *book, gp_error *error)
{
    static const double module = 0.4 * GP_MM;
    if (!*book->settings->book.url)
        return true;
    g_autofree char *longest =
        gp_placeholders_fill(book->settings->book.url,
                             (const char *const[]){"number", "10000", "id", "wwwwwwwwwwwww", NULL});
    book->qr_side = gp_qr_modules(longest, error) * module;
    return book->qr_side > 0 || gp_blame(book->template, &book->settings->book.url, error);
}

static bool count_inserts(gp_book *book, gp_error *error)
{
    for (int i = 0; i < GP_INSERT_COUNT; i++) {
        const char *const *path = &book->settings->insert.paths[i];
        gp_book_insert *insert = &book->inserts[i];
        *insert = (gp_book_insert){gp_setting_of(book->template, path)->name, *path, 0};
        if (!*insert->path)
            continue;
        g_autoptr(gp_document) document = gp_foreign_load(insert->path, error);
        if (!document)
            return gp_blame(book->template, path, error);
        insert->pages = qpdf_get_num_pages(document->qpdf);
    }
    return true;
}

static bool read_look(gp_book *book, gp_error *error)
{
    read_style(book);
    book->wording = gp_wording_load(book->template, error);
    book->fonts = book->wording ? gp_fonts_load(book->template, error) : NULL;
    return book->fonts;
}

static bool read_printer(gp_book *book, gp_error *error)
{
    return gp_printer_read(&book->printer, book->template, error);
}

gp_book *gp_book_new(const gp_template *template, gp_error *error)
{
    static bool (*const steps[])(gp_book *, gp_error *) = {
        read_look, read_printer, read_texts, size_qr_codes, count_inserts, gp_sections_read};
    g_autoptr(gp_book) book = g_new0(gp_book, 1);
    book->template = template;
    book->settings = GP_SETTINGS(template, gp_book_settings);
    book->lessons = gp_lessons_new();
    book->trim = (gp_size){book->settings->page.width, book->settings->page.height};
    for (int i = 0; i < GP_LENGTH(steps); i++)
        if (!steps[i](book, error))
            return NULL;
    return g_steal_pointer(&book);
}

void gp_book_free(gp_book *book)
{
    if (!book)
        return;
    for (int i = 0; i < book->section_count; i++)
        g_free(book->sections[i].title);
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
    if (book->settings->include.guide)
        gp_lessons_find(book);
    if (book->settings->include.hints)
        gp_hints_find(book, threads);
    return true;
}
