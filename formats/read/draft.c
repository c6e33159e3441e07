#include "formats/read/draft.h"

#include "grid/rules.h"
#include "grid/text.h"

#include <string.h>

const gp_shape *gp_shape_of_cells(int count)
{
    for (const gp_shape *shape = gp_shapes; shape < gp_shapes + gp_shape_count(); shape++)
        if (shape->cells == count && !gp_shape_is_latin(shape))
            return shape;
    return NULL;
}

const gp_shape *gp_shape_named(const char *name, size_t length)
{
    char typed[GP_SHAPE_NAME_SIZE];
    gp_error unused;
    if (length >= sizeof typed)
        return NULL;
    memcpy(typed, name, length);
    typed[length] = '\0';
    return gp_shape_find(typed, &unused);
}

bool gp_draft_start(gp_finding *finding, int side)
{
    const gp_shape *shape = side > 0 && side <= GP_MAX_SIDE ? gp_shape_of_cells(side * side) : NULL;
    if (!shape)
        return gp_finding_reject(finding, "the grid has %d rows, which fits no shape", side);
    gp_puzzle_init(&finding->puzzle, shape);
    return true;
}

static int transposed(int cell, int side)
{
    return cell % side * side + cell / side;
}

static void transpose_digits(uint8_t *digits, int side)
{
    uint8_t before[GP_MAX_CELLS];
    memcpy(before, digits, (size_t)side * side);
    for (int cell = 0; cell < side * side; cell++)
        digits[cell] = before[transposed(cell, side)];
}

void gp_draft_transpose(gp_finding *finding)
{
    gp_puzzle before = finding->puzzle;
    int side = before.shape->side;
    finding->puzzle.marks_size = 0;
    GP_FOR_MARKS (mark, &before) {
        for (int i = 0; i < mark.size; i++)
            mark.cells[i] = transposed(mark.cells[i], side);
        gp_marks_add(&finding->puzzle, &mark);
    }
    gp_marks_sort(&finding->puzzle);
    transpose_digits(finding->puzzle.digits, side);
    if (finding->has_solution)
        transpose_digits(finding->solution, side);
    finding->is_transposed = !finding->is_transposed;
}

bool gp_draft_refuse(gp_finding *finding, const char *rule)
{
    char excerpt[GP_EXCERPT_SIZE];
    return gp_finding_reject(finding,
                             "it has the rule '%s', which cannot be read from this form, and "
                             "without which it would be another puzzle",
                             gp_excerpt(rule, strlen(rule), excerpt));
}

bool gp_draft_has_kind(const gp_finding *finding, const char *name)
{
    GP_FOR_KINDS (kind, finding->puzzle.shape)
        if (strcmp(kind->name, name) == 0)
            return true;
    return false;
}

bool gp_draft_add_kind(gp_finding *finding, const char *name)
{
    if (gp_draft_has_kind(finding, name))
        return true;
    const gp_kind *kind = gp_kind_find(name);
    if (!kind)
        return gp_draft_refuse(finding, name);
    gp_error error;
    const gp_shape *shape = gp_shape_with(finding->puzzle.shape, kind, &error);
    if (!shape)
        return gp_finding_reject(finding, "no shape has its rules: %s", error.message);
    finding->puzzle = gp_marks_keep(&finding->puzzle, shape);
    return true;
}

void gp_listed_cells_add(gp_listed_cells *list, int cell)
{
    if (list->size < GP_MAX_DIGITS)
        list->cells[list->size] = cell;
    list->size++;
}

static bool lies_in_grid(const gp_listed_cells *list, const gp_shape *shape)
{
    for (int i = 0; i < MIN(list->size, GP_MAX_DIGITS); i++)
        if (list->cells[i] < 0 || list->cells[i] >= shape->cells)
            return false;
    return list->size > 0;
}

bool gp_draft_add_mark(gp_finding *finding, const char *kind, const char *type, int64_t value,
                       const gp_listed_cells *list)
{
    if (!gp_draft_add_kind(finding, kind))
        return false;
    const gp_shape *shape = finding->puzzle.shape;
    gp_mark mark = {gp_kind_find(kind), .value = value, .size = MIN(list->size, shape->digits)};
    while (type && strcmp(mark.kind->types[mark.type].name, type) != 0)
        mark.type++;
    const char *noun = mark.kind->types[mark.type].name;
    char name[GP_CELL_NAME_SIZE];
    if (!lies_in_grid(list, shape))
        return gp_finding_reject(finding, "one %s has no cells, or one outside the grid", noun);
    gp_cell_name(shape, list->cells[0], name);
    if (list->size > shape->digits)
        return gp_finding_reject(finding, "the %s at %s has %d cells, more than there are digits",
                                 noun, name, list->size);
    if (value < 0 || value > UINT16_MAX || (value == 0 && mark.kind->site == GP_SITE_CAGES))
        return gp_finding_reject(finding, "the %s at %s has no sum", noun, name);
    for (int i = 0; i < mark.size; i++) {
        int cell = list->cells[i];
        mark.cells[i] = finding->is_transposed ? transposed(cell, shape->side) : cell;
    }
    return gp_marks_add(&finding->puzzle, &mark) ||
           gp_finding_reject(finding, "there are more marks than a puzzle can hold");
}

/* The cells with the label of `first`; none unless that is the first of them. */
static gp_listed_cells gather(const int *labels, int count, int first)
{
    gp_listed_cells list = {0};
    for (int cell = 0; cell < count; cell++) {
        if (labels[cell] == labels[first] && cell < first)
            return (gp_listed_cells){0};
        if (labels[cell] == labels[first])
            gp_listed_cells_add(&list, cell);
    }
    return list;
}

static bool are_boxes(const int *labels, int side, int height)
{
    int width = side / height;
    for (int cell = 0; cell < side * side; cell++) {
        int corner = cell / side / height * height * side + cell % side / width * width;
        if (labels[cell] != labels[corner] ||
            (cell == corner && gather(labels, side * side, cell).size != side))
            return false;
    }
    return true;
}

bool gp_draft_add_regions(gp_finding *finding, const int *labels)
{
    const gp_shape *shape = finding->puzzle.shape;
    if (shape->grid_count > 1)
        return gp_draft_refuse(finding, "regions");
    bool are_wide = are_boxes(labels, shape->side, shape->box_height);
    bool are_tall = !are_wide && are_boxes(labels, shape->side, shape->box_width);
    if (are_tall != finding->is_transposed)
        gp_draft_transpose(finding);
    for (int cell = 0; cell < shape->cells && !are_wide && !are_tall; cell++) {
        gp_listed_cells region = gather(labels, shape->cells, cell);
        if (region.size > 0 && !gp_draft_add_mark(finding, "jigsaw", NULL, 0, &region))
            return false;
    }
    return true;
}

bool gp_draft_add_cages(gp_finding *finding, const int *labels, const int *sums)
{
    int count = finding->puzzle.shape->cells;
    for (int first = 0; first < count; first++) {
        gp_listed_cells cage =
            labels[first] < 0 ? (gp_listed_cells){0} : gather(labels, count, first);
        int sum = 0;
        for (int i = 0; i < MIN(cage.size, GP_MAX_DIGITS); i++) {
            int stated = sums[cage.cells[i]];
            char name[GP_CELL_NAME_SIZE];
            if (stated && sum && stated != sum)
                return gp_finding_reject(finding, "the cage at %s has two sums, %d and %d",
                                         gp_cell_name(finding->puzzle.shape, first, name), sum,
                                         stated);
            sum = stated ? stated : sum;
        }
        if (cage.size > 0 && !gp_draft_add_mark(finding, "killer", NULL, sum, &cage))
            return false;
    }
    return true;
}

static bool is_house(const gp_listed_cells *list, const gp_house *house, int size)
{
    for (int i = 0; i < size && list->size == size; i++) {
        bool is_listed = false;
        for (int j = 0; j < size; j++)
            is_listed |= list->cells[j] == house->cells[i];
        if (!is_listed)
            return false;
    }
    return list->size == size;
}

/* Marks the lists that are houses of one of two sorts, and returns whether all those are there. */
static bool find_houses(const gp_shape *shape, gp_house_kind sort, gp_house_kind other,
                        const gp_listed_cells *lists, int count, bool *is_known)
{
    const gp_rules *rules = gp_rules_of_shape(shape);
    bool has_all = true;
    for (const gp_house *house = rules->houses; house < rules->houses + rules->house_count;
         house++) {
        bool is_found = house->kind != sort && house->kind != other;
        for (int i = 0; i < count && (house->kind == sort || house->kind == other); i++)
            if (is_house(&lists[i], house, shape->digits))
                is_found = is_known[i] = true;
        has_all &= is_found;
    }
    return has_all;
}

/* Whether the lists that are not known yet cover each cell once. */
static bool label_cover(const gp_listed_cells *lists, int count, const bool *is_known,
                        const gp_shape *shape, int *labels)
{
    int covered = 0;
    memset(labels, -1, GP_MAX_CELLS * sizeof *labels);
    for (int i = 0; i < count; i++) {
        if (!is_known[i] && (lists[i].size != shape->digits || !lies_in_grid(&lists[i], shape)))
            return false;
        for (int j = 0; j < lists[i].size && !is_known[i]; j++, covered++) {
            if (labels[lists[i].cells[j]] >= 0)
                return false;
            labels[lists[i].cells[j]] = i;
        }
    }
    return covered == shape->cells;
}

bool gp_draft_add_houses(gp_finding *finding, const gp_listed_cells *lists, int count)
{
    const gp_shape *plain = gp_shape_geometry(finding->puzzle.shape);
    g_autofree bool *is_known = g_new0(bool, count + 1);
    for (const gp_shape *row = gp_shapes; row < gp_shapes + gp_shape_count(); row++) {
        gp_error unused;
        const gp_kind *kind = row->kinds[0];
        const gp_shape *with = kind && kind->house_at ? gp_shape_with(plain, kind, &unused) : NULL;
        g_autofree bool *with_kind = g_memdup2(is_known, count + 1);
        if (!with || !find_houses(with, GP_HOUSE_EXTRA, GP_HOUSE_EXTRA, lists, count, with_kind))
            continue;
        memcpy(is_known, with_kind, count);
        if (!gp_draft_add_kind(finding, kind->name))
            return false;
    }
    int labels[GP_MAX_CELLS];
    for (int pass = 0; pass < 2; pass++) { /* a region may happen to be a whole row */
        if (label_cover(lists, count, is_known, plain, labels))
            return gp_draft_has_kind(finding, "jigsaw") || gp_draft_add_regions(finding, labels);
        find_houses(plain, GP_HOUSE_ROW, GP_HOUSE_COLUMN, lists, count, is_known);
    }
    find_houses(plain, GP_HOUSE_BOX, GP_HOUSE_BOX, lists, count, is_known);
    return !memchr(is_known, false, count) ||
           gp_finding_reject(finding, "it has a rule of extra regions that are not the houses of "
                                      "any shape, such as one diagonal without the other");
}

bool gp_draft_finish(gp_finding *finding)
{
    gp_error error;
    return !finding->fault && (gp_marks_settle(&finding->puzzle, &error) ||
                               gp_finding_reject(finding, "%s", error.message));
}

void gp_labels_join(int *labels, int count, int cell, int other)
{
    int kept = MIN(labels[cell], labels[other]), lost = MAX(labels[cell], labels[other]);
    for (int i = 0; i < count && kept != lost; i++)
        labels[i] = labels[i] == lost ? kept : labels[i];
}

bool gp_labels_are_regions(const int *labels, int side)
{
    int count = side * side, parts[GP_MAX_CELLS];
    if (labels[0] != labels[1] && labels[0] != labels[side])
        return false;
    for (int cell = 0; cell < count; cell++) {
        int size = gather(labels, count, cell).size;
        if (size != 0 && size != side)
            return false;
        parts[cell] = cell;
        if (cell % side > 0 && labels[cell] == labels[cell - 1])
            gp_labels_join(parts, cell + 1, cell, cell - 1);
        if (cell >= side && labels[cell] == labels[cell - side])
            gp_labels_join(parts, cell + 1, cell, cell - side);
    }
    int separate = 0;
    for (int cell = 0; cell < count; cell++)
        separate += parts[cell] == cell;
    return separate == side;
}
