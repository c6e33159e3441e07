#include "formats/scan/mesh.h"

#include "formats/scan/stroke.h"

#include <math.h>
#include <string.h>

enum { RIGHT, DOWN, LEFT, UP, DIRECTIONS };
enum { NEAR = 2, FIRST = NEAR, LAST = GP_MESH_SIDE - 1 - NEAR }; /* so that all near nodes exist */
static const int row_step[] = {0, 1, 0, -1}, column_step[] = {1, 0, -1, 0};

static const float faintest_line = 0.02F;

typedef struct tracer {
    gp_mesh *mesh;
    const gp_greys *page;
    const gp_seed *seed;
    float least_depth; /* of a line of this grid */
    int crossings;
    struct {
        uint8_t row, column;
    } queue[GP_MESH_SIDE * GP_MESH_SIDE]; /* the crossings, as they were found */
} tracer;

/* Where a node should be, and the steps to its neighbours, by the crossings near it. */
static gp_seed expect(const tracer *trace, int row, int column)
{
    const float slight = 1e-3F;
    gp_spot right = slight * trace->seed->right, down = slight * trace->seed->down;
    gp_spot spots = 0, places = 0;
    float rights = slight, downs = slight, total = 0;
    for (int y = -NEAR; y <= NEAR; y++) {
        for (int x = -NEAR; x <= NEAR; x++) {
            const gp_mesh_node *node = &trace->mesh->nodes[row + y][column + x];
            if (!node->is_crossing)
                continue;
            float distance = x * x + y * y + 0.1F, weight = 1 / (distance * distance);
            total += weight;
            spots += weight * node->spot;
            places += weight * ((float)x + (float)y * I);
            if (x < NEAR && node[1].is_crossing) {
                float share = 1 / (x * (x + 1) + y * y + 0.5F);
                right += share * (node[1].spot - node->spot);
                rights += share;
            }
            const gp_mesh_node *below = &trace->mesh->nodes[row + MIN(y + 1, NEAR)][column + x];
            if (y < NEAR && below->is_crossing) {
                float share = 1 / (x * x + y * (y + 1) + 0.5F);
                down += share * (below->spot - node->spot);
                downs += share;
            }
        }
    }
    right /= rights;
    down /= downs;
    gp_spot spot = total ? (spots - crealf(places) * right - cimagf(places) * down) / total : 0;
    return (gp_seed){spot, right, down};
}

/* Moves `at` to where the lines that leave it cross, and gives the depth of each. */
static void settle(const tracer *trace, gp_seed *at, float reach, float depths[DIRECTIONS])
{
    gp_spot shift = 0;
    for (int axis = RIGHT; axis <= DOWN; axis++) {
        gp_spot along = axis == RIGHT ? at->right : at->down;
        gp_spot across = axis == RIGHT ? at->down : at->right;
        float offset = 0, total = 1e-6F;
        for (int direction = axis; direction < DIRECTIONS; direction += 2, along = -along) {
            gp_stroke arm =
                gp_stroke_find(trace->page, at->centre + 0.1F * along, 0.6F * along, across, reach);
            float trust = arm.depth >= trace->least_depth ? arm.depth * arm.depth : 0;
            depths[direction] = arm.depth;
            offset += trust * arm.offset;
            total += trust;
        }
        shift += offset / total * across;
    }
    at->centre += shift;
}

static void add_crossing(tracer *trace, int row, int column, gp_spot spot)
{
    trace->mesh->nodes[row][column] = (gp_mesh_node){.spot = spot, .is_crossing = true};
    trace->queue[trace->crossings].row = row;
    trace->queue[trace->crossings++].column = column;
}

/* The seed's corners, if lines cross at each and most of them run on. */
static bool start(tracer *trace)
{
    const gp_seed *seed = trace->seed;
    gp_spot corners[4];
    float faintest = 1;
    int outward = 0;
    trace->least_depth = faintest_line;
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2, y = corner / 2;
        gp_seed at = *seed;
        at.centre += (x - 0.5F) * seed->right + (y - 0.5F) * seed->down;
        float depths[DIRECTIONS];
        settle(trace, &at, 0.15F, depths);
        faintest = MIN(faintest, MIN(depths[x ? LEFT : RIGHT], depths[y ? UP : DOWN]));
        if (faintest < faintest_line)
            return false;
        outward +=
            (depths[x ? RIGHT : LEFT] > faintest / 2) + (depths[y ? DOWN : UP] > faintest / 2);
        corners[corner] = at.centre;
    }
    if (outward < 6)
        return false;
    trace->least_depth = MAX(faintest_line, faintest / 5);
    memset(trace->mesh, 0, sizeof *trace->mesh);
    for (int corner = 0; corner < 4; corner++)
        add_crossing(trace, GP_MESH_MIDDLE + corner / 2, GP_MESH_MIDDLE + corner % 2,
                     corners[corner]);
    return true;
}

/* Looks at the node that a step in `direction` has led to. */
static void visit(tracer *trace, int row, int column, int direction)
{
    if (MIN(row, column) <= FIRST || MAX(row, column) >= LAST ||
        trace->mesh->nodes[row][column].is_crossing)
        return;
    gp_seed at = expect(trace, row, column);
    float depths[DIRECTIONS];
    settle(trace, &at, 0.22F, depths);
    float behind = depths[(direction + 2) % DIRECTIONS];
    float aside = MAX(depths[(direction + 1) % DIRECTIONS], depths[(direction + 3) % DIRECTIONS]);
    if (MIN(behind, aside) >= trace->least_depth)
        add_crossing(trace, row, column, at.centre);
}

static bool has_line(const tracer *trace, gp_spot from, gp_spot to, gp_spot across)
{
    if (from == 0 || to == 0)
        return false;
    gp_spot along = to - from;
    return gp_stroke_find(trace->page, from + 0.1F * along, 0.8F * along, across, 0.1F).depth >=
           trace->least_depth;
}

/* Guesses the nodes beside crossings, as at a blot or an open border, and looks for every line. */
static void finish(const tracer *trace)
{
    gp_mesh_node(*nodes)[GP_MESH_SIDE] = trace->mesh->nodes;
    int top = LAST, bottom = FIRST, left = LAST, right = FIRST;
    for (int i = 0; i < trace->crossings; i++) {
        top = MIN(top, trace->queue[i].row - 1);
        bottom = MAX(bottom, trace->queue[i].row + 1);
        left = MIN(left, trace->queue[i].column - 1);
        right = MAX(right, trace->queue[i].column + 1);
    }
    for (int row = bottom; row >= top; row--) {
        for (int column = right; column >= left; column--) {
            gp_mesh_node *node = &nodes[row][column];
            gp_seed at = expect(trace, row, column);
            if (!node->is_crossing)
                node->spot = at.centre;
            node->has_right = has_line(trace, node->spot, node[1].spot, at.down);
            node->has_down = has_line(trace, node->spot, nodes[row + 1][column].spot, at.right);
        }
    }
}

bool gp_mesh_trace(gp_mesh *mesh, const gp_greys *page, const gp_seed *seed)
{
    tracer trace = {.mesh = mesh, .page = page, .seed = seed};
    if (!start(&trace))
        return false;
    for (int i = 0; i < trace.crossings; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            visit(&trace, trace.queue[i].row + row_step[direction],
                  trace.queue[i].column + column_step[direction], direction);
    finish(&trace);
    return true;
}
