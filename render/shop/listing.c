#include "render/shop/listing.h"
#include "render/book/texts.h"
#include "words/emphasis.h"

#include "press/prepress/place.h"
#include "render/book/pages.h"
#include "render/book/prose.h"
#include "render/cover/cover.h"
#include "render/cover/panels.h"

static bool is_drawn(const gp_plan *plan, int number)
{
    return number >= 1 && number <= gp_plan_length(plan) &&
           gp_plan_page(plan, number)->kind != GP_PAGE_INSERTED;
}

/* Adds the spread that holds a page, or else the one before it. */
static int add_spread(const gp_plan *plan, int page, int *pages, int count)
{
    int left = page - page % 2;
    left = is_drawn(plan, left + 1) ? left : left - 2;
    for (int i = 0; i < count; i++)
        if (pages[i] == left)
            return count;
    if (!is_drawn(plan, left) || !is_drawn(plan, left + 1))
        return count;
    pages[count] = left;
    return count + 1;
}

/* The first left-hand page of text that faces another, or else what comes just before `page`. */
static int lesson_before(const gp_plan *plan, int page)
{
    for (int left = 2; left + 1 < page; left += 2)
        if (gp_plan_page(plan, left)->kind == GP_PAGE_TEXT &&
            gp_plan_page(plan, left + 1)->kind == GP_PAGE_TEXT)
            return left;
    return page - 2;
}

int gp_listing_spreads(const gp_plan *plan, int pages[GP_MOST_SPREADS])
{
    const gp_book *book = plan->book;
    int first = plan->whereabouts[0].puzzle;
    int last = plan->whereabouts[book->sections[book->section_count - 1].first].puzzle;
    int count = add_spread(plan, first, pages, 0);
    count = add_spread(plan, last, pages, count);
    count = add_spread(plan, lesson_before(plan, first), pages, count);
    return add_spread(plan, plan->whereabouts[0].answer, pages, count);
}

/* Everything up to the first puzzles, within reason, and the start of the next sections. */
static GArray *sample_pages(const gp_plan *plan)
{
    enum { MOST_OPENING_PAGES = 6, MOST_SECTIONS = 3 };
    const gp_book *book = plan->book;
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = 1; number <= gp_plan_length(plan); number++) {
        const gp_page *page = gp_plan_page(plan, number);
        bool opens = number < plan->whereabouts[0].puzzle && pages->len < MOST_OPENING_PAGES &&
                     (page->kind == GP_PAGE_TITLE || page->kind == GP_PAGE_TEXT);
        bool starts = page->kind == GP_PAGE_OPENER && page->first == 0;
        for (int i = 0; i < MIN(book->section_count, MOST_SECTIONS); i++)
            starts |= number == plan->whereabouts[book->sections[i].first].puzzle;
        if (opens || starts || number == plan->whereabouts[0].answer)
            g_array_append_val(pages, number);
    }
    return pages;
}

/* The front cover, and empty pages after it. */
static gp_document *start_sample(const gp_cover *cover, guint pages, gp_error *error)
{
    enum { DPI = 150 };
    const gp_book *book = cover->book;
    g_autoptr(GBytes) png = gp_cover_view(cover, true, DPI, error);
    g_autoptr(gp_picture) front = png ? gp_picture_new(png, "the cover", error) : NULL;
    gp_output output = {.press = {.title = book->title,
                                  .author = book->author,
                                  .language = gp_wording_language(book->wording),
                                  .inks = GP_INKS_SCREEN}};
    g_autoptr(gp_canvas) canvas =
        front ? gp_canvas_new(&output, book->fonts, book->trim, error) : NULL;
    if (!canvas)
        return NULL;
    gp_picture_draw(canvas, front, (gp_box){0, 0, book->trim.width, book->trim.height},
                    GP_FIT_FILL);
    for (guint i = 0; i < pages; i++)
        gp_canvas_next_page(canvas);
    g_autoptr(GBytes) pdf = gp_canvas_finish(canvas, error);
    return pdf ? gp_document_open(pdf, "the sample", error) : NULL;
}

/* Each page is placed from a file of its own, which leaves behind its links to other pages. */
GBytes *gp_listing_sample(const gp_plan *plan, const gp_cover *cover, gp_error *error)
{
    const gp_book *book = plan->book;
    gp_output output = {.press.inks = book->printer.colour ? GP_INKS_SCREEN : GP_INKS_PRESS};
    gp_bounds whole = {0, 0, book->trim.width, book->trim.height};
    g_autoptr(GArray) pages = sample_pages(plan);
    g_autoptr(gp_document) sample = start_sample(cover, pages->len, error);
    for (int i = 0; sample && i < (int)pages->len; i++) {
        g_autoptr(GBytes) pdf = gp_page_make(plan, g_array_index(pages, int, i), &output, error);
        gp_document *page = pdf ? gp_document_open(pdf, "a page", error) : NULL;
        if (!page)
            return NULL;
        g_ptr_array_add(sample->sources, page);
        if (!gp_place_page(sample, i + 1, page, 0, whole, NULL, error))
            return NULL;
    }
    return sample ? gp_document_save(sample, error) : NULL;
}

static void add_line(GString *text, const char *before, const char *line)
{
    g_autofree char *joined = g_strdelimit(g_strdup(line), "\n", ' ');
    if (*joined)
        g_string_append_printf(text, "%s%s\n", before, joined);
}

GBytes *gp_listing_description(const gp_cover *cover)
{
    const gp_book *book = cover->book;
    GString *text = g_string_new(NULL);
    g_autofree char *series = gp_book_series_line(book);
    const char *const heads[] = {book->title, book->subtitle, series, book->author};
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++)
        add_line(text, "", heads[i]);
    g_autofree char *blurb = gp_cover_description(cover);
    g_string_append_printf(text, "\n%s\n\n", blurb);
    g_string_append_printf(
        text, "• %d %s\n", book->puzzle_count,
        gp_book_text(book, book->puzzle_count == 1 ? "cover.puzzle" : "cover.puzzles"));
    add_line(text, "• ", gp_cover_large_print(cover));
    g_auto(GStrv) bullets = gp_cover_bullets(cover);
    for (char **bullet = bullets; *bullet; bullet++) {
        g_autofree char *marked = gp_book_inline(book, *bullet), *plain = gp_emphasis_strip(marked);
        add_line(text, "• ", plain);
    }
    g_string_append_c(text, '\n');
    for (const gp_book_section *section = book->sections;
         section < book->sections + book->section_count; section++) {
        g_autofree char *line = g_strdup_printf("%s (%d)", section->title, section->count);
        add_line(text, "", line);
    }
    g_autofree char *pages = gp_book_count(book, "cover.pages", cover->pages);
    g_string_append_printf(text, "\n%s\n%s × %s in (%.0f × %.0f mm)\n", pages,
                           gp_number_text(book->trim.width / GP_INCH, 2).text,
                           gp_number_text(book->trim.height / GP_INCH, 2).text,
                           book->trim.width / GP_MM, book->trim.height / GP_MM);
    add_line(text, "", book->publisher);
    add_line(text, "", book->isbn);
    return g_string_free_to_bytes(text);
}
