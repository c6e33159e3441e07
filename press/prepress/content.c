#include "press/prepress/content.h"

#include <string.h>

enum { MOST_OPERANDS = 1 << 16 };

enum { IN_WORD, SPACE, DELIMITER, NUMERAL };

static const unsigned char classes[256] = {
    ['\0'] = SPACE,    ['\t'] = SPACE,    ['\n'] = SPACE,    ['\f'] = SPACE,    ['\r'] = SPACE,
    [' '] = SPACE,     ['('] = DELIMITER, [')'] = DELIMITER, ['<'] = DELIMITER, ['>'] = DELIMITER,
    ['['] = DELIMITER, [']'] = DELIMITER, ['{'] = DELIMITER, ['}'] = DELIMITER, ['/'] = DELIMITER,
    ['%'] = DELIMITER, ['+'] = NUMERAL,   ['-'] = NUMERAL,   ['.'] = NUMERAL,   ['0'] = NUMERAL,
    ['1'] = NUMERAL,   ['2'] = NUMERAL,   ['3'] = NUMERAL,   ['4'] = NUMERAL,   ['5'] = NUMERAL,
    ['6'] = NUMERAL,   ['7'] = NUMERAL,   ['8'] = NUMERAL,   ['9'] = NUMERAL,
};

static int class_of(char c)
{
    return classes[(unsigned char)c];
}

static bool is_space(char c)
{
    return class_of(c) == SPACE;
}

static bool ends_word(char c)
{
    return class_of(c) == SPACE || class_of(c) == DELIMITER;
}

static const char *past_word(const char *at, const char *end)
{
    while (at < end && !ends_word(*at))
        at++;
    return at;
}

static const char *past_literal_string(const char *at, const char *end)
{
    for (int depth = 0; at < end; at++) {
        if (*at == '\\' && at + 1 < end)
            at++;
        else if (*at == '(')
            depth++;
        else if (*at == ')' && --depth == 0)
            return at + 1;
    }
    return end;
}

static const char *past_any_of(const char *at, const char *end, char one, char other)
{
    while (at < end && *at != one && *at != other)
        at++;
    return at < end ? at + 1 : end;
}

static const char *past_inline_image(const char *at, const char *end)
{
    for (; end - at >= 3; at++)
        if (is_space(at[0]) && at[1] == 'E' && at[2] == 'I' && (at + 3 == end || is_space(at[3])))
            return at + 3;
    return end;
}

/* PDF's numbers have no exponent, and the text has no NUL after it for strtod() to stop at. */
static const char *read_number(const char *at, const char *end, double *number)
{
    double digits = 0, divisor = 1, step = 1;
    bool negative = *at == '-';
    for (; at < end; at++) {
        if (*at >= '0' && *at <= '9') {
            digits = digits * 10 + (*at - '0');
            divisor *= step;
        } else if (*at == '.') {
            step = 10;
        } else if (ends_word(*at)) {
            break;
        }
    }
    *number = (negative ? -digits : digits) / divisor;
    return at;
}

/* Reads the operand at `at` and returns its end, or returns NULL if none starts there. */
static const char *read_operand(const char *at, const char *end, gp_operand *operand)
{
    const char *past = NULL;
    *operand = (gp_operand){.kind = GP_OPERAND_STRING, .text = at};
    if (class_of(*at) == NUMERAL) {
        past = read_number(at, end, &operand->number);
        operand->kind = GP_OPERAND_NUMBER;
    } else if (*at == '/') {
        past = past_word(at + 1, end);
        operand->kind = GP_OPERAND_NAME;
    } else if (*at == '(') {
        past = past_literal_string(at, end);
    } else if (*at == '<') {
        past = past_any_of(at, end, '>', '>');
    }
    operand->size = past ? (size_t)(past - at) : 0;
    return past;
}

/* Gathers operands up to the next operator, and returns where that starts. `room` only grows. */
static const char *read_operands(const char *at, const char *end, GArray *room, int *count)
{
    while (at < end && class_of(*at) != IN_WORD) {
        if (*count == (int)room->len)
            g_array_set_size(room, 2 * room->len + 1);
        const char *past = NULL;
        if (is_space(*at))
            past = at + 1;
        else if (*at == '%')
            past = past_any_of(at, end, '\n', '\r');
        else if (*at == '<' && at + 1 < end && at[1] == '<')
            past = at + 2;
        else if ((past = read_operand(at, end, &g_array_index(room, gp_operand, *count))))
            *count += *count < MOST_OPERANDS;
        at = past ? past : at + 1;
    }
    return at;
}

void gp_content_walk(const char *bytes, size_t size, gp_operation_visitor *visit, void *context)
{
    if (size == 0)
        return;
    g_autoptr(GArray) operands = g_array_new(FALSE, FALSE, sizeof(gp_operand));
    const char *end = bytes + size;
    gp_operation operation = {.start = bytes};
    bool in_image = false;
    for (const char *at = bytes; (at = read_operands(at, end, operands, &operation.count)) < end;) {
        const char *word = at;
        at = past_word(word, end);
        size_t length = at - word;
        if (length >= sizeof operation.name)
            continue; /* true, false or null */
        if (in_image) {
            at = past_inline_image(at, end);
        } else {
            memcpy(operation.name, word, length);
            operation.name[length] = '\0';
        }
        in_image = !in_image && gp_operation_is(&operation, "BI");
        if (in_image)
            continue;
        operation.operands = (const gp_operand *)(void *)operands->data;
        operation.end = at;
        visit(&operation, context);
        operation.start = at;
        operation.count = 0;
    }
}

char *gp_operation_key(const gp_operation *operation, int index)
{
    if (index < 0 || index >= operation->count ||
        operation->operands[index].kind != GP_OPERAND_NAME)
        return g_strdup("/");
    const gp_operand *name = &operation->operands[index];
    g_autofree char *written = g_strndup(name->text, name->size);
    /* Names escape bytes as URIs do, with # for %. */
    char *key = g_uri_unescape_string(g_strdelimit(written, "#", '%'), NULL);
    return key ? key : g_strdup("/");
}

static void decode_hexadecimal(const char *at, const char *end, GString *bytes)
{
    int high = -1;
    for (; at < end; at++) {
        int value = g_ascii_isdigit(*at) ? *at - '0' : g_ascii_xdigit_value(*at);
        if (value >= 0 && high >= 0)
            g_string_append_c(bytes, (char)(high * 16 + value));
        if (value >= 0)
            high = high >= 0 ? -1 : value;
    }
    if (high >= 0)
        g_string_append_c(bytes, (char)(high * 16));
}

/* `at` is just past a backslash. */
static const char *decode_escape(const char *at, const char *end, GString *bytes)
{
    static const char letters[] = "nrtbf";
    static const char meanings[] = "\n\r\t\b\f";
    int value = 0;
    int digits = 0;
    for (; digits < 3 && at < end && *at >= '0' && *at <= '7'; digits++)
        value = value * 8 + (*at++ - '0');
    if (digits > 0) {
        g_string_append_c(bytes, (char)value);
        return at;
    }
    const char *letter = strchr(letters, *at);
    if (*at != '\n' && *at != '\r')
        g_string_append_c(bytes, letter ? meanings[letter - letters] : *at);
    return at + 1;
}

void gp_operand_decode(const gp_operand *string, GString *bytes)
{
    g_string_truncate(bytes, 0);
    const char *at = string->text + 1;
    const char *end = string->text + string->size - 1;
    if (string->text[0] == '<') {
        decode_hexadecimal(at, end, bytes);
        return;
    }
    while (at < end) {
        if (*at == '\\' && at + 1 < end)
            at = decode_escape(at + 1, end, bytes);
        else
            g_string_append_c(bytes, *at++);
    }
}

void gp_content_append_numbers(GString *content, const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append(content, g_ascii_formatd(text, sizeof text, "%.4f", numbers[i]));
        g_string_append_c(content, ' ');
    }
}
