#include "render/book/texts.h"

#include "base/memory.h"
#include "base/mention.h"
#include "files/encoding.h"
#include "render/book/text_keys.h"
#include "render/cover/settings.h"
#include "words/emphasis.h"
#include "words/passages.h"

#include <string.h>

enum { MOST_FILE_BYTES = 1 << 20, MOST_QUOTE_BYTES = 400 };

static bool is_markdown(const gp_book *book)
{
    return GP_SETTINGS(book->template, gp_book_text_settings)->markup == GP_TEXTS_MARKDOWN;
}

static bool is_pdf(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ".pdf") == 0;
}

const char *const *gp_section_pdf(const gp_book *book, int section)
{
    const char *const *path = &GP_SECTION(book->template, gp_section_pages, section)->insert;
    return is_pdf(*path) ? path : NULL;
}

/* A text as it was given: in the job, or in a file. Either field may be NULL. */
typedef struct given_text {
    const char *const *field; /* to blame */
    char *text;
    bool is_markdown;
} given_text;

static bool load(const gp_book *book, const char *const *own, const char *const *file,
                 given_text *given, gp_error *error)
{
    bool has_own = own && **own;
    if (!file || !**file) {
        *given = (given_text){own, g_strdup(has_own ? *own : ""), is_markdown(book)};
        return true;
    }
    *given = (given_text){file, .is_markdown = true};
    if (has_own)
        gp_error_set(error, GP_ERROR_USAGE, GP_SETTING("%s") " is set too: keep one of the two",
                     gp_setting_of(book->template, own)->name);
    else
        given->text = gp_text_load(*file, MOST_FILE_BYTES, error);
    if (given->text && !given->text[strspn(given->text, " \t\r\n")]) {
        gp_error_set(error, GP_ERROR_FAILED, "%s is empty: check that it is the right file", *file);
        g_clear_pointer(&given->text, g_free);
    }
    return given->text || gp_blame(book->template, file, error);
}

static GArray *passages_of(const gp_book *book, const char *text, bool as_markdown, gp_error *error)
{
    g_autoptr(GArray) passages =
        as_markdown ? gp_passages_of_markdown(text, gp_wording_language(book->wording), error)
                    : gp_passages_of_plain(text);
    g_autofree char *joined = passages ? gp_passages_join(passages) : NULL;
    return joined && gp_text_check(book->fonts, joined, error) ? g_steal_pointer(&passages) : NULL;
}

static bool read_text(const gp_book *book, const char *const *own, const char *const *file,
                      GArray **passages, gp_error *error)
{
    given_text given;
    if (!load(book, own, file, &given, error))
        return false;
    *passages = passages_of(book, given.text, given.is_markdown, error);
    g_free(given.text);
    return *passages || gp_blame(book->template, given.field, error);
}

static bool add_quote(gp_book *book, const char *line, bool as_markdown, gp_error *error)
{
    if (strlen(line) > MOST_QUOTE_BYTES)
        return gp_fail(error, "a quote has %d bytes at most", MOST_QUOTE_BYTES);
    g_autoptr(GArray) passages = passages_of(book, line, as_markdown, error);
    if (passages)
        g_ptr_array_add(book->texts.quotes, gp_passages_join(passages));
    return passages;
}

static bool read_quotes(gp_book *book, const gp_book_text_settings *settings, gp_error *error)
{
    book->texts.quotes = g_ptr_array_new_with_free_func(g_free);
    given_text given;
    if (!load(book, &settings->quotes, &settings->quotes_file, &given, error))
        return false;
    g_auto(GStrv) lines = g_strsplit(given.text, "\n", -1);
    g_free(given.text);
    for (int i = 0; lines[i] && (int)book->texts.quotes->len < book->puzzle_count; i++) {
        if (!*g_strstrip(lines[i]) || add_quote(book, lines[i], given.is_markdown, error))
            continue;
        gp_error_prefix(error, "line %d", i + 1);
        return gp_blame(book->template, given.field, error);
    }
    return true;
}

bool gp_book_texts_read(gp_book *book, gp_error *error)
{
    const gp_book_text_settings *settings = GP_SETTINGS(book->template, gp_book_text_settings);
    const gp_book_settings *own = book->settings;
    const char *const *cover = &GP_SETTINGS(book->template, gp_cover_settings)->text;
    gp_book_texts *texts = &book->texts;
    if (!read_text(book, &own->book.front_text, &settings->front_file, &texts->front, error) ||
        !read_text(book, &own->book.back_text, &settings->back_file, &texts->back, error) ||
        !read_text(book, cover, &settings->cover_file, &texts->cover, error))
        return false;
    if (texts->cover->len == 0) {
        g_array_unref(texts->cover);
        texts->cover = gp_passages_of_plain(gp_book_text(book, "cover.text"));
    }
    for (int i = 0; i < book->section_count; i++) {
        const char *const *insert = &GP_SECTION(book->template, gp_section_pages, i)->insert;
        if (!read_text(book, &book->sections[i].settings->text, NULL, &texts->opening[i], error) ||
            !read_text(book, NULL, is_pdf(*insert) ? NULL : insert, &texts->before[i], error))
            return false;
    }
    return read_quotes(book, settings, error);
}

void gp_book_texts_clear(gp_book_texts *texts)
{
    g_clear_pointer(&texts->front, g_array_unref);
    g_clear_pointer(&texts->back, g_array_unref);
    g_clear_pointer(&texts->cover, g_array_unref);
    g_clear_pointer(&texts->quotes, g_ptr_array_unref);
    for (int i = 0; i < GP_BOOK_MAX_SECTIONS; i++) {
        g_clear_pointer(&texts->opening[i], g_array_unref);
        g_clear_pointer(&texts->before[i], g_array_unref);
    }
}

char *gp_book_inline(const gp_book *book, const char *line)
{
    g_autoptr(GArray) passages =
        is_markdown(book)
            ? gp_passages_of_markdown(line, gp_wording_language(book->wording), &(gp_error){0})
            : NULL;
    return passages ? gp_passages_join(passages) : g_strdup(line);
}

/* Large print has no italics. */
static gp_text_style quote_style(const gp_book *book)
{
    const double large_print = 16;
    gp_text_style style = book->type[GP_TYPE_SMALL];
    style.align = GP_ALIGN_CENTRE;
    style.italic = book->settings->type.least_size < large_print;
    return style;
}

double gp_quote_height(const gp_book *book, const gp_book_section *section, gp_size body)
{
    /* The grids' side is not settled yet. This is about the least that they get. */
    double share = section->per_page == 1 ? 0.75 : section->per_page == 2 ? 0.5 : 0.36;
    double width = share * MIN(body.width, body.height / 1.3), height = 0;
    gp_text_style style = quote_style(book);
    const GPtrArray *quotes = book->texts.quotes;
    for (int i = 0; i < MIN(section->count, (int)quotes->len); i++) {
        const char *quote = quotes->pdata[(section->first + i) % quotes->len];
        height = MAX(height, gp_text_measure(book->fonts, &style, quote, width).height);
    }
    return height > 0 ? height + 0.7 * book->em : 0;
}

void gp_add_quote(gp_item *column, const gp_book *book, int puzzle, gp_size body)
{
    const GPtrArray *quotes = book->texts.quotes;
    if (quotes->len == 0)
        return;
    gp_text_style style = quote_style(book);
    gp_item *room =
        gp_add_overlay(column, .height = gp_quote_height(book, book->puzzles[puzzle].section, body),
                       .pad.top = 0.7 * book->em);
    gp_add_text(room, &style, quotes->pdata[puzzle % quotes->len], .may_cut = true, .down = 0.3,
                .least_size = MIN(style.size, book->type[GP_TYPE_TINY].size),
                .name = "a quote does not fit under its grid: shorten it, or lower " GP_SETTING(
                    "puzzles.per_page"));
}
