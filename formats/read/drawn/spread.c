/* Variants and saved games that are spread over several lines, as the words that they amount to. */
#include "formats/read/drawn/rewrite.h"
#include "formats/read/exchange/forms.h"
#include "formats/read/symbols.h"

#include <string.h>

enum { SIDE = 9 };

/* Sums by letter, as in "a10,b13", "a=10" or "a: 10". Returns whether the line is nothing else. */
static bool take_sums(const char *line, int sums[128])
{
    int count = 0;
    for (const char *at = line; at && *(at += strspn(at, " \t,;")); count++) {
        char letter = *at++;
        at += strspn(at, " \t=:");
        int sum = gp_take_figures(&at);
        if (!g_ascii_isalpha(letter) || sum <= 0)
            return false;
        sums[(int)letter] = sum;
    }
    return count > 0;
}

static bool is_blank(const char *line)
{
    return line && !line[strspn(line, " \t")];
}

/* Nine rows of letters are a jigsaw's regions, or with a list of sums after them a killer's cages.
 */
int gp_rewrite_letters(gp_rewrite *rewrite, const gp_cells *first)
{
    if (first->count != SIDE || !rewrite->is_between_grids || !g_unichar_isalpha(first->symbols[0]))
        return 0;
    gp_cells all = {0}, row;
    int lines = 0, sums[128] = {0};
    for (const char *line; lines < SIDE && (line = gp_rewrite_line(rewrite, lines)); lines++) {
        gp_cells_parse(&row, line, strlen(line));
        for (int i = 0; i < row.count && row.count == SIDE; i++)
            if (row.symbols[i] < 128 && g_ascii_isalpha(row.symbols[i]))
                gp_cells_add(&all, row.symbols[i]);
    }
    if (all.count != GP_CLASSIC_CELLS)
        return 0;
    int gap = is_blank(gp_rewrite_line(rewrite, lines));
    for (; take_sums(gp_rewrite_line(rewrite, lines + gap), sums); gap = 0) {
        lines += gap + 1;
        rewrite->is_marks = true;
    }
    if (!rewrite->is_marks && !gp_symbols_are_regions(all.symbols, all.count))
        return 0;
    GString *word = g_string_new(rewrite->is_marks ? "3x3::k:" : "");
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        int letter = (int)all.symbols[cell];
        if (rewrite->is_marks && !sums[letter])
            rewrite->refusal = "these are a killer's cages, but one of their letters has no sum";
        if (rewrite->is_marks)
            g_string_append_printf(word, "%d:", MIN(sums[letter], UINT8_MAX) * 256 + letter);
        else
            g_string_append_c(word, (char)letter);
    }
    gp_rewrite_emit(rewrite, 0, 0, g_string_free(word, false));
    return lines;
}

/* The value of a line such as "PARAMS  :3:3x3", if it has that key. */
static const char *saved_value(const char *line, const char *key)
{
    const char *colon = g_str_has_prefix(line, key) ? strchr(line + strlen(key), ':') : NULL;
    return colon ? colon + 1 : NULL;
}

int gp_rewrite_solo_save(gp_rewrite *rewrite, G_GNUC_UNUSED const gp_cells *cells)
{
    if (!saved_value(rewrite->first, "SAVEFILE:"))
        return 0;
    const char *line, *game = NULL, *size = NULL, *givens = NULL;
    int lines = 1;
    for (; !givens && (line = gp_rewrite_line(rewrite, lines)); lines++) {
        game = game ? game : saved_value(line, "GAME    :");
        size = saved_value(line, "CPARAMS :") || !size
                   ? saved_value(line, size ? "CPARAMS :" : "PARAMS  :")
                   : size;
        givens = saved_value(line, "DESC    :");
    }
    if (game && g_str_has_prefix(game, "Solo") && size && givens)
        gp_rewrite_emit(rewrite, 0, 0,
                        g_strdup_printf("%.*s:%s", (int)strcspn(size, " \t"), size, givens));
    else
        rewrite->refusal =
            "this is a game saved from Simon Tatham's puzzles, but no whole one of Solo";
    return lines;
}
