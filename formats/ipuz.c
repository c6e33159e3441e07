#include "formats/ipuz.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    const char *shape, *kind;
} kinds[] = {
    {"x", "diagonalsudoku"},
    {"hyper", "hypersudoku"},
    {"jigsaw", "jigsawsudoku"},
    {"killer", "killersudoku"},
};

const char *gp_ipuz_kind_of(const gp_shape *shape)
{
    for (int i = 0; i < GP_LENGTH(kinds); i++)
        if (strcmp(kinds[i].shape, shape->name) == 0)
            return kinds[i].kind;
    /* A zone only draws a group of cells: without a kind, no player would hold it to a rule. */
    return shape->grid_count == 1 && !shape->kinds[0] && !gp_shape_is_latin(shape) ? "" : NULL;
}

const gp_shape *gp_ipuz_shape_of(const char *kind)
{
    gp_error unused;
    for (int i = 0; i < GP_LENGTH(kinds); i++)
        if (strcmp(kinds[i].kind, kind) == 0)
            return gp_shape_find(kinds[i].shape, &unused);
    return NULL;
}
