/* A book's pages: what is on each, and where. Nothing here draws. */
#pragma once

#include "render/book/arrangement.h"
#include "render/layout/item.h"

typedef enum {
    GP_PAGE_BLANK,
    GP_PAGE_INSERTED, /* `first` is the insert, and `count` its page from 0 */
    GP_PAGE_TITLE,
    GP_PAGE_COPYRIGHT,
    GP_PAGE_DEDICATION,
    GP_PAGE_OWNER,
    GP_PAGE_CERTIFICATE,
    GP_PAGE_OPENER, /* `first` is the section */
    GP_PAGE_ANSWERS_OPENER,
    GP_PAGE_TEXT,
    GP_PAGE_PUZZLES, /* `first` and `count` are puzzles */
    GP_PAGE_ANSWERS, /* likewise */
    GP_PAGE_NOTES,
    GP_PAGE_KIND_COUNT,
    GP_PAGE_FIRST_NUMBERED = GP_PAGE_OPENER,
} gp_page_kind;

typedef struct gp_page {
    gp_page_kind kind;
    int first, count;
    const char *head;           /* the running head; NULL on a page that opens something */
    gp_arrangement arrangement; /* of a page of puzzles */
    gp_item *text;              /* the body of a page of text, already set; the plan owns it */
} gp_page;

/* A page of few words, which a theme dresses most. */
static inline bool gp_is_display_page(const gp_page *page)
{
    return page->kind == GP_PAGE_TITLE || page->kind == GP_PAGE_DEDICATION ||
           page->kind == GP_PAGE_OWNER || page->kind == GP_PAGE_CERTIFICATE ||
           page->kind == GP_PAGE_OPENER || page->kind == GP_PAGE_ANSWERS_OPENER;
}

/* A line of the contents, and a bookmark. */
typedef struct gp_contents_entry {
    const char *title;
    const gp_book_section *section; /* NULL for other chapters */
    int page;
} gp_contents_entry;

/* Where one puzzle's parts are. */
typedef struct gp_whereabouts {
    int puzzle, hint, answer;
    gp_box answer_card; /* from the top left of its page's body */
} gp_whereabouts;

/* Pages are counted from 1, as they are printed, and 0 is none. Odd ones are on the right. */
typedef struct gp_plan {
    const gp_book *book;
    double inside; /* the margin */
    GArray *pages, *entries;
    gp_whereabouts *whereabouts; /* by puzzle */
} gp_plan;

void gp_plan_add(gp_plan *plan, gp_page page);

static inline int gp_plan_length(const gp_plan *plan)
{
    return (int)plan->pages->len;
}

static inline gp_page *gp_plan_page(const gp_plan *plan, int number)
{
    return &g_array_index(plan->pages, gp_page, number - 1);
}

/* All that lies inside the margins, measured from the trim's top left. */
gp_box gp_plan_frame(const gp_plan *plan, int number);

/* The same without the running head and the page number. */
gp_box gp_plan_body(const gp_plan *plan, int number);

/* The body of a display page, which has no running head but may have a frame and ornaments. */
gp_box gp_plan_display(const gp_plan *plan, int number);

/* The height under the body, and the side of the ornament in a display page's corner or 0. */
double gp_plan_foot(const gp_plan *plan);
double gp_plan_corner(const gp_plan *plan);

static inline gp_size gp_plan_display_room(const gp_plan *plan)
{
    gp_box body = gp_plan_display(plan, 1);
    return (gp_size){body.width, body.height};
}

/* The size of any other page's body. */
static inline gp_size gp_plan_room(const gp_plan *plan)
{
    gp_box body = gp_plan_body(plan, 1);
    return (gp_size){body.width, body.height};
}
