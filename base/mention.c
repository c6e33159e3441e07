#include "base/mention.h"

#include "base/memory.h"

#include <string.h>

enum { MARK_BYTES = sizeof GP_MARK_END - 1 };

/* What stands for the mark at the start of `text`, or NULL if there is no mark. */
static const char *spell_mark(const char *text, const gp_spelling *spelling)
{
    if (strncmp(text, GP_MARK_OPTION, MARK_BYTES) == 0)
        return spelling->before_option;
    if (strncmp(text, GP_MARK_ACTION, MARK_BYTES) == 0)
        return spelling->before_action;
    if (strncmp(text, GP_MARK_SETTING, MARK_BYTES) == 0)
        return "";
    return strncmp(text, GP_MARK_END, MARK_BYTES) == 0 ? "" : NULL;
}

char *gp_mentions_spell(const char *text, const gp_spelling *spelling)
{
    size_t growth = strlen(spelling->before_option) + strlen(spelling->before_action);
    size_t length = strlen(text);
    char *spelt = gp_allocate(length + length / MARK_BYTES * growth + 1, 1);
    for (char *end = spelt; *text;) {
        const char *prefix = spell_mark(text, spelling);
        if (prefix) {
            end = stpcpy(end, prefix);
            text += MARK_BYTES;
        } else {
            *end++ = *text++;
        }
    }
    return spelt;
}
