/* Breaking trees across pages. Each cutter leaves in its item what fits the room, and returns the
 * rest: NULL if there is none, and the item itself, untouched, if nothing of it fits. At the top
 * of a page something always stays, so that cutting comes to an end. */
#include "render/layout/setting.h"

#include <math.h>
#include <string.h>

enum { LEAST_LINES = 2 };

static gp_item *cut(gp_item *item, gp_size room, bool at_top);

static gp_item *new_sequel(const gp_item *item)
{
    gp_item_options options = item->options;
    options.bookmark = NULL;
    options.starts_page = false;
    return gp_item_new(item->fonts, item->kind, &options);
}

/* Enough of the start of a text to overfill the room by some lines, or else all of it. Shaping all
 * of a long one for each page would take a time that grows with the square of its length. */
static char *enough_of(const gp_item *item, gp_size room, gp_text_extent *extent)
{
    const gp_text_style *style = &item->text.style;
    for (size_t bytes = GP_TEXT_MOST_BYTES / 8;; bytes *= 2) {
        g_autofree char *start = gp_text_start(item->text.words, bytes);
        *extent = gp_text_measure(item->fonts, style, start, room.width);
        bool overfills = extent->height > room.height + 4 * LEAST_LINES * style->size;
        if (overfills || !item->text.words[strlen(start)] || bytes >= GP_TEXT_MOST_BYTES)
            return g_steal_pointer(&start);
    }
}

static gp_item *cut_text(gp_item *item, gp_size room)
{
    const gp_text_style *style = &item->text.style;
    gp_text_extent whole;
    g_autofree char *words = enough_of(item, room, &whole);
    if (whole.height <= room.height + GP_SLACK && !item->text.words[strlen(words)])
        return NULL;
    int most = MIN((int)(room.height / whole.height * whole.lines), whole.lines - LEAST_LINES);
    /* Set on its own, a part can break into one line more than it had in the whole. */
    for (int lines = most; lines >= LEAST_LINES; lines--) {
        size_t size = gp_text_split(item->fonts, style, words, room.width, lines);
        g_autofree char *part = g_strchomp(g_strndup(words, size));
        if (gp_text_measure(item->fonts, style, part, room.width).height > room.height + GP_SLACK)
            continue;
        gp_item *rest = new_sequel(item);
        rest->text.style = *style;
        rest->text.words = gp_item_own(rest, g_strdup(item->text.words + size));
        item->text.words = gp_item_own(item, g_steal_pointer(&part));
        return rest;
    }
    return item;
}

/* Moves the children after `kept` to a sequel, behind the rest of `kept` itself if there is any. */
static gp_item *split_column(gp_item *column, gp_item *kept, gp_item *rest_of_kept)
{
    gp_item *sequel = new_sequel(column);
    if (rest_of_kept)
        gp_item_append(sequel, rest_of_kept);
    if (kept->next) {
        gp_item_append(sequel, kept->next);
        sequel->last = column->last;
    }
    kept->next = NULL;
    column->last = kept;
    return sequel;
}

static gp_item *cut_column(gp_item *column, gp_size room, bool at_top)
{
    gp_item *previous = NULL;
    double y = 0;
    for (gp_item *child = column->first; child; child = child->next) {
        if (gp_item_is_empty(child))
            continue;
        bool is_first = at_top && !previous;
        y += gp_space_before(column, previous, child);
        gp_size left = {room.width, room.height - y - (is_first ? 0 : child->options.keep)};
        gp_item *rest =
            child->options.starts_page && !is_first ? child : cut(child, left, is_first);
        if (rest == child && !is_first)
            return previous ? split_column(column, previous, NULL) : column;
        if (rest && rest != child)
            return split_column(column, child, rest);
        y += gp_item_set(child, (gp_size){room.width, INFINITY}).height;
        previous = child;
    }
    return NULL;
}

/* The rest of the last child goes on at the row's whole width, as text does past a picture. */
static gp_item *cut_row(gp_item *row, double height, bool at_top)
{
    for (const gp_item *child = row->first; child != row->last; child = child->next)
        if (child->box.height > height + GP_SLACK)
            return row;
    gp_item *rest = cut(row->last, (gp_size){row->last->box.width, height}, at_top);
    return rest == row->last ? row : rest;
}

static gp_item *cut(gp_item *item, gp_size room, bool at_top)
{
    gp_size inner = gp_inner_room(item, room);
    bool breaks = item->options.breaks;
    if (breaks && item->kind == GP_ITEM_COLUMN)
        return cut_column(item, inner, at_top);
    if (breaks && item->kind == GP_ITEM_TEXT)
        return cut_text(item, inner);
    if (gp_item_set(item, (gp_size){room.width, INFINITY}).height <= room.height + GP_SLACK)
        return NULL;
    return breaks && item->kind == GP_ITEM_ROW ? cut_row(item, inner.height, at_top) : item;
}

gp_item *gp_item_cut(gp_item *column, gp_size room)
{
    gp_item *rest = cut_column(column, gp_inner_room(column, room), true);
    gp_item_set(column, room);
    return rest;
}

GPtrArray *gp_item_paginate(gp_item *column, gp_size room)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    for (; column; column = gp_item_cut(column, room))
        g_ptr_array_add(pages, column);
    return pages;
}
