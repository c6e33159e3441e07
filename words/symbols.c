#include "words/symbols.h"

#include "base/memory.h"
#include "config/nearest.h"
#include "grid/word.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *characters;
} alphabets[] = {
    {"letters", "ABCDEFGHIJKLMNOPQRSTUVWXY"},
    {"alphanumeric", "123456789ABCDEFGHIJKLMNOP"},
    {"hex", "0123456789ABCDEFGHIJKLMNO"},
    {"figures", "●■▲★♥◆✚☾⌂"},
};

static bool has_symbol(const gp_symbols *symbols, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        if (strcmp(symbols->text[i], text) == 0)
            return true;
    return false;
}

/* Splits text into its characters, each with its accents. Spaces and commas only separate. Returns
 * their number, of which the first GP_MAX_DIGITS are kept; or -1. */
static int split(gp_symbols *symbols, const char *text, gp_error *error)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    if (!composed)
        return gp_fail_usage(error, "the text is not valid UTF-8") - 1;
    int count = 0;
    for (const char *at = composed, *end; *at; at = end) {
        for (end = g_utf8_next_char(at); g_unichar_ismark(g_utf8_get_char(end));)
            end = g_utf8_next_char(end);
        if (g_unichar_isspace(g_utf8_get_char(at)) || *at == ',')
            continue;
        g_autofree char *character = g_strndup(at, end - at);
        if (end - at >= GP_SYMBOL_SIZE || !g_unichar_isgraph(g_utf8_get_char(at)))
            return gp_fail_usage(error, "'%s' holds a character that cannot fill a cell", text) - 1;
        if (has_symbol(symbols, MIN(count, GP_MAX_DIGITS), character))
            return gp_fail_usage(error, "'%s' has %s twice: every character must be different",
                                 text, character) -
                   1;
        if (count < GP_MAX_DIGITS)
            g_strlcpy(symbols->text[count], character, GP_SYMBOL_SIZE);
        count++;
    }
    return count;
}

/* Otherwise "figure" would quietly print a 6x6 puzzle in those six letters. */
static bool check_not_a_slip(const char *text, gp_error *error)
{
    enum { SLIP = 2 };
    gp_nearest nearest = {.typed = text};
    gp_nearest_offer(&nearest, "numbers");
    for (int i = 0; i < GP_LENGTH(alphabets); i++)
        gp_nearest_offer(&nearest, alphabets[i].name);
    if (nearest.distance > MIN(SLIP, (int)strlen(nearest.name) / 3))
        return true;
    return gp_fail_usage(error, "unknown symbols '%s': did you mean '%s'?", text, nearest.name);
}

/* In any script. */
static bool are_numbers(const gp_symbols *symbols, int digits)
{
    for (int digit = 1; digit <= digits; digit++)
        if (g_unichar_digit_value(g_utf8_get_char(symbols->text[digit - 1])) != digit)
            return false;
    return true;
}

bool gp_symbols_read(gp_symbols *symbols, const char *text, const gp_shape *shape, gp_error *error)
{
    *symbols = (gp_symbols){0};
    if (!*text || g_ascii_strcasecmp(text, "numbers") == 0)
        return true;
    const char *characters = text;
    for (int i = 0; i < GP_LENGTH(alphabets); i++)
        if (g_ascii_strcasecmp(text, alphabets[i].name) == 0)
            characters = alphabets[i].characters;
    if (characters == text && !check_not_a_slip(text, error))
        return false;
    int count = split(symbols, characters, error);
    if (count < 0)
        return false;
    if (count < shape->digits)
        return gp_fail_usage(error,
                             "'%s' gives %d symbols, but %s needs %d: use numbers, letters, "
                             "alphanumeric, hex, or as many characters of your own",
                             text, count, shape->name, shape->digits);
    if (gp_shape_needs_numbers(shape) && !are_numbers(symbols, shape->digits))
        return gp_fail_usage(
            error, "a %s cannot be printed in '%s', because its sums need digits: use numbers",
            shape->name, text);
    symbols->figures = g_ascii_strcasecmp(text, "figures") == 0;
    return true;
}

/* One character at a time, since "ß" as a whole would become "SS". */
static int split_word(gp_symbols *letters, const char *word, const gp_shape *shape, gp_error *error)
{
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    g_autoptr(GString) capitals = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (!g_unichar_isalnum(letter) && !g_unichar_ismark(letter))
            return gp_fail_usage(error, "'%s' is not one word: use letters alone", valid) - 1;
        g_string_append_unichar(capitals, g_unichar_toupper(letter));
    }
    int length = split(letters, capitals->str, error);
    if (length >= 0 && !gp_word_fits(shape, length, error))
        return gp_fail_within(error, "%s", valid) - 1;
    return length;
}

bool gp_symbols_check_word(const char *word, const gp_shape *shape, gp_error *error)
{
    gp_symbols letters = {0};
    return split_word(&letters, word, shape, error) >= 0;
}

static int add_letter(gp_symbols *letters, int count, gunichar letter)
{
    char text[GP_SYMBOL_SIZE] = "";
    g_unichar_to_utf8(letter, text);
    if (count == GP_MAX_DIGITS || has_symbol(letters, count, text))
        return count;
    g_strlcpy(letters->text[count], text, GP_SYMBOL_SIZE);
    return count + 1;
}

/* Adds plain letters near the word's first in its own script, then common Latin ones. */
static void make_up_letters(gp_symbols *letters, int count)
{
    enum { REACH = 64 };
    gunichar first = g_utf8_get_char(letters->text[0]);
    GUnicodeScript script = g_unichar_get_script(first);
    for (int step = 1; step < 2 * REACH && script != G_UNICODE_SCRIPT_LATIN; step++) {
        gunichar letter = step % 2 ? first + (step + 1) / 2 : first - step / 2, base, accent;
        if (g_unichar_get_script(letter) == script && g_unichar_isalpha(letter) &&
            g_unichar_type(letter) == g_unichar_type(first) &&
            !g_unichar_decompose(letter, &base, &accent))
            count = add_letter(letters, count, letter);
    }
    for (const char *letter = "ETAONRSHLDCUMPIGBFWYKVXZJQ"; *letter; letter++)
        count = add_letter(letters, count, *letter);
}

bool gp_symbols_hide_word(gp_symbols *symbols, uint8_t *marks, const char *word,
                          const gp_puzzle *puzzle, const uint8_t *solution, gp_error *error)
{
    gp_symbols letters = {0};
    int length = split_word(&letters, word, puzzle->shape, error);
    if (length < 0)
        return false;
    make_up_letters(&letters, length);
    gp_hidden_word hidden = gp_word_hide(puzzle, solution, length);
    *symbols = (gp_symbols){.hide_word = true};
    for (int digit = 1; digit <= puzzle->shape->digits; digit++)
        memcpy(symbols->text[digit - 1], letters.text[hidden.letter[digit]], GP_SYMBOL_SIZE);
    for (int i = 0; i < length; i++)
        marks[hidden.cells[i]] |= GP_MARK_SHADE;
    return true;
}

gp_label gp_symbol_text(const gp_symbols *symbols, int digit)
{
    gp_label label = {{(char)('0' + digit)}};
    if (symbols && symbols->text[digit - 1][0])
        g_strlcpy(label.text, symbols->text[digit - 1], sizeof label.text);
    else if (digit > 9)
        label = (gp_label){{(char)('0' + digit / 10), (char)('0' + digit % 10)}};
    return label;
}

static int compare_symbols(const void *a, const void *b, void *symbols)
{
    return strcmp(gp_symbol_text(symbols, *(const uint8_t *)a).text,
                  gp_symbol_text(symbols, *(const uint8_t *)b).text);
}

void gp_symbols_order(const gp_symbols *symbols, int digits, uint8_t order[GP_MAX_DIGITS])
{
    for (int i = 0; i < digits; i++)
        order[i] = i + 1;
    if (symbols && symbols->hide_word)
        g_qsort_with_data(order, digits, sizeof *order, compare_symbols, (void *)symbols);
}
