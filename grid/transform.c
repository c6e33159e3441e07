#include "grid/transform.h"

gp_transform gp_transform_identity(const gp_shape *shape)
{
    gp_transform transform = {0};
    for (int cell = 0; cell < shape->cells; cell++)
        transform.source[cell] = cell;
    for (int digit = 1; digit <= shape->digits; digit++)
        transform.digit[digit] = digit;
    return transform;
}

bool gp_transform_reverses(const gp_transform *transform, const gp_shape *shape)
{
    return transform->digit[1] != 1 && gp_shape_needs_numbers(shape);
}

void gp_mark_move(gp_mark *mark, const gp_shape *shape, const uint16_t *to, bool reverses)
{
    for (int i = 0; i < mark->size; i++)
        mark->cells[i] = to[mark->cells[i]];
    if (reverses && mark->kind->reverse)
        mark->kind->reverse(mark, gp_shape_grid(shape));
    if (reverses && mark->kind->is_ordered)
        gp_mark_turn_round(mark);
    gp_mark_tidy(mark);
}

gp_puzzle gp_transform_apply(const gp_transform *transform, const gp_puzzle *puzzle)
{
    const gp_shape *shape = puzzle->shape;
    gp_puzzle result;
    gp_puzzle_init(&result, shape);
    for (int cell = 0; cell < shape->cells; cell++)
        result.digits[cell] = transform->digit[puzzle->digits[transform->source[cell]]];
    if (!puzzle->marks_size)
        return result;
    uint16_t to[GP_CLASSIC_CELLS];
    for (int cell = 0; cell < shape->cells; cell++)
        to[transform->source[cell]] = cell;
    bool reverses = gp_transform_reverses(transform, shape);
    GP_FOR_MARKS (mark, puzzle) {
        gp_mark_move(&mark, shape, to, reverses);
        gp_marks_add(&result, &mark);
    }
    gp_marks_sort(&result);
    return result;
}
