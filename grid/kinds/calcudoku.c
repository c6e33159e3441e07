/* A cage's digits make its value by its operation. They may repeat, but not in a row or column. */
#include "grid/kinds/pairs.h"
#include "grid/kinds/ways.h"

#include <stdlib.h>

enum { ADD, SUBTRACT, MULTIPLY, DIVIDE };

static int take_term(int rest, int digit, int left)
{
    rest -= digit;
    return rest >= left && rest <= left * GP_MAX_MARK_CELLS ? rest : -1;
}

static int take_factor(int rest, int digit, int left)
{
    return rest % digit == 0 && (left || rest == digit) ? rest / digit : -1;
}

static gp_digits partners(const gp_mark *cage, int digit)
{
    if (cage->type == SUBTRACT)
        return gp_bit_if_digit(digit + cage->value) | gp_bit_if_digit(digit - cage->value);
    return gp_bit_if_digit(digit * cage->value) |
           (digit % cage->value ? 0 : gp_bit_if_digit(digit / cage->value));
}

static bool is_for_two(const gp_mark *cage)
{
    return cage->type == SUBTRACT || cage->type == DIVIDE;
}

static gp_digits narrow(const gp_mark *cage, gp_one_grid grid, gp_digits *candidates)
{
    if (is_for_two(cage))
        return gp_pair_narrow(cage, partners, candidates);
    return gp_ways_narrow(cage, grid, cage->value, cage->type == ADD ? take_term : take_factor,
                          candidates);
}

static bool check(const gp_mark *cage, gp_one_grid grid, gp_error *error)
{
    if (is_for_two(cage) && cage->size != 2)
        return gp_fail(error, "has %d cells, but a difference or a quotient takes two", cage->size);
    gp_digits candidates[GP_MAX_MARK_CELLS];
    for (int i = 0; i < GP_MAX_MARK_CELLS; i++)
        candidates[i] = cage->value ? gp_digits_to(grid.digits) : 0;
    narrow(cage, grid, candidates);
    return candidates[0] || gp_fail(error, "has no digits that make %d%s", cage->value,
                                    cage->kind->types[cage->type].label);
}

/* Quotients are the rarest, and so are nearly always taken where the digits allow one. */
static void measure(gp_mark *cage, gp_one_grid grid, const uint8_t *digits, uint64_t luck)
{
    (void)grid;
    int sum = 0, product = 1, roll = (int)(luck % 10);
    for (int i = 0; i < cage->size; i++) {
        sum += digits[i];
        product *= digits[i];
    }
    int larger = cage->size == 2 ? (sum + abs(digits[0] - digits[1])) / 2 : 0;
    int smaller = sum - larger;
    if (larger && smaller && larger % smaller == 0 && roll < 7)
        cage->type = DIVIDE;
    else if (larger && roll < 5)
        cage->type = SUBTRACT;
    else
        cage->type = roll % 2 && product <= 9999 ? MULTIPLY : ADD;
    const int values[] = {sum, larger - smaller, product, smaller ? larger / smaller : 0};
    cage->value = values[cage->type];
}

const gp_kind gp_kind_calcudoku = {
    .name = "calcudoku",
    .boxes = GP_BOXES_REFUSED,
    .keeps = GP_KEEPS_TURNS,
    .reasoning = GP_BY_ARITHMETIC,
    .site = GP_SITE_CAGES,
    .types = {[ADD] = {"sum", 'a', GP_GLYPH_BOLD_CAGE, "+"},
              [SUBTRACT] = {"difference", 's', GP_GLYPH_BOLD_CAGE, "−"},
              [MULTIPLY] = {"product", 'm', GP_GLYPH_BOLD_CAGE, "×"},
              [DIVIDE] = {"quotient", 'd', GP_GLYPH_BOLD_CAGE, "÷"}},
    .fills_corners = true,
    .narrow = narrow,
    .check = check,
    .measure = measure,
};
