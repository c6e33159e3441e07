/* Layout as a tree of boxes, each a gp_item. Every panel, page and cover is built as one, set, and
 * painted:
 *
 *     g_autoptr(gp_item) card = gp_column_new(fonts, .gap = 4);
 *     gp_item *head = gp_add_row(card, .on_baseline = true, .gap = 8);
 *     gp_add_text(head, &heading, title, .flex = 1, .least_size = 9, .one_line = true);
 *     gp_add_text(head, &light, number, 0);
 *     gp_add_grid(card, &style, &view, .flex = 1, .across = 0.5);
 *     gp_item_set(card, (gp_size){width, height});
 *     if (!card->is_cramped)
 *         gp_item_paint(canvas, card, corner);
 *
 * A column offers each child its whole width and any height. A row offers each its whole height,
 * and the width that the child takes unwrapped. Children with `flex` then share what is left of the
 * column's height or the row's width; text and figures shrink into that, down to their floors. What
 * they do not take goes to the springs.
 *
 * The last arguments of each gp_add_...() and gp_..._new() are fields of gp_item_options, or 0. */
#pragma once

#include "draw/draw.h"
#include "draw/text.h"

#include <math.h>

typedef struct gp_edges {
    double top, right, bottom, left;
} gp_edges;

static inline gp_edges gp_edges_all(double length)
{
    return (gp_edges){length, length, length, length};
}

/* Whatever these point to is copied. A length of 0 is not set. */
typedef struct gp_item_options {
    /* Its size, with the padding. */
    double width, height;
    double most_width, most_height;
    double flex; /* its share of what the items without any leave of a row or a column */

    /* Its place. */
    double across, down;  /* the share of any spare room that lies to its left, and above it */
    double before, after; /* the least space between it and its neighbours; none at either end */
    gp_point shift;       /* moves it without moving its neighbours */
    double turn;          /* clockwise about its middle, in radians, when it is painted */

    /* Its dress. */
    gp_edges pad;
    const gp_colour *fill;
    const gp_pen *frame;
    double radius;

    double gap;        /* the least space between a row's or a column's children */
    double least_size; /* text may shrink to this to fit its room */
    double keep;       /* gp_item_cut() leaves it on a page only with this much room under it */

    const char *name;           /* what to blame if it is cramped, such as a setting's key */
    const char *url, *bookmark; /* in a PDF */
    int link_page;              /* likewise */
    int tag;                    /* the caller's own, to know it by after it is cut into pages */

    bool hugs;  /* it is no wider than it needs to be, in a column or an overlay too */
    bool fills; /* it is as high as its row or overlay, or as all that `flex` offers it */

    bool optional; /* it is left out rather than be cramped */

    bool on_baseline; /* a row's children share their first baseline; a figure stands on it */
    bool reversed;    /* a row runs from right to left, as on a facing page */

    bool one_line; /* text does not wrap */
    bool elides;   /* text is one line, which ends in an ellipsis if it is too long */
    bool trimmed;  /* text reaches only from the top of its capitals to its last baseline */
    bool balances; /* text has lines of even length, as centred text always has */
    bool may_cut;  /* a word that is wider than the room does not make the text cramped */

    bool breaks;      /* text, a column, or a row's last child may continue on the next page */
    bool starts_page; /* gp_item_cut() cuts before it */
} gp_item_options;

typedef enum {
    GP_ITEM_TEXT,
    GP_ITEM_FIGURE, /* a grid, a picture, or anything else that a function draws */
    GP_ITEM_RULE,
    GP_ITEM_SPACE,
    GP_ITEM_ROW,
    GP_ITEM_COLUMN,
    GP_ITEM_OVERLAY, /* children share one place, the later ones on top */
    GP_ITEM_CHOICE,  /* shows the first child that is not cramped, or else the last */
} gp_item_kind;

typedef struct gp_figure {
    void (*paint)(gp_canvas *canvas, gp_box box, const void *subject);
    const void *subject;
    size_t subject_size; /* if not 0, so many bytes of the subject are copied */
    double aspect;       /* width over height; 0 takes the shape of its room */
    double least_width;  /* its floor, which is also its width where the room has no limit */
} gp_figure;

typedef struct gp_item gp_item;

/* An item owns its children. Callers may change `options` until it is set, and read the rest. */
struct gp_item {
    gp_item_kind kind;
    bool is_cramped;  /* once set: it, or something in it, does not fit even at its floor */
    bool is_left_out; /* once set: it is optional and did not fit, or a choice that chose nothing */
    gp_item_options options;
    gp_fonts *fonts;
    gp_item *first, *last, *next; /* its children, and its next sibling */
    GSList *owned;                /* memory that is freed with it */

    gp_box box;      /* once set: from its parent's top left */
    double baseline; /* once set: of its first line, or else its foot, below its top */

    union {
        struct {
            gp_text_style style;
            const char *words;
            const char *shown; /* once set: the words, or as many as `elides` leaves */
            double size;       /* once set: of the type */
            double rise;       /* once set: of the first line's top above the item's */
            double measure;    /* once set: the width at which its lines break, or 0 */
        } text;
        gp_figure figure;
        gp_pen pen;
        const gp_item *chosen;
    };
};

/* A root. `fonts` measures its text, so one thread at a time builds and sets it. */
gp_item *gp_item_new(gp_fonts *fonts, gp_item_kind kind, const gp_item_options *options);
void gp_item_free(gp_item *root);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_item, gp_item_free)

#define GP_OPTIONS(...) (&(gp_item_options){__VA_ARGS__})
#define gp_row_new(fonts, ...) gp_item_new(fonts, GP_ITEM_ROW, GP_OPTIONS(__VA_ARGS__))
#define gp_column_new(fonts, ...) gp_item_new(fonts, GP_ITEM_COLUMN, GP_OPTIONS(__VA_ARGS__))
#define gp_overlay_new(fonts, ...) gp_item_new(fonts, GP_ITEM_OVERLAY, GP_OPTIONS(__VA_ARGS__))

/* Each of these adds a last child, and returns it. */

/* Takes over a root. */
gp_item *gp_item_append(gp_item *parent, gp_item *root);

/* One with no size and nothing in it takes no room and no gap, and so suits a choice's "or none".
 */
gp_item *gp_item_add(gp_item *parent, gp_item_kind kind, const gp_item_options *options);
#define gp_add_row(parent, ...) gp_item_add(parent, GP_ITEM_ROW, GP_OPTIONS(__VA_ARGS__))
#define gp_add_column(parent, ...) gp_item_add(parent, GP_ITEM_COLUMN, GP_OPTIONS(__VA_ARGS__))
#define gp_add_overlay(parent, ...) gp_item_add(parent, GP_ITEM_OVERLAY, GP_OPTIONS(__VA_ARGS__))
#define gp_add_choice(parent, ...) gp_item_add(parent, GP_ITEM_CHOICE, GP_OPTIONS(__VA_ARGS__))

/* The text is copied. If it is NULL or empty, it takes no room and no gap. */
gp_item *gp_item_add_text(gp_item *parent, const gp_text_style *style, const char *text,
                          const gp_item_options *options);
#define gp_add_text(parent, style, text, ...) \
    gp_item_add_text(parent, style, text, GP_OPTIONS(__VA_ARGS__))

/* render/layout/figures.h has the usual ones. */
gp_item *gp_item_add_figure(gp_item *parent, const gp_figure *figure,
                            const gp_item_options *options);
#define gp_add_figure(parent, figure, ...) \
    gp_item_add_figure(parent, figure, GP_OPTIONS(__VA_ARGS__))

/* A level line through its middle; an upright one if it is higher than it is wide. It has no
 * thickness in the layout unless it is given a size. */
gp_item *gp_item_add_rule(gp_item *parent, const gp_pen *pen, const gp_item_options *options);
#define gp_add_rule(parent, pen, ...) gp_item_add_rule(parent, pen, GP_OPTIONS(__VA_ARGS__))

/* So much room along a row or a column, in place of the gap there. With `flex` it is a spring,
 * which also takes that share of whatever is spare. */
gp_item *gp_add_space(gp_item *parent, double length, double flex);

/* Takes over a root that has a width, and puts it in the last row of a column of rows, or in a new
 * one if that would make the row wider than `width`. */
gp_item *gp_add_wrapped(gp_item *column, gp_item *card, double width, double gap);

/* Returns memory from g_malloc(), which is now freed with the item. */
void *gp_item_own(gp_item *item, void *memory);

/* Gives every item its size and place, and returns the root's size. Either side of the room may be
 * INFINITY. A tree can be set again in another room. */
gp_size gp_item_set(gp_item *root, gp_size room);

/* The innermost name on the way to a cramped item, or NULL if there is none. */
const char *gp_item_blame(const gp_item *root);

/* Leaves in a column as much as fits the room, and sets it there. Returns the rest as a new root,
 * or NULL. No line of a paragraph is left alone, and what is too high for any page gets one to
 * itself and makes it cramped. */
gp_item *gp_item_cut(gp_item *column, gp_size room);

/* Takes over a column, and returns an array that owns the pages that it is cut into. */
GPtrArray *gp_item_paginate(gp_item *column, gp_size room);

/* Paints a tree that has been set. It changes nothing, so threads can share a tree. */
void gp_item_paint(gp_canvas *canvas, const gp_item *root, gp_point corner);

/* Lengths that are meant to be equal may differ by this much once they have been added up. */
#define GP_SLACK 0.002

bool gp_item_is_empty(const gp_item *item);

/* Trees that have been set, as the pages of a file, which has the size of the first. */
GBytes *gp_items_make(gp_item *const *pages, int count, const gp_output *output, gp_fonts *fonts,
                      gp_error *error);
bool gp_items_save(gp_item *const *pages, int count, const gp_output *output, gp_fonts *fonts,
                   const char *path, gp_error *error);
