#include "render/web/lines.h"

#include "base/memory.h"
#include "render/web/glyphs.h"

/* Lengths are in tenths of a cell. */
enum { CELL = 10, CAGE_INSET = 1 };
enum { NO_CELL = -2, NO_GROUP = -1 };

/* Traces horizontal lines or, on the transposed grid, vertical ones. */
typedef struct tracing {
    const gp_rules *rules;
    int (*group_of)(const gp_rules *rules, const gp_cell *cell);
    bool is_transposed;
    GString *path;
} tracing;

/* The cell's cage, if that is drawn with this glyph. */
static int cage_of(const gp_rules *rules, const gp_cell *cell, gp_mark_glyph glyph)
{
    bool is_so = cell->cage >= 0 && gp_mark_type_of(&rules->marks[cell->cage])->glyph == glyph;
    return is_so ? cell->cage : NO_GROUP;
}

/* What has heavy lines around it. Bold cages never come with boxes. */
static int enclosure_of(const gp_rules *rules, const gp_cell *cell)
{
    bool has_box = rules->houses[cell->houses[0]].kind == GP_HOUSE_BOX;
    return has_box ? cell->houses[0] : cage_of(rules, cell, GP_GLYPH_BOLD_CAGE);
}

static int dashed_cage_of(const gp_rules *rules, const gp_cell *cell)
{
    return cage_of(rules, cell, GP_GLYPH_DASHED_CAGE);
}

static int group_at(const tracing *trace, int row, int column)
{
    const gp_rules *rules = trace->rules;
    if (MIN(row, column) < 0 || MAX(row, column) >= rules->shape->side)
        return NO_CELL;
    int cell = trace->is_transposed ? rules->cell_at[column][row] : rules->cell_at[row][column];
    return cell < 0 ? NO_CELL : trace->group_of(rules, &rules->cells[cell]);
}

static void add_line(const tracing *trace, int level, int from, int to)
{
    int x = trace->is_transposed ? level : from, y = trace->is_transposed ? from : level;
    g_string_append_printf(trace->path, "M%d.%d %d.%d%c%d.%d", x / CELL, x % CELL, y / CELL,
                           y % CELL, trace->is_transposed ? 'V' : 'H', to / CELL, to % CELL);
}

static bool is_edge(const tracing *trace, int row, int column, bool is_between)
{
    int above = group_at(trace, row - 1, column), below = group_at(trace, row, column);
    return (above != NO_CELL || below != NO_CELL) && (above != below) == is_between;
}

/* The edges between groups, or those within them. */
static void trace_edges(const tracing *trace, bool is_between)
{
    int side = trace->rules->shape->side;
    for (int row = 0; row <= side; row++) {
        for (int column = 0; column < side; column++) {
            int start = column;
            while (is_edge(trace, row, column, is_between))
                column++;
            if (column > start)
                add_line(trace, row * CELL, start * CELL, column * CELL);
        }
    }
}

static void trace_within(const tracing *trace)
{
    trace_edges(trace, false);
}

static void trace_between(const tracing *trace)
{
    trace_edges(trace, true);
}

/* Each side of a group is one line, so that its dashes run on evenly. It stops short at an outer
 * corner and runs over at an inner one. `outward` is -1 for the tops of a row, 1 for its bottoms.
 */
static void trace_row_outlines(const tracing *trace, int row, int outward)
{
    int level = row * CELL + CELL / 2 + outward * (CELL / 2 - CAGE_INSET);
    for (int start = 0, end; start < trace->rules->shape->side; start = MAX(end, start + 1)) {
        int group = group_at(trace, row, start);
        end = start;
        while (group >= 0 && group_at(trace, row, end) == group &&
               group_at(trace, row + outward, end) != group)
            end++;
        int before = group_at(trace, row, start - 1) == group ? CAGE_INSET : -CAGE_INSET;
        int after = group_at(trace, row, end) == group ? CAGE_INSET : -CAGE_INSET;
        if (end > start)
            add_line(trace, level, start * CELL - before, end * CELL + after);
    }
}

static void trace_outlines(const tracing *trace)
{
    for (int row = 0; row < trace->rules->shape->side; row++) {
        trace_row_outlines(trace, row, -1);
        trace_row_outlines(trace, row, 1);
    }
}

/* From the bottom up. */
static const struct {
    const char *style;
    int (*group_of)(const gp_rules *rules, const gp_cell *cell);
    void (*trace)(const tracing *trace);
} layers[] = {
    {"thin", enclosure_of, trace_within},
    {"dashed", dashed_cage_of, trace_outlines},
    {"thick", enclosure_of, trace_between},
};

void gp_web_draw_lines(GString *svg, const gp_rules *rules)
{
    for (int i = 0; i < GP_LENGTH(layers); i++) {
        g_autoptr(GString) path = g_string_new(NULL);
        layers[i].trace(&(tracing){rules, layers[i].group_of, false, path});
        layers[i].trace(&(tracing){rules, layers[i].group_of, true, path});
        if (path->len)
            g_string_append_printf(svg, "<path class=\"%s\" d=\"%s\"/>", layers[i].style,
                                   path->str);
    }
    gp_web_draw_glyphs(svg, rules);
}
