#include "render/book/chapters.h"

#include "render/book/contents.h"
#include "render/book/course.h"
#include "render/book/guide.h"
#include "render/book/hints.h"
#include "render/book/ornaments.h"
#include "render/book/play.h"
#include "render/book/prose.h"

static void add_contents(gp_item *flow, const gp_plan *plan)
{
    for (guint i = 0; i < plan->entries->len; i++)
        gp_add_contents_entry(flow, plan->book,
                              &g_array_index(plan->entries, gp_contents_entry, i));
}

static void add_introduction(gp_item *flow, const gp_plan *plan)
{
    gp_add_passages(flow, plan->book, plan->book->texts.front);
}

static void add_afterword(gp_item *flow, const gp_plan *plan)
{
    gp_add_passages(flow, plan->book, plan->book->texts.back);
}

static void add_hints_preface(gp_item *flow, const gp_plan *plan)
{
    gp_add_prose(flow, plan->book, gp_book_text(plan->book, "hints.text"));
}

static const struct {
    const char *title; /* a phrase */
    void (*add)(gp_item *flow, const gp_plan *plan);
} chapters[GP_CHAPTER_COUNT] = {
    [GP_CHAPTER_CONTENTS] = {"contents.title", add_contents},
    [GP_CHAPTER_INTRODUCTION] = {"introduction.title", add_introduction},
    [GP_CHAPTER_HOW_TO_PLAY] = {"play.title", gp_add_how_to_play},
    [GP_CHAPTER_GUIDE] = {"guide.title", gp_add_guide},
    [GP_CHAPTER_HINTS] = {"hints.title", add_hints_preface},
    [GP_CHAPTER_ANSWERS] = {"answers.title", NULL},
    [GP_CHAPTER_AFTERWORD] = {"afterword.title", add_afterword},
};

static bool book_has(const gp_book *book, gp_chapter chapter)
{
    const gp_book_settings *settings = book->settings;
    const bool has[GP_CHAPTER_COUNT] = {
        [GP_CHAPTER_CONTENTS] = settings->include.contents,
        [GP_CHAPTER_INTRODUCTION] = book->texts.front->len > 0,
        [GP_CHAPTER_HOW_TO_PLAY] = settings->include.how_to_play,
        [GP_CHAPTER_GUIDE] = book->lessons->len > 0,
        [GP_CHAPTER_HINTS] = book->hint_count > 0,
        [GP_CHAPTER_ANSWERS] = true,
        [GP_CHAPTER_AFTERWORD] = book->texts.back->len > 0,
    };
    return has[chapter];
}

static void add_entry(gp_plan *plan, const char *title, const gp_book_section *section)
{
    gp_contents_entry entry = {.title = title, .section = section};
    g_array_append_val(plan->entries, entry);
}

void gp_chapters_list(gp_plan *plan)
{
    const gp_book *book = plan->book;
    g_array_set_size(plan->entries, 0);
    for (int chapter = GP_CHAPTER_CONTENTS + 1; chapter < GP_CHAPTER_COUNT; chapter++) {
        if (chapter == GP_CHAPTER_SECTIONS)
            for (int i = 0; i < book->section_count; i++)
                add_entry(plan, book->sections[i].title, &book->sections[i]);
        else if (book_has(book, chapter))
            add_entry(plan, gp_book_text(book, chapters[chapter].title), NULL);
    }
}

void gp_chapter_begin(gp_plan *plan, int page)
{
    gp_contents_entry *entry = &g_array_index(plan->entries, gp_contents_entry, 0);
    while (entry->page > 0)
        entry++;
    entry->page = page;
}

/* A column that begins with a chapter's heading. */
static gp_item *begin_flow(const gp_plan *plan, const char *title)
{
    const gp_book *book = plan->book;
    gp_item *flow = gp_column_new(book->fonts, 0);
    gp_item *heading = gp_add_column(flow, .gap = 0.7 * book->em, .pad.bottom = 0.6 * book->em);
    gp_add_words(heading, book, GP_TYPE_HEADING, title, 0);
    if (gp_theme_has(&book->theme, GP_ART_DIVIDER))
        gp_add_divider(heading, book, MIN(gp_plan_room(plan).width, 30 * book->em), 0);
    else
        gp_add_theme_rule(heading, &book->theme);
    return flow;
}

static gp_item *new_flow(const gp_plan *plan, gp_chapter chapter)
{
    gp_item *flow = begin_flow(plan, gp_book_text(plan->book, chapters[chapter].title));
    chapters[chapter].add(flow, plan);
    return flow;
}

/* Takes over a flow, and cuts it into pages. */
static void pour(gp_plan *plan, gp_item *flow, const char *title)
{
    for (const char *head = NULL; flow; flow = gp_item_cut(flow, gp_plan_room(plan)), head = title)
        gp_plan_add(plan, (gp_page){.kind = GP_PAGE_TEXT, .head = head, .text = flow});
}

static bool check_pages(const gp_plan *plan, int first, const char *title, gp_error *error)
{
    for (int number = first; number <= gp_plan_length(plan); number++)
        if (gp_plan_page(plan, number)->text->is_cramped)
            return gp_fail(error,
                           "a heading or an entry in '%.80s' is taller than the page: shorten it, "
                           "or lower " GP_SETTING("type.size"),
                           title);
    return true;
}

bool gp_chapter_add(gp_plan *plan, gp_chapter chapter, gp_error *error)
{
    if (!book_has(plan->book, chapter))
        return true;
    const char *title = gp_book_text(plan->book, chapters[chapter].title);
    int first = gp_plan_length(plan) + 1;
    if (chapter != GP_CHAPTER_CONTENTS)
        gp_chapter_begin(plan, first);
    pour(plan, new_flow(plan, chapter), title);
    if (chapter == GP_CHAPTER_HINTS)
        gp_hints_pour(plan, title);
    return check_pages(plan, first, title, error);
}

bool gp_chapter_add_course(gp_plan *plan, const gp_book_section *section, gp_error *error)
{
    if (!section->lessons)
        return true;
    g_autoptr(gp_item) flow = begin_flow(plan, section->title);
    if (!gp_add_course(flow, plan, section, error))
        return false;
    int first = gp_plan_length(plan) + 1;
    pour(plan, g_steal_pointer(&flow), section->title);
    return check_pages(plan, first, section->title, error);
}

void gp_contents_number(gp_plan *plan, int first)
{
    if (!book_has(plan->book, GP_CHAPTER_CONTENTS))
        return;
    gp_item *flow = new_flow(plan, GP_CHAPTER_CONTENTS);
    for (gp_page *page = gp_plan_page(plan, first); flow; page++) {
        gp_item_free(page->text);
        page->text = flow;
        flow = gp_item_cut(flow, gp_plan_room(plan));
    }
}
