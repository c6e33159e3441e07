/* LaTeX: the environments of the sudoku and logicpuzzle packages, and plain tables. */
#include "formats/read/drawn/rewrite.h"

#include <stdlib.h>
#include <string.h>

/* The cells between `delimiter`s, without commands or braces and with a dot for an empty one. */
static char *plain_row(const char *text, size_t length, char delimiter)
{
    GString *row = g_string_new(NULL);
    bool is_filled = false;
    for (const char *at = text; at <= text + length; at++) {
        if (at == text + length || *at == delimiter) {
            g_string_append(row, is_filled ? " " : ". ");
            is_filled = false;
        } else if (*at == '\\') {
            while (at + 1 < text + length && g_ascii_isalpha(at[1]))
                at++;
        } else if (!strchr(" \t\n{}$~", *at)) {
            g_string_append_c(row, *at);
            is_filled = true;
        }
    }
    return g_string_free(row, false);
}

/* Rows such as "|8|2| |.", which need not each have a line. */
static void emit_barred(gp_rewrite *rewrite, const char *body)
{
    for (const char *start; (start = strchr(body, '|')) && (body = strstr(start, "|."));) {
        if (body > start)
            gp_rewrite_emit(rewrite, 0, 0, plain_row(start + 1, body - start - 1, '|'));
        body += 2;
    }
}

/* "\setrow{N}{8,2,{}}", with the rows numbered from the bottom. */
static void emit_set_rows(gp_rewrite *rewrite, const char *body)
{
    for (int row = GP_MAX_SIDE; row > 0; row--) {
        g_autofree char *command = g_strdup_printf("\\setrow{%d}{", row);
        const char *start = strstr(body, command);
        if (!start)
            continue;
        start += strlen(command);
        size_t length = 0;
        for (int depth = 1;
             start[length] && (depth += (start[length] == '{') - (start[length] == '}'));)
            length++;
        gp_rewrite_emit(rewrite, 0, 0, plain_row(start, length, ','));
    }
}

static int rewrite_environment(gp_rewrite *rewrite, const char *name)
{
    g_autoptr(GString) body = g_string_new(NULL);
    int lines = 0;
    for (const char *line; !strstr(body->str, "\\end{") && (line = gp_rewrite_line(rewrite, lines));
         lines++)
        g_string_append_printf(body, "%.*s\n", (int)strcspn(line, "%"), line);
    if (g_str_has_prefix(name, "killer") || strstr(body->str, "\\setcell") ||
        strstr(body->str, "\\setcolumn"))
        rewrite->refusal = "this LaTeX environment has cages or single cells, which cannot be "
                           "read: only rows can";
    else if (strstr(body->str, "\\setrow"))
        emit_set_rows(rewrite, body->str);
    else
        emit_barred(rewrite, body->str);
    if (!rewrite->output && !rewrite->refusal)
        rewrite->refusal = "this LaTeX environment has no rows";
    else if (rewrite->output)
        gp_rewrite_emit(rewrite, 0, 0, g_strdup(""));
    return lines;
}

int gp_rewrite_latex(gp_rewrite *rewrite, G_GNUC_UNUSED const gp_cells *cells)
{
    enum { FEWEST_COLUMNS = 4 };
    const char *line = rewrite->first + strspn(rewrite->first, " \t");
    if (!strpbrk(line, "\\&") || *line == '%')
        return 0;
    const char *begin = strstr(line, "\\begin{"), *end = strstr(line, "\\\\");
    const char *name = begin ? begin + strlen("\\begin{") : "";
    if (g_strstr_len(name, (gssize)strcspn(name, "}"), "sudoku"))
        return rewrite_environment(rewrite, name);
    size_t length = end ? (size_t)(end - line) : strcspn(line, "%");
    int columns = 1;
    for (size_t i = 0; i < length; i++)
        columns += line[i] == '&';
    if (columns >= FEWEST_COLUMNS && !begin)
        gp_rewrite_emit(rewrite, 0, 0, plain_row(line, length, '&'));
    return rewrite->output || (*line == '\\' && g_strstr_len(line, sizeof "\\hhline", "line"));
}
