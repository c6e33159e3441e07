#include "render/book/reading.h"

#include "base/memory.h"
#include "press/foreign.h"
#include "render/book/credits.h"
#include "render/book/lessons.h"
#include "render/book/sections.h"
#include "render/book/study.h"
#include "render/book/style.h"
#include "render/book/texts.h"
#include "render/cover/isbn.h"
#include "words/levels.h"

#include <string.h>

static bool read_texts(gp_book *book, gp_error *error)
{
    const __typeof__(book->settings->book) *given = &book->settings->book;
    const char *const *printed[] = {&given->title,  &given->short_title, &given->subtitle,
                                    &given->author, &given->publisher,   &given->dedication,
                                    &given->series, &given->credits,     &given->copyright};
    book->title = given->title;
    book->short_title = *given->short_title ? given->short_title : given->title;
    book->subtitle = given->subtitle;
    book->author = given->author;
    book->publisher = given->publisher;
    book->isbn = gp_isbn_label(given->isbn);
    for (int i = 0; i < GP_LENGTH(printed); i++)
        if (!gp_text_check(book->fonts, *printed[i], error))
            return gp_blame(book->template, printed[i], error);
    for (char **pupil = book->settings->worksheet.pupils; *pupil; pupil++)
        if (!gp_text_check(book->fonts, *pupil, error))
            return gp_blame(book->template, &book->settings->worksheet.pupils, error);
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
    for (int i = 0; i < GP_INSERT_COUNT + book->section_count; i++) {
        const char *const *path = i < GP_INSERT_COUNT ? &book->settings->insert.paths[i]
                                                      : gp_section_pdf(book, i - GP_INSERT_COUNT);
        if (!path || !**path)
            continue;
        g_autoptr(gp_document) document = gp_foreign_load(*path, error);
        if (!document)
            return gp_blame(book->template, path, error);
        book->inserts[i] = (gp_book_insert){gp_setting_of(book->template, path)->name, *path,
                                            qpdf_get_num_pages(document->qpdf)};
    }
    return true;
}

static bool read_scale(gp_book *book, gp_error *error)
{
    return gp_scale_read(&book->scale, book->template, error);
}

static bool read_wording_and_fonts(gp_book *book, gp_error *error)
{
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
        read_wording_and_fonts, read_printer, gp_book_read_style, read_texts,
        size_qr_codes,          read_scale,   gp_sections_read,   count_inserts,
        gp_book_texts_read};
    g_autoptr(gp_book) book = g_new0(gp_book, 1);
    book->template = template;
    book->settings = GP_SETTINGS(template, gp_book_settings);
    book->lessons = gp_lessons_new();
    book->trim = (gp_size){book->settings->page.width, book->settings->page.height};
    for (int i = 0; i < GP_LENGTH(steps); i++)
        if (!steps[i](book, error))
            return NULL;
    gp_book_find_credits(book);
    return g_steal_pointer(&book);
}

void gp_book_free(gp_book *book)
{
    if (!book)
        return;
    for (int i = 0; i < book->section_count; i++) {
        g_free(book->sections[i].title);
        g_clear_pointer(&book->sections[i].pictures, g_ptr_array_unref);
        g_clear_pointer(&book->sections[i].lessons, g_array_unref);
    }
    for (int i = 0; i < book->puzzle_count; i++)
        g_free(book->puzzles[i].hint);
    gp_book_texts_clear(&book->texts);
    gp_theme_clear(&book->theme);
    g_free(book->credits);
    g_free(book->uncredited);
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
        book->grades |= 1U << gp_book_band(book, i);
        puzzle->shape = records[i]->puzzle.shape;
        bool checked = i > puzzle->section->first && puzzle[-1].shape == puzzle->shape;
        if (!checked && !gp_section_suits(book, puzzle->section, puzzle->shape, error))
            return false;
    }
    book->threads = threads;
    gp_book_study(book);
    gp_lessons_find(book);
    return true;
}
