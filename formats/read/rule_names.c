#include "formats/read/rule_names.h"

#include "base/memory.h"
#include "formats/read/draft.h"

#include <string.h>

/* In lower case, without spaces, punctuation or a plural's s. */
static const struct {
    const char *kind, *names;
} rules[] = {
    {"x", " x diagonal xsudoku sudokux diagonalsudoku "},
    {"hyper", " hyper windoku hypersudoku nrc "},
    {"center-dot", " centerdot centredot "},
    {"disjoint", " disjoint disjointgroup offset "},
    {"anti-knight", " antiknight knight knightsmove "},
    {"anti-king", " antiking kingsmove "},
    {"jigsaw", " jigsaw irregular squiggly nonomino "},
    {"killer", " killer cage killercage "},
    {"thermo", " thermo thermometer "},
    {"arrow", " arrow "},
    {"sandwich", " sandwich sandwiche sandwichsum "},
    {"kropki", " kropki kropkidot whitedot blackdot "},
    {"consecutive", " consecutive nonconsecutive "},
    {"xv", " xv "},
    {"odd-even", " oddeven evenodd oddcell evencell "},
    {"greater-than", " greaterthan lessthan inequality inequalitie comparison futoshiki "},
    {"", " renban whisper germanwhisper palindrome littlekiller littlekillersum betweenline "
         "quadruple skyscraper antiqueen regionsumline extraregion asterisk girandola argyle "
         "kenken calcudoku mathdoku sukaku toroidal "},
};

static const char *kind_named(const char *name, size_t length)
{
    enum { LONGEST = 24 };
    char word[LONGEST + sizeof "  "] = " ";
    size_t end = 1;
    for (size_t i = 0; i < length && length <= LONGEST; i++)
        if (g_ascii_isalnum(name[i]))
            word[end++] = g_ascii_tolower(name[i]);
    word[end - (word[end - 1] == 's')] = ' ';
    for (int i = 0; i < GP_LENGTH(rules) && end > 1; i++)
        if (strstr(rules[i].names, word))
            return rules[i].kind;
    return NULL;
}

bool gp_is_rule_name(const char *name)
{
    return strlen(name) > 1 && strcmp(name, "offset") != 0 && kind_named(name, strlen(name));
}

bool gp_take_rule_name(gp_finding *finding, const char *name)
{
    const char *meant = kind_named(name, strlen(name));
    if (!meant || strcmp(finding->puzzle.shape->name, name) == 0 ||
        gp_draft_has_kind(finding, meant) || gp_draft_has_kind(finding, name))
        return true;
    const gp_kind *kind = gp_kind_find(meant);
    return kind && kind->site == GP_SITE_NONE ? gp_draft_add_kind(finding, meant)
                                              : gp_draft_refuse(finding, name);
}

bool gp_take_rule_words(gp_finding *finding, const char *text)
{
    enum { MOST_NAMES = 4, MOST_WORDS = 500 };
    if (kind_named(text, strlen(text)))
        return gp_take_rule_name(finding, text);
    g_auto(GStrv) words = g_strsplit_set(text, " ,;+/.\n", MOST_WORDS);
    bool is_prose = g_strv_length(words) > MOST_NAMES;
    for (char **word = words; *word; word++) {
        if (is_prose && !finding->puzzle.shape->kinds[0] && gp_is_rule_name(*word))
            return gp_draft_refuse(finding, *word);
        if (!is_prose && gp_is_rule_name(*word) && !gp_take_rule_name(finding, *word))
            return false;
        if (!is_prose && g_ascii_strcasecmp(*word, "x") == 0 &&
            strpbrk(text, "123456789") == NULL && !gp_draft_add_kind(finding, "x"))
            return false;
    }
    return true;
}
