#include "grid/symmetry.h"

#include "grid/rules.h"

/* The eight ways to lay a square on itself are the combinations of these, done in this order. */
enum { TRANSPOSE = 1, REVERSE_ROWS = 2, REVERSE_COLUMNS = 4, MOTIONS = 8 };

#define MOTION(parts) (1U << (parts))
#define HALF_TURN MOTION(REVERSE_ROWS | REVERSE_COLUMNS)

static const struct {
    const char *name;
    unsigned motions; /* apart from standing still */
} symmetries[GP_SYMMETRY_COUNT] = {
    [GP_SYMMETRY_NONE] = {"none", 0},
    [GP_SYMMETRY_DIAGONAL] = {"diagonal", MOTION(TRANSPOSE)},
    [GP_SYMMETRY_FLIP] = {"flip", MOTION(REVERSE_ROWS)},
    [GP_SYMMETRY_MIRROR] = {"mirror", MOTION(REVERSE_COLUMNS)},
    [GP_SYMMETRY_ROTATE180] = {"rotate180", HALF_TURN},
    [GP_SYMMETRY_ROTATE90] = {"rotate90", HALF_TURN | MOTION(TRANSPOSE | REVERSE_ROWS) |
                                              MOTION(TRANSPOSE | REVERSE_COLUMNS)},
    [GP_SYMMETRY_DIHEDRAL] = {"dihedral", MOTION(MOTIONS) - MOTION(1)},
};

const char *gp_symmetry_name(int symmetry)
{
    return symmetry >= 0 && symmetry < GP_SYMMETRY_COUNT ? symmetries[symmetry].name : NULL;
}

/* -1 if the motion takes the cell out of the shape. */
static int moved(const gp_rules *rules, int motion, int cell)
{
    gp_position from = rules->cells[cell].position;
    int last = rules->shape->side - 1;
    int row = motion & TRANSPOSE ? from.column : from.row;
    int column = motion & TRANSPOSE ? from.row : from.column;
    return rules->cell_at[motion & REVERSE_ROWS ? last - row : row]
                         [motion & REVERSE_COLUMNS ? last - column : column];
}

static int insert_once(uint16_t *ascending, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (ascending[i] == cell)
            return count;
    int at = count;
    for (; at > 0 && ascending[at - 1] > cell; at--)
        ascending[at] = ascending[at - 1];
    ascending[at] = (uint16_t)cell;
    return count + 1;
}

int gp_symmetry_orbit(const gp_shape *shape, gp_symmetry symmetry, int cell,
                      uint16_t orbit[GP_MAX_ORBIT])
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    int count = insert_once(orbit, 0, cell);
    for (int motion = 1; motion < MOTIONS; motion++)
        if (symmetries[symmetry].motions & MOTION(motion) && moved(rules, motion, cell) >= 0)
            count = insert_once(orbit, count, moved(rules, motion, cell));
    return count;
}

static bool keeps_clues(const gp_rules *rules, int motion, const uint8_t *digits)
{
    for (int cell = 0; cell < rules->cell_count; cell++) {
        int image = moved(rules, motion, cell);
        if (image < 0 || (digits[cell] && !digits[image]))
            return false;
    }
    return true;
}

unsigned gp_puzzle_symmetries(const gp_puzzle *puzzle)
{
    const gp_rules *rules = gp_rules_of_shape(puzzle->shape);
    unsigned kept = 0;
    for (int motion = 1; motion < MOTIONS; motion++)
        if (keeps_clues(rules, motion, puzzle->digits))
            kept |= MOTION(motion);
    unsigned holding = 0;
    for (int symmetry = 0; symmetry < GP_SYMMETRY_COUNT; symmetry++)
        if (!(symmetries[symmetry].motions & ~kept))
            holding |= 1U << symmetry;
    return holding;
}

gp_symmetry gp_puzzle_symmetry(const gp_puzzle *puzzle)
{
    unsigned holding = gp_puzzle_symmetries(puzzle);
    int symmetry = GP_SYMMETRY_COUNT - 1;
    while (!(holding >> symmetry & 1))
        symmetry--;
    return (gp_symmetry)symmetry;
}
