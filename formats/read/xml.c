/* OpenSudoku's XML: <game data="..."/> anywhere inside <opensudoku>. It is parsed as it streams. */
#include "formats/read/word.h"

#include <string.h>

/* Small enough that one step queues few findings. */
enum { STEP_BYTES = 2048 };

typedef struct {
    gp_reading *reading;
    GMarkupParseContext *context;
    int depth;
    size_t unparsed; /* bytes since the last tag or text, which the parser is holding */
} xml_parser;

/* A game in play is "version: N", a line break, then "DIGIT|NOTES|EDITABLE|" for each cell. */
static void read_saved_game(gp_reading *reading, gp_finding *finding, const char *data)
{
    enum { DIGIT, NOTES, EDITABLE, PARTS };
    if (g_str_has_prefix(data, "version: "))
        data += strlen("version: ") + strspn(data + strlen("version: "), "0123456789");
    g_auto(GStrv) parts = g_strsplit(data, "|", PARTS * GP_MAX_CELLS);
    gp_cells cells = {.count = g_strv_length(parts) / PARTS};
    for (int cell = 0; cell < cells.count; cell++) {
        const char *digit = g_strstrip(parts[PARTS * cell + DIGIT]);
        bool is_given = strcmp(parts[PARTS * cell + EDITABLE], "0") == 0;
        cells.has_entries |= !is_given && *digit != '0';
        cells.symbols[cell] = !is_given ? '0' : strlen(digit) == 1 ? (unsigned char)*digit : '?';
    }
    gp_read_symbols(reading, finding, &cells, GP_CLASSIC, "");
}

static int current_line(const xml_parser *parser)
{
    int line;
    g_markup_parse_context_get_position(parser->context, &line, NULL);
    return line;
}

static void read_game(xml_parser *parser, const char **names, const char **values)
{
    gp_reading *reading = parser->reading;
    gp_finding *finding = gp_reading_add(reading, current_line(parser));
    while (*names && strcmp(*names, "data") != 0)
        names++, values++;
    if (!*names)
        gp_finding_fail(finding, GP_FAULT_UNREADABLE, "<game> has no data attribute");
    else if (strchr(*values, '|'))
        read_saved_game(reading, finding, *values);
    else
        gp_read_word(reading, finding, *values, strlen(*values), reading->options.shape);
}

static void start_element(GMarkupParseContext *context, const char *name, const char **names,
                          const char **values, void *state, GError **error)
{
    xml_parser *parser = state;
    char excerpt[GP_EXCERPT_SIZE];
    (void)context;
    parser->unparsed = 0;
    if (parser->depth == 0 && g_ascii_strcasecmp(name, "opensudoku") != 0)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT,
                    "the document is <%s>, and the only XML that can be read is <opensudoku>",
                    gp_excerpt(name, strlen(name), excerpt));
    else if (++parser->depth > GP_MAX_DOCUMENT_DEPTH)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    "the document is nested deeper than the limit of %d levels",
                    GP_MAX_DOCUMENT_DEPTH);
    else if (strcmp(name, "game") == 0 || g_strv_contains(names, "data"))
        read_game(parser, names, values);
}

static void end_element(GMarkupParseContext *context, const char *name, void *state, GError **error)
{
    xml_parser *parser = state;
    (void)context, (void)name, (void)error;
    parser->depth--;
}

static void pass_comment(GMarkupParseContext *context, const char *text, gsize length, void *state,
                         GError **error)
{
    xml_parser *parser = state;
    (void)context, (void)text, (void)length, (void)error;
    parser->unparsed = 0;
}

/* A game that has lost its '<' is still well-formed XML. */
static void check_text(GMarkupParseContext *context, const char *text, gsize length, void *state,
                       GError **error)
{
    xml_parser *parser = state;
    pass_comment(context, text, length, state, error);
    if (g_strstr_len(text, length, "data=\""))
        gp_reading_reject(parser->reading, current_line(parser),
                          "a game above is text, not a tag: start it with '<game'");
}

static bool recognises_xml(const char *text, G_GNUC_UNUSED size_t size)
{
    return text[0] == '<' && (text[1] == '?' || text[1] == '!' || g_ascii_isalpha(text[1]));
}

static void *open_xml(gp_reading *reading)
{
    static const GMarkupParser callbacks = {start_element, end_element, check_text, pass_comment,
                                            NULL};
    xml_parser *parser = g_new(xml_parser, 1);
    *parser =
        (xml_parser){reading, .context = g_markup_parse_context_new(&callbacks, 0, parser, NULL)};
    return parser;
}

static bool step_xml(void *state)
{
    xml_parser *parser = state;
    gp_decoder *decoder = &parser->reading->decoder;
    if (!gp_reading_check_document_size(parser->reading, parser->unparsed))
        return false;
    if (decoder->length == 0 && gp_decoder_fill(decoder))
        return true;
    size_t length = MIN(decoder->length, STEP_BYTES);
    parser->unparsed += length;
    g_autoptr(GError) error = NULL;
    if (length > 0)
        g_markup_parse_context_parse(parser->context, decoder->text, length, &error);
    else if (!decoder->has_failed)
        g_markup_parse_context_end_parse(parser->context, &error);
    gp_decoder_take(decoder, length);
    if (error) {
        gp_reading_reject(parser->reading, current_line(parser),
                          "bad XML, so the rest of the file was not read: %.300s", error->message);
    }
    return length > 0 && !error;
}

static void close_xml(void *state)
{
    xml_parser *parser = state;
    g_markup_parse_context_free(parser->context);
    g_free(parser);
}

const gp_parser gp_xml_parser = {recognises_xml, open_xml, step_xml, close_xml};
