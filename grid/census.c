#include "grid/census.h"

#include "base/bits.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLASSES = 256, MOST_SPLITS = 280, LARGEST_LATIN = 7 };

typedef struct band {
    uint16_t columns[GP_CENSUS_COLUMNS];
} band;

/* A split shares the digits among a box's columns, in no order. With the digits renamed so that
 * the first box has split 0, the other boxes' splits are the figures of a band's number. A Latin
 * band's number counts its cycles of each length. */
typedef struct gp_census_tables {
    int digits, rows, width; /* of a box */
    int split_count;
    uint16_t splits[MOST_SPLITS][3];
    uint16_t split_of[1 << GP_CENSUS_COLUMNS][1 << GP_CENSUS_COLUMNS]; /* by any two columns */
    uint8_t class_of[MOST_SPLITS * MOST_SPLITS];                       /* by number, from 1 */
    uint64_t fillings[MOST_CLASSES]; /* of the rows, given the digits of each column */
} tables;

static uint64_t factorial(int n)
{
    return n < 2 ? 1 : n * factorial(n - 1);
}

static uint64_t fill_from(const band *it, int digits, uint16_t *rows, int column, int row,
                          unsigned left)
{
    if (!left)
        return column + 1 == digits
                   ? 1
                   : fill_from(it, digits, rows, column + 1, 0, it->columns[column + 1]);
    uint64_t count = 0;
    GP_FOR_BITS (digit, left & ~rows[row]) {
        rows[row] ^= 1U << digit;
        count += fill_from(it, digits, rows, column, row + 1, left ^ 1U << digit);
        rows[row] ^= 1U << digit;
    }
    return count;
}

/* The ways to order each column's digits so that no row has one twice. */
static uint64_t count_fillings(const band *it, int digits)
{
    uint16_t rows[GP_CENSUS_COLUMNS] = {0};
    int count = 0;
    GP_FOR_BITS (digit, it->columns[0])
        rows[count++] = 1U << digit;
    return factorial(count) * fill_from(it, digits, rows, 1, 0, it->columns[1]);
}

static int cycles_number(const tables *t, const band *it)
{
    int number = 0;
    for (unsigned left = (1U << t->digits) - 1; left;) {
        unsigned cycle = left & -left;
        for (int i = 0; i < t->digits * t->digits; i++)
            if (it->columns[i % t->digits] & cycle)
                cycle |= it->columns[i % t->digits];
        number += (1 << 2 * gp_bits_count(cycle)) / 16;
        left &= ~cycle;
    }
    return number;
}

static band renamed(const tables *t, const band *it, const int *names)
{
    band result = {{0}};
    for (int column = 0; column < t->digits; column++)
        GP_FOR_BITS (digit, it->columns[column])
            result.columns[column] |= 1U << names[digit];
    return result;
}

static int number_of(const tables *t, const band *it)
{
    if (t->width == t->digits)
        return cycles_number(t, it);
    int names[GP_CENSUS_COLUMNS] = {0}, named = 0, number = 0;
    for (int column = 0; column < t->width; column++)
        GP_FOR_BITS (digit, it->columns[column])
            names[digit] = named++;
    band plain = renamed(t, it, names);
    for (int at = t->width; at < t->digits; at += t->width)
        number = number * t->split_count + t->split_of[plain.columns[at]][plain.columns[at + 1]];
    return number;
}

static band band_numbered(const tables *t, int number)
{
    band it = {{0}};
    for (int at = t->digits - t->width; at >= 0; at -= t->width, number /= t->split_count)
        memcpy(it.columns + at, t->splits[number % t->split_count], t->width * sizeof(uint16_t));
    return it;
}

/* Split 0 has the digits in order. */
static void list_splits(tables *t)
{
    unsigned all = (1U << t->digits) - 1;
    for (unsigned first = 1; first < all; first += 2) {
        for (unsigned second = 1, rest = all ^ first; second <= rest; second++) {
            if (gp_bits_count(first) != t->rows || gp_bits_count(second) != t->rows ||
                (second & first) || !(second & rest & -rest))
                continue;
            const uint16_t split[3] = {first, second, rest ^ second};
            for (int i = 0; i < 9; i++)
                t->split_of[split[i / 3]][split[i % 3]] = t->split_count;
            memcpy(t->splits[t->split_count++], split, sizeof split);
        }
    }
}

/* Move m swaps digits m and m + 1. Later ones swap two columns of the first box, or two boxes. */
static band moved(const tables *t, band it, int move)
{
    int names[GP_CENSUS_COLUMNS] = {0, 1, 2, 3, 4, 5, 6, 7, 8}, at = move - (t->digits - 1);
    if (at < 0) {
        names[move] = move + 1;
        names[move + 1] = move;
        return renamed(t, &it, names);
    }
    int span = at < t->width - 1 ? 1 : t->width;
    at = span == 1 ? at : (at - (t->width - 1)) * span;
    band result = it;
    memcpy(result.columns + at, it.columns + at + span, span * sizeof(uint16_t));
    memcpy(result.columns + at + span, it.columns + at, span * sizeof(uint16_t));
    return result;
}

/* Gives a class to all that moves reach from a number. Returns how many they are. */
static int flood(tables *t, int number, int group)
{
    int *queue = gp_allocate(sizeof t->class_of, sizeof *queue), count = 1;
    t->class_of[queue[0] = number] = group + 1;
    for (int i = 0; i < count; i++) {
        for (int move = 0; move < t->digits + t->width + t->rows - 3; move++) {
            band next = moved(t, band_numbered(t, queue[i]), move);
            int reached = number_of(t, &next);
            if (!t->class_of[reached])
                t->class_of[queue[count++] = reached] = group + 1;
        }
    }
    free(queue);
    return count;
}

static uint64_t fillings_of(const tables *t, const band *it)
{
    return t->fillings[t->class_of[number_of(t, it)] - 1];
}

/* Of three bands: tries each choice of digits for the second's columns, which settles the third. */
static uint64_t complete(const tables *t, const band *first, band *second, band *third, int column,
                         unsigned box)
{
    if (column == t->digits)
        return fillings_of(t, second) * fillings_of(t, third);
    box = column % t->width ? box : 0;
    unsigned others = ((1U << t->digits) - 1) ^ first->columns[column], open = others & ~box;
    uint64_t count = 0;
    for (unsigned set = open; set; set = (set - 1) & open) {
        if (gp_bits_count(set) != t->rows)
            continue;
        second->columns[column] = set;
        third->columns[column] = others ^ set;
        count += complete(t, first, second, third, column + 1, box | set);
    }
    return count;
}

static gp_band_class *add_class(gp_census *census, const band *it)
{
    gp_band_class *group = &census->classes[census->class_count++];
    memcpy(group->columns, it->columns, sizeof it->columns);
    return group;
}

static void count_with_boxes(gp_census *census, tables *t)
{
    list_splits(t);
    int numbers = 1;
    uint64_t bands_to_a_number = t->split_count * factorial(t->width);
    for (int box = 1; box < t->rows; box++) {
        numbers *= t->split_count;
        bands_to_a_number *= factorial(t->width);
    }
    for (int number = 0; number < numbers; number++) {
        if (t->class_of[number])
            continue;
        band it = band_numbered(t, number);
        int group = census->class_count;
        t->fillings[group] = count_fillings(&it, t->digits);
        add_class(census, &it)->bands =
            flood(t, number, group) * bands_to_a_number * t->fillings[group];
    }
    for (int group = 0; group < census->class_count; group++) {
        band first, second = {{0}}, third = {{0}};
        memcpy(first.columns, census->classes[group].columns, sizeof first.columns);
        /* The second of two bands has the first's splits, with the columns of each box swapped. */
        census->classes[group].completions =
            t->width == 2 ? t->fillings[group] : complete(t, &first, &second, &third, 0, 0);
    }
}

/* Tries each second row under a first row in order. */
static void count_latin(gp_census *census, tables *t, band *it, int column, unsigned left)
{
    if (left) {
        GP_FOR_BITS (digit, left & ~(1U << column)) {
            it->columns[column] = 1U << column | 1U << digit;
            count_latin(census, t, it, column + 1, left ^ 1U << digit);
        }
        return;
    }
    uint8_t *group = &t->class_of[number_of(t, it)];
    if (!*group) {
        band rest;
        for (int i = 0; i < GP_CENSUS_COLUMNS; i++)
            rest.columns[i] = ((1U << t->digits) - 1) ^ it->columns[i];
        add_class(census, it)->completions = count_fillings(&rest, t->digits);
        *group = census->class_count;
    }
    census->classes[*group - 1].bands += factorial(t->digits);
}

static bool is_turned(const gp_shape *shape)
{
    return shape->box_width > shape->box_height;
}

bool gp_census_take(const gp_shape *shape, gp_census *census, gp_error *error)
{
    bool is_latin = gp_shape_is_latin(shape);
    if (shape->kinds[0] || shape->grid_count > 1 ||
        shape->digits > (is_latin ? LARGEST_LATIN : GP_CENSUS_COLUMNS))
        return gp_fail_as(error, GP_ERROR_USAGE,
                          "the grids of %s cannot be counted: the census takes 4x4, 6x6, 8x8, "
                          "classic, and latin-4 to latin-7",
                          shape->name);
    tables *t = gp_allocate(1, sizeof *t);
    t->digits = shape->digits;
    t->width = is_turned(shape) ? shape->box_height : shape->box_width;
    t->rows = is_latin ? 2 : t->digits / t->width;
    *census = (gp_census){shape, t->rows, .tables = t};
    census->classes = gp_allocate(MOST_CLASSES, sizeof *census->classes);
    if (is_latin)
        count_latin(census, t, &(band){{0}}, 0, (1U << t->digits) - 1);
    else
        count_with_boxes(census, t);
    for (int i = 0; i < census->class_count; i++)
        census->grids += (gp_grid_count)census->classes[i].bands * census->classes[i].completions;
    return true;
}

void gp_census_clear(gp_census *census)
{
    free(census->classes);
    free(census->tables);
}

int gp_census_class_of(const gp_census *census, const uint8_t *digits)
{
    const tables *t = census->tables;
    band it = {{0}};
    for (int row = 0; row < t->rows; row++) {
        for (int column = 0; column < t->digits; column++) {
            int cell =
                is_turned(census->shape) ? column * t->digits + row : row * t->digits + column;
            it.columns[column] |= 1U << (digits[cell] - 1);
        }
    }
    return t->class_of[number_of(t, &it)] - 1;
}

const char *gp_grid_count_text(gp_grid_count count, char text[GP_GRID_COUNT_TEXT])
{
    char *at = text + GP_GRID_COUNT_TEXT;
    *--at = '\0';
    for (int place = 0; count || place == 0; place++, count /= 10) {
        if (place > 0 && place % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + count % 10);
    }
    return at;
}
