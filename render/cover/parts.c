#include "render/cover/parts.h"

#include "render/book/ornaments.h"
#include "render/cover/lettering.h"
#include "render/cover/puzzles.h"
#include "render/theme/art.h"

/* Where a part's colours are kept until the layout has copied them. */
typedef struct dress {
    gp_colour fill;
    gp_pen frame;
} dress;

static gp_item_options options_of(const gp_cover *cover, const gp_part *part, dress *worn)
{
    double unit = cover->unit;
    worn->fill = gp_cover_colour(cover, part->fill, GP_PAINT_GROUND);
    worn->frame = (gp_pen){.width = part->line * unit,
                           .colour = gp_cover_colour(cover, part->frame, GP_PAINT_TEXT)};
    return (gp_item_options){
        .width = part->width * unit,
        .height = part->height * unit,
        .flex = part->flex,
        .across = part->across,
        .down = part->down,
        .before = part->before * unit,
        .gap = part->gap * unit,
        .turn = part->turn * G_PI / 180,
        .pad = {part->pad.top * unit, part->pad.right * unit, part->pad.bottom * unit,
                part->pad.left * unit},
        .fill = part->fill.role ? &worn->fill : NULL,
        .frame = part->frame.role && part->line > 0 ? &worn->frame : NULL,
        .radius = part->radius * unit,
        .hugs = part->hugs,
    };
}

void gp_cover_add_words(gp_item *parent, const gp_cover *cover, const gp_part *part)
{
    dress worn;
    gp_item_options options = options_of(cover, part, &worn);
    options.most_height = options.height;
    options.height = 0;
    gp_lettering_add(parent, cover, part, &options);
}

typedef enum { NO_TEXT, EMPTY_TEXT, SOME_TEXT } wording;

/* Of a part and all that is in it. One whose every text is empty is left out, with its dress. */
static wording wording_of(const gp_cover *cover, const gp_part *part)
{
    if (*part->text) {
        g_autofree char *text = gp_lettering_text(cover, part);
        return *text ? SOME_TEXT : EMPTY_TEXT;
    }
    wording most = NO_TEXT;
    for (int i = 0; i < cover->design->part_count; i++) {
        const gp_part *inner = cover->design->parts[i];
        if (!gp_part_is_on_panel(inner) && g_str_equal(inner->in, part->name)) {
            wording found = wording_of(cover, inner);
            most = MAX(most, found);
        }
    }
    return most;
}

static void add_part(gp_item *parent, const gp_cover *cover, const gp_part *part);

static void add_holder(gp_item *parent, const gp_cover *cover, const gp_part *part,
                       gp_item_options *options)
{
    static const gp_item_kind kinds[] = {GP_ITEM_COLUMN, GP_ITEM_ROW, GP_ITEM_OVERLAY};
    bool lies_over = parent->kind == GP_ITEM_OVERLAY;
    options->fills = !part->hugs && part->height == 0 &&
                     (lies_over || (part->flex > 0 && parent->kind == GP_ITEM_COLUMN));
    gp_item *holder = gp_item_add(parent, kinds[part->holds], options);
    bool has_springs = part->holds != GP_HOLDS_OVERLAY && !part->hugs &&
                       (part->holds == GP_HOLDS_ROW || options->fills || part->height > 0);
    double share_before = part->holds == GP_HOLDS_ROW ? part->across : part->down;
    if (has_springs)
        gp_add_space(holder, 0, share_before);
    for (int i = 0; i < cover->design->part_count; i++) {
        const gp_part *inner = cover->design->parts[i];
        if (!gp_part_is_on_panel(inner) && g_str_equal(inner->in, part->name))
            add_part(holder, cover, inner);
    }
    if (has_springs)
        gp_add_space(holder, 0, 1 - share_before);
}

static void add_part(gp_item *parent, const gp_cover *cover, const gp_part *part)
{
    if (gp_cover_leaves_out(cover, part->name) || wording_of(cover, part) == EMPTY_TEXT)
        return;
    dress worn;
    gp_item_options options = options_of(cover, part, &worn);
    if (*part->text) {
        gp_cover_add_words(parent, cover, part);
    } else if (*part->picture) {
        gp_shown_art art = {.picture = g_hash_table_lookup(cover->design->pictures, part->picture),
                            .fit = part->fit,
                            .is_inked = part->colour.role != GP_PAINT_NONE,
                            .ink = gp_cover_colour(cover, part->colour, GP_PAINT_TEXT),
                            .mirrored = part->mirrored};
        gp_item_add_art(parent, art, &options);
    } else if (part->puzzle != GP_SHOWS_NO_PUZZLE) {
        gp_cover_add_puzzles(parent, cover, part, &options);
    } else {
        add_holder(parent, cover, part, &options);
    }
}

gp_box gp_cover_place(gp_box panel, gp_box shares)
{
    return (gp_box){panel.x + shares.x * panel.width, panel.y + shares.y * panel.height,
                    shares.width * panel.width, shares.height * panel.height};
}

/* How far each edge of a part that lies on its panel's edge runs on, to a fold or off the sheet. */
static gp_edges bleed_of(gp_box box, gp_box panel, gp_box bled)
{
    static const double near = 0.01;
    double right = panel.x + panel.width, bottom = panel.y + panel.height;
    return (gp_edges){
        .top = fabs(box.y - panel.y) < near ? panel.y - bled.y : 0,
        .right = fabs(box.x + box.width - right) < near ? bled.x + bled.width - right : 0,
        .bottom = fabs(box.y + box.height - bottom) < near ? bled.y + bled.height - bottom : 0,
        .left = fabs(box.x - panel.x) < near ? panel.x - bled.x : 0,
    };
}

/* Only what fills its place bleeds, and the text in it stays where it was. */
static gp_box let_bleed(gp_item *item, const gp_part *part, gp_box box, gp_edges by)
{
    bool is_backdrop = *part->picture && part->fit != GP_FIT_INSIDE;
    if (!is_backdrop && !(item->options.fills && item->options.fill))
        return box;
    gp_edges *pad = &item->options.pad;
    if (!is_backdrop)
        *pad = (gp_edges){pad->top + by.top, pad->right + by.right, pad->bottom + by.bottom,
                          pad->left + by.left};
    return (gp_box){box.x - by.left, box.y - by.top, box.width + by.left + by.right,
                    box.height + by.top + by.bottom};
}

static void draw_part(const gp_cover *cover, gp_canvas *canvas, const gp_part *part, gp_box panel,
                      gp_box bled)
{
    g_autofree char *complaint =
        g_strdup_printf("the part '%s' of the cover has no room for its text: shorten that, or "
                        "choose another " GP_SETTING("cover.design"),
                        part->name);
    g_autoptr(gp_item) root = gp_overlay_new(cover->fonts, .fills = true, .name = complaint);
    add_part(root, cover, part);
    if (!root->first)
        return;
    gp_box box = part->at.width > 0 ? gp_cover_place(panel, part->at) : panel;
    box = let_bleed(root->first, part, box, bleed_of(box, panel, bled));
    /* An ornament may be larger than its place. */
    if (wording_of(cover, part) == SOME_TEXT)
        gp_set_or_fail(canvas, root, (gp_size){box.width, box.height});
    else
        gp_item_set(root, (gp_size){box.width, box.height});
    /* Tiles step down over the spine, so that no edge of theirs lies on a fold. */
    bool is_clipped = part->puzzle != GP_SHOWS_TILES;
    if (is_clipped) {
        cairo_rectangle(gp_canvas_cairo(canvas), bled.x, bled.y, bled.width, bled.height);
        gp_canvas_clip(canvas);
    }
    gp_item_paint(canvas, root, (gp_point){box.x, box.y});
    if (is_clipped)
        gp_canvas_unclip(canvas);
}

void gp_cover_draw_parts(const gp_cover *cover, gp_canvas *canvas, const char *name)
{
    gp_box panel = cover->back;
    gp_box bled = {0, 0, cover->sheet.width, cover->sheet.height};
    if (g_str_equal(name, "wrap")) {
        panel.width = cover->front.x + cover->front.width - panel.x;
    } else if (g_str_equal(name, "spine")) {
        panel = cover->spine;
        bled = (gp_box){panel.x, 0, panel.width, bled.height};
    } else if (g_str_equal(name, "front")) {
        panel = cover->front;
        bled = gp_cover_bled_front(cover);
    } else {
        bled = gp_cover_bled_back(cover);
    }
    for (int i = 0; i < cover->design->part_count && panel.width > 0; i++)
        if (g_str_equal(cover->design->parts[i]->in, name))
            draw_part(cover, canvas, cover->design->parts[i], panel, bled);
}
