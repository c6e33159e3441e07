#include "render/web/glyphs.h"

#include "base/memory.h"
#include "words/symbols.h"

#include <math.h>

enum { MARGIN = 7 };

/* A mark's glyph is drawn in hundredths of a cell, so that its numbers are whole in any locale. */
enum { CELL = 100 };

typedef struct spot {
    int x, y;
} spot;

typedef struct glyph {
    GString *svg;
    const gp_mark *mark;
    spot at[GP_MAX_MARK_CELLS]; /* the middles of its cells */
} glyph;

/* From `from`, so far toward `to` and so far to the side. */
static spot toward(spot from, spot to, double along, double aside)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    double x = (to.x - from.x) / length, y = (to.y - from.y) / length;
    return (spot){from.x + (int)lround(along * x - aside * y),
                  from.y + (int)lround(along * y + aside * x)};
}

static void add_path(const glyph *drawn, const char *style, const spot *spots, int count)
{
    g_string_append_printf(drawn->svg, "<polyline class=\"%s\" points=\"", style);
    for (int i = 0; i < count; i++)
        g_string_append_printf(drawn->svg, "%s%d,%d", i ? " " : "", spots[i].x, spots[i].y);
    g_string_append(drawn->svg, "\"/>");
}

static void add_box(const glyph *drawn, const char *style, spot middle, int width, int height,
                    int radius)
{
    g_string_append_printf(
        drawn->svg, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>",
        style, middle.x - width / 2, middle.y - height / 2, width, height, radius);
}

static void add_disc(const glyph *drawn, const char *style, spot middle, int radius)
{
    add_box(drawn, style, middle, 2 * radius, 2 * radius, radius);
}

static void add_text(const glyph *drawn, const char *style, spot middle, const char *text)
{
    g_string_append_printf(drawn->svg, "<text class=\"%s\" x=\"%d\" y=\"%d\">%s</text>", style,
                           middle.x, middle.y, text);
}

/* Two strokes that meet at `tip` and open toward `from`. */
static void add_chevron(const glyph *drawn, const char *style, spot tip, spot from)
{
    add_path(drawn, style, (spot[]){toward(tip, from, 18, 14), tip, toward(tip, from, 18, -14)}, 3);
}

static spot edge_of(const glyph *drawn)
{
    return toward(drawn->at[0], drawn->at[1], CELL / 2.0, 0);
}

/* A box on an edge, with `along` running with the edge. */
static void add_edge_box(const glyph *drawn, const char *style, int along, int across, int radius)
{
    bool is_upright = drawn->at[0].y == drawn->at[1].y;
    add_box(drawn, style, edge_of(drawn), is_upright ? across : along, is_upright ? along : across,
            radius);
}

static void draw_disc(const glyph *drawn)
{
    add_disc(drawn, "solid", drawn->at[0], 40);
}

static void draw_square(const glyph *drawn)
{
    add_box(drawn, "solid", drawn->at[0], 76, 76, 0);
}

static void draw_thermometer(const glyph *drawn)
{
    draw_disc(drawn);
    add_path(drawn, "stem", drawn->at, drawn->mark->size);
}

/* The head lies past the middle of its cell, clear of most of a digit there. */
static void draw_arrow(const glyph *drawn)
{
    enum { RADIUS = 41, OVERSHOOT = 32 };
    glyph shaft = *drawn;
    int last = drawn->mark->size - 1;
    shaft.at[0] = toward(drawn->at[0], drawn->at[1], RADIUS, 0);
    shaft.at[last] = toward(drawn->at[last], drawn->at[last - 1], -OVERSHOOT, 0);
    add_disc(drawn, "shaft", drawn->at[0], RADIUS);
    add_path(drawn, "shaft", shaft.at, last + 1);
    add_chevron(drawn, "shaft", shaft.at[last], drawn->at[last]);
}

static void draw_white_dot(const glyph *drawn)
{
    add_disc(drawn, "white", edge_of(drawn), 12);
}

static void draw_black_dot(const glyph *drawn)
{
    add_disc(drawn, "black", edge_of(drawn), 12);
}

static void draw_bar(const glyph *drawn)
{
    add_edge_box(drawn, "white", 52, 18, 9);
}

static void draw_letter(const glyph *drawn)
{
    add_disc(drawn, "patch", edge_of(drawn), 17);
    add_text(drawn, "letter", edge_of(drawn), gp_mark_type_of(drawn->mark)->label);
}

static void draw_sign(const glyph *drawn)
{
    add_edge_box(drawn, "patch", 40, 10, 0);
    add_chevron(drawn, "sign", toward(drawn->at[0], drawn->at[1], 41, 0), drawn->at[1]);
}

static void draw_outside_number(const glyph *drawn)
{
    spot outside = toward(drawn->at[0], drawn->at[1], -(CELL + MARGIN * CELL / 10.0) / 2, 0);
    add_text(drawn, "number", outside, gp_number_text(drawn->mark->value, 0).text);
}

/* What is `faint` lets a digit show through. */
static const struct {
    void (*draw)(const glyph *drawn);
    const char *layer;
} drawers[] = {
    [GP_GLYPH_DISC] = {draw_disc, "faint"},
    [GP_GLYPH_SQUARE] = {draw_square, "faint"},
    [GP_GLYPH_THERMOMETER] = {draw_thermometer, "faint"},
    [GP_GLYPH_ARROW] = {draw_arrow, "half"},
    [GP_GLYPH_WHITE_DOT] = {draw_white_dot, "full"},
    [GP_GLYPH_BLACK_DOT] = {draw_black_dot, "full"},
    [GP_GLYPH_BAR] = {draw_bar, "full"},
    [GP_GLYPH_LETTER] = {draw_letter, "full"},
    [GP_GLYPH_SIGN] = {draw_sign, "full"},
    [GP_GLYPH_OUTSIDE_NUMBER] = {draw_outside_number, "full"},
};

int gp_web_margin(const gp_shape *shape)
{
    return gp_shape_kind_at(shape, GP_SITE_BORDER) ? MARGIN : 0;
}

void gp_web_draw_glyphs(GString *svg, const gp_rules *rules)
{
    for (int index = 0; index < rules->mark_count; index++) {
        const gp_mark *mark = &rules->marks[index];
        int kind = gp_mark_type_of(mark)->glyph;
        if (kind >= GP_LENGTH(drawers) || !drawers[kind].draw)
            continue;
        glyph drawn = {.svg = svg, .mark = mark};
        for (int i = 0; i < mark->size; i++) {
            gp_position at = rules->cells[mark->cells[i]].position;
            drawn.at[i] = (spot){at.column * CELL + CELL / 2, at.row * CELL + CELL / 2};
        }
        g_string_append_printf(svg, "<g class=\"%s\" transform=\"scale(.01)\">",
                               drawers[kind].layer);
        drawers[kind].draw(&drawn);
        g_string_append(svg, "</g>");
    }
}
