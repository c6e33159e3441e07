#include "grid/mark_check.h"

#include "grid/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool touch(const gp_shape *shape, int a, int b)
{
    int side = shape->digits;
    return a != b && abs(a / side - b / side) <= 1 && abs(a % side - b % side) <= 1;
}

static bool share_an_edge(const gp_shape *shape, int a, int b)
{
    return abs(a - b) == shape->digits || (abs(a - b) == 1 && (a > b ? a : b) % shape->digits);
}

static bool is_connected(const gp_shape *shape, const gp_mark *mark)
{
    unsigned reached = 1, all = (1U << mark->size) - 1;
    for (unsigned before = 0; before != reached && reached != all;) {
        before = reached;
        for (int i = 1; i < mark->size; i++)
            for (int j = 0; j < mark->size && !(reached >> i & 1); j++)
                if (reached >> j & 1 && share_an_edge(shape, mark->cells[i], mark->cells[j]))
                    reached |= 1U << i;
    }
    return reached == all;
}

static bool is_path(const gp_shape *shape, const gp_mark *mark)
{
    for (int i = 1; i < mark->size; i++)
        if (!touch(shape, mark->cells[i - 1], mark->cells[i]) ||
            memchr(mark->cells, mark->cells[i], i))
            return false;
    return mark->size > 1;
}

/* `taken` has an entry for each cell, edge or line that the kind's earlier marks are on. */
static const char *fault_of(const gp_shape *shape, const gp_mark *mark, bool *taken)
{
    gp_site site = mark->kind->site;
    if (site == GP_SITE_LINES)
        return is_path(shape, mark) ? NULL : "is not a path of two or more cells that touch";
    if (!is_connected(shape, mark) || (site == GP_SITE_EDGES && mark->size != 2))
        return site == GP_SITE_EDGES ? "is not between two neighbours" : "is not connected";
    bool is_on_cells = site != GP_SITE_EDGES && site != GP_SITE_BORDER;
    for (int i = 0; i < (is_on_cells ? mark->size : 1); i++) {
        int spot = is_on_cells             ? mark->cells[i]
                   : site == GP_SITE_EDGES ? gp_mark_edge(shape, mark)
                                           : gp_mark_line(shape, mark);
        if (taken[spot])
            return "overlaps another";
        taken[spot] = true;
    }
    return NULL;
}

const char *gp_mark_noun(const gp_mark *mark)
{
    return mark->kind->site == GP_SITE_CAGES ? "cage" : gp_mark_type_of(mark)->name;
}

static bool check_mark(const gp_shape *shape, const gp_mark *mark, bool *taken, gp_error *error)
{
    gp_error cause;
    const char *fault = fault_of(shape, mark, taken);
    if (!fault && mark->kind->check && !mark->kind->check(mark, gp_shape_grid(shape), &cause))
        fault = cause.message;
    char name[GP_CELL_NAME_SIZE];
    return !fault || gp_fail(error, "the %s at %s %s", gp_mark_noun(mark),
                             gp_cell_name(shape, mark->cells[0], name), fault);
}

bool gp_marks_check(const gp_puzzle *puzzle, gp_error *error)
{
    const gp_shape *shape = puzzle->shape;
    GP_FOR_KINDS (kind, shape) {
        bool taken[GP_MAX_EDGES] = {false};
        GP_FOR_MARKS (mark, puzzle)
            if (mark.kind == kind && !check_mark(shape, &mark, taken, error))
                return false;
        char name[GP_CELL_NAME_SIZE];
        for (int cell = 0; cell < shape->cells && kind->site == GP_SITE_REGIONS; cell++)
            if (!taken[cell])
                return gp_fail(error, "%s is in no region", gp_cell_name(shape, cell, name));
    }
    return true;
}
