#include "grid/rules.h"

#include "base/bits.h"
#include "base/memory.h"

#include <assert.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_in_a_grid(const gp_shape *shape, int row, int column)
{
    for (int grid = 0; grid < shape->grid_count; grid++) {
        gp_position corner = shape->grid_corners[grid];
        if (row >= corner.row && row < corner.row + shape->digits && column >= corner.column &&
            column < corner.column + shape->digits)
            return true;
    }
    return false;
}

static void place_cells(gp_rules *rules)
{
    memset(rules->cell_at, -1, sizeof rules->cell_at);
    for (int row = 0; row < rules->shape->side; row++) {
        for (int column = 0; column < rules->shape->side; column++) {
            if (!is_in_a_grid(rules->shape, row, column))
                continue;
            assert(rules->cell_count < rules->shape->cells);
            rules->cell_at[row][column] = (int16_t)rules->cell_count;
            rules->cells[rules->cell_count].position = (gp_position){row, column};
            rules->cells[rules->cell_count++].cage = -1;
        }
    }
}

static gp_house *add_house(gp_rules *rules, gp_house_kind kind, int number)
{
    assert(rules->house_count < GP_MAX_HOUSES);
    gp_house *house = &rules->houses[rules->house_count++];
    house->kind = kind;
    house->number = number;
    return house;
}

static void fill_rectangle(const gp_rules *rules, gp_house *house, int top, int left, int width)
{
    for (int i = 0; i < rules->digits; i++)
        house->cells[i] = rules->cell_at[top + i / width][left + i % width];
}

static void add_boxes(gp_rules *rules)
{
    const gp_shape *shape = rules->shape;
    for (int top = 0; top < shape->side && !gp_shape_is_latin(shape); top += shape->box_height) {
        for (int left = 0; left < shape->side; left += shape->box_width) {
            if (rules->cell_at[top][left] >= 0)
                fill_rectangle(rules, add_house(rules, GP_HOUSE_BOX, rules->house_count + 1), top,
                               left, shape->box_width);
        }
    }
}

static void add_regions(gp_rules *rules, const gp_puzzle *puzzle)
{
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind->site != GP_SITE_REGIONS)
            continue;
        gp_house *region = add_house(rules, GP_HOUSE_BOX, rules->house_count + 1);
        for (int place = 0; place < mark.size; place++)
            region->cells[place] = mark.cells[place];
    }
}

/* Grids that overlap by more than a corner have some lines in common. */
static void add_lines(gp_rules *rules, gp_house_kind kind)
{
    bool is_row = kind == GP_HOUSE_ROW;
    int first = rules->house_count;
    for (int grid = 0; grid < rules->shape->grid_count; grid++) {
        gp_position corner = rules->shape->grid_corners[grid];
        for (int line = 0; line < rules->digits; line++) {
            int top = corner.row + (is_row ? line : 0), left = corner.column + (is_row ? 0 : line);
            int house = grid ? first : rules->house_count;
            while (house < rules->house_count &&
                   rules->houses[house].cells[0] != rules->cell_at[top][left])
                house++;
            if (house == rules->house_count)
                fill_rectangle(rules, add_house(rules, kind, (is_row ? top : left) + 1), top, left,
                               is_row ? rules->digits : 1);
            rules->lines[grid][!is_row][line] = house;
        }
    }
}

static void add_extra_houses(gp_rules *rules, const gp_kind *kind, int layer)
{
    int first = rules->house_count, sizes[GP_MAX_DIGITS] = {0};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int house = kind->house_at(rules->grid, layer, rules->cells[cell].position);
        while (first + house >= rules->house_count) {
            const gp_house *last = &rules->houses[rules->house_count - 1];
            add_house(rules, GP_HOUSE_EXTRA, last->kind == GP_HOUSE_EXTRA ? last->number + 1 : 1)
                ->is_shaded = kind->is_shaded;
        }
        if (house >= 0)
            rules->houses[first + house].cells[sizes[house]++] = cell;
    }
}

static void make_peers(gp_rules *rules, const uint16_t *cells, int count)
{
    uint64_t all[GP_CELL_WORDS] = {0};
    for (int i = 0; i < count; i++)
        all[cells[i] / 64] |= UINT64_C(1) << (cells[i] % 64);
    for (int i = 0; i < count; i++) {
        uint64_t *peers = rules->cells[cells[i]].peer_set;
        for (int word = 0; word < GP_CELL_WORDS; word++)
            peers[word] |= all[word];
        peers[cells[i] / 64] &= ~(UINT64_C(1) << (cells[i] % 64));
    }
}

static void add_marks(gp_rules *rules, const gp_puzzle *puzzle)
{
    GP_FOR_MARKS (mark, puzzle) {
        for (int i = 0; i < mark.size && mark.kind->site == GP_SITE_CAGES; i++)
            rules->cells[mark.cells[i]].cage = (int16_t)rules->mark_count;
        if (mark.kind->site != GP_SITE_REGIONS)
            rules->marks[rules->mark_count++] = mark;
    }
}

static bool kind_parts(const gp_kind *kind, const gp_rules *rules, int cell, int other)
{
    const gp_cell *a = &rules->cells[cell], *b = &rules->cells[other];
    if (kind->is_distinct)
        return a->cage >= 0 && a->cage == b->cage;
    return kind->parts && kind->parts(abs(a->position.row - b->position.row),
                                      abs(a->position.column - b->position.column));
}

const gp_kind *gp_rules_parting(const gp_rules *rules, int cell, int other)
{
    GP_FOR_KINDS (kind, rules->shape)
        if (kind_parts(kind, rules, cell, other))
            return kind;
    return NULL;
}

static void add_loose_peer(gp_rules *rules, int index, int other)
{
    if (other == index || gp_rules_sees(rules, index, other) ||
        !gp_rules_parting(rules, index, other))
        return;
    gp_cell *cell = &rules->cells[index];
    assert(cell->loose_count < GP_MAX_LOOSE_PEERS);
    cell->loose[cell->loose_count++] = other;
    cell->peer_set[other / 64] |= UINT64_C(1) << (other % 64);
    rules->has_loose_peers = true;
}

static void add_loose_peers(gp_rules *rules)
{
    bool parts_by_place = gp_shape_reasons_by(rules->shape, GP_BY_COMMON_PEERS);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const gp_mark *cage = gp_rules_cage_at(rules, cell);
        for (int other = 0; other < rules->cell_count && parts_by_place; other++)
            add_loose_peer(rules, cell, other);
        for (int i = 0; cage && i < cage->size; i++)
            add_loose_peer(rules, cell, cage->cells[i]);
    }
}

static void index_cells(gp_rules *rules)
{
    for (int house = 0; house < rules->house_count; house++) {
        make_peers(rules, rules->houses[house].cells, rules->digits);
        for (int place = 0; place < rules->digits; place++) {
            gp_cell *cell = &rules->cells[rules->houses[house].cells[place]];
            assert(cell->house_count < GP_MAX_HOUSES_OF_CELL);
            cell->houses[cell->house_count] = house;
            cell->places[cell->house_count++] = place;
        }
    }
    add_loose_peers(rules);
    for (gp_cell *cell = rules->cells; cell < rules->cells + rules->cell_count; cell++) {
        int count = 0;
        for (int word = 0; 64 * word < rules->cell_count; word++) {
            GP_FOR_BITS (bit, cell->peer_set[word]) {
                assert(count < GP_MAX_PEERS);
                cell->peers[count++] = word * 64 + bit;
            }
        }
        cell->peer_count = count;
    }
}

/* Takes the regions of one puzzle and the other marks of another. Either may be NULL. */
static gp_rules *build(const gp_shape *shape, const gp_puzzle *regions, const gp_puzzle *marks)
{
    size_t mark_room = marks ? marks->marks_size / 3 : 0; /* none is packed in fewer bytes */
    gp_rules *rules = gp_allocate(1, sizeof *rules + shape->cells * sizeof(gp_cell) +
                                         mark_room * sizeof(gp_mark));
    rules->shape = shape;
    rules->digits = shape->digits;
    rules->all_digits = gp_digits_to(shape->digits);
    rules->grid = gp_shape_grid(shape);
    rules->has_regions = gp_shape_has_regions(shape);
    rules->marks = (gp_mark *)&rules->cells[shape->cells];
    place_cells(rules);
    if (regions && rules->has_regions)
        add_regions(rules, regions);
    else
        add_boxes(rules);
    add_lines(rules, GP_HOUSE_ROW);
    add_lines(rules, GP_HOUSE_COLUMN);
    GP_FOR_KINDS (kind, shape)
        for (int layer = 0; layer < GP_MAX_LAYERS && kind->house_at; layer++)
            add_extra_houses(rules, kind, layer);
    if (marks)
        add_marks(rules, marks);
    index_cells(rules);
    return rules;
}

static void *build_for_shape(const gp_shape *shape)
{
    return build(shape, NULL, NULL);
}

const gp_rules *gp_rules_of_shape(const gp_shape *shape)
{
    return gp_shape_cached(shape, GP_CACHED_RULES, build_for_shape);
}

const gp_rules *gp_rules_acquire(const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    return puzzle->marks_size ? build(shape, puzzle, puzzle) : gp_rules_of_shape(shape);
}

const gp_rules *gp_rules_acquire_houses(const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    return puzzle->marks_size && gp_shape_has_regions(shape) ? build(shape, puzzle, NULL)
                                                             : gp_rules_of_shape(shape);
}

void gp_rules_release(const gp_rules *rules)
{
    if (rules && rules->shape->kinds[0] && rules != gp_rules_of_shape(rules->shape))
        free((void *)rules);
}

char *gp_cell_name(const gp_shape *shape, int cell, char name[GP_CELL_NAME_SIZE])
{
    gp_position position = gp_rules_of_shape(shape)->cells[cell].position;
    snprintf(name, GP_CELL_NAME_SIZE, "r%dc%d", position.row + 1, position.column + 1);
    return name;
}
