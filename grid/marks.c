/* A packed mark is a byte with its kind's place in the shape and its type, a byte with its size,
 * two bytes for a value if its site has one, and its cells. */
#include "grid/marks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool has_value(const gp_kind *kind)
{
    return kind->site == GP_SITE_CAGES || kind->site == GP_SITE_BORDER;
}

static int place_of(const gp_shape *shape, const gp_kind *kind)
{
    int place = 0;
    while (shape->kinds[place] && shape->kinds[place] != kind)
        place++;
    return place;
}

void gp_mark_tidy(gp_mark *mark)
{
    for (int i = 1; i < mark->size && !mark->kind->is_ordered; i++) {
        int cell = mark->cells[i], at = i;
        for (; at > 0 && mark->cells[at - 1] > cell; at--)
            mark->cells[at] = mark->cells[at - 1];
        mark->cells[at] = cell;
    }
}

bool gp_marks_add(gp_puzzle *puzzle, const gp_mark *mark)
{
    int head = has_value(mark->kind) ? 4 : 2, place = place_of(puzzle->shape, mark->kind);
    assert(puzzle->shape->kinds[place] && mark->size > 0 && mark->size <= GP_MAX_MARK_CELLS);
    if (puzzle->marks_size + head + mark->size > GP_MARK_BYTES)
        return false;
    uint8_t *bytes = puzzle->marks + puzzle->marks_size;
    const uint8_t start[] = {place * GP_MAX_MARK_TYPES + mark->type, mark->size, mark->value & 0xFF,
                             mark->value >> 8};
    memcpy(bytes, start, head);
    gp_mark tidied = *mark;
    gp_mark_tidy(&tidied);
    memcpy(bytes + head, tidied.cells, mark->size);
    puzzle->marks_size += head + mark->size;
    return true;
}

bool gp_marks_next(const gp_puzzle *puzzle, int *at, gp_mark *mark)
{
    if (*at >= puzzle->marks_size)
        return false;
    const uint8_t *bytes = puzzle->marks + *at;
    *mark = (gp_mark){puzzle->shape->kinds[bytes[0] / GP_MAX_MARK_TYPES],
                      .type = bytes[0] % GP_MAX_MARK_TYPES, .size = bytes[1]};
    int head = has_value(mark->kind) ? 4 : 2;
    if (has_value(mark->kind))
        mark->value = bytes[2] | bytes[3] << 8;
    for (int i = 0; i < mark->size; i++)
        mark->cells[i] = bytes[head + i];
    *at += head + mark->size;
    return true;
}

int gp_marks_list(const gp_puzzle *puzzle, gp_mark marks[GP_MAX_MARKS])
{
    int count = 0;
    for (int at = 0; gp_marks_next(puzzle, &at, &marks[count]);)
        count++;
    return count;
}

static int compare_marks(const void *first, const void *second)
{
    const gp_mark *a = first, *b = second;
    int order = memcmp(a->cells, b->cells, sizeof a->cells);
    return order ? order : a->size != b->size ? a->size - b->size : a->type - b->type;
}

void gp_marks_sort(gp_puzzle *puzzle)
{
    gp_mark marks[GP_MAX_MARKS];
    int count = gp_marks_list(puzzle, marks), sorted = 1;
    while (sorted < count && compare_marks(&marks[sorted - 1], &marks[sorted]) <= 0)
        sorted++;
    if (sorted < count)
        qsort(marks, count, sizeof *marks, compare_marks);
    puzzle->marks_size = 0;
    GP_FOR_KINDS (kind, puzzle->shape)
        for (int i = 0; i < count; i++)
            if (marks[i].kind == kind)
                gp_marks_add(puzzle, &marks[i]);
}

gp_puzzle gp_marks_keep(const gp_puzzle *puzzle, const gp_shape *shape)
{
    gp_puzzle kept;
    gp_puzzle_init(&kept, shape);
    memcpy(kept.digits, puzzle->digits, shape->cells);
    GP_FOR_MARKS (mark, puzzle)
        if (shape->kinds[place_of(shape, mark.kind)])
            gp_marks_add(&kept, &mark);
    return kept;
}

int gp_kind_type_count(const gp_kind *kind)
{
    int count = 0;
    while (count < GP_MAX_MARK_TYPES && kind->types[count].name)
        count++;
    return count;
}

bool gp_marks_are_all_shown(const gp_puzzle *puzzle, const gp_kind *kind)
{
    int count = 0;
    GP_FOR_MARKS (mark, puzzle)
        count += mark.kind == kind;
    return kind->has_blanks && count == gp_edge_count(puzzle->shape);
}

bool gp_marks_show_all(gp_puzzle *puzzle, const gp_kind *kind)
{
    bool is_marked[GP_MAX_EDGES] = {false};
    GP_FOR_MARKS (mark, puzzle)
        if (mark.kind == kind)
            is_marked[gp_mark_edge(puzzle->shape, &mark)] = true;
    for (int edge = 0; edge < gp_edge_count(puzzle->shape); edge++) {
        gp_mark blank = gp_mark_on_edge(puzzle->shape, kind, edge);
        blank.type = gp_kind_type_count(kind) - 1;
        if (!is_marked[edge] && !gp_marks_add(puzzle, &blank))
            return false;
    }
    return true;
}

gp_groups gp_marks_groups(const gp_puzzle *puzzle, gp_site site)
{
    gp_groups groups = {0};
    memset(groups.of_cell, GP_NO_GROUP, sizeof groups.of_cell);
    int count = 0;
    GP_FOR_MARKS (mark, puzzle) {
        if (mark.kind->site != site)
            continue;
        for (int i = 0; i < mark.size; i++)
            groups.of_cell[mark.cells[i]] = count;
        groups.values[count++] = mark.value;
    }
    return groups;
}

bool gp_marks_add_groups(gp_puzzle *puzzle, gp_site site, const gp_groups *groups, gp_error *error)
{
    const gp_kind *kind = gp_shape_kind_at(puzzle->shape, site);
    assert(kind);
    int side = puzzle->shape->digits;
    for (int first = 0; first < puzzle->shape->cells; first++) {
        int group = groups->of_cell[first], size = 0;
        if (group == GP_NO_GROUP || memchr(groups->of_cell, group, first))
            continue;
        gp_mark mark = {kind, .value = groups->values[group]};
        for (int cell = first; cell < puzzle->shape->cells; cell++)
            if (groups->of_cell[cell] == group && size++ < GP_MAX_MARK_CELLS)
                mark.cells[mark.size++] = cell;
        if (size > mark.size && site == GP_SITE_REGIONS)
            return gp_fail(error, "the region at r%dc%d has %d connected cells, not %d",
                           first / side + 1, first % side + 1, size, side);
        if (size > mark.size)
            return gp_fail(error, "the cage at r%dc%d has %d cells, more than there are digits",
                           first / side + 1, first % side + 1, size);
        if (!gp_marks_add(puzzle, &mark))
            return gp_fail(error, "there are more marks than a puzzle can hold");
    }
    return true;
}

gp_mark gp_mark_on_edge(const gp_shape *shape, const gp_kind *kind, int edge)
{
    int side = shape->digits, in_rows = gp_edge_count(shape) / 2;
    int first = edge < in_rows ? edge + edge / (side - 1) : edge - in_rows;
    return (gp_mark){kind, .size = 2, .cells = {first, first + (edge < in_rows ? 1 : side)}};
}

int gp_mark_edge(const gp_shape *shape, const gp_mark *mark)
{
    int first = mark->cells[mark->cells[0] > mark->cells[1]];
    bool is_in_row = abs(mark->cells[0] - mark->cells[1]) == 1;
    return is_in_row ? first - first / shape->digits : gp_edge_count(shape) / 2 + first;
}

gp_mark gp_mark_on_line(const gp_shape *shape, const gp_kind *kind, int line)
{
    int side = shape->digits;
    gp_mark mark = {kind, .size = side};
    for (int i = 0; i < side; i++)
        mark.cells[i] = line < side ? line * side + i : i * side + line - side;
    return mark;
}

int gp_mark_line(const gp_shape *shape, const gp_mark *mark)
{
    int first = mark->cells[0];
    return mark->cells[1] == first + 1 ? first / shape->digits : shape->digits + first;
}

void gp_mark_turn_round(gp_mark *mark)
{
    for (int i = 0, other = mark->size - 1; i < other; i++, other--) {
        uint8_t cell = mark->cells[i];
        mark->cells[i] = mark->cells[other];
        mark->cells[other] = cell;
    }
}

bool gp_mark_allows(const gp_mark *mark, const gp_shape *shape, const uint8_t *digits)
{
    gp_digits candidates[GP_MAX_MARK_CELLS];
    for (int i = 0; i < mark->size; i++) {
        int digit = digits[mark->cells[i]];
        candidates[i] = digit ? gp_digit_bit(digit) : gp_digits_to(shape->digits);
    }
    if (mark->kind->narrow)
        mark->kind->narrow(mark, gp_shape_grid(shape), candidates);
    for (int i = 0; i < mark->size; i++)
        if (!candidates[i])
            return false;
    return true;
}
