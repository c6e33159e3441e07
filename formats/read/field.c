#include "formats/read/field.h"

#include "formats/read/issue.h"
#include "formats/read/words.h"
#include "formats/tags.h"

#include <string.h>

static void add_tag(gp_reading *reading, gp_finding *finding, const char *name, const char *text)
{
    g_autofree char *plain = gp_tag_name(name), *value = g_strstrip(g_strdup(text));
    g_autofree char *start = g_strdup_printf("\n%s\t", plain);
    const char *tags = finding->tags ? finding->tags : "";
    for (char *at = value; *at; at++)
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    if (!*plain || !*value || strstr(tags, start))
        return;
    if (strlen(tags) + strlen(start) + strlen(value) >= GP_TAGS_SIZE) {
        gp_reading_notice(reading, GP_NOTICE_TAGS, finding->line,
                          "'%s' is not kept as a tag: a puzzle's tags have a limit of %d bytes",
                          plain, GP_TAGS_SIZE);
        return;
    }
    char *longer = g_strconcat(tags, start, value, NULL);
    g_free(finding->tags);
    finding->tags = longer;
}

void gp_take_field(gp_reading *reading, gp_finding *finding, const char *name, gp_column_role role,
                   const char *text)
{
    gp_word words[GP_MAX_WORDS];
    if (finding->fault)
        return;
    if (reading->options.history && role == GP_ROLE_DATE) {
        if (!finding->issue.date[0])
            gp_read_date(reading, finding, text);
    } else if (reading->options.history && role == GP_ROLE_NUMBER) {
        if (finding->issue.number == GP_NO_NUMBER)
            gp_read_number(reading, finding, text);
    } else if (reading->options.keeps_tags && role != GP_ROLE_PUZZLE && role != GP_ROLE_SOLUTION &&
               role != GP_ROLE_SHAPE && !strchr("[{", *text) && !gp_words_find(text, words)) {
        add_tag(reading, finding, name, text);
    }
}

void gp_tag_column(gp_reading *reading, gp_finding *finding)
{
    if (reading->options.keeps_tags && finding->part.name && !finding->part.role)
        add_tag(reading, finding, GP_COLUMN_TAG, finding->part.name);
}
