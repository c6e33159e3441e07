#include "config/ini_edit.h"

#include "config/ini.h"

#include <string.h>

/* A text as lines, from 0, that can be rewritten or dropped while their numbers stay good. */
typedef struct {
    GArray *entries;
    GPtrArray *lines; /* each ends in a newline, or is empty once it is dropped */
} ini_draft;

typedef struct {
    int first, end;
} line_span;

static const gp_ini_entry *entry_at(const ini_draft *draft, int index)
{
    return index < (int)draft->entries->len ? &g_array_index(draft->entries, gp_ini_entry, index)
                                            : NULL;
}

static int find_entry(const ini_draft *draft, const char *name, bool is_heading)
{
    for (int i = 0; entry_at(draft, i); i++)
        if (!entry_at(draft, i)->value == is_heading &&
            !g_ascii_strcasecmp(entry_at(draft, i)->name, name))
            return i;
    return -1;
}

static const char *line_at(const ini_draft *draft, int index)
{
    return draft->lines->pdata[index];
}

/* Takes over `text`. */
static void put_line(ini_draft *draft, int index, char *text)
{
    g_free(draft->lines->pdata[index]);
    draft->lines->pdata[index] = text;
}

static char first_character(const char *line)
{
    return line[strspn(line, " \t")];
}

static bool is_comment(const char *line)
{
    return first_character(line) == '#' || first_character(line) == ';';
}

/* Up to the next entry, but without the blank lines and comments before that. */
static line_span lines_of_entry(const ini_draft *draft, int index)
{
    const gp_ini_entry *next = entry_at(draft, index + 1);
    line_span span = {entry_at(draft, index)->line - 1,
                      next ? next->line - 1 : (int)draft->lines->len};
    while (is_comment(line_at(draft, span.end - 1)) ||
           first_character(line_at(draft, span.end - 1)) == '\n')
        span.end--;
    return span;
}

static int last_entry_of_section(const ini_draft *draft, int heading)
{
    while (entry_at(draft, heading + 1) && entry_at(draft, heading + 1)->value)
        heading++;
    return heading;
}

static line_span lines_of_section(const ini_draft *draft, int heading)
{
    line_span span = {entry_at(draft, heading)->line - 1,
                      lines_of_entry(draft, last_entry_of_section(draft, heading)).end};
    int above = span.first;
    while (above > 0 && is_comment(line_at(draft, above - 1)))
        above--;
    /* Comments at the very top are about the file. */
    return (line_span){above > 0 ? above : span.first, span.end};
}

static char *take_lines(ini_draft *draft, line_span span)
{
    GString *text = g_string_new(NULL);
    for (int i = span.first; i < span.end; i++) {
        g_string_append(text, line_at(draft, i));
        put_line(draft, i, g_strdup(""));
    }
    return g_string_free(text, false);
}

/* Whether `text` is one entry with this name and value. NULL for either is any. */
static bool reads_as(const char *text, const char *name, const char *value)
{
    gp_error ignored;
    g_autoptr(GArray) entries = gp_ini_read(text, "", &ignored);
    const gp_ini_entry *entry = entries && entries->len == 1 ? (gp_ini_entry *)entries->data : NULL;
    return entry && (!name || g_str_equal(entry->name, name)) &&
           (!value || !g_strcmp0(entry->value, value));
}

/* The end of the line that the value can do without, from the spaces before its mark. */
static const char *find_comment(const char *line, const char *value)
{
    for (const char *at = strchr(line, '='); (at = strpbrk(at + 1, "#;"));) {
        g_autofree char *before = g_strndup(line, at - line);
        if (reads_as(before, NULL, value))
            return line + strlen(g_strchomp(before));
    }
    return NULL;
}

static char *write_entry(const char *key, const char *value, const char *comment)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    if (value)
        gp_ini_write(plain, key, value);
    if (!comment)
        return g_strdup(plain->str);
    char *beside = g_strdup_printf("%.*s%s", (int)MAX(plain->len, 1) - 1, plain->str, comment);
    if (value && reads_as(beside, NULL, value))
        return beside;
    g_free(beside);
    return g_strconcat(comment + strspn(comment, " \t"), plain->str, NULL);
}

static void rewrite_entry(ini_draft *draft, int index, const char *value)
{
    line_span span = lines_of_entry(draft, index);
    const char *line = line_at(draft, span.first);
    g_autofree char *key = g_strchomp(g_strndup(line, strcspn(line, "=")));
    const char *comment =
        span.end == span.first + 1 ? find_comment(line, entry_at(draft, index)->value) : NULL;
    put_line(draft, span.first, write_entry(key, value, comment));
    for (int i = span.first + 1; i < span.end; i++)
        if (!is_comment(line_at(draft, i)))
            put_line(draft, i, g_strdup(""));
}

static void add_section(ini_draft *draft, const char *name)
{
    unsigned count = draft->lines->len;
    bool needs_gap = count && first_character(line_at(draft, (int)count - 1)) != '\n';
    g_ptr_array_add(draft->lines, g_strdup_printf("%s[%s]\n", needs_gap ? "\n" : "", name));
}

static void set_key(ini_draft *draft, const gp_ini_change *change, int heading)
{
    g_autofree char *name = g_strconcat(change->section, ".", change->key, NULL);
    int index = find_entry(draft, name, false);
    if (index >= 0) {
        rewrite_entry(draft, index, change->value);
        return;
    }
    if (!change->value)
        return;
    if (heading < 0)
        add_section(draft, change->section);
    int at = heading < 0 ? -1 : lines_of_entry(draft, last_entry_of_section(draft, heading)).end;
    g_ptr_array_insert(draft->lines, at, write_entry(change->key, change->value, NULL));
}

static void swap_sections(ini_draft *draft, int a, int b)
{
    line_span one = lines_of_section(draft, a), other = lines_of_section(draft, b);
    char *first = take_lines(draft, one), *second = take_lines(draft, other);
    put_line(draft, one.first, second);
    put_line(draft, other.first, first);
}

static bool apply(ini_draft *draft, const gp_ini_change *change, gp_error *error)
{
    int heading = find_entry(draft, change->section, true);
    if (change->action == GP_INI_SET) {
        set_key(draft, change, heading);
        return true;
    }
    if (change->action == GP_INI_ADD) {
        if (heading >= 0)
            return gp_fail_as(error, GP_ERROR_CONFLICT, "there is a [%s] already", change->section);
        add_section(draft, change->section);
        return true;
    }
    int other = change->value ? find_entry(draft, change->value, true) : -1;
    if (heading < 0 || (change->action == GP_INI_SWAP && (other < 0 || other == heading)))
        return gp_fail_as(error, GP_ERROR_NOT_FOUND, "there is no [%s] in this file",
                          heading < 0 ? change->section : change->value);
    if (change->action == GP_INI_SWAP) {
        swap_sections(draft, heading, other);
    } else if (change->action == GP_INI_RENAME) {
        if (other >= 0 && other != heading)
            return gp_fail_as(error, GP_ERROR_CONFLICT, "there is a [%s] already", change->value);
        int line = entry_at(draft, heading)->line - 1;
        put_line(draft, line,
                 g_strconcat("[", change->value, strchr(line_at(draft, line), ']'), NULL));
    } else {
        line_span span = lines_of_section(draft, heading);
        span.first -= span.first > 0 && first_character(line_at(draft, span.first - 1)) == '\n';
        g_free(take_lines(draft, span));
    }
    return true;
}

static bool check_name(const char *name, bool is_section, gp_error *error)
{
    g_autofree char *line = g_strdup_printf(is_section ? "[%s]" : "%s = x", name ? name : "");
    if (name && *name && !strpbrk(name, "[]\r\n") && reads_as(line, name, NULL))
        return true;
    return gp_fail_usage(error, "'%s' cannot be a name: use one line, without brackets",
                         name ? name : "");
}

char *gp_ini_edit(const char *text, const gp_ini_change *change, gp_error *error)
{
    bool names_another = change->action == GP_INI_RENAME || change->action == GP_INI_SWAP;
    if (!check_name(change->section, true, error) ||
        (change->action == GP_INI_SET && !check_name(change->key, false, error)) ||
        (names_another && !check_name(change->value, true, error)))
        return NULL;
    g_autoptr(GArray) entries = gp_ini_read(text, "the file", error);
    if (!entries)
        return NULL;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n");
        g_ptr_array_add(lines, g_strdup_printf("%.*s\n", length, line));
        line += length + (line[length] == '\n');
    }
    if (!apply(&(ini_draft){entries, lines}, change, error))
        return NULL;
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("", (char **)lines->pdata);
}
