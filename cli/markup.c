#include "cli/markup.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

static void roff_line(const char *prefix, const char *text)
{
    printf("%s\\&", prefix);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '-')
            fputs("\\-", stdout);
        else if (character == '\\')
            fputs("\\e", stdout);
        else if (character == '\'' || character == '"')
            fputs(character == '"' ? "\\(dq" : "\\(aq", stdout);
        else if (character > '~')
            printf("\\[u%04X]", character);
        else
            putchar(*at);
    }
    putchar('\n');
}

static void roff_heading(const char *text, int level)
{
    g_autofree char *capitals = g_ascii_strup(text, -1);
    printf(level == 1 ? ".SH %s\n" : ".SS gridpress %s\n", level == 1 ? capitals : text);
}

static void roff_paragraph(const char *text)
{
    roff_line(".PP\n", text);
}

static void roff_code(const char *const *lines, int count)
{
    puts(".IP \"\" 4");
    for (int i = 0; i < count; i++)
        roff_line(i ? ".br\n.B " : ".B ", lines[i]);
}

static void roff_list(const char *term_heading)
{
    (void)term_heading;
}

static void roff_term(const char *term, const char *meaning)
{
    roff_line(".TP\n.B ", term);
    roff_line("", meaning);
}

const cli_markup cli_roff = {roff_heading, roff_paragraph, roff_code, roff_list, roff_term};

static void markdown_text(const char *text)
{
    for (const char *at = text; *at; at++)
        printf(strchr("\\|*<`[", *at) ? "\\%c" : "%c", *at);
}

static void markdown_heading(const char *text, int level)
{
    printf("\n%s %s\n", level == 1 ? "##" : "###", text);
}

static void markdown_paragraph(const char *text)
{
    putchar('\n');
    markdown_text(text);
    putchar('\n');
}

static void markdown_code(const char *const *lines, int count)
{
    puts("\n```text");
    for (int i = 0; i < count; i++)
        puts(lines[i]);
    puts("```");
}

static void markdown_list(const char *term_heading)
{
    printf("\n| %s | Meaning |\n|---|---|\n", term_heading);
}

static void markdown_term(const char *term, const char *meaning)
{
    printf("| `%s` | ", term);
    markdown_text(meaning);
    puts(" |");
}

const cli_markup cli_markdown = {markdown_heading, markdown_paragraph, markdown_code, markdown_list,
                                 markdown_term};
