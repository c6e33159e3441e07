/* The words in which forums pass killers, jigsaws and pencil marks around. All are 9x9. */
#include "formats/read/draft.h"
#include "formats/read/exchange/forms.h"
#include "grid/rules.h"
#include "grid/solver.h"

#include <string.h>

enum { SIDE = 9, CELLS = GP_CLASSIC_CELLS };

static bool reject_count(gp_finding *finding, const char *form, int count)
{
    return gp_finding_reject(finding, "the %s has %s %d cells, not %d", form,
                             count > CELLS ? "more than" : "only", MIN(count, CELLS), CELLS);
}

/* "3x3::k:", or "3x3:d:k:" with diagonals, and then 256 * sum + cage for each cell. */
static size_t measure_numbered(const char *text)
{
    if (!g_str_has_prefix(text, "3x3::k:") && !g_str_has_prefix(text, "3x3:d:k:"))
        return 0;
    size_t start = strchr(text, 'k') + 1 - text;
    return start + strspn(text + start, GP_FIGURES ":");
}

static bool read_numbered(G_GNUC_UNUSED gp_reading *reading, gp_finding *finding, const char *word)
{
    int labels[CELLS], sums[CELLS], count = 0;
    for (const char *at = strchr(word, 'k') + 1; at[0] == ':' && at[1]; count++) {
        at++;
        int number = gp_take_figures(&at);
        if (count == CELLS || number < 0)
            return reject_count(finding, "killer's code", count + (number >= 0));
        sums[count] = number / 256;
        labels[count] = sums[count] ? number : -1;
    }
    if (count != CELLS)
        return reject_count(finding, "killer's code", count);
    return gp_draft_start(finding, SIDE) && gp_draft_add_cages(finding, labels, sums) &&
           (!strchr(word, 'd') || gp_draft_add_kind(finding, "x")) && gp_draft_finish(finding);
}

const gp_exchange_form gp_numbered_killer_form = {measure_numbered, read_numbered};

/* A cage's head holds its sum as one symbol, and each other cell points to a neighbour in it. */
#define ARROWS "<>^v`',."
#define SUMS GP_FIGURES "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"

static size_t measure_arrows(const char *text)
{
    enum { FEWEST_ARROWS = 16, SHORTEST = 60, LONGEST = 100 };
    size_t length = 0, arrows = 0;
    if (!strchr("<>^v", text[1]) && !strchr("<>^v", text[2]) &&
        !memchr(text, '<', strnlen(text, 2 * SIDE)) && !memchr(text, '^', strnlen(text, 2 * SIDE)))
        return 0;
    for (; length <= LONGEST && text[length] && strchr(ARROWS SUMS, text[length]); length++)
        arrows += strchr("<>^", text[length]) != NULL;
    if (arrows < FEWEST_ARROWS || length < SHORTEST)
        return 0;
    /* A comma is an arrow, and also stands between fields. */
    if (length == CELLS || (length > CELLS && text[CELLS] == ','))
        return CELLS;
    return memchr(text, ',', length) ? 0 : length;
}

static bool read_arrows(G_GNUC_UNUSED gp_reading *reading, gp_finding *finding, const char *word)
{
    static const int down[] = {0, 0, -1, 1, -1, -1, 1, 1}, right[] = {-1, 1, 0, 0, -1, 1, -1, 1};
    int labels[CELLS], sums[CELLS] = {0};
    if (strlen(word) != CELLS)
        return reject_count(finding, "killer in arrows", (int)strlen(word));
    for (int cell = 0; cell < CELLS; cell++)
        labels[cell] = cell;
    for (int cell = 0; cell < CELLS; cell++) {
        size_t way = strcspn(ARROWS, (char[]){word[cell], '\0'});
        if (way == strlen(ARROWS)) {
            sums[cell] = (int)strcspn(SUMS, (char[]){word[cell], '\0'});
            continue;
        }
        int row = cell / SIDE + down[way], column = cell % SIDE + right[way];
        char name[GP_CELL_NAME_SIZE];
        if (row < 0 || row >= SIDE || column < 0 || column >= SIDE)
            return gp_finding_reject(finding, "the arrow at %s points out of the grid",
                                     gp_cell_name(GP_CLASSIC, cell, name));
        gp_labels_join(labels, CELLS, cell, row * SIDE + column);
    }
    return gp_draft_start(finding, SIDE) && gp_draft_add_cages(finding, labels, sums) &&
           gp_draft_finish(finding);
}

const gp_exchange_form gp_arrow_killer_form = {measure_arrows, read_arrows};

/* "SumoCueV1", "D" for diagonals, and then for each cell "=N" or "+CAGE", and perhaps "JREGION".
 * With any "+", each "=" starts a cage with the sum N; otherwise N is a given. */
#define SUMOCUE "SumoCueV1"

static size_t measure_sumocue(const char *text)
{
    return g_str_has_prefix(text, SUMOCUE)
               ? strlen(SUMOCUE) + strspn(text + strlen(SUMOCUE), GP_FIGURES GP_LETTERS "=+")
               : 0;
}

static bool read_sumocue(G_GNUC_UNUSED gp_reading *reading, gp_finding *finding, const char *word)
{
    const char *at = word + MIN(strlen(SUMOCUE), strlen(word));
    bool has_diagonals = *at == 'D', has_cages = strchr(at, '+'), has_regions = strchr(at, 'J');
    int cages[CELLS], sums[CELLS] = {0}, regions[CELLS], count = 0, cage_count = 0;
    gp_draft_start(finding, SIDE);
    for (at += has_diagonals; count < CELLS && (*at == '=' || *at == '+'); count++) {
        bool is_head = *at++ == '=';
        int number = gp_take_figures(&at);
        if (number < 0 || (has_cages ? !is_head && number >= cage_count : number > SIDE))
            return gp_finding_reject(finding, "cell %d of the SumoCue code is damaged", count + 1);
        cages[count] = is_head ? cage_count++ : number;
        sums[count] = is_head ? number : 0;
        finding->puzzle.digits[count] = has_cages ? 0 : number;
        at += *at == 'J';
        regions[count] = gp_take_figures(&at);
    }
    if (g_ascii_isalpha(*at))
        return gp_draft_refuse(finding, (char[]){*at, '\0'});
    if (count < CELLS || *at)
        return reject_count(finding, "SumoCue code", count + (count == CELLS));
    if (has_regions && !gp_draft_add_regions(finding, regions))
        return false;
    if (has_cages && !gp_draft_add_cages(finding, cages, sums))
        return false;
    return (!has_diagonals || gp_draft_add_kind(finding, "x")) && gp_draft_finish(finding);
}

const gp_exchange_form gp_sumocue_form = {measure_sumocue, read_sumocue};

/* Nine places for each cell, with the digits that it may have. */
static size_t measure_candidates(const char *text)
{
    size_t length = 0;
    while (text[length] == '.' || text[length] == '0' || text[length] == '1' + (int)(length % SIDE))
        length++;
    return length == SIDE * CELLS ? length : 0;
}

static bool read_candidates(gp_reading *reading, gp_finding *finding, const char *word)
{
    gp_puzzle *puzzle = &finding->puzzle;
    gp_puzzle_init(puzzle, GP_CLASSIC);
    gp_digits candidates[CELLS] = {0};
    for (int i = 0; word[i]; i++)
        candidates[i / SIDE] |= word[i] > '0' ? gp_digit_bit(word[i] - '0') : 0;
    /* A given's digit has been struck from its peers, unlike that of a cell with one candidate. */
    const gp_rules *rules = gp_rules_of_shape(GP_CLASSIC);
    for (int cell = 0; cell < CELLS; cell++) {
        gp_digits nearby = 0;
        for (int i = 0; i < rules->cells[cell].peer_count; i++)
            nearby |= candidates[rules->cells[cell].peers[i]];
        for (int digit = 1; digit <= SIDE; digit++)
            if (candidates[cell] == gp_digit_bit(digit) && !(nearby & candidates[cell]))
                puzzle->digits[cell] = digit;
    }
    if (gp_solve(puzzle, 2, NULL).status == GP_STATUS_MULTIPLE)
        return gp_finding_reject(finding,
                                 "these are the candidates of a Sukaku, whose pencil marks "
                                 "are its clues: no shape has that rule");
    finding->has_pencil_marks = true;
    gp_notice_pencil_marks(reading, finding->line);
    return true;
}

const gp_exchange_form gp_candidates_form = {measure_candidates, read_candidates};
