#include "config/ini.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

typedef struct parser {
    GArray *entries;
    GHashTable *lines;   /* where each key was given, by name */
    const char *section; /* NULL before the first */
    GString *value;      /* of the last entry, while further lines may continue it; or NULL */
    size_t indent;       /* of that entry's line */
    int blank_lines;     /* since that value's last line */
} parser;

/* Text copied from a web page brings no-break spaces. */
static size_t space_at(const char *text)
{
    return g_str_has_prefix(text, NO_BREAK_SPACE) ? strlen(NO_BREAK_SPACE)
                                                  : !!g_ascii_isspace(*text);
}

static char *skip_spaces(char *text)
{
    while (space_at(text))
        text += space_at(text);
    return text;
}

char *gp_ini_trim(char *text)
{
    text = skip_spaces(text);
    char *end = text;
    for (char *at = text; *at; at = skip_spaces(at + 1))
        end = at + 1;
    *end = '\0';
    return text;
}

/* One space is not enough to start a comment, or "Puzzle #1" could not be a title. */
static const char *find_comment(const char *value)
{
    for (const char *at = value; *at; at++)
        if (strchr("#;", *at) && at > value &&
            (at[-1] == '\t' || (at[-1] == ' ' && at - 1 > value && at[-2] == ' ')))
            return at;
    return NULL;
}

/* As in "title = # none yet", but not "colour = #123". */
static bool is_only_comment(const char *value)
{
    return *value && strchr("#;", *value) && space_at(value + 1);
}

static void clear_entry(void *pointer)
{
    gp_ini_entry *entry = pointer;
    g_free(entry->name);
    g_free(entry->value);
}

/* NULL unless the whole value is one quoted string: `"Hard" and "Easy"` stays as it is. */
static char *unquote(const char *value)
{
    if (*value++ != '"')
        return NULL;
    GString *plain = g_string_new(NULL);
    for (; *value && *value != '"'; value++) {
        bool escaped = value[0] == '\\' && value[1] && strchr("n\"\\", value[1]);
        value += escaped;
        g_string_append_c(plain, escaped && *value == 'n' ? '\n' : *value);
    }
    bool is_whole = *value == '"' && strchr("#;", value[1 + strspn(value + 1, " \t")]);
    return g_string_free(plain, !is_whole);
}

static void close_value(parser *state)
{
    if (!state->value)
        return;
    gp_ini_entry *entry = &g_array_index(state->entries, gp_ini_entry, state->entries->len - 1);
    entry->value = unquote(state->value->str);
    if (!entry->value) {
        const char *text = state->value->str;
        const char *comment = strchr(text, '\n') ? NULL : find_comment(text);
        entry->value = comment ? g_strchomp(g_strndup(text, comment - text)) : g_strdup(text);
    }
    g_string_free(state->value, true);
    state->value = NULL;
}

/* A key or heading that was indented by a slip must not vanish into the value above it. */
static bool looks_like_entry(const char *line)
{
    size_t word = strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (word > 0)
        return line[word + strspn(line + word, " \t")] == '=';
    return line[0] == '[' && g_ascii_islower(line[1]) && g_str_has_suffix(line, "]");
}

static void continue_value(parser *state, const char *line)
{
    for (int i = 0; state->value->len > 0 && i <= state->blank_lines; i++)
        g_string_append_c(state->value, '\n');
    g_string_append(state->value, line);
    state->blank_lines = 0;
}

static bool read_heading(parser *state, char *line, int number, gp_error *error)
{
    char *end = g_str_has_suffix(line, "]") ? strrchr(line, ']') : strchr(line, ']');
    if (!end || !strchr("#;", *skip_spaces(end + 1)))
        return gp_fail(error, "a section's heading is a line of its own, such as [grid]");
    *end = '\0';
    gp_ini_entry entry = {.name = g_strdup(gp_ini_trim(line + 1)), .line = number};
    g_array_append_val(state->entries, entry);
    state->section = entry.name;
    return true;
}

static bool read_key(parser *state, char *line, int number, gp_error *error)
{
    char *equals = strchr(line, '=');
    if (!equals || equals == line)
        return gp_fail(error,
                       "expected 'key = value' or '[section]', not '%s'; indent a line to "
                       "continue the value above it",
                       line);
    *equals = '\0';
    gp_ini_trim(line);
    gp_ini_entry entry = {.line = number};
    entry.name = state->section ? g_strconcat(state->section, ".", line, NULL) : g_strdup(line);
    g_array_append_val(state->entries, entry);
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(state->lines, entry.name));
    if (earlier)
        return gp_fail(error, "%s was already set on line %d: remove one of the two", entry.name,
                       earlier);
    g_hash_table_insert(state->lines, entry.name, GINT_TO_POINTER(number));
    char *value = skip_spaces(equals + 1);
    state->value = g_string_new(is_only_comment(value) ? "" : value);
    state->blank_lines = 0;
    return true;
}

static bool read_line(parser *state, char *line, int number, gp_error *error)
{
    size_t indent = skip_spaces(line) - line;
    line = gp_ini_trim(line);
    state->blank_lines += !*line;
    if (!*line || *line == '#' || *line == ';')
        return true;
    if (state->value && indent > state->indent && !looks_like_entry(line)) {
        continue_value(state, line);
        return true;
    }
    close_value(state);
    state->indent = indent;
    return *line == '[' ? read_heading(state, line, number, error)
                        : read_key(state, line, number, error);
}

GArray *gp_ini_read(const char *text, const char *origin, gp_error *error)
{
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(gp_ini_entry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GHashTable) lines = g_hash_table_new(g_str_hash, g_str_equal);
    parser state = {.entries = entries, .lines = lines};
    g_autofree char *copy = g_strdup(text);
    char *rest = copy;
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n");
        if (!read_line(&state, line, number, error)) {
            gp_error_prefix(error, "%s:%d", origin, number);
            return NULL;
        }
    }
    close_value(&state);
    return g_steal_pointer(&entries);
}

void gp_ini_write(GString *text, const char *key, const char *value)
{
    g_autofree char *copy = g_strdup(value);
    bool needs_quotes = strchr(value, '\n') || value[0] == '"' || find_comment(value) ||
                        is_only_comment(value) || strcmp(gp_ini_trim(copy), value) != 0;
    g_string_append_printf(text, *value ? "%s = " : "%s =", key);
    if (!needs_quotes) {
        g_string_append_printf(text, "%s\n", value);
        return;
    }
    g_string_append_c(text, '"');
    for (; *value; value++) {
        if (strchr("\n\"\\", *value))
            g_string_append_c(text, '\\');
        g_string_append_c(text, *value == '\n' ? 'n' : *value);
    }
    g_string_append(text, "\"\n");
}
