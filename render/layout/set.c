/* Giving items their sizes and places. Each setter takes the room inside an item's padding, places
 * the children from that room's top left, and returns the size of the contents. */
#include "render/layout/setting.h"

#include <math.h>

static double or_else(double length, double otherwise)
{
    return isfinite(length) ? length : otherwise;
}

static gp_size set_hugging(gp_item *item, gp_size room)
{
    gp_size size = gp_item_set(item, (gp_size){INFINITY, room.height});
    return size.width > room.width + GP_SLACK ? gp_item_set(item, room) : size;
}

static gp_size set_child(gp_item *child, gp_size room)
{
    return child->options.hugs ? set_hugging(child, room) : gp_item_set(child, room);
}

static bool is_spring(const gp_item *item)
{
    return item->kind == GP_ITEM_SPACE && item->options.flex > 0;
}

static bool is_flexible(const gp_item *item)
{
    return item->kind != GP_ITEM_SPACE && item->options.flex > 0;
}

double gp_space_before(const gp_item *parent, const gp_item *previous, const gp_item *child)
{
    if (child->kind == GP_ITEM_SPACE)
        return child->options.before;
    if (!previous || previous->kind == GP_ITEM_SPACE || gp_item_is_empty(child))
        return 0;
    return fmax(parent->options.gap, fmax(previous->options.after, child->options.before));
}

static double length_of(const gp_item *line, const gp_item *child)
{
    return line->kind == GP_ITEM_ROW ? child->box.width : child->box.height;
}

/* Puts a row's or a column's children one after another, and returns their length. */
static double line_up(gp_item *line, double to_each_spring)
{
    double at = 0;
    const gp_item *previous = NULL;
    for (gp_item *child = line->first; child; child = child->next) {
        at += gp_space_before(line, previous, child);
        at += is_spring(child) ? to_each_spring * child->options.flex : 0;
        *(line->kind == GP_ITEM_ROW ? &child->box.x : &child->box.y) = at;
        at += length_of(line, child);
        previous = gp_item_is_empty(child) ? previous : child;
    }
    return at;
}

static void set_in_line(const gp_item *line, gp_item *child, gp_size room, double length)
{
    if (line->kind == GP_ITEM_COLUMN) {
        set_child(child, (gp_size){room.width, is_flexible(child) ? length : INFINITY});
        return;
    }
    gp_size offer = {length, child->options.fills ? INFINITY : room.height};
    (is_flexible(child) ? set_child : set_hugging)(child, offer);
}

/* Shares out a row's width or a column's height, and returns how much of it is taken. */
static double share_out(gp_item *line, gp_size room)
{
    double whole = line->kind == GP_ITEM_ROW ? room.width : room.height;
    double shares = 0, springs = 0;
    for (gp_item *child = line->first; child; child = child->next) {
        child->box = (gp_box){0};
        child->is_left_out = false;
        shares += is_flexible(child) && !gp_item_is_empty(child) ? child->options.flex : 0;
        springs += is_spring(child) ? child->options.flex : 0;
    }
    double left = whole - line_up(line, 0);
    for (gp_item *child = line->first; child; child = child->next) {
        if (child->kind == GP_ITEM_SPACE || (is_flexible(child) && !gp_item_is_empty(child)))
            continue;
        set_in_line(line, child, room, left);
        left -= length_of(line, child);
    }
    for (gp_item *child = line->first; child; child = child->next) {
        if (!is_flexible(child) || gp_item_is_empty(child))
            continue;
        set_in_line(line, child, room, left * child->options.flex / shares);
        left -= length_of(line, child);
        shares -= child->options.flex;
    }
    double taken = line_up(line, 0);
    bool stretches = springs > 0 && isfinite(whole) && taken < whole;
    return stretches ? line_up(line, (whole - taken) / springs) : taken;
}

static double widest_child(const gp_item *parent)
{
    double width = 0;
    for (gp_item *child = parent->first; child; child = child->next)
        width = fmax(width, child->box.width);
    return width;
}

static gp_size set_column(gp_item *column, gp_size room)
{
    double height = share_out(column, room);
    if (isinf(room.width))
        return set_column(column, (gp_size){widest_child(column), room.height});
    for (gp_item *child = column->first; child; child = child->next) {
        child->box.x = (room.width - child->box.width) * child->options.across;
        if (isnan(column->baseline) && child->kind != GP_ITEM_SPACE && !gp_item_is_empty(child))
            column->baseline = child->box.y + child->baseline;
    }
    return (gp_size){fmax(room.width, widest_child(column)), height};
}

static bool takes_whole_height(const gp_item *item, gp_size room)
{
    return isfinite(room.height) && (item->options.height > 0 || item->options.fills);
}

/* How far the children that share a baseline reach above it and below it. */
static gp_edges reach_of(const gp_item *row)
{
    gp_edges reach = {0};
    for (gp_item *child = row->first; child; child = child->next) {
        if (child->options.fills)
            continue;
        reach.top = fmax(reach.top, child->baseline);
        reach.bottom = fmax(reach.bottom, child->box.height - child->baseline);
    }
    return reach;
}

static gp_size set_row(gp_item *row, gp_size room)
{
    double width = share_out(row, room);
    width = fmax(width, or_else(room.width, 0));
    gp_edges reach = row->options.on_baseline ? reach_of(row) : (gp_edges){0};
    double height = fmax(reach.top + reach.bottom, takes_whole_height(row, room) ? room.height : 0);
    for (gp_item *child = row->first; child; child = child->next)
        height =
            fmax(height, fmin(child->box.height, child->options.fills ? room.height : INFINITY));
    for (gp_item *child = row->first; child; child = child->next) {
        double x = child->box.x;
        if (child->options.fills)
            gp_item_set(child, (gp_size){child->box.width, height});
        child->box.x = row->options.reversed ? width - x - child->box.width : x;
        child->box.y = row->options.on_baseline && !child->options.fills
                           ? reach.top - child->baseline
                           : (height - child->box.height) * child->options.down;
        if (isnan(row->baseline) && child->kind != GP_ITEM_SPACE && !gp_item_is_empty(child))
            row->baseline = child->box.y + child->baseline;
    }
    return (gp_size){width, height};
}

static gp_size set_overlay(gp_item *overlay, gp_size room)
{
    gp_size size = {or_else(room.width, 0), takes_whole_height(overlay, room) ? room.height : 0};
    for (gp_item *child = overlay->first; child; child = child->next) {
        gp_size taken = child->options.fills ? (gp_size){0} : set_child(child, room);
        size = (gp_size){fmax(size.width, taken.width), fmax(size.height, taken.height)};
    }
    for (gp_item *child = overlay->first; child; child = child->next) {
        if (child->options.fills || isinf(room.width))
            set_child(child, size);
        child->box.x = (size.width - child->box.width) * child->options.across;
        child->box.y = (size.height - child->box.height) * child->options.down;
        if (!child->options.fills && !gp_item_is_empty(child))
            overlay->baseline = child->box.y + child->baseline;
    }
    return size;
}

static gp_size set_choice(gp_item *choice, gp_size room)
{
    for (gp_item *child = choice->first; child; child = child->next) {
        gp_size size = set_child(child, room);
        if (child->is_cramped && child->next)
            continue;
        size.width = fmax(size.width, or_else(room.width, 0));
        child->box.x = (size.width - child->box.width) * child->options.across;
        choice->chosen = child;
        choice->is_left_out = gp_item_is_empty(child);
        choice->baseline = child->baseline;
        return size;
    }
    return (gp_size){0};
}

static gp_size set_figure(gp_item *item, gp_size room)
{
    const gp_figure *figure = &item->figure;
    if (figure->aspect == 0)
        return (gp_size){fmax(figure->least_width, or_else(room.width, 0)),
                         fmax(0, or_else(room.height, 0))};
    double width = or_else(fmin(room.width, room.height * figure->aspect), 0);
    width = fmax(width, figure->least_width);
    return (gp_size){width, width / figure->aspect};
}

static gp_size set_blank(G_GNUC_UNUSED gp_item *item, gp_size room)
{
    return (gp_size){fmax(0, or_else(room.width, 0)), 0};
}

static gp_size (*const setters[])(gp_item *item, gp_size room) = {
    [GP_ITEM_TEXT] = gp_set_text,    [GP_ITEM_FIGURE] = set_figure, [GP_ITEM_RULE] = set_blank,
    [GP_ITEM_SPACE] = set_blank,     [GP_ITEM_ROW] = set_row,       [GP_ITEM_COLUMN] = set_column,
    [GP_ITEM_OVERLAY] = set_overlay, [GP_ITEM_CHOICE] = set_choice,
};

static double limited(double room, double fixed, double most)
{
    return fixed > 0 ? fixed : most > 0 ? fmin(room, most) : room;
}

gp_size gp_inner_room(const gp_item *item, gp_size room)
{
    const gp_item_options *options = &item->options;
    gp_edges pad = options->pad;
    return (gp_size){
        limited(room.width, options->width, options->most_width) - pad.left - pad.right,
        limited(room.height, options->height, options->most_height) - pad.top - pad.bottom};
}

static bool exceeds(gp_size size, gp_size room)
{
    return size.width > fmax(0, room.width) + GP_SLACK ||
           size.height > fmax(0, room.height) + GP_SLACK;
}

static gp_size set_contents(gp_item *item, gp_size room)
{
    item->is_cramped = item->is_left_out = false;
    item->baseline = NAN;
    gp_size contents = setters[item->kind](item, room);
    item->is_cramped |= exceeds(contents, room);
    for (gp_item *child = item->first; child; child = child->next) {
        if (item->kind == GP_ITEM_CHOICE && child != item->chosen)
            continue;
        gp_box box = child->box;
        if (!gp_item_is_empty(child))
            child->is_cramped |= exceeds((gp_size){box.x + box.width, box.y + box.height}, room);
        item->is_cramped |= child->is_cramped;
        child->box.x += item->options.pad.left;
        child->box.y += item->options.pad.top;
    }
    return contents;
}

gp_size gp_item_set(gp_item *root, gp_size room)
{
    const gp_item_options *options = &root->options;
    gp_edges pad = options->pad;
    gp_size inner = gp_inner_room(root, room);
    /* Where it is asked how wide it would like to be, its limit must not stretch it. */
    bool is_asked = isinf(room.width) && options->width == 0 && options->most_width > 0;
    gp_size size = set_contents(root, (gp_size){is_asked ? INFINITY : inner.width, inner.height});
    if (is_asked && size.width > inner.width)
        size = set_contents(root, inner);
    size.width = options->width > 0 ? options->width : size.width + pad.left + pad.right;
    size.height = (takes_whole_height(root, inner) ? inner : size).height + pad.top + pad.bottom;
    root->baseline = isnan(root->baseline) ? size.height : root->baseline + pad.top;
    root->is_cramped |= exceeds(size, room);
    root->is_left_out |= options->optional && root->is_cramped;
    if (gp_item_is_empty(root)) {
        size = (gp_size){0};
        root->baseline = 0;
        root->is_cramped = false;
    }
    root->box = (gp_box){0, 0, size.width, size.height};
    return size;
}
