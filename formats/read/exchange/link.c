/* Links that carry their puzzle with them. Nothing is fetched. */
#include "base/memory.h"
#include "formats/lz_string.h"
#include "formats/read/document/fpuzzles.h"
#include "formats/read/exchange/forms.h"

#include <string.h>

#define IN_LINKS GP_FIGURES GP_LETTERS "-._~:/?#&=+%$"
#define FPUZZLES_START "N4I" /* what '{"' packs to */

static bool read_fpuzzles(gp_reading *reading, gp_finding *finding, const char *packed)
{
    gp_error error;
    g_autofree char *text = gp_lz_unpack(packed, &error);
    if (!text)
        return gp_finding_reject(finding, "the f-puzzles link %s", error.message);
    json_auto_t *document = json_loads(text, 0, NULL);
    if (!json_is_object(document))
        return gp_finding_reject(finding, "the f-puzzles link is damaged: it holds no JSON");
    return gp_read_fpuzzles(reading, finding, document);
}

static bool read_solo(gp_reading *reading, gp_finding *finding, const char *id)
{
    if (!gp_solo_form.measure(id))
        return gp_finding_reject(finding, "this link has only a seed for Solo: use the link "
                                          "'by game ID'");
    g_autofree char *word = g_strndup(id, gp_solo_form.measure(id));
    return gp_solo_form.read(reading, finding, word);
}

/* What comes before the puzzle in a link. The first that is found counts. */
static const struct {
    const char *lead;
    bool (*read)(gp_reading *reading, gp_finding *finding, const char *rest);
    const char *refusal;
} leads[] = {
    {"load=" FPUZZLES_START, .read = read_fpuzzles},
    {"fpuzzles" FPUZZLES_START, .read = read_fpuzzles},
    {"fpuzzles/" FPUZZLES_START, .read = read_fpuzzles},
    {"fpuz" FPUZZLES_START, .read = read_fpuzzles},
    {"solo.html#", .read = read_solo},
    {"scl" FPUZZLES_START, .refusal = "SudokuPad's own form, which draws rules but does not state "
                                      "them: ask the setter for the f-puzzles link"},
    {"ctc" FPUZZLES_START, .refusal = "SudokuPad's own form, which draws rules but does not state "
                                      "them: ask the setter for the f-puzzles link"},
    {"penpa-edit/", .refusal = "Penpa's form, which is a drawing: export the givens from Penpa"},
    {"sudokumaker.app/?puzzle=", .refusal = "Sudoku Maker's form: export the givens from there"},
};

static int find_lead(const char *link, size_t length)
{
    enum { NEAR_THE_START = 200 };
    char start[NEAR_THE_START + 1] = "";
    memcpy(start, link, MIN(length, NEAR_THE_START));
    for (int i = 0; i < GP_LENGTH(leads); i++)
        if (strstr(start, leads[i].lead))
            return i;
    return -1;
}

static size_t measure_link(const char *text)
{
    if (!g_ascii_isalpha(*text))
        return 0;
    size_t length = strspn(text, IN_LINKS);
    if (g_str_has_prefix(text, FPUZZLES_START "g"))
        return length;
    int lead = find_lead(text, length);
    return lead < 0 ? 0 : leads[lead].read == read_solo ? strspn(text, IN_LINKS ",") : length;
}

static bool read_link(gp_reading *reading, gp_finding *finding, const char *word)
{
    g_autofree char *link = g_uri_unescape_string(word, NULL);
    int lead = link ? find_lead(link, strlen(link)) : -1;
    if (link && g_str_has_prefix(link, FPUZZLES_START))
        return read_fpuzzles(reading, finding, link);
    if (lead < 0)
        return gp_finding_reject(finding, "the link is damaged: copy it again");
    if (leads[lead].refusal)
        return gp_finding_reject(finding, "this link is in %s", leads[lead].refusal);
    const char *start = leads[lead].lead, *rest = strstr(link, start) + strlen(start);
    return leads[lead].read(
        reading, finding,
        rest - (g_str_has_suffix(start, FPUZZLES_START) ? strlen(FPUZZLES_START) : 0));
}

const gp_exchange_form gp_link_form = {measure_link, read_link};
