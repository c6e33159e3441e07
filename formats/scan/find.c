#include "formats/scan/find.h"

#include "formats/scan/mesh.h"

#include <math.h>

enum { SIDE = 9, LEAST_SIDE = 4, MOST_TRIES = 4, MOST_CELLS_TRACED = 100000 };
/* Of the lines inside a 9x9 grid, each a cell long: how many must show, in all and in each row or
 * column. And how many more cells may hang on to it by chance. */
enum { LEAST_LINES = 120, LEAST_DIVIDERS = 4, MOST_STRAY_CELLS = 14 };
enum { LEAST_CROSSINGS_IN_BOXES = 32 }; /* of 36 */

/* Some cells of a mesh. */
typedef struct frame {
    int top, left, rows, columns;
} frame;

/* The cells with four sides that are joined to the seed. */
typedef struct figure {
    bool holds[GP_MESH_SIDE][GP_MESH_SIDE];
    int cells, top, left, bottom, right;
} figure;

/* Small type can pass for lines, but not for parallel ones. */
static bool is_cell(const gp_mesh *mesh, int row, int column)
{
    const gp_mesh_node *upper = &mesh->nodes[row][column], *lower = &mesh->nodes[row + 1][column];
    gp_spot top = upper[1].spot - upper->spot, bottom = lower[1].spot - lower->spot;
    return upper->has_right && upper->has_down && upper[1].has_down && lower->has_right &&
           cabsf(top - bottom) < 0.1F * cabsf(top);
}

static void gather(const gp_mesh *mesh, int row, int column, figure *whole)
{
    if (whole->holds[row][column] || !is_cell(mesh, row, column))
        return;
    whole->holds[row][column] = true;
    whole->cells++;
    whole->top = MIN(whole->top, row);
    whole->bottom = MAX(whole->bottom, row);
    whole->left = MIN(whole->left, column);
    whole->right = MAX(whole->right, column);
    gather(mesh, row, column + 1, whole);
    gather(mesh, row + 1, column, whole);
    gather(mesh, row, column - 1, whole);
    gather(mesh, row - 1, column, whole);
}

/* How well a 9x9 grid at that place fits the lines; 0 if it does not. Its border may be open. */
static int classic_fit(const gp_mesh *mesh, int top, int left)
{
    int inner = 0, border = 0;
    for (int i = 0; i < SIDE; i++) {
        int in_row = 0, in_column = 0;
        for (int line = 1; line < SIDE; line++) {
            in_row += mesh->nodes[top + i][left + line].has_down;
            in_column += mesh->nodes[top + line][left + i].has_right;
        }
        if (MIN(in_row, in_column) < LEAST_DIVIDERS)
            return 0;
        inner += in_row + in_column;
        for (int line = 0; line <= SIDE; line += SIDE)
            border += mesh->nodes[top + i][left + line].has_down +
                      mesh->nodes[top + line][left + i].has_right;
    }
    return inner >= LEAST_LINES ? inner + border : 0;
}

static int cells_within(const figure *whole, frame place)
{
    int cells = 0;
    for (int row = place.top; row < place.top + place.rows; row++)
        for (int column = place.left; column < place.left + place.columns; column++)
            cells += whole->holds[row][column];
    return cells;
}

/* A 9x9 grid around the seed, which may have faint lines, or else the whole figure. */
static frame choose_frame(const gp_mesh *mesh, figure *whole)
{
    frame classic = {0};
    int best = 0;
    for (int top = GP_MESH_MIDDLE - SIDE + 1; top <= GP_MESH_MIDDLE; top++) {
        for (int left = GP_MESH_MIDDLE - SIDE + 1; left <= GP_MESH_MIDDLE; left++) {
            int fit = classic_fit(mesh, top, left);
            if (fit > best) {
                best = fit;
                classic = (frame){top, left, SIDE, SIDE};
            }
        }
    }
    gather(mesh, GP_MESH_MIDDLE, GP_MESH_MIDDLE, whole);
    for (int cell = 0; cell < classic.rows * classic.columns; cell++)
        gather(mesh, classic.top + cell / SIDE, classic.left + cell % SIDE, whole);
    if (best && whole->cells - cells_within(whole, classic) <= MOST_STRAY_CELLS)
        return classic;
    frame all = {whole->top, whole->left, whole->bottom - whole->top + 1,
                 whole->right - whole->left + 1};
    /* Squared paper has no end, so of that only the seed is kept. */
    return MAX(all.rows, all.columns) <= GP_MAX_SIDE
               ? all
               : (frame){GP_MESH_MIDDLE, GP_MESH_MIDDLE, 1, 1};
}

/* Returns how many cells were traced. */
static int cut_out(const gp_mesh *mesh, gp_lattice *lattice)
{
    figure whole = {.top = GP_MESH_MIDDLE,
                    .left = GP_MESH_MIDDLE,
                    .bottom = GP_MESH_MIDDLE,
                    .right = GP_MESH_MIDDLE};
    frame place = choose_frame(mesh, &whole);
    lattice->rows = place.rows;
    lattice->columns = place.columns;
    lattice->cells = cells_within(&whole, place);
    const gp_mesh_node *seed = &mesh->nodes[GP_MESH_MIDDLE][GP_MESH_MIDDLE];
    gp_spot right = seed[1].spot - seed->spot;
    gp_spot down = mesh->nodes[GP_MESH_MIDDLE + 1][GP_MESH_MIDDLE].spot - seed->spot;
    for (int row = place.top; row <= place.top + place.rows; row++) {
        for (int column = place.left; column <= place.left + place.columns; column++) {
            /* Where grids overlap, the frame has corners that no line comes near. */
            gp_spot spot = mesh->nodes[row][column].spot;
            gp_spot flat = seed->spot + (float)(column - GP_MESH_MIDDLE) * right +
                           (float)(row - GP_MESH_MIDDLE) * down;
            lattice->nodes[row - place.top][column - place.left] = spot != 0 ? spot : flat;
        }
    }
    return whole.cells;
}

/* Where the lines of the cells are too broken to follow, by signs or by a scanner that lost them,
 * only the nine boxes are traced. */
static void divide_boxes(const gp_greys *page, gp_lattice *boxes)
{
    gp_lattice cells = {.rows = SIDE, .columns = SIDE};
    int crossings = 0;
    for (int row = 0; row <= SIDE; row++) {
        for (int column = 0; column <= SIDE; column++) {
            gp_spot spot = cells.nodes[row][column] =
                gp_lattice_spot(boxes, column / 3.0F, row / 3.0F);
            if (row % 3 == 0 || column % 3 == 0)
                continue;
            gp_spot right = spot - cells.nodes[row][column - 1],
                    down = spot - cells.nodes[row - 1][column];
            gp_stroke level = gp_stroke_find(page, spot - right / 4, right / 2, down, 0.1F);
            gp_stroke upright = gp_stroke_find(page, spot - down / 4, down / 2, right, 0.1F);
            crossings += MIN(level.depth, upright.depth) > 0.03F;
        }
    }
    cells.is_unruled = crossings < LEAST_CROSSINGS_IN_BOXES;
    *boxes = cells;
}

static gp_spot centre(const gp_lattice *lattice)
{
    return gp_lattice_spot(lattice, lattice->columns / 2.0F, lattice->rows / 2.0F);
}

/* Of two tracings of one grid, the more complete has the greater worth. */
static int worth(const gp_lattice *lattice)
{
    if (!gp_lattice_is_nine(lattice))
        return lattice->cells;
    return SIDE * SIDE + MOST_STRAY_CELLS - lattice->is_unruled;
}

static void keep_best(GArray *lattices, const gp_lattice *traced)
{
    for (int i = lattices->len - 1; i >= 0; i--) {
        const gp_lattice *other = &g_array_index(lattices, gp_lattice, i);
        if (!gp_lattice_covers(other, centre(traced), 0) &&
            !gp_lattice_covers(traced, centre(other), 0))
            continue;
        if (worth(other) >= worth(traced))
            return;
        g_array_remove_index(lattices, i);
    }
    g_array_append_val(lattices, *traced);
}

/* A grid that came out ragged from one cell may come out whole from another, so a few are tried. */
static void discourage(const GArray *seeds, uint8_t *tries, const gp_lattice *lattice)
{
    bool is_whole = gp_lattice_is_nine(lattice) && lattice->cells > SIDE * SIDE / 2;
    for (unsigned i = 0; i < seeds->len; i++)
        if (tries[i] < MOST_TRIES &&
            gp_lattice_covers(lattice, g_array_index(seeds, gp_seed, i).centre, 0))
            tries[i] += is_whole ? MOST_TRIES : 1;
}

/* Grids whose middles lie beside the highest one make a row. */
static void put_in_reading_order(GArray *lattices)
{
    gp_lattice *all = (gp_lattice *)(void *)lattices->data;
    for (unsigned done = 0; done < lattices->len; done++) {
        unsigned highest = done;
        for (unsigned i = done; i < lattices->len; i++)
            highest = cimagf(centre(&all[i])) < cimagf(centre(&all[highest])) ? i : highest;
        float bottom = cimagf(all[highest].nodes[all[highest].rows][0]);
        unsigned next = highest;
        for (unsigned i = done; i < lattices->len; i++)
            if (cimagf(centre(&all[i])) < bottom &&
                crealf(centre(&all[i])) < crealf(centre(&all[next])))
                next = i;
        gp_lattice moved = all[done];
        all[done] = all[next];
        all[next] = moved;
    }
}

GArray *gp_lattices_find(const gp_greys *page, gp_error *error)
{
    g_autoptr(GArray) seeds = gp_seeds_find(page);
    g_autoptr(GArray) lattices = g_array_new(false, false, sizeof(gp_lattice));
    g_autofree uint8_t *tries = g_malloc0(seeds->len);
    g_autofree gp_mesh *mesh = g_new(gp_mesh, 1);
    int cells_traced = 0;
    for (unsigned i = 0; i < seeds->len; i++) {
        if (tries[i] >= MOST_TRIES || !gp_mesh_trace(mesh, page, &g_array_index(seeds, gp_seed, i)))
            continue;
        gp_lattice lattice = {0};
        cells_traced += MAX(cut_out(mesh, &lattice), LEAST_SIDE * LEAST_SIDE);
        if (cells_traced > MOST_CELLS_TRACED) {
            gp_error_set(error, GP_ERROR_FAILED,
                         "the page has too many ruled cells: crop it to the puzzles");
            return NULL;
        }
        if (lattice.rows == 3 && lattice.columns == 3)
            divide_boxes(page, &lattice);
        discourage(seeds, tries, &lattice);
        if (MIN(lattice.rows, lattice.columns) >= LEAST_SIDE)
            keep_best(lattices, &lattice);
    }
    put_in_reading_order(lattices);
    return g_steal_pointer(&lattices);
}
