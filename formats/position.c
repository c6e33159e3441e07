#include "formats/position.h"

#include <glib.h>
#include <string.h>

enum { SIDE = 9 };

/* ":code:digits:grid:candidates that are gone:...", where "+5" is an entry and "436" the 4 in r3c6.
 */
static bool read_library_line(gp_position_text *position, const char *line, gp_error *error)
{
    enum { GRID = 3, GONE = 4 };
    g_auto(GStrv) fields = g_strsplit(line, ":", GONE + 2);
    if (g_strv_length(fields) <= GRID)
        return gp_fail(error, "a library line has its grid after the third colon");
    int count = 0;
    for (const char *at = fields[GRID]; *at; at++) {
        if (*at == '+')
            continue;
        if (*at != '.' && !g_ascii_isdigit(*at))
            return gp_fail(error, "cell %d of the library line is not a digit or a dot", count + 1);
        if (count < GP_CLASSIC_CELLS) {
            position->puzzle.digits[count] = *at == '.' ? 0 : *at - '0';
            position->candidates[count] = position->puzzle.digits[count] ? 0 : gp_digits_to(SIDE);
        }
        count++;
    }
    if (count != GP_CLASSIC_CELLS)
        return gp_fail(error, "the library line has %d cells, not %d", count, GP_CLASSIC_CELLS);
    g_auto(GStrv) gone = g_strsplit(fields[GONE] ? fields[GONE] : "", " ", -1);
    for (char **item = gone; *item; item++) {
        const char *figures = *item;
        if (*figures && (strlen(figures) != 3 || strspn(figures, "123456789") != 3))
            return gp_fail(error, "'%.20s' is not a candidate: 436 is the 4 in r3c6", figures);
        if (*figures)
            position->candidates[(figures[1] - '1') * SIDE + figures[2] - '1'] &=
                ~gp_digit_bit(figures[0] - '0');
    }
    return position->has_candidates = true;
}

/* Whatever rules and brackets stand between them, it has 81 runs of ascending digits. */
static void read_pencil_marks(gp_position_text *position, const char *text)
{
    int count = 0;
    bool has_choice = false;
    for (const char *at = text; *at; at++) {
        if (*at == '#' && (at == text || at[-1] == '\n'))
            at += strcspn(at, "\n") - 1;
        size_t length = strspn(at, "0123456789");
        if (!length)
            continue;
        if (count == GP_CLASSIC_CELLS)
            return;
        gp_digits digits = 0;
        for (size_t i = 0; i < length; i++) {
            if (at[i] < '1' || digits >> (at[i] - '1'))
                return;
            digits |= gp_digit_bit(at[i] - '0');
        }
        bool is_filled = length == 1 && (at == text || at[-1] != '[');
        position->puzzle.digits[count] = is_filled ? *at - '0' : 0;
        position->candidates[count++] = is_filled ? 0 : digits;
        has_choice |= !is_filled;
        at += length - 1;
    }
    position->has_candidates = count == GP_CLASSIC_CELLS && has_choice;
}

bool gp_position_read(gp_position_text *position, const char *text, gp_error *error)
{
    gp_puzzle_init(&position->puzzle, GP_CLASSIC);
    position->has_candidates = false;
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (trimmed[0] != ':' || !g_ascii_isdigit(trimmed[1])) {
        read_pencil_marks(position, trimmed);
        return true;
    }
    if (strchr(trimmed, '\n'))
        return gp_fail(error, "there are several library lines: give one position");
    return read_library_line(position, trimmed, error);
}
