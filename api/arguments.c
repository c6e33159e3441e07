#include "api/arguments.h"

#include "base/mention.h"
#include "grid/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const faults[] = {
    [GP_STATUS_NONE] = "the puzzle has no solution",
    [GP_STATUS_MULTIPLE] = "the puzzle has several solutions",
    [GP_STATUS_UNKNOWN] = "the puzzle is too open to prove unique",
};

gridpress_result gp_api_fail(gridpress_error *error, gridpress_result result, const char *message)
{
    char *spelt = gp_mentions_spell(message, &(gp_spelling){"", ""});
    if (error)
        snprintf(error->message, sizeof error->message, "%s", spelt);
    free(spelt);
    return result;
}

/* Space around the word is let through, since lines that are read from files end in some. */
gridpress_result gp_api_read_puzzle(const char *text, gp_puzzle *puzzle, gridpress_error *error)
{
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]))
        length--;
    gp_error cause;
    if (!gp_puzzle_read(puzzle, text, length, NULL, &cause))
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, cause.message);
    return GRIDPRESS_OK;
}

gridpress_result gp_api_learn(const char *text, unsigned facts, gp_record *record,
                              gridpress_error *error)
{
    gp_puzzle puzzle;
    gridpress_result result = gp_api_read_puzzle(text, &puzzle, error);
    if (result != GRIDPRESS_OK)
        return result;
    gp_record_init(record, &puzzle);
    if (!gp_record_learn(record, facts))
        return gp_api_fail(error, GRIDPRESS_NOT_UNIQUE, faults[record->count.status]);
    return GRIDPRESS_OK;
}
