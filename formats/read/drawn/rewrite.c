#include "formats/read/drawn/rewrite.h"

#include "formats/read/ascii.h"

#include <string.h>

enum { LONGEST_LINE = 1024 };

void gp_rewrite_init(gp_rewrite *rewrite, const char *line, const char *rest)
{
    *rewrite = (gp_rewrite){.first = line, .unsplit = rest, .lane_count = 1};
}

void gp_rewrite_clear(gp_rewrite *rewrite)
{
    g_clear_pointer(&rewrite->lines, g_ptr_array_unref);
    g_clear_pointer(&rewrite->output, g_array_unref);
    g_free(rewrite->side_text);
}

const char *gp_rewrite_line(gp_rewrite *rewrite, int index)
{
    if (index == 0)
        return rewrite->first;
    if (!rewrite->lines)
        rewrite->lines = g_ptr_array_new_with_free_func(g_free);
    while (index > (int)rewrite->lines->len) {
        size_t length = strcspn(rewrite->unsplit, "\n");
        if (!*rewrite->unsplit || length > LONGEST_LINE || index >= GP_MAX_LINES_AHEAD)
            return NULL;
        g_autofree char *raw = g_strndup(rewrite->unsplit, length);
        g_autoptr(GString) scratch = g_string_new(NULL);
        g_ptr_array_add(rewrite->lines, g_strdup(gp_ascii_simplify(raw, scratch)));
        rewrite->unsplit += length + (rewrite->unsplit[length] == '\n');
    }
    return rewrite->lines->pdata[index - 1];
}

static void clear_line(void *line)
{
    g_free(((gp_rewritten_line *)line)->text);
}

void gp_rewrite_emit(gp_rewrite *rewrite, int source, int lane, char *text)
{
    if (!rewrite->output) {
        rewrite->output = g_array_new(false, false, sizeof(gp_rewritten_line));
        g_array_set_clear_func(rewrite->output, clear_line);
    }
    gp_rewritten_line line = {source, lane, text};
    g_array_append_val(rewrite->output, line);
}
