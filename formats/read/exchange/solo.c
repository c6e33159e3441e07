/* The game ids of Simon Tatham's Solo: SIZE[x][k]:GIVENS[,REGIONS][,CAGES,SUMS]. The size is a
 * box's height and width, as in 2x3, or the side of a jigsaw, as in 9j. */
#include "formats/read/draft.h"
#include "formats/read/exchange/forms.h"

#include <string.h>

static size_t measure_id(const char *text)
{
    const char *at = text;
    int first = gp_take_figures(&at);
    bool is_box = first > 0 && at[0] == 'x' && g_ascii_isdigit(at[1]);
    if (!is_box && (first <= 0 || *at != 'j'))
        return 0;
    at += strspn(at, GP_FIGURES GP_SMALL_LETTERS);
    if (*at++ != ':')
        return 0;
    /* Our own 4x4:CELLS has a symbol for each cell, and neither runs nor underscores. */
    size_t givens = strspn(at, GP_FIGURES GP_SMALL_LETTERS "_"), length = at - text + givens;
    bool is_ours = gp_shape_named(text, at - text - 1) &&
                   (at[givens] == '.' || givens == (size_t)first * first || *at == '0' ||
                    strspn(at, GP_FIGURES) == givens || first > GP_MAX_SIDE / 5);
    if (is_ours || givens == 0)
        return 0;
    int fields = (memchr(text, 'j', at - text) ? 1 : 0) + (memchr(text, 'k', at - text) ? 2 : 0);
    for (; fields > 0 && text[length] == ','; fields--)
        length += 1 + strspn(text + length + 1, GP_FIGURES GP_SMALL_LETTERS "_");
    return length;
}

/* Numbers, with a to z for a run of 1 to 26 empty cells, and _ between two numbers. */
static bool take_numbers(const char **at, int count, int *numbers)
{
    int filled = 0;
    memset(numbers, 0, count * sizeof *numbers);
    while (**at && **at != ',' && filled <= count) {
        int number = gp_take_figures(at);
        if (number > 0 && filled < count)
            numbers[filled] = number;
        if (number >= 0)
            filled++;
        else
            filled += *(*at)++ == '_' ? 0 : (*at)[-1] - 'a' + 1;
    }
    *at += **at == ',';
    return filled == count;
}

/* The inner edges, between columns by rows and then between rows by columns. Each symbol is the
 * number of open edges before the next wall, but that z is a run with no wall after it. Solo's
 * versions have written that for 25 edges and for 26. */
static bool take_walls(const char **at, int side, int long_run, int *labels)
{
    int half = side * (side - 1), edge = 0;
    for (int cell = 0; cell < side * side; cell++)
        labels[cell] = cell;
    for (; **at == '_' || g_ascii_islower(**at); ++*at) {
        int run = **at == '_' ? 0 : **at == 'z' ? long_run : **at - 'a' + 1;
        for (; run > 0 && edge < 2 * half; run--, edge++) {
            int line = edge % half / (side - 1), step = edge % (side - 1);
            int cell = edge < half ? line * side + step : step * side + line;
            gp_labels_join(labels, side * side, cell, cell + (edge < half ? 1 : side));
        }
        edge += run + (**at != 'z');
    }
    *at += **at == ',';
    return edge == 2 * half + 1;
}

static bool take_groups(const char **at, int side, int *labels)
{
    enum { LONG_RUN = 25 };
    const char *start = *at;
    if (take_walls(at, side, LONG_RUN, labels))
        return true;
    *at = start;
    return take_walls(at, side, LONG_RUN + 1, labels);
}

static bool read_id(G_GNUC_UNUSED gp_reading *reading, gp_finding *finding, const char *word)
{
    const char *at = word;
    int height = gp_take_figures(&at), width = 1;
    if (at[0] == 'x' && g_ascii_isdigit(at[1])) {
        at++;
        width = gp_take_figures(&at);
    }
    g_autofree char *rules = g_strndup(at, strcspn(at, ":"));
    at += strlen(rules) + (at[strlen(rules)] == ':');
    int side = MIN(height, GP_MAX_CELLS) * MIN(width, GP_MAX_CELLS);
    if (!gp_draft_start(finding, side))
        return false;
    const gp_shape *shape = finding->puzzle.shape;
    bool has_regions = strchr(rules, 'j') || width == 1;
    if (!has_regions && MIN(height, width) != shape->box_height)
        return gp_finding_reject(finding, "Solo's boxes of %dx%d fit no shape", height, width);
    int numbers[GP_MAX_CELLS], labels[GP_MAX_CELLS];
    if (!take_numbers(&at, shape->cells, numbers))
        return gp_finding_reject(finding, "the Solo id does not have %d cells", shape->cells);
    for (int cell = 0; cell < shape->cells; cell++) {
        if (numbers[cell] > side)
            return gp_finding_reject(finding, "the Solo id has a given of %d", numbers[cell]);
        finding->puzzle.digits[cell] = numbers[cell];
    }
    if (has_regions && !take_groups(&at, side, labels))
        return gp_finding_reject(finding, "the Solo id's regions are missing or damaged");
    if (has_regions && !gp_draft_add_regions(finding, labels))
        return false;
    if (!has_regions && height > width)
        gp_draft_transpose(finding);
    if (strchr(rules, 'k') &&
        !(take_groups(&at, side, labels) && take_numbers(&at, shape->cells, numbers)))
        return gp_finding_reject(finding, "the Solo id's cages are missing or damaged");
    if (strchr(rules, 'k') && !gp_draft_add_cages(finding, labels, numbers))
        return false;
    if (strchr(rules, 'x') && !gp_draft_add_kind(finding, "x"))
        return false;
    return gp_draft_finish(finding);
}

const gp_exchange_form gp_solo_form = {measure_id, read_id};
