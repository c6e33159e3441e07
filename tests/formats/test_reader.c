/* Runs the cases in cases/. Each is
 *
 *     === NAME [| history, dmy or shape=SHAPE]
 *     the file, with C escapes
 *     --- gives
 *     LINE ~ PART OF A NOTICE                    all of these first
 *     LINE GRID [+SOLUTION] [DATE] [#NUMBER]     with the names of cases/names.ini
 *     LINE ! PART OF AN ERROR
 *
 * and must give the same in every encoding and with every line ending. */
#include "tests/support/testing.h"

#include "base/memory.h"
#include "formats/reader.h"

#include <glib.h>
#include <inttypes.h>

#define CASES "tests/formats/cases/"

static GKeyFile *load_names(void)
{
    GKeyFile *names = g_key_file_new();
    assert_true(g_key_file_load_from_file(names, CASES "names.ini", 0, NULL));
    return names;
}

static void append_name(GString *out, const char *before, const gp_puzzle *puzzle)
{
    g_autoptr(GKeyFile) names = load_names();
    g_auto(GStrv) keys = g_key_file_get_keys(names, "grids", NULL, NULL);
    char word[GP_TEXT_SIZE];
    gp_puzzle_write(puzzle, word);
    const char *name = word;
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(names, "grids", *key, NULL);
        name = strcmp(value, word) == 0 ? *key : name;
    }
    g_string_append_printf(out, "%s%s", before, name);
}

/* "case:3: text" as "3 MARK text". */
static void append_message(GString *out, char mark, const char *message)
{
    char *text;
    long line = strtol(message + strlen("case:"), &text, 10);
    g_string_append_printf(out, "%ld %c%s\n", line, mark, text + 1);
}

static void hear_notice(void *notices, const char *message)
{
    append_message(notices, '~', message);
}

static void append_entry(GString *out, const gp_entry *entry)
{
    g_string_append_printf(out, "%" PRId64, entry->line);
    append_name(out, " ", &entry->record.puzzle);
    if (entry->has_solution) {
        gp_puzzle solved = gp_puzzle_with_digits(&entry->record.puzzle, entry->solution);
        append_name(out, " +", &solved);
    }
    if (entry->date[0])
        g_string_append_printf(out, " %s", entry->date);
    if (entry->number != GP_NO_NUMBER)
        g_string_append_printf(out, " #%" PRId64, entry->number);
    g_string_append_c(out, '\n');
}

static char *transcribe(const char *title, const char *bytes, size_t size)
{
    GString *notices = g_string_new(NULL);
    g_autoptr(GString) entries = g_string_new(NULL);
    gp_error error;
    const char *shape = strstr(title, "| shape=");
    gp_read_options options = {
        .shape = shape ? gp_shape_find(shape + strlen("| shape="), &error) : NULL,
        .history = strstr(title, "| history") || strstr(title, "| dmy"),
        .date_order = strstr(title, "| dmy") ? GP_DATES_DAY_FIRST : GP_DATES_UNSTATED,
        .progress = &(gp_progress){.notice = hear_notice, .context = notices},
    };
    gp_reader *reader = gp_reader_from_memory(bytes, size, "case", &options);
    gp_entry entry;
    for (gp_fault fault; gp_reader_next(reader, &entry, &fault, &error);) {
        if (fault)
            append_message(entries, '!', error.message);
        else
            append_entry(entries, &entry);
    }
    gp_reader_close(reader);
    return g_string_free(g_string_append(notices, entries->str), false);
}

static bool line_matches(const char *wanted, const char *got)
{
    size_t head = strcspn(wanted, "!~");
    if (!wanted[head])
        return strcmp(wanted, got) == 0;
    return strncmp(wanted, got, head + 1) == 0 && strstr(got + head, wanted + head + 2);
}

static bool gives(const char *title, const char *bytes, size_t size, const char *wanted)
{
    g_autofree char *got = transcribe(title, bytes, size);
    g_auto(GStrv) got_lines = g_strsplit(got, "\n", -1);
    g_auto(GStrv) wanted_lines = g_strsplit(wanted, "\n", -1);
    bool matches = g_strv_length(got_lines) == g_strv_length(wanted_lines);
    for (int i = 0; matches && got_lines[i]; i++)
        matches = line_matches(wanted_lines[i], got_lines[i]);
    if (!matches)
        print_error("%s: wanted\n%sbut got\n%s\n", title, wanted, got);
    return matches;
}

static bool passes(const char *title, const char *text, const char *wanted)
{
    static const struct {
        const char *mark, *ending, *encoding;
    } savings[] = {
        {"", "\n", "UTF-8"},      {"\uFEFF", "\r\n", "UTF-8"},    {"", "\r", "CP1252"},
        {"", "\r\n", "UTF-16LE"}, {"\uFEFF", "\r\n", "UTF-16LE"}, {"\uFEFF", "\n", "UTF-16BE"},
        {"", "\n", "UTF-16BE"},   {"\uFEFF", "\n", "UTF-32LE"},   {"", "\n", "UTF-32BE"},
    };
    for (int i = 0; i < GP_LENGTH(savings); i++) {
        g_autoptr(GString) saved = g_string_prepend(g_string_new(text), savings[i].mark);
        g_string_replace(saved, "\n", savings[i].ending, 0);
        gsize size;
        g_autofree char *bytes =
            g_convert(saved->str, saved->len, savings[i].encoding, "UTF-8", NULL, &size, NULL);
        /* Windows-1252 has no box drawing, and is the only one that may be left out. */
        assert_true(bytes || strcmp(savings[i].encoding, "CP1252") == 0);
        if (bytes && !gives(title, bytes, size, wanted))
            return false;
    }
    return true;
}

static void run_cases(void **path)
{
    g_autofree char *contents = NULL;
    assert_true(g_file_get_contents(*path, &contents, NULL, NULL));
    g_auto(GStrv) cases = g_regex_split_simple("^=== ", contents, G_REGEX_MULTILINE, 0);
    assert_true(g_strv_length(cases) > 1);
    int failures = 0;
    for (char **one = cases + 1; *one; one++) {
        g_auto(GStrv) halves = g_strsplit(*one, "\n--- gives\n", 2);
        g_auto(GStrv) lines = g_strsplit(halves[0], "\n", 2);
        g_autofree char *text = g_strcompress(lines[1]);
        failures += !passes(lines[0], text, halves[1]);
    }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        {"lines", run_cases, .initial_state = CASES "lines.txt"},
        {"grids", run_cases, .initial_state = CASES "grids.txt"},
        {"tables", run_cases, .initial_state = CASES "tables.txt"},
        {"history", run_cases, .initial_state = CASES "history.txt"},
        {"documents", run_cases, .initial_state = CASES "documents.txt"},
        {"shapes", run_cases, .initial_state = CASES "shapes.txt"},
        {"variants", run_cases, .initial_state = CASES "variants.txt"},
        {"drawings", run_cases, .initial_state = CASES "drawings.txt"},
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
