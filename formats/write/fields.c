/* The formats that give each row a line and need no memory of other rows. */
#include "formats/write/layout.h"

#include "formats/write/append.h"

#include <jansson.h>
#include <string.h>

static bool is_printable_ascii(const gp_field *field)
{
    gp_value_kind kind = field->column->kind;
    for (size_t i = 0; i < field->length && (kind == GP_VALUE_TEXT || kind == GP_VALUE_NOTE); i++)
        if (!g_ascii_isprint(field->text[i]))
            return false;
    return true;
}

int gp_write_shown(GString *out, const gp_field *field)
{
    if (!field->text || field->length == 0) {
        g_string_append_c(out, '-');
        return 1;
    }
    if (is_printable_ascii(field)) {
        gp_append(out, field->text, field->length);
        return field->length;
    }
    g_autofree char *valid = g_utf8_make_valid(field->text, field->length);
    int width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(out, g_unichar_iscntrl(character) ? ' ' : character);
        width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

void gp_write_line(GString *out, const gp_field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        gp_write_shown(out, &fields[i]);
        g_string_append_c(out, i + 1 < count ? ' ' : '\n');
    }
}

/* Spreadsheets look past leading space for the sign that starts a formula. */
static bool could_be_formula(const char *text)
{
    const char *first = text + strspn(text, " \t\r\n");
    return *text == '\t' || *text == '\r' || (*first && strchr("=+-@", *first));
}

static void write_csv_field(GString *out, const gp_field *field)
{
    if (field->column->kind == GP_VALUE_WORD || field->column->kind == GP_VALUE_LITERAL) {
        gp_append(out, field->text, field->length);
        return;
    }
    /* Semicolons and tabs are quoted because many spreadsheets split at them too. */
    bool quoted = strpbrk(field->text, ",;\t\"\r\n");
    if (quoted)
        g_string_append_c(out, '"');
    if (could_be_formula(field->text))
        g_string_append_c(out, '\'');
    if (!quoted) {
        gp_append(out, field->text, field->length);
        return;
    }
    for (const char *at = field->text; *at; at++) {
        if (*at == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

void gp_write_csv(GString *out, const gp_field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        if (fields[i].text)
            write_csv_field(out, &fields[i]);
        else if (count == 1)
            g_string_append(out, "\"\""); /* readers drop an empty line */
        g_string_append_c(out, i + 1 < count ? ',' : '\n');
    }
}

static int append_dump(const char *bytes, size_t size, void *out)
{
    gp_append(out, bytes, size);
    return 0;
}

static void write_json_word(GString *out, const char *text, size_t length)
{
    g_string_append_c(out, '"');
    gp_append(out, text, length);
    g_string_append_c(out, '"');
}

void gp_write_json_text(GString *out, const char *text, size_t length)
{
    size_t plain = 0;
    while (plain < length && g_ascii_isprint(text[plain]) && text[plain] != '"' &&
           text[plain] != '\\')
        plain++;
    if (plain == length) {
        write_json_word(out, text, length);
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, length);
    json_t *string = json_string(valid);
    json_dump_callback(string, append_dump, out, JSON_ENCODE_ANY);
    json_decref(string);
}

void gp_write_jsonl(GString *out, const gp_field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        const gp_column *column = fields[i].column;
        g_string_append_c(out, i == 0 ? '{' : ',');
        write_json_word(out, column->name, strlen(column->name));
        g_string_append_c(out, ':');
        if (!fields[i].text)
            g_string_append(out, "null");
        else if (column->kind == GP_VALUE_WORD)
            write_json_word(out, fields[i].text, fields[i].length);
        else if (column->kind == GP_VALUE_TEXT || column->kind == GP_VALUE_NOTE)
            gp_write_json_text(out, fields[i].text, fields[i].length);
        else
            gp_append(out, fields[i].text, fields[i].length);
    }
    g_string_append(out, "}\n");
}
