/* XML, made into a tree in which an element is an object: its attributes, a list for each name that
 * its children have, and its text. OpenSudoku's games are read as they stream by. */
#include "formats/read/document/find.h"
#include "formats/read/document/saved_games.h"

#include <string.h>

/* Small enough that one step queues few findings. */
enum { STEP_BYTES = 2048, MOST_VALUES = 200000, LONG_TEXT = 16, WEIGHT_OF_TEXT = 40 };

typedef struct {
    gp_reading *reading;
    gp_tree tree;
    GMarkupParseContext *context;
    json_t *open[GP_MAX_DOCUMENT_DEPTH];
    size_t weights[GP_MAX_DOCUMENT_DEPTH]; /* of what each of those holds, in values */
    int depth;
    char *root;
    size_t unparsed; /* bytes since the last tag or text, which the parser is holding */
    int found;
    const char *refusal; /* what to do with a kind of document that is not read */
} xml_parser;

static int current_line(const xml_parser *parser)
{
    int line;
    g_markup_parse_context_get_position(parser->context, &line, NULL);
    return line;
}

static bool is_opensudoku(const xml_parser *parser)
{
    return parser->root && g_ascii_strcasecmp(parser->root, "opensudoku") == 0;
}

static void add_text(xml_parser *parser, const char *key, const char *text)
{
    json_t *string = json_string_nocheck(text);
    gp_tree_place(&parser->tree, string, current_line(parser));
    json_object_set_new_nocheck(parser->open[parser->depth - 1], key, string);
    parser->weights[parser->depth - 1] +=
        1 + (strlen(text) >= LONG_TEXT ? WEIGHT_OF_TEXT + strlen(text) / 64 : 0);
}

/* Puzzles would be found in these, but not the dates and rules in the cells beside them. */
static const char *refusal_of(const char *root, const char *const *attribute_values)
{
    if (strcmp(root, "office:document") == 0)
        return "this is a flat OpenDocument file: save it as ods or PDF";
    if (g_strv_contains(attribute_values, "urn:schemas-microsoft-com:office:spreadsheet"))
        return "this is an Excel 2003 XML workbook: save it as xlsx";
    return NULL;
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                          const char **names, const char **values, void *state, GError **error)
{
    xml_parser *parser = state;
    parser->unparsed = 0;
    if (parser->depth == GP_MAX_DOCUMENT_DEPTH) {
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    "the document is nested deeper than the limit of %d levels",
                    GP_MAX_DOCUMENT_DEPTH);
        return;
    }
    if (!parser->root) {
        parser->root = g_strdup(name);
        parser->refusal = refusal_of(name, values);
    }
    if (parser->refusal) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, parser->refusal);
        return;
    }
    parser->weights[parser->depth] = 1;
    parser->open[parser->depth++] =
        gp_tree_place(&parser->tree, json_object(), current_line(parser));
    for (int i = 0; names[i]; i++)
        add_text(parser, names[i], values[i]);
    json_t *data = json_object_get(parser->open[parser->depth - 1], "data");
    if (is_opensudoku(parser) && (data || strcmp(name, "game") == 0))
        gp_read_opensudoku_game(parser->reading, current_line(parser), json_string_value(data));
}

/* A list of one is that one, and an element with nothing but text, or a list, is that. */
static json_t *simplify(json_t *element)
{
    const char *key;
    json_t *value, *last = NULL;
    json_object_foreach (element, key, value) {
        if (json_array_size(value) == 1)
            json_object_set(element, key, json_array_get(value, 0));
        last = json_array_size(json_object_get(element, key)) || strcmp(key, "text") == 0
                   ? json_object_get(element, key)
                   : NULL;
    }
    return json_incref(last && json_object_size(element) == 1 ? last : element);
}

static void search(xml_parser *parser, json_t *value)
{
    if (g_ascii_strcasecmp(parser->root, "ksudoku") == 0)
        parser->found += gp_read_ksudoku(&parser->tree, value);
    else
        parser->found += gp_tree_search(&parser->tree, value, "");
}

/* A long list is searched and let go in parts, so that the tree stays small. */
static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name, void *state,
                        GError **error)
{
    xml_parser *parser = state;
    json_auto_t *element = parser->open[--parser->depth];
    if (is_opensudoku(parser))
        return;
    json_auto_t *value = simplify(element);
    if (json_is_array(value))
        gp_tree_place(&parser->tree, value, gp_tree_line(&parser->tree, element));
    if (parser->depth == 0) {
        search(parser, value);
        return;
    }
    json_t *parent = parser->open[parser->depth - 1];
    if (!json_is_array(json_object_get(parent, name))) {
        json_t *list = gp_tree_place(&parser->tree, json_array(), current_line(parser));
        json_object_set_new_nocheck(parent, name, list);
    }
    json_array_append(json_object_get(parent, name), value);
    size_t *weight = &parser->weights[parser->depth - 1];
    *weight += parser->weights[parser->depth];
    if (*weight <= (size_t)MOST_VALUES / MAX(1, parser->depth - 2))
        return;
    int before = parser->found;
    search(parser, parent);
    json_object_clear(parent);
    *weight = 0;
    if (parser->found == before)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    "there is no puzzle within the limit of 200,000 values");
}

static void pass_comment(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *text,
                         G_GNUC_UNUSED gsize length, void *state, G_GNUC_UNUSED GError **error)
{
    xml_parser *parser = state;
    parser->unparsed = 0;
}

static void take_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *state, G_GNUC_UNUSED GError **error)
{
    xml_parser *parser = state;
    parser->unparsed = 0;
    g_autofree char *trimmed = g_strstrip(g_strndup(text, length));
    /* A game that has lost its '<' is still well-formed XML. */
    if (is_opensudoku(parser) && strstr(trimmed, "data=\""))
        gp_reading_reject(parser->reading, current_line(parser),
                          "a game above is text, not a tag: start it with '<game'");
    else if (*trimmed && parser->depth > 0)
        add_text(parser, "text", trimmed);
}

static bool recognises_xml(const char *text, G_GNUC_UNUSED size_t size)
{
    return text[0] == '<' && (text[1] == '?' || text[1] == '!' || g_ascii_isalpha(text[1]));
}

static void *open_xml(gp_reading *reading)
{
    static const GMarkupParser callbacks = {start_element, end_element, take_text, pass_comment,
                                            NULL};
    xml_parser *parser = g_new0(xml_parser, 1);
    parser->reading = reading;
    parser->context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, parser, NULL);
    gp_tree_init(&parser->tree, reading);
    return parser;
}

static void report_end(xml_parser *parser, const GError *error)
{
    char excerpt[GP_EXCERPT_SIZE];
    const char *root = parser->root ? parser->root : "";
    if (parser->refusal)
        gp_reading_reject(parser->reading, 1, "%s", parser->refusal);
    else if (g_ascii_strcasecmp(root, "html") == 0 && parser->found == 0)
        gp_reading_reject(
            parser->reading, 1,
            "this is a web page, <html>: copy the puzzle from it, or print it as PDF");
    else if (error)
        gp_reading_reject(parser->reading, current_line(parser),
                          "bad XML, so the rest of the file was not read: %.300s", error->message);
    else if (parser->found == 0 && !is_opensudoku(parser))
        gp_reading_reject(parser->reading, 1, "there is no puzzle in this XML document, <%s>",
                          gp_excerpt(root, strlen(root), excerpt));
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
    else
        g_markup_parse_context_end_parse(parser->context, &error);
    gp_decoder_take(decoder, length);
    if (length == 0 || error)
        report_end(parser, error);
    return length > 0 && !error;
}

static void close_xml(void *state)
{
    xml_parser *parser = state;
    while (parser->depth > 0)
        json_decref(parser->open[--parser->depth]);
    g_markup_parse_context_free(parser->context);
    gp_tree_clear(&parser->tree);
    g_free(parser->root);
    g_free(parser);
}

const gp_parser gp_xml_parser = {recognises_xml, open_xml, step_xml, close_xml};
