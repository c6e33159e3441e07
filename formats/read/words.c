#include "formats/read/words.h"

#include "formats/read/draft.h"
#include "formats/read/exchange/exchange.h"
#include "formats/read/header.h"
#include "formats/read/symbols.h"
#include "formats/read/word.h"

#include <string.h>

/* Anything shorter could be one row of a grid. */
enum { FEWEST_CELLS = GP_MAX_SIDE + 1, SMALLEST_GRID = 16, MOST_SLIPS = 3 };

#define SEPARATORS " \t,;|\"'=()[]{}<>/&"

size_t gp_uncommented_length(const char *line)
{
    /* "#12" is a puzzle's number, ",#N/A" a field, and "//" after no space part of an address. */
    for (const char *at = line; *at && (at = strpbrk(at + 1, "#/"));) {
        bool follows_space = g_ascii_isspace(at[-1]);
        if (*at == '#' ? !g_ascii_isdigit(at[1]) && !strchr(",;", at[-1])
                       : follows_space && at[1] == '/')
            return at - line;
    }
    return strlen(line);
}

static gp_word measure(const char *text, size_t length)
{
    gp_word word = {text, length, .is_full = true};
    bool takes_letters = length > GP_CLASSIC_CELLS + GP_CLASSIC_CELLS / 2;
    for (const char *at = text; at < text + length; at++) {
        if ((*at & 0xC0) == 0x80)
            continue;
        word.cells++;
        if (*at >= '1' && *at <= '9')
            continue;
        if (*at == '.' || *at == '0' || gp_symbol_is_blank((unsigned char)*at))
            word.is_full = false;
        else if (!takes_letters || !g_ascii_isalpha(*at))
            word.strays++;
    }
    return word;
}

static bool is_4x4(const char *text, size_t length)
{
    return length == SMALLEST_GRID && strspn(text, ".01234") == length;
}

/* A jigsaw's regions in letters. */
static bool are_regions(const char *text, size_t length)
{
    gunichar symbols[GP_CLASSIC_CELLS];
    if (length != GP_CLASSIC_CELLS || !g_ascii_isalpha(*text))
        return false;
    for (size_t i = 0; i < length; i++)
        symbols[i] = (unsigned char)text[i];
    return gp_symbols_are_regions(symbols, GP_CLASSIC_CELLS);
}

static bool examine(const char *text, size_t length, gp_word *word)
{
    int figures = length < FEWEST_CELLS ? gp_word_scientific_figures(text, length) : 0;
    if (figures || are_regions(text, length)) {
        *word = (gp_word){text, length, .cells = figures ? figures : (int)length};
        return true;
    }
    if (length < FEWEST_CELLS && !is_4x4(text, length))
        return false;
    *word = measure(text, length);
    /* A rule of dashes is no grid, and nor is a long run of one letter. */
    bool is_varied = strspn(text, (char[]){*text, '\0'}) < length || strchr(".0123456789", *text);
    bool is_rule = (strspn(text, "-+*_.") >= length && strspn(text, ".") < length) ||
                   (text[0] == '+' && text[length - 1] == '+');
    bool could_be_hash = word->strays > MOST_SLIPS && !memchr(text, '.', length) && length <= 64;
    return word->strays * 2 < word->cells && is_varied && !is_rule && !could_be_hash;
}

/* Whether the text before a colon claims to name the rules, which must not then be dropped. */
static bool names_rules(const char *text, size_t length)
{
    bool is_name = length > 0;
    for (size_t i = 0; i < length; i++)
        is_name &= g_ascii_isalpha(text[i]) || (i > 0 && text[i] == '-');
    return is_name ? gp_role_of(text, length) == GP_ROLE_NONE
                   : gp_shape_named(text, length) != NULL;
}

/* Looks at the start of a token, and returns how much of it has been dealt with. */
static size_t take_word(const char *text, size_t length, gp_word *word, bool *is_found)
{
    enum { SHORTEST_OWN = SMALLEST_GRID / 2 };
    const char *colon = memchr(text, ':', length);
    size_t first = colon ? (size_t)(colon - text) : length;
    size_t second = colon ? MIN(strcspn(colon + 1, ":"), length - first - 1) : 0;
    if (second >= SHORTEST_OWN && first < FEWEST_CELLS && names_rules(text, first)) {
        *word = measure(colon + 1, second);
        *is_found = gp_shape_named(text, first) || examine(colon + 1, second, word);
        *word = (gp_word){text, length, word->cells, .is_full = word->is_full};
        return length;
    }
    *is_found = examine(text, first, word);
    return first + (colon != NULL);
}

static int keep_likeliest(gp_word *words, int count)
{
    int longest = 0, kept = 0;
    bool has_clean = false, has_puzzle = false;
    for (int i = 0; i < count; i++)
        has_clean |= words[i].strays <= MOST_SLIPS && !words[i].is_full;
    for (int i = 0; i < count; i++)
        if (words[i].strays <= MOST_SLIPS || !has_clean)
            longest = MAX(longest, words[i].cells);
    for (int i = 0; i < count; i++)
        has_puzzle |= words[i].cells * 10 >= longest * 7 && !words[i].is_full;
    for (int i = 0; i < count; i++) {
        /* A puzzle cut short must not leave its solution to be read in its place. */
        bool is_stump = !has_puzzle && !words[i].is_full && words[i].strays == 0;
        if ((words[i].cells * 10 >= longest * 7 || is_stump) &&
            (words[i].strays <= MOST_SLIPS || !has_clean))
            words[kept++] = words[i];
    }
    return kept;
}

int gp_words_find(const char *line, gp_word words[GP_MAX_WORDS])
{
    const char *end = line + gp_uncommented_length(line);
    int count = 0;
    for (const char *at = line; at < end && count < GP_MAX_WORDS;) {
        size_t length = gp_exchange_length(at, end - at);
        if (length > 0)
            words[count++] = (gp_word){at, length, .cells = GP_CLASSIC_CELLS};
        if (length > 0 || strchr(SEPARATORS, *at)) {
            at += MAX(length, 1);
            continue;
        }
        const char *token_end = at + MIN(strcspn(at, SEPARATORS), (size_t)(end - at));
        while (at < token_end && count < GP_MAX_WORDS) {
            bool is_found;
            at += take_word(at, token_end - at, &words[count], &is_found);
            count += is_found;
        }
    }
    return keep_likeliest(words, count);
}
