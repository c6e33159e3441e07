#include "formats/read/block.h"

#include "formats/read/fold.h"
#include "formats/read/issue.h"
#include "formats/read/row.h"
#include "formats/read/symbols.h"

#include <string.h>

/* Grids with nothing between them are let go in runs of about this many rows. */
enum { LONG_RUN = 1000 };
/* More rows than any one grid has, with a doubtful row between each two. */
enum { MOST_WAITING = 2 * GP_MAX_SIDE + 1 };
enum { CELLS_OF_4X4 = 16 };

void gp_block_init(gp_block *block, gp_reading *reading)
{
    *block = (gp_block){reading, g_array_sized_new(false, false, sizeof(gp_grid_row), GP_MAX_SIDE),
                        .groups = g_string_new(NULL), .titles = g_string_new(NULL)};
}

void gp_block_clear(gp_block *block)
{
    g_array_unref(block->rows);
    g_string_free(block->groups, true);
    g_string_free(block->titles, true);
}

static gp_grid_row *rows_of(const gp_block *block)
{
    return (gp_grid_row *)(void *)block->rows->data;
}

static const gp_shape *shape_of(const gp_block *block, int count)
{
    const gp_shape *stated = block->shape ? block->shape : block->reading->options.shape;
    return gp_rows_shape(rows_of(block), count, stated);
}

static void forget_heading(gp_block *block)
{
    block->shape = NULL;
    block->is_solution = false;
    g_string_truncate(block->groups, 0);
    g_string_truncate(block->titles, 0);
}

static void queue_grid(gp_block *block, const gp_grid_row *rows, const gp_shape *shape)
{
    gp_reading *reading = block->reading;
    gp_finding *finding = gp_reading_add(reading, rows[0].line);
    gp_cells cells;
    if (gp_rows_join(reading, finding, rows, shape, &cells))
        gp_read_symbols(reading, finding, &cells, shape, block->groups->str);
    if ((!finding->fault || finding->lacks_givens) && !block->is_solution)
        gp_find_issue(reading, finding, block->titles->str, true);
    gp_fold(reading, block->is_solution ? GP_FOLLOWS_AS_SOLUTION : GP_FOLLOWS_AS_DRAWING);
    g_string_truncate(block->titles, 0);
    block->is_solution = false;
}

/* A line of 16 cells is a whole 4x4 puzzle, unless larger digits show it to be a row of a 16x16. */
static bool are_4x4_lines(const gp_block *block, int count)
{
    const gp_shape *stated = block->shape ? block->shape : block->reading->options.shape;
    const gp_grid_row *rows = rows_of(block);
    if (gp_rows_width(rows, count) != CELLS_OF_4X4 || stated)
        return stated && stated->cells == CELLS_OF_4X4 && rows[0].count == CELLS_OF_4X4;
    int large = 0;
    for (const gp_grid_row *row = rows; row < rows + count; row++) {
        bool has_large = false;
        for (int i = 0; i < row->count; i++)
            has_large |= row->symbols[i] > '4' && !gp_symbol_is_blank(row->symbols[i]);
        large += has_large;
    }
    return large * 4 <= count;
}

static void queue_lines(gp_block *block, int count)
{
    for (const gp_grid_row *row = rows_of(block); row < rows_of(block) + count; row++) {
        gp_cells cells = {.count = row->count};
        memcpy(cells.symbols, row->symbols, sizeof row->symbols);
        if (row->is_doubtful)
            continue;
        gp_read_symbols(block->reading, gp_reading_add(block->reading, row->line), &cells,
                        block->reading->options.shape, "");
        gp_fold(block->reading, GP_FOLLOWS_AS_WORD);
    }
}

/* Column numbers above a grid, as forums and spreadsheets have them. */
static bool starts_with_labels(const gp_grid_row *rows, int count, int side)
{
    for (int column = 0; column < rows[0].count; column++)
        if (rows[0].symbols[column] != rows[0].symbols[0] + column)
            return false;
    return count % side == 1 && count > side && rows[0].count == side;
}

static void queue_grids(gp_block *block, int count, const gp_shape *shape)
{
    gp_grid_row *rows = rows_of(block);
    int side = shape->side, settled = gp_rows_settle(rows, count, side);
    if (starts_with_labels(rows, settled, side)) {
        gp_reading_notice(block->reading, GP_NOTICE_COLUMNS, rows[0].line,
                          "the row that numbers the columns is passed over");
        rows++;
        settled--;
    }
    if (settled == 1)
        queue_lines(block, 1);
    else if (settled % side != 0)
        gp_reading_reject(block->reading, rows[0].line,
                          "%d rows from here to line %" G_GINT64_FORMAT ", but a %s grid has %d%s",
                          settled, rows[settled - 1].line, shape->name, side,
                          rows[0].is_delimited ? ": type 0 in any row that is wholly empty" : "");
    else
        for (int first = 0; first < settled; first += side)
            queue_grid(block, rows + first, shape);
}

static int count_certain(const gp_block *block, int first, int end)
{
    int certain = 0;
    for (int i = first; i < end; i++)
        certain += !rows_of(block)[i].is_doubtful;
    return certain;
}

/* Deals with the first `count` rows, whatever they come to. */
static void release(gp_block *block, int count)
{
    if (gp_rows_width(rows_of(block), count) > 0) {
        const gp_shape *shape = shape_of(block, count);
        if (!shape || are_4x4_lines(block, count))
            queue_lines(block, count);
        else
            queue_grids(block, count, shape);
        forget_heading(block);
    }
    g_array_remove_range(block->rows, 0, count);
    block->certain = count_certain(block, 0, (int)block->rows->len);
    block->first_gap = GP_GAP_NONE;
    block->run_start = 0;
}

bool gp_block_is_between_grids(const gp_block *block)
{
    enum { SIDE = 9 };
    int count = block->certain;
    return !block->shape && (count % SIDE == 0 ||
                             (count == 1 && starts_with_labels(rows_of(block), SIDE + 1, SIDE)));
}

static void end_run(gp_block *block)
{
    int count = block->rows->len;
    if (count == (int)block->run_start)
        return;
    const gp_shape *shape = shape_of(block, count);
    int before = count_certain(block, 0, block->run_start), all = block->certain;
    /* With too many rows, the last run starts a new grid if the others come closer without it. */
    if (shape && before > 0 && all - shape->side >= shape->side - before) {
        release(block, block->run_start);
        end_run(block);
        return;
    }
    for (int i = 0; shape && i < count && all < shape->side; i++)
        if (rows_of(block)[i].is_doubtful)
            all += gp_rows_could_hold(rows_of(block), count, &rows_of(block)[i], shape->side);
    if (!shape || all >= shape->side || count > MOST_WAITING)
        release(block, count);
    else
        block->run_start = count;
}

void gp_block_end(gp_block *block)
{
    end_run(block);
    release(block, block->rows->len);
}

void gp_block_gap(gp_block *block, gp_line_gap gap)
{
    end_run(block);
    if (block->rows->len > 0 && block->first_gap == GP_GAP_NONE)
        block->first_gap = gap;
    /* Where rules part the bands, a blank line parts the grids. */
    if (block->first_gap == GP_GAP_RULE && gap == GP_GAP_BLANK)
        gp_block_end(block);
}

/* A number on a line of its own above a grid is the grid's title. */
static void take_number_as_title(gp_block *block, const gp_grid_row *next)
{
    enum { NARROWER_BY = 3 };
    const gp_grid_row *row = rows_of(block);
    if (block->rows->len != 1 || row->is_delimited || row->count + NARROWER_BY > next->count ||
        next->count == CELLS_OF_4X4)
        return;
    char title[GP_MAX_ROW_CELLS + 1] = "";
    for (int i = 0; i < row->count; i++) {
        if (row->symbols[i] < '0' || row->symbols[i] > '9')
            return;
        title[i] = row->symbols[i];
    }
    gp_reading_notice(block->reading, GP_NOTICE_TEXT, row->line, "'%s' is read as a title", title);
    g_string_append_printf(block->titles, "%s\n", title);
    g_array_set_size(block->rows, 0);
    block->certain = 0;
    block->run_start = 0;
}

/* Whether the rows are whole grids that the next row has no part in, or too many to hold. */
static bool is_due(const gp_block *block, const gp_grid_row *next)
{
    int count = block->rows->len;
    if (count >= 2 * LONG_RUN)
        return true;
    const gp_grid_row *first = rows_of(block);
    bool differs = count > 0 && !next->is_doubtful && !next->is_delimited &&
                   next->count != first[count - 1].count;
    if (!differs && count < LONG_RUN)
        return false;
    const gp_shape *shape = shape_of(block, count);
    return shape && block->certain % shape->side == 0 && block->certain > 0;
}

void gp_block_add(gp_block *block, int64_t line, const gp_cells *cells)
{
    gp_grid_row row = {line,
                       MIN(cells->count, GP_MAX_ROW_CELLS),
                       gp_cells_are_doubtful(cells),
                       cells->is_delimited,
                       cells->has_pencil_marks,
                       cells->has_entries,
                       .box_width = cells->box_width};
    memcpy(row.symbols, cells->symbols, row.count * sizeof *row.symbols);
    if (is_due(block, &row))
        gp_block_end(block);
    if (!row.is_doubtful)
        take_number_as_title(block, &row);
    g_array_append_val(block->rows, row);
    block->certain += !row.is_doubtful;
}
