/* Building and freeing trees. */
#include "render/layout/item.h"

void *gp_item_own(gp_item *item, void *memory)
{
    if (memory)
        item->owned = g_slist_prepend(item->owned, memory);
    return memory;
}

static const void *copy(gp_item *item, const void *value, size_t size)
{
    return gp_item_own(item, g_memdup2(value, size));
}

gp_item *gp_item_new(gp_fonts *fonts, gp_item_kind kind, const gp_item_options *options)
{
    gp_item *item = g_new0(gp_item, 1);
    item->kind = kind;
    item->fonts = fonts;
    item->options = *options;
    item->options.fill = copy(item, options->fill, sizeof *options->fill);
    item->options.frame = copy(item, options->frame, sizeof *options->frame);
    item->options.name = gp_item_own(item, g_strdup(options->name));
    item->options.url = gp_item_own(item, g_strdup(options->url));
    item->options.bookmark = gp_item_own(item, g_strdup(options->bookmark));
    return item;
}

void gp_item_free(gp_item *root)
{
    if (!root)
        return;
    for (gp_item *child = root->first, *next; child; child = next) {
        next = child->next;
        gp_item_free(child);
    }
    g_slist_free_full(root->owned, g_free);
    g_free(root);
}

gp_item *gp_item_append(gp_item *parent, gp_item *root)
{
    *(parent->last ? &parent->last->next : &parent->first) = root;
    parent->last = root;
    return root;
}

gp_item *gp_item_add(gp_item *parent, gp_item_kind kind, const gp_item_options *options)
{
    return gp_item_append(parent, gp_item_new(parent->fonts, kind, options));
}

/* Japanese and Chinese have no italic, and their characters fill the whole of a line's height. */
static gp_text_style suited_to(gp_text_style style, const char *text)
{
    static const double least_leading = 1.12;
    for (; *text; text = g_utf8_find_next_char(text, NULL)) {
        if (g_unichar_iswide(g_utf8_get_char(text))) {
            style.italic = false;
            style.leading = style.leading > 0 ? MAX(style.leading, least_leading) : 0;
            break;
        }
    }
    return style;
}

gp_item *gp_item_add_text(gp_item *parent, const gp_text_style *style, const char *text,
                          const gp_item_options *options)
{
    gp_item *item = gp_item_add(parent, GP_ITEM_TEXT, options);
    text = text ? text : "";
    item->text.style = suited_to(*style, text);
    item->text.words = gp_item_own(item, style->capitals ? g_utf8_strup(text, -1) : g_strdup(text));
    return item;
}

gp_item *gp_item_add_figure(gp_item *parent, const gp_figure *figure,
                            const gp_item_options *options)
{
    gp_item *item = gp_item_add(parent, GP_ITEM_FIGURE, options);
    item->figure = *figure;
    if (figure->subject_size > 0)
        item->figure.subject = copy(item, figure->subject, figure->subject_size);
    return item;
}

gp_item *gp_item_add_rule(gp_item *parent, const gp_pen *pen, const gp_item_options *options)
{
    gp_item *item = gp_item_add(parent, GP_ITEM_RULE, options);
    item->pen = *pen;
    return item;
}

gp_item *gp_add_space(gp_item *parent, double length, double flex)
{
    return gp_item_add(parent, GP_ITEM_SPACE, GP_OPTIONS(.before = length, .flex = flex));
}

gp_item *gp_add_wrapped(gp_item *column, gp_item *card, double width, double gap)
{
    gp_item *row = column->last && column->last->kind == GP_ITEM_ROW ? column->last : NULL;
    double needed = card->options.width;
    for (const gp_item *other = row ? row->first : NULL; other; other = other->next)
        needed += other->options.width + gap;
    if (!row || needed > width + GP_SLACK)
        row = gp_add_row(column, .gap = gap);
    return gp_item_append(row, card);
}

bool gp_item_is_empty(const gp_item *item)
{
    if (item->is_left_out)
        return true;
    if (item->kind == GP_ITEM_TEXT)
        return !*item->text.words;
    const gp_item_options *options = &item->options;
    if (item->kind < GP_ITEM_ROW || options->width > 0 || options->height > 0 || options->fills)
        return false;
    for (const gp_item *child = item->first; child; child = child->next)
        if (!gp_item_is_empty(child))
            return false;
    return true;
}

const char *gp_item_blame(const gp_item *root)
{
    if (!root->is_cramped)
        return NULL;
    const char *name = NULL;
    if (root->kind == GP_ITEM_CHOICE && root->chosen)
        name = gp_item_blame(root->chosen);
    else
        for (const gp_item *child = root->first; child && !name; child = child->next)
            name = gp_item_blame(child);
    return name ? name : root->options.name;
}
