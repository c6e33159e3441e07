/* JSON: one document, JSON lines, or a list of puzzles.
 *
 * Jansson's tree for a large list would take many times the list's size in memory, so the text is
 * cut into one piece for each puzzle, by counting brackets, and Jansson parses the pieces. */
#include "formats/read/json_puzzle.h"

#include <string.h>

enum { STEP_BYTES = 2048, MOST_VALUES = 200000 };

#define SPACE " \t\n"
#define JSONP_NAME "ipuz" /* version 1 of ipuz wraps its document in a call of this */

typedef struct {
    gp_reading *reading;
    bool by_lines; /* so a broken line spoils no other, and there is no limit to their number */
    int depth;
    int list_depth;     /* inside a list of puzzles, its depth; otherwise 0 */
    bool is_after_list; /* in the rest of an object that held one */
    bool in_string, is_escaped, in_comment, in_call;
    GString *piece;
    int64_t line, piece_line;
    int values; /* roughly, in the piece */
} json_parser;

static const char *after(const char *at)
{
    return at + 1 + strspn(at + 1, SPACE);
}

static bool recognises_json(const char *text, G_GNUC_UNUSED size_t size)
{
    if (g_str_has_prefix(text, JSONP_NAME "("))
        return true;
    if (text[0] == '{')
        return !g_ascii_isdigit(*after(text)) && *after(text) != '{'; /* not a C array */
    return text[0] == '[' && (!*after(text) || strchr("[]{\"", *after(text)));
}

static bool is_by_lines(const gp_decoder *decoder)
{
    const char *first = gp_skip_comments(decoder->text);
    const char *end = first + strcspn(first, "\n");
    return *first == '{' && after(first) < end && *end && end[-1] != '[' && *after(end) == '{';
}

static void end_piece(json_parser *parser)
{
    GString *piece = parser->piece;
    json_error_t error;
    json_t *value = piece->len ? json_loadb(piece->str, piece->len,
                                            JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error)
                               : NULL;
    if (value)
        gp_read_json_puzzle(parser->reading, gp_reading_add(parser->reading, parser->piece_line),
                            value);
    else if (piece->len)
        gp_reading_reject(parser->reading, parser->piece_line + MAX(error.line, 1) - 1,
                          "bad JSON: %s", error.text);
    json_decref(value);
    g_string_truncate(piece, 0);
    parser->values = 0;
}

/* Whether the '[' at `at` opens a list of puzzles, rather than the cells or rows of one. */
static bool opens_list(const json_parser *parser, const char *at)
{
    const char *first = after(at);
    if (parser->list_depth || parser->is_after_list || parser->depth > 1)
        return false;
    if (parser->depth == 1) {
        const char *piece = parser->piece->str;
        return g_str_has_suffix(piece, "\"puzzles\":") || g_str_has_suffix(piece, "\"slots\":");
    }
    if (*first == '"')
        return strcspn(first + 1, "\"") >= 16;
    return *first == '{' || *first == ']' || (*first == '[' && *after(first) == '[');
}

static void keep(json_parser *parser, char character)
{
    if (parser->is_after_list)
        return;
    if (parser->piece->len == 0)
        parser->piece_line = parser->line;
    g_string_append_c(parser->piece, character);
}

static void take_string_character(json_parser *parser, char character)
{
    keep(parser, character);
    parser->in_string = parser->is_escaped || character != '"';
    parser->is_escaped = !parser->is_escaped && character == '\\';
}

static void take_opening(json_parser *parser, const char *at)
{
    if (*at == '[' && opens_list(parser, at)) {
        g_string_truncate(parser->piece, 0);
        parser->list_depth = parser->depth + 1;
    } else {
        keep(parser, *at);
    }
    parser->depth++;
    parser->values++;
}

static void take_closing(json_parser *parser, char character)
{
    if (parser->list_depth && parser->depth == parser->list_depth) {
        end_piece(parser);
        parser->list_depth = 0;
        parser->is_after_list = true;
    }
    keep(parser, character);
    parser->depth -= parser->depth > 0;
    if (parser->depth == 0) {
        end_piece(parser);
        parser->is_after_list = false;
    }
}

/* Space is kept only where it could matter: between two words, and to count lines. */
static void take_space(json_parser *parser, char character)
{
    const GString *piece = parser->piece;
    if (parser->depth == 0 && character == '\n')
        end_piece(parser);
    else if (piece->len && (character == '\n' || g_ascii_isalnum(piece->str[piece->len - 1])))
        keep(parser, character);
}

static void take_character(json_parser *parser, const char *at)
{
    bool is_between = parser->depth == 0 && parser->piece->len == 0;
    if (parser->in_comment || (is_between && gp_is_comment(at))) {
        parser->in_comment = *at != '\n';
    } else if (parser->in_string) {
        take_string_character(parser, *at);
    } else if (parser->depth == 0 && *at == '(' && strcmp(parser->piece->str, JSONP_NAME) == 0) {
        g_string_truncate(parser->piece, 0);
        parser->in_call = true;
    } else if (is_between && parser->in_call && (*at == ')' || *at == ';')) {
        parser->in_call = *at == ')';
    } else if (*at == '[' || *at == '{') {
        take_opening(parser, at);
    } else if (*at == ']' || *at == '}') {
        take_closing(parser, *at);
    } else if (*at == ',' && parser->list_depth && parser->depth == parser->list_depth) {
        end_piece(parser);
    } else if (*at == ' ' || *at == '\t' || *at == '\n') {
        take_space(parser, *at);
    } else {
        keep(parser, *at);
        parser->in_string = *at == '"';
        parser->values += *at == ',' && !parser->is_after_list;
    }
    parser->line += *at == '\n';
}

static const char *find_excess(const json_parser *parser)
{
    if (parser->depth > GP_MAX_DOCUMENT_DEPTH)
        return "the document is nested deeper than the limit of 64 levels";
    return parser->values > MOST_VALUES ? "one puzzle has more than the limit of 200,000 values"
                                        : NULL;
}

/* Takes characters up to any limit, which it then returns. */
static const char *take_text(json_parser *parser, const char *text, size_t length)
{
    const char *excess = NULL;
    for (size_t i = 0; i < length && !(excess = find_excess(parser)); i++)
        take_character(parser, text + i);
    return excess;
}

static void end_document(json_parser *parser, const char *excess)
{
    if (excess)
        gp_reading_reject(parser->reading, parser->line, "%s", excess);
    else if (parser->depth > 0 && (parser->list_depth || parser->is_after_list))
        gp_reading_reject(parser->reading, parser->piece->len ? parser->piece_line : parser->line,
                          "bad JSON: the document ends before its list of puzzles is closed");
    else
        end_piece(parser);
    *parser = (json_parser){parser->reading, parser->by_lines,
                            .piece = g_string_truncate(parser->piece, 0)};
}

static bool step_line(json_parser *parser)
{
    gp_decoder *decoder = &parser->reading->decoder;
    parser->line = decoder->line;
    size_t length;
    const char *line = gp_decoder_line(decoder, &length);
    if (line)
        end_document(parser, take_text(parser, line, length));
    return line != NULL;
}

static bool step_json(void *state)
{
    json_parser *parser = state;
    gp_decoder *decoder = &parser->reading->decoder;
    if (parser->by_lines)
        return step_line(parser);
    if (!gp_reading_check_document_size(parser->reading, parser->piece->len))
        return false;
    /* The window stays wider than a step, to leave room for looking ahead. */
    if (decoder->length < 2 * STEP_BYTES && gp_decoder_fill(decoder))
        return true;
    size_t length = MIN(decoder->length, STEP_BYTES);
    const char *excess = take_text(parser, decoder->text, length);
    gp_decoder_take(decoder, length);
    if (excess || (length == 0 && !decoder->has_failed))
        end_document(parser, excess);
    return length > 0 && !excess;
}

static void *open_json(gp_reading *reading)
{
    json_parser *parser = g_new(json_parser, 1);
    *parser = (json_parser){reading, is_by_lines(&reading->decoder), .piece = g_string_new(NULL),
                            .line = reading->decoder.line};
    return parser;
}

static void close_json(void *state)
{
    json_parser *parser = state;
    g_string_free(parser->piece, true);
    g_free(parser);
}

const gp_parser gp_json_parser = {recognises_json, open_json, step_json, close_json};
