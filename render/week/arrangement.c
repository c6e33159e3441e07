#include "render/week/arrangement.h"

#include "base/mention.h"

#include <string.h>

#define BLANKS " \t,"
#define MARKS "/\n()"

enum { NONE = -1, MOST_BYTES = 1000 };

typedef struct parser {
    const char *at;
    const gp_puzzle_names *puzzles;
    int count;
    GArray *placings;
    bool is_placed[GP_MOST_SQUARES], has_rest, has_space;
} parser;

static int add(parser *p, gp_tiling_kind kind, int first, int second)
{
    g_array_append_vals(p->placings, &(gp_placing){kind, first, second}, 1);
    return (int)p->placings->len - 1;
}

static int join(parser *p, gp_tiling_kind kind, int first, int second)
{
    return first == NONE ? second : second == NONE ? first : add(p, kind, first, second);
}

static int add_once(parser *p, gp_tiling_kind kind, bool *is_placed, int puzzle)
{
    if (*is_placed)
        return NONE;
    *is_placed = true;
    return add(p, kind, puzzle, 0);
}

static int read_name(parser *p)
{
    g_autofree char *name = g_ascii_strdown(p->at, (gssize)strcspn(p->at, BLANKS MARKS));
    p->at += strlen(name);
    if (g_str_equal(name, "solutions"))
        return add_once(p, GP_TILING_REST, &p->has_rest, 0);
    if (g_str_equal(name, "ad"))
        return add_once(p, GP_TILING_SPACE, &p->has_space, 0);
    /* A feature called classic is not every puzzle of that shape. */
    bool is_feature = false;
    for (int i = 0; i < p->count; i++)
        is_feature |= g_ascii_strcasecmp(name, p->puzzles[i].feature) == 0;
    int row = NONE;
    for (int i = 0; i < p->count; i++) {
        const char *own = is_feature ? p->puzzles[i].feature : p->puzzles[i].shape;
        if (g_ascii_strcasecmp(name, own) == 0 || g_str_equal(name, gp_number_text(i + 1, 0).text))
            row = join(p, GP_TILING_ROW, row, add_once(p, GP_TILING_SQUARE, &p->is_placed[i], i));
    }
    return row;
}

/* Up to the end, or past the bracket that closes these rows. */
static int read_rows(parser *p)
{
    int column = NONE, row = NONE;
    for (;;) {
        p->at += strspn(p->at, BLANKS);
        char next = *p->at;
        p->at += next && strchr(MARKS, next);
        if (next == '(' || !strchr(MARKS, next)) {
            row = join(p, GP_TILING_ROW, row, next == '(' ? read_rows(p) : read_name(p));
            continue;
        }
        column = join(p, GP_TILING_COLUMN, column, row);
        row = NONE;
        if (!next || next == ')')
            return column;
    }
}

bool gp_arrangement_check(const char *text, gp_error *error)
{
    if (strlen(text) > MOST_BYTES)
        return gp_fail(error, "an arrangement has %d bytes at most", MOST_BYTES);
    int depth = 0;
    for (const char *at = text; *at && depth >= 0; at++)
        depth += (*at == '(') - (*at == ')');
    if (depth != 0)
        return gp_fail(error, "the brackets do not pair up, as they do in '1 (2 / 3) / solutions'");
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) names = g_strsplit_set(lower, BLANKS MARKS, -1);
    for (char **name = names; *name; name++)
        if (**name && g_strv_contains((const char *const *)name + 1, *name))
            return gp_fail(error, "'%s' has two places: remove one", *name);
    return true;
}

static bool check_complete(const parser *p, bool has_space, gp_error *error)
{
    for (int i = 0; i < p->count; i++) {
        const gp_puzzle_names *names = &p->puzzles[i];
        if (!p->is_placed[i])
            return gp_fail(error, "puzzle %d has no place: add '%d' or '%s'", i + 1, i + 1,
                           *names->feature ? names->feature : names->shape);
    }
    if (has_space && !p->has_space)
        return gp_fail(error, "the advertisement has no place: add 'ad'");
    if (p->has_space && !has_space)
        return gp_fail(error, "'ad' has no size: set " GP_SETTING("box.ad_width") " or " GP_SETTING(
                                  "box.ad_height"));
    return true;
}

GArray *gp_arrangement_read(const char *text, const gp_puzzle_names *puzzles, int count,
                            bool has_space, gp_error *error)
{
    g_autoptr(GArray) placings = g_array_new(false, false, sizeof(gp_placing));
    parser p = {.at = text, .puzzles = puzzles, .count = count, .placings = placings};
    int whole = read_rows(&p);
    join(&p, GP_TILING_COLUMN, whole, add_once(&p, GP_TILING_REST, &p.has_rest, 0));
    return check_complete(&p, has_space, error) ? g_steal_pointer(&placings) : NULL;
}
