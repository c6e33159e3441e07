#include "render/book/paginate.h"

#include "render/book/chapters.h"
#include "render/book/prose.h"
#include "render/book/worksheet.h"

enum { PAGES_A_SHEET = 4 };

static void add_notes(gp_plan *plan)
{
    gp_plan_add(plan,
                (gp_page){.kind = GP_PAGE_NOTES, .head = gp_book_text(plan->book, "notes.title")});
}

static bool next_is_left_hand(const gp_plan *plan)
{
    return !gp_is_right_hand(plan->book, gp_plan_length(plan) + 1);
}

static void add_front_page(gp_plan *plan, gp_page_kind kind)
{
    if (next_is_left_hand(plan))
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_BLANK});
    gp_plan_add(plan, (gp_page){.kind = kind});
}

static void add_insert(gp_plan *plan, int insert)
{
    for (int i = 0; i < plan->book->inserts[insert].pages; i++)
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_INSERTED, .first = insert, .count = i});
}

static void add_opener(gp_plan *plan, gp_page opener)
{
    if (!plan->book->settings->include.openers)
        return;
    if (next_is_left_hand(plan))
        add_notes(plan);
    gp_plan_add(plan, opener);
}

/* Puts a puzzle on the last page if that has room for one like it, else on a new one. */
static int add_puzzle(gp_plan *plan, gp_page page, bool may_share)
{
    gp_page *last = may_share ? gp_plan_page(plan, gp_plan_length(plan)) : NULL;
    if (last && last->count < gp_arrangement_count(&page.arrangement) &&
        gp_arrangement_equal(&last->arrangement, &page.arrangement))
        last->count++;
    else
        gp_plan_add(plan, page);
    return gp_plan_length(plan);
}

/* The publisher's own pages, from a PDF or from text. */
static bool add_pages_before(gp_plan *plan, int section, gp_error *error)
{
    const gp_book *book = plan->book;
    add_insert(plan, GP_INSERT_COUNT + section);
    if (book->texts.before[section]->len == 0)
        return true;
    gp_item *flow = gp_column_new(book->fonts, 0);
    gp_add_passages(flow, book, book->texts.before[section]);
    bool fits = true;
    for (gp_item *rest; flow; flow = rest) {
        rest = gp_item_cut(flow, gp_plan_room(plan));
        fits &= !flow->is_cramped;
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_TEXT, .text = flow});
    }
    return fits ||
           gp_fail(error, "a heading in the pages before [section %s] is taller than the page",
                   book->sections[section].settings->name);
}

static bool add_section(gp_plan *plan, int index, gp_error *error)
{
    const gp_book *book = plan->book;
    const gp_book_section *section = &book->sections[index];
    gp_size body = gp_plan_puzzle_room(plan);
    gp_page page = {.kind = GP_PAGE_PUZZLES, .count = 1, .head = section->title};
    if (!add_pages_before(plan, index, error))
        return false;
    add_opener(plan, (gp_page){.kind = GP_PAGE_OPENER, .first = index});
    gp_chapter_begin(plan, gp_plan_length(plan) + !book->settings->include.openers);
    if (!gp_chapter_add_course(plan, section, error))
        return false;
    for (int i = section->first; i < section->first + section->count; i++) {
        const gp_book_puzzle *puzzle = &book->puzzles[i];
        bool like_last = i > section->first && puzzle[-1].shape == puzzle->shape;
        if (!like_last && !gp_arrange_puzzles(book, puzzle, body, &page.arrangement, error))
            return false;
        page.first = i;
        plan->whereabouts[i].puzzle =
            add_puzzle(plan, page, (i - section->first) % section->share > 0);
    }
    return true;
}

/* Answers of one large shape that have a page to themselves, and do not fill it, grow into it. */
static void enlarge_answers(gp_plan *plan, const gp_page *page)
{
    const gp_book *book = plan->book;
    const gp_shape *shape = book->puzzles[page->first].shape;
    for (int i = 0; i < page->count; i++)
        if (book->puzzles[page->first + i].shape != shape || shape->side <= GP_CLASSIC->side)
            return;
    gp_arrangement larger;
    gp_error stays_as_it_is;
    gp_size body = gp_plan_room(plan);
    int most = page->count + (page->count > 2 && page->count % 2);
    if (!gp_arrange_few_answers(book, shape, body, most, &larger, &stays_as_it_is) ||
        gp_arrangement_count(&larger) < page->count)
        return;
    for (int i = 0; i < page->count; i++)
        plan->whereabouts[page->first + i].answer_card =
            gp_arrangement_card(book, &larger, body, i);
}

static bool add_answers(gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    gp_size body = gp_plan_room(plan);
    const char *head = gp_book_text(book, "answers.title");
    gp_arrangement arrangement = {0};
    gp_answer_flow flow = {0};
    add_opener(plan, (gp_page){.kind = GP_PAGE_ANSWERS_OPENER});
    gp_chapter_begin(plan, gp_plan_length(plan) + !book->settings->include.openers);
    for (int i = 0; i < book->puzzle_count; i++) {
        const gp_book_puzzle *puzzle = &book->puzzles[i];
        bool like_last = i > 0 && puzzle[-1].shape == puzzle->shape;
        if (!like_last && !gp_arrange_answers(book, puzzle->shape, body, &arrangement, error))
            return false;
        if (gp_answer_flow_add(&flow, book, &arrangement, body))
            gp_plan_add(plan, (gp_page){.kind = GP_PAGE_ANSWERS, .first = i, .head = head});
        gp_plan_page(plan, gp_plan_length(plan))->count++;
        plan->whereabouts[i].answer = gp_plan_length(plan);
        plan->whereabouts[i].answer_card = flow.card;
    }
    for (int number = plan->whereabouts[0].answer; number <= gp_plan_length(plan); number++)
        enlarge_answers(plan, gp_plan_page(plan, number));
    return true;
}

static int round_up(int count, int multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

/* A book that stays short of the printer's fewest pages is left for preflight to refuse. */
static void pad(gp_plan *plan)
{
    const gp_book *book = plan->book;
    const gp_printer *printer = &book->printer;
    if (book->settings->page.single_sided)
        return;
    int blank = printer->last_page_blank;
    int needed = round_up(gp_plan_length(plan) + blank, printer->page_multiple);
    if (printer->least_pages - needed <= book->settings->notes.most_pages)
        needed = round_up(MAX(needed, printer->least_pages), printer->page_multiple);
    while (book->settings->page.impose && needed % PAGES_A_SHEET != 0)
        needed += printer->page_multiple;
    while (gp_plan_length(plan) < needed - blank)
        add_notes(plan);
    if (blank)
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_BLANK});
}

static void add_front_pages(gp_plan *plan)
{
    const gp_book_settings *settings = plan->book->settings;
    if (settings->include.title_page)
        add_front_page(plan, GP_PAGE_TITLE);
    if (settings->include.copyright)
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_COPYRIGHT});
    if (settings->include.owner)
        add_front_page(plan, GP_PAGE_OWNER);
    if (*settings->book.dedication)
        add_front_page(plan, GP_PAGE_DEDICATION);
    add_insert(plan, GP_INSERT_FRONT);
    if (settings->include.contents && next_is_left_hand(plan))
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_BLANK});
}

/* On a right-hand page with nothing on its back, so that it can be cut out. */
static void add_certificate(gp_plan *plan)
{
    if (next_is_left_hand(plan))
        add_notes(plan);
    gp_plan_add(plan, (gp_page){.kind = GP_PAGE_CERTIFICATE});
    if (next_is_left_hand(plan))
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_BLANK});
}

static bool add_chapter(gp_plan *plan, gp_chapter chapter, gp_error *error)
{
    if (chapter == GP_CHAPTER_ANSWERS)
        return add_answers(plan, error);
    if (chapter != GP_CHAPTER_SECTIONS)
        return gp_chapter_add(plan, chapter, error);
    for (int i = 0; i < plan->book->section_count; i++)
        if (!add_section(plan, i, error))
            return false;
    if (plan->book->settings->include.certificate)
        add_certificate(plan);
    return true;
}

static bool paginate(gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    g_array_set_size(plan->pages, 0);
    gp_chapters_list(plan);
    gp_size body = gp_plan_room(plan);
    double least = 14 * book->em;
    if (body.width < least || body.height < least)
        return gp_fail(error,
                       "the margins leave less than %s across or down, which type of this size "
                       "needs: raise page.width or page.height, or lower the margins or type.size",
                       gp_length_text(least).text);
    add_front_pages(plan);
    int contents = gp_plan_length(plan) + 1;
    for (gp_chapter chapter = 0; chapter < GP_CHAPTER_COUNT; chapter++)
        if (!add_chapter(plan, chapter, error))
            return false;
    gp_contents_number(plan, contents);
    add_insert(plan, GP_INSERT_BACK);
    pad(plan);
    return true;
}

static double inside_margin(const gp_book *book, int pages)
{
    if (gp_is_set(book->template, &book->settings->page.inside))
        return book->settings->page.inside;
    if (book->settings->page.single_sided)
        return book->settings->page.outside;
    return MAX(book->settings->page.outside,
               gp_tiers_at(&book->printer.inside_margin, pages) + book->settings->page.gutter);
}

static void clear_page(void *page)
{
    gp_item_free(((gp_page *)page)->text);
}

gp_plan *gp_plan_new(const gp_book *book, gp_error *error)
{
    g_autoptr(gp_plan) plan = g_new0(gp_plan, 1);
    plan->book = book;
    plan->pages = g_array_new(FALSE, FALSE, sizeof(gp_page));
    plan->entries = g_array_new(FALSE, FALSE, sizeof(gp_contents_entry));
    g_array_set_clear_func(plan->pages, clear_page);
    plan->whereabouts = g_new0(gp_whereabouts, book->puzzle_count);
    /* A wider margin may add pages, which may call for a wider one still. It never narrows again,
     * so this ends. */
    do {
        plan->inside = inside_margin(book, gp_plan_length(plan));
        if (!paginate(plan, error))
            return NULL;
    } while (inside_margin(book, gp_plan_length(plan)) > plan->inside);
    return g_steal_pointer(&plan);
}

void gp_plan_free(gp_plan *plan)
{
    if (!plan)
        return;
    g_array_unref(plan->pages);
    g_array_unref(plan->entries);
    g_free(plan->whereabouts);
    g_free(plan);
}
