#include "render/book/prose.h"

#include "render/book/ornaments.h"

#include <string.h>

#define SUBHEADING_MARK "== "

/* Korean is as wide as Chinese and Japanese, but has spaces between its words. */
static bool has_no_spaces(const char *character)
{
    gunichar code = g_utf8_get_char(character);
    return g_unichar_iswide(code) && g_unichar_get_script(code) != G_UNICODE_SCRIPT_HANGUL;
}

char *gp_join_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *joined = g_string_new(NULL);
    bool open = false; /* the last line may be continued */
    for (char **line = lines; *line; line++) {
        bool is_heading = g_str_has_prefix(g_strstrip(*line), SUBHEADING_MARK);
        bool is_item = g_regex_match_simple("^([-*•]|[0-9]+[.)]) ", *line, 0, 0);
        bool continues = open && **line && !is_heading && !is_item;
        if (line > lines && !(continues && has_no_spaces(*line)))
            g_string_append_c(joined, continues ? ' ' : '\n');
        g_string_append(joined, *line);
        open = **line && !is_heading;
    }
    return g_string_free(joined, FALSE);
}

gp_item *gp_add_subheading(gp_item *flow, const gp_book *book, const char *title)
{
    double em = book->em;
    return gp_add_words(flow, book, GP_TYPE_SUBHEADING, title, .before = 1.5 * em,
                        .after = 0.3 * em, .keep = 4.9 * em);
}

gp_item *gp_add_paragraph(gp_item *flow, const gp_book *book, gp_type_role role, const char *text)
{
    static const double longest_line = 42; /* that is easy to read, in ems */
    double em = book->em;
    return gp_add_words(flow, book, role, text, .most_width = longest_line * em, .before = 0.4 * em,
                        .after = 0.7 * em, .breaks = true);
}

static void end_paragraph(gp_item *flow, const gp_book *book, GString *paragraph)
{
    if (paragraph->len > 0)
        gp_add_paragraph(flow, book, GP_TYPE_BODY, paragraph->str);
    g_string_truncate(paragraph, 0);
}

void gp_add_prose(gp_item *flow, const gp_book *book, const char *text)
{
    g_autofree char *joined = gp_join_lines(text);
    g_auto(GStrv) lines = g_strsplit(joined, "\n", -1);
    g_autoptr(GString) paragraph = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        bool is_heading = g_str_has_prefix(*line, SUBHEADING_MARK);
        if (is_heading || !**line)
            end_paragraph(flow, book, paragraph);
        if (is_heading)
            gp_add_subheading(flow, book, *line + strlen(SUBHEADING_MARK));
        else
            g_string_append_printf(paragraph, "%s%s", paragraph->len > 0 ? "\n" : "", *line);
    }
    end_paragraph(flow, book, paragraph);
}
