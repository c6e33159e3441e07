/* Grids drawn inside a frame. The top of the frame says where each begins and ends, and where a
 * symbol stands between two bars says which cell it is in. */
#include "formats/read/draft.h"
#include "formats/read/drawn/rewrite.h"

#include <string.h>

#define RULE_SYMBOLS "+-=*.:'`|!/\\#~"

enum { NARROWEST = 7, SIDE = 9 };

/* One frame, from its left edge to its right. */
typedef struct {
    size_t left, right;
} frame;

static int find_frames(const char *top, frame frames[GP_MAX_LANES])
{
    int count = 0;
    for (size_t at = strspn(top, " \t"), length; top[at] && count < GP_MAX_LANES;
         at += length + strspn(top + at + length, " \t")) {
        length = strcspn(top + at, " \t");
        if (length >= NARROWEST && strspn(top + at, RULE_SYMBOLS) == length &&
            (g_strstr_len(top + at, length, "--") || g_strstr_len(top + at, length, "==")))
            frames[count++] = (frame){at, at + length - 1};
    }
    return count;
}

/* Whether a line has every frame's edges. `*strays` is set if it has a bar, or anything that
 * touches an edge, outside them: then they are no frames of separate grids. */
static bool is_framed(const char *line, const frame *frames, int count, bool *strays)
{
    if (!line || strlen(line) <= frames[count - 1].right)
        return false;
    for (const frame *f = frames; f < frames + count; f++)
        if (!strchr(RULE_SYMBOLS, line[f->left]) || !strchr(RULE_SYMBOLS, line[f->right]))
            return false;
    for (int i = 0; i <= count; i++) {
        size_t from = i > 0 ? frames[i - 1].right + 1 : 0;
        size_t to = i < count ? frames[i].left : strlen(line);
        *strays |= memchr(line + from, '|', to - from) ||
                   (i > 0 && to > from && !strchr(" \t", line[from]));
    }
    return true;
}

static bool is_row(const char *line, frame f)
{
    size_t width = f.right - f.left + 1;
    return strchr("|!", line[f.left]) && !memchr(line + f.left, '+', width) &&
           !g_strstr_len(line + f.left, width, "--") && !g_strstr_len(line + f.left, width, "==");
}

/* Appends the `count` cells that share some text evenly. False if that leaves two in one place. */
static bool place_symbols(GString *out, const char *text, size_t width, size_t count)
{
    size_t filled = 0;
    for (size_t at = 0, length; at < width; at += MAX(length, 1)) {
        length = width == count ? text[at] != ' ' : MIN(strcspn(text + at, " |!:"), width - at);
        size_t cell = (2 * at + length) * count / (2 * width);
        if (length == 0)
            continue;
        if (cell < filled || length > 2 || (signed char)text[at] < 0)
            return false;
        for (; filled < cell; filled++)
            g_string_append(out, " .");
        g_string_append_printf(out, " %.*s", (int)length, text + at);
        filled++;
    }
    for (; filled < count; filled++)
        g_string_append(out, " .");
    return true;
}

/* The row with a dot in each blank cell, or NULL. Without `by_boxes`, its bars are walls that may
 * stand anywhere. */
static char *fill_row(const char *line, frame f, size_t side, bool by_boxes)
{
    g_autoptr(GString) inside = g_string_new_len(line + f.left + 1, (gssize)(f.right - f.left - 1));
    g_string_replace(inside, "||", "|", 0);
    g_auto(GStrv) boxes = g_strsplit_set(inside->str, by_boxes ? "|!:" : "\n", -1);
    size_t count = g_strv_length(boxes);
    g_autoptr(GString) row = g_string_new("|");
    for (char **box = boxes; *box; box++) {
        if (side % count != 0 || strlen(*box) < side / count ||
            !place_symbols(row, *box, strlen(*box), side / count))
            return NULL;
        g_string_append(row, by_boxes ? " |" : "");
    }
    return g_string_free(g_steal_pointer(&row), false);
}

/* A drawing with a line between every two rows may have a jigsaw's walls. */
static char *trace_regions(gp_rewrite *rewrite, frame f, int lines)
{
    size_t pitch = (f.right - f.left) / SIDE;
    if (lines != 2 * SIDE + 1 || (f.right - f.left) % SIDE != 0 || pitch < 2)
        return NULL;
    int labels[GP_CLASSIC_CELLS];
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        size_t left = f.left + cell % SIDE * pitch;
        int row = 2 * (cell / SIDE) + 1;
        labels[cell] = cell;
        if (cell % SIDE > 0 && !strchr("|!#", gp_rewrite_line(rewrite, row)[left]))
            gp_labels_join(labels, cell + 1, cell, cell - 1);
        if (cell >= SIDE && !strchr("-=#", gp_rewrite_line(rewrite, row - 1)[left + pitch / 2]))
            gp_labels_join(labels, cell + 1, cell, cell - SIDE);
    }
    if (!gp_labels_are_regions(labels, SIDE))
        return NULL;
    char *letters = g_malloc0(GP_CLASSIC_CELLS + 1), next = 'a';
    bool are_boxes = true;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        letters[cell] = labels[cell] == cell ? next++ : letters[labels[cell]];
        are_boxes &= letters[cell] == 'a' + cell / 27 * 3 + cell % SIDE / 3;
    }
    if (are_boxes)
        g_clear_pointer(&letters, g_free);
    return letters;
}

static void emit_frame(gp_rewrite *rewrite, frame f, int lane, int lines, int side)
{
    char *regions = trace_regions(rewrite, f, lines);
    bool has_blanks = true; /* unless some empty cell is written */
    for (int i = 0; i < lines; i++) {
        const char *line = gp_rewrite_line(rewrite, i);
        if (is_row(line, f))
            for (size_t at = f.left; at < f.right; at++)
                has_blanks &= !strchr(side > SIDE ? "._" : "._0*-", line[at]);
    }
    for (int i = 0; i < lines; i++) {
        const char *line = gp_rewrite_line(rewrite, i);
        bool has_cells = regions ? i % 2 == 1 : is_row(line, f);
        char *row = has_cells && (has_blanks || regions) ? fill_row(line, f, side, !regions) : NULL;
        if (has_cells || !regions)
            gp_rewrite_emit(rewrite, i, lane,
                            row ? row : g_strndup(line + f.left, f.right - f.left + 1));
    }
    if (regions)
        gp_rewrite_emit(rewrite, 0, lane, regions);
}

int gp_rewrite_frames(gp_rewrite *rewrite, G_GNUC_UNUSED const gp_cells *cells)
{
    frame frames[GP_MAX_LANES];
    int count = rewrite->is_between_grids ? find_frames(rewrite->first, frames) : 0;
    int lines = 0, rows = 0;
    bool strays = false;
    /* Grids that share a frame are taken one at a time, where their size is plain. */
    while (count > 0 && is_framed(gp_rewrite_line(rewrite, lines), frames, count, &strays)) {
        rows += is_row(gp_rewrite_line(rewrite, lines++), frames[0]);
        const char *next = gp_rewrite_line(rewrite, lines);
        if (rows == SIDE && !is_row(gp_rewrite_line(rewrite, lines - 1), frames[0]) &&
            is_framed(next, frames, count, &strays) && !is_row(next, frames[0]))
            break;
    }
    int side = gp_shape_of_cells(rows * rows) ? rows : SIDE;
    if (strays || rows == 0 || (rows % side != 0 && lines != 2 * SIDE + 1))
        return 0;
    rewrite->lane_count = count;
    for (int lane = 0; lane < count; lane++)
        emit_frame(rewrite, frames[lane], lane, lines, side);
    for (int i = 0; i < lines && !rewrite->side_text; i++) {
        const char *beside = gp_rewrite_line(rewrite, i) + frames[count - 1].right + 1;
        beside += strspn(beside, " \t");
        rewrite->side_text = *beside ? g_strdup(beside) : NULL;
    }
    return lines;
}
