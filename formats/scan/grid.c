#include "formats/scan/grid.h"

#include "formats/scan/cells.h"
#include "formats/scan/straighten.h"
#include "formats/scan/variant.h"
#include "formats/scan/worked.h"

#include <math.h>

enum { SIDE = 9 };

/* Digits that are this near to the specimens are the right way up. */
static const float upright = 0.06F;

static void place_corners(gp_page_point corners[4], const gp_greys *page, const gp_lattice *lattice,
                          int row, int column, int rows, int columns)
{
    for (int i = 0; i < 4; i++) {
        gp_spot spot = lattice->nodes[row + i / 2 * rows][column + (i == 1 || i == 2) * columns];
        corners[i] = (gp_page_point){crealf(spot) / page->width, cimagf(spot) / page->height};
    }
}

static int count_doubts(const gp_scanned *grid, gp_doubt doubt)
{
    int count = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        count += grid->cells[cell].doubt == doubt;
    return count;
}

/* A scan may lie on its side or its head, and nothing but its digits says so. */
static void read_upright(gp_scanned *grid, const gp_specimens *specimens, const gp_greys *page,
                         gp_lattice *lattice, const gp_grid_survey *survey)
{
    float least = gp_cells_read(grid, specimens, page, lattice, survey);
    gp_lattice turned = *lattice;
    for (int turn = 1; turn < 4 && least > upright; turn++) {
        gp_lattice_turn(&turned);
        g_autofree gp_grid_survey *again = gp_survey_new(page, &turned);
        gp_scanned other = *grid;
        float distance = gp_cells_read(&other, specimens, page, &turned, again);
        if (distance < least) {
            least = distance;
            *grid = other;
            *lattice = turned;
        }
    }
}

static gp_scanned_kind read_classic(gp_scanned *grid, const gp_specimens *specimens,
                                    const gp_greys *page, gp_lattice *lattice,
                                    const gp_grid_survey *survey)
{
    grid->reason = gp_variant_describe(page, lattice, survey);
    read_upright(grid, specimens, page, lattice, survey);
    if (!grid->reason && count_doubts(grid, GP_DOUBT_ODD) > survey->symbols / 2)
        grid->reason = g_strdup("it has letters, figures or handwriting");
    if (grid->reason)
        return GP_SCANNED_VARIANT;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        place_corners(grid->cells[cell].corners, page, lattice, cell / SIDE, cell % SIDE, 1, 1);
    bool is_clear = count_doubts(grid, GP_DOUBT_NONE) == GP_CLASSIC_CELLS;
    if (!is_clear || grid->status != GP_STATUS_UNIQUE)
        grid->picture = gp_straighten_grid(page, lattice, GP_SCANNED_CELL_PIXELS);
    return is_clear ? GP_SCANNED_PUZZLE : GP_SCANNED_DOUBTFUL;
}

/* Square, or so nearly 9x9 that it may be a puzzle of which an edge is lost. */
static bool has_puzzles_size(const gp_lattice *lattice)
{
    int shorter = MIN(lattice->rows, lattice->columns),
        longer = MAX(lattice->rows, lattice->columns);
    if (shorter == longer)
        return lattice->cells > shorter * longer / 2;
    return shorter >= SIDE - 2 && (shorter == SIDE || longer == SIDE);
}

static gp_scanned_kind examine(gp_scanned *grid, const gp_specimens *specimens,
                               const gp_greys *page, gp_lattice *lattice)
{
    bool is_nine = gp_lattice_is_nine(lattice);
    if (!is_nine && !has_puzzles_size(lattice))
        return GP_SCANNED_TABLE;
    g_autofree gp_grid_survey *survey = gp_survey_new(page, lattice);
    int cells = is_nine ? GP_CLASSIC_CELLS : lattice->cells;
    if (survey->symbols >= cells - cells / 10)
        return GP_SCANNED_FULL;
    if (survey->symbols + survey->cells_with_extras == 0)
        return GP_SCANNED_BLANK;
    if (is_nine && gp_survey_is_example(survey))
        return GP_SCANNED_WORKED;
    if (is_nine)
        return read_classic(grid, specimens, page, lattice, survey);
    bool overlaps = grid->rows > SIDE && lattice->cells < grid->rows * grid->columns * 9 / 10;
    grid->reason = overlaps ? g_strdup("it is made of overlapping grids, as a samurai is")
                            : g_strdup_printf("it shows %d by %d cells", grid->rows, grid->columns);
    return GP_SCANNED_VARIANT;
}

void gp_scanned_read(gp_scanned *grid, const gp_specimens *specimens, const gp_greys *page,
                     gp_lattice *lattice)
{
    *grid = (gp_scanned){.rows = lattice->rows, .columns = lattice->columns};
    grid->kind = examine(grid, specimens, page, lattice);
    if (lattice->is_unruled && grid->kind == GP_SCANNED_VARIANT)
        grid->kind = GP_SCANNED_TABLE; /* nothing says that it is a puzzle at all */
    place_corners(grid->corners, page, lattice, 0, 0, grid->rows, grid->columns);
}
