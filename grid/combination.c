/* Shapes that join a geometry with any kinds: their names, and the reasons for refusing some. */
#include "base/memory.h"
#include "base/names.h"
#include "grid/shape.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_KINDS_WITH_MARKS = 3 }; /* more would not fit a puzzle's word */

/* A geometry and some kinds, as a bit for the row of each in gp_shapes. */
typedef struct recipe {
    const gp_shape *geometry;
    uint64_t kinds;
} recipe;

typedef struct combination {
    gp_shape shape;
    recipe made_of;
    char name[GP_SHAPE_NAME_SIZE];
    void *_Atomic cache[GP_CACHED_COUNT];
    struct combination *next;
} combination;

/* Every combination that has been asked for, so that each has one address. It only grows. */
static combination *known;
static pthread_mutex_t known_lock = PTHREAD_MUTEX_INITIALIZER;

static const gp_shape *row_of(const gp_kind *kind)
{
    const gp_shape *row = gp_shapes;
    while (row->kinds[0] != kind)
        row++;
    return row;
}

static uint64_t bit_of(const gp_kind *kind)
{
    return UINT64_C(1) << (row_of(kind) - gp_shapes);
}

static recipe recipe_of(const gp_shape *shape)
{
    recipe parts = {gp_shape_geometry(shape), 0};
    GP_FOR_KINDS (kind, shape)
        parts.kinds |= bit_of(kind);
    return parts;
}

/* The kinds of a recipe that has no more than a shape can hold. */
static void list_kinds(recipe parts, const gp_kind *kinds[GP_MAX_KINDS + 1])
{
    for (int row = 0; row < gp_shape_count(); row++)
        if (parts.kinds >> row & 1)
            *kinds++ = gp_shapes[row].kinds[0];
    *kinds = NULL;
}

/* Futoshiki and calcudoku name their own geometry, and come first. */
static void write_name(const gp_shape *shape, const gp_shape *geometry, char *name)
{
    const gp_kind *naming = NULL;
    GP_FOR_KINDS (kind, shape)
        naming = !naming && kind->boxes == GP_BOXES_REFUSED ? kind : naming;
    int length = 0;
    if (naming && row_of(naming)->digits != shape->digits)
        length = snprintf(name, GP_SHAPE_NAME_SIZE, "%s-%d", naming->name, shape->digits);
    else if (naming || geometry != GP_CLASSIC)
        length = snprintf(name, GP_SHAPE_NAME_SIZE, "%s", naming ? naming->name : geometry->name);
    GP_FOR_KINDS (kind, shape)
        if (kind != naming)
            length += snprintf(name + length, GP_SHAPE_NAME_SIZE - length, "%s%s",
                               length ? "+" : "", kind->name);
}

static const gp_shape *shape_of(recipe parts)
{
    if (!parts.kinds)
        return parts.geometry;
    const gp_shape *first = &gp_shapes[__builtin_ctzll(parts.kinds)];
    if (parts.kinds == bit_of(first->kinds[0]) && parts.geometry == gp_shape_geometry(first))
        return first;
    pthread_mutex_lock(&known_lock);
    combination *found = known;
    while (found &&
           (found->made_of.geometry != parts.geometry || found->made_of.kinds != parts.kinds))
        found = found->next;
    if (!found) {
        found = gp_allocate(1, sizeof *found);
        found->shape = *parts.geometry;
        found->shape.name = found->name;
        found->shape.cache = found->cache;
        list_kinds(parts, found->shape.kinds);
        write_name(&found->shape, parts.geometry, found->name);
        found->made_of = parts;
        found->next = known;
        known = found;
    }
    pthread_mutex_unlock(&known_lock);
    return &found->shape;
}

static bool check_geometry(const gp_kind *kind, const gp_shape *geometry, gp_error *error)
{
    int most = kind->most_digits ? kind->most_digits : GP_MAX_MARK_CELLS;
    if (geometry->grid_count > 1)
        return gp_fail_usage(error, "%s is for one grid, and a %s has several", kind->name,
                             geometry->name);
    if (geometry->digits < kind->least_digits || geometry->digits > most)
        return gp_fail_usage(error, "%s needs a grid of at %s %d digits, and %s has %d", kind->name,
                             geometry->digits > most ? "most" : "least",
                             geometry->digits > most ? most : kind->least_digits, geometry->name,
                             geometry->digits);
    if (kind->boxes == GP_BOXES_NEEDED && gp_shape_is_latin(geometry))
        return gp_fail_usage(error, "%s needs boxes, and %s has none", kind->name, geometry->name);
    if (kind->boxes == GP_BOXES_REFUSED && !gp_shape_is_latin(geometry))
        return gp_fail_usage(error, "%s has no boxes: ask for %s-%d", kind->name, kind->name,
                             geometry->digits);
    return true;
}

/* Why `b` cannot be drawn beside `a`, or NULL. */
static const char *collision(const gp_kind *a, const gp_kind *b)
{
    if (a->site == b->site && a->site != GP_SITE_NONE && a->site != GP_SITE_LINES)
        return "their marks would collide";
    if (a->site == GP_SITE_CELLS && b->site == GP_SITE_LINES)
        return "their marks would collide";
    if (a->is_shaded && (b->is_shaded || b->site == GP_SITE_CELLS))
        return "their shading could not be told apart";
    if (a->site == GP_SITE_REGIONS && b->house_at && b->boxes == GP_BOXES_NEEDED)
        return "one needs the boxes that the other takes away";
    return NULL;
}

static const gp_shape *checked_shape_of(recipe parts, gp_error *error)
{
    if (__builtin_popcountll(parts.kinds) > GP_MAX_KINDS) {
        gp_error_set(error, GP_ERROR_USAGE, "a shape has at most %d rules", GP_MAX_KINDS);
        return NULL;
    }
    gp_shape trial;
    list_kinds(parts, trial.kinds);
    int with_marks = 0;
    GP_FOR_KINDS (kind, &trial) {
        if (!check_geometry(kind, parts.geometry, error))
            return NULL;
        GP_FOR_KINDS (other, &trial) {
            if (other != kind && collision(kind, other)) {
                gp_error_set(error, GP_ERROR_USAGE, "%s and %s do not combine: %s", kind->name,
                             other->name, collision(kind, other));
                return NULL;
            }
        }
        with_marks += kind->site != GP_SITE_NONE;
    }
    if (with_marks <= MOST_KINDS_WITH_MARKS)
        return shape_of(parts);
    gp_error_set(error, GP_ERROR_USAGE, "a shape has at most %d rules that bring marks",
                 MOST_KINDS_WITH_MARKS);
    return NULL;
}

const gp_shape *gp_shape_with(const gp_shape *shape, const gp_kind *kind, gp_error *error)
{
    recipe parts = recipe_of(shape);
    parts.kinds |= bit_of(kind);
    return checked_shape_of(parts, error);
}

const gp_shape *gp_shape_without(const gp_shape *shape, const gp_kind *kind)
{
    recipe parts = recipe_of(shape);
    parts.kinds &= ~bit_of(kind);
    return shape_of(parts);
}

static bool set_geometry(recipe *parts, const gp_shape *geometry, gp_error *error)
{
    if (parts->geometry && parts->geometry != geometry)
        return gp_fail_usage(error, "%s and %s do not combine: a shape has one size",
                             parts->geometry->name, geometry->name);
    parts->geometry = geometry;
    return true;
}

/* Adds what one part of a name says. `usual` receives the geometry that its kind has by default. */
static bool add_part(recipe *parts, const char *name, const gp_shape **usual, gp_error *error)
{
    for (const gp_shape *row = gp_shapes; row < gp_shapes + gp_shape_count(); row++) {
        size_t length = strlen(row->name);
        if (!row->kinds[0] || !gp_shape_is_latin(row) ||
            strncasecmp(name, row->name, length) != 0 || name[length] != '-')
            continue;
        char latin[GP_SHAPE_NAME_SIZE];
        snprintf(latin, sizeof latin, "latin%s", name + length);
        parts->kinds |= bit_of(row->kinds[0]);
        int index = gp_name_find(gp_shape_name_at, "shape", latin, error);
        return index < 0 ? gp_fail_usage(error, "%s comes in the sizes 4 to 9, as in %s-7",
                                         row->name, row->name)
                         : set_geometry(parts, &gp_shapes[index], error);
    }
    int index =
        strcasecmp(name, "9x9") == 0 ? 0 : gp_name_find(gp_shape_name_at, "shape", name, error);
    if (index < 0)
        return false;
    const gp_shape *row = &gp_shapes[index];
    if (!row->kinds[0])
        return set_geometry(parts, row, error);
    parts->kinds |= bit_of(row->kinds[0]);
    if (*usual == GP_CLASSIC)
        *usual = gp_shape_geometry(row);
    return true;
}

const gp_shape *gp_shape_find(const char *name, gp_error *error)
{
    for (int i = 0; i < gp_shape_count(); i++)
        if (strcmp(gp_shapes[i].name, name) == 0)
            return &gp_shapes[i];
    recipe parts = {0};
    const gp_shape *usual = GP_CLASSIC;
    for (bool has_more = true; has_more;) {
        char part[GP_SHAPE_NAME_SIZE];
        size_t length = strcspn(name, "+");
        snprintf(part, sizeof part, "%.*s", (int)(length < sizeof part ? length : sizeof part),
                 name);
        if (!add_part(&parts, part, &usual, error))
            return NULL;
        has_more = name[length] == '+';
        name += length + has_more;
    }
    parts.geometry = parts.geometry ? parts.geometry : usual;
    return checked_shape_of(parts, error);
}
