#include "words/passages.h"

#include "base/memory.h"
#include "words/emphasis.h"

#include <cmark.h>
#include <string.h>

enum { MOST_DEPTH = 6 };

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

static void clear_passage(void *passage)
{
    g_free(((gp_text_passage *)passage)->text);
}

static GArray *passages_new(void)
{
    GArray *passages = g_array_new(false, false, sizeof(gp_text_passage));
    g_array_set_clear_func(passages, clear_passage);
    return passages;
}

/* Adds `passage` with the text, unless that is empty, and empties the text. */
static void end_passage(GArray *passages, gp_text_passage passage, GString *text)
{
    if (text->len == 0 && passage.kind != GP_PASSAGE_RULE)
        return;
    passage.text = g_strchomp(g_strdup(text->str));
    g_array_append_val(passages, passage);
    g_string_truncate(text, 0);
}

GArray *gp_passages_of_plain(const char *text)
{
    GArray *passages = passages_new();
    g_autofree char *joined = gp_join_lines(text);
    g_auto(GStrv) lines = g_strsplit(joined, "\n", -1);
    g_autoptr(GString) open = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        bool is_heading = g_str_has_prefix(*line, SUBHEADING_MARK);
        if (is_heading || !**line)
            end_passage(passages, (gp_text_passage){0}, open);
        g_string_append(open, open->len > 0 ? "\n" : "");
        g_string_append(open, *line + (is_heading ? strlen(SUBHEADING_MARK) : 0));
        if (is_heading)
            end_passage(passages, (gp_text_passage){.kind = GP_PASSAGE_HEADING}, open);
    }
    end_passage(passages, (gp_text_passage){0}, open);
    return passages;
}

typedef struct reader {
    GArray *passages;
    gp_text_passage next;
    GString *text;
    int bold, italic; /* how deep in each */
    const char *const *quotes;
} reader;

/* The language's double quotation marks; NULL for those that cmark gives. */
static const char *const *quotes_of(const char *language)
{
    static const char *const marks[][3] = {{"„", "“", "de"},
                                           {"«\u00A0", "\u00A0»", "fr"},
                                           {"«", "»", "es"},
                                           {"«", "»", "it"},
                                           {"「", "」", "ja"}};
    for (int i = 0; i < GP_LENGTH(marks); i++)
        if (strcspn(language, "-") == 2 && g_str_has_prefix(language, marks[i][2]))
            return marks[i];
    return NULL;
}

static void append(reader *r, const char *words)
{
    g_autoptr(GString) own = g_string_new(words);
    if (r->quotes) {
        g_string_replace(own, "“", r->quotes[0], 0);
        g_string_replace(own, "”", r->quotes[1], 0);
    }
    gp_emphasis_append(r->text, own->str, (r->bold ? GP_BOLD : 0) | (r->italic ? GP_ITALIC : 0));
}

static void begin_item(reader *r, cmark_node *item)
{
    cmark_node *list = cmark_node_parent(item);
    if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST) {
        g_strlcpy(r->next.bullet, r->next.depth % 2 ? "•" : "–", sizeof r->next.bullet);
        return;
    }
    /* The list's start counts its items off. */
    int number = cmark_node_get_list_start(list);
    g_snprintf(r->next.bullet, sizeof r->next.bullet, "%d.", number);
    cmark_node_set_list_start(list, number + 1);
}

static void end_block(reader *r, gp_passage_kind kind)
{
    r->next.kind = kind;
    end_passage(r->passages, r->next, r->text);
    r->next.bullet[0] = '\0';
}

/* Paper has no links, so an address that the words do not show follows them. */
static void end_link(reader *r, cmark_node *link)
{
    const char *url = cmark_node_get_url(link);
    const char *words = cmark_node_get_literal(cmark_node_first_child(link));
    g_autofree char *aside = g_strdup_printf(" (%s)", url);
    if (*url && !(words && *words && g_str_has_suffix(url, words)))
        append(r, aside);
}

static void visit(reader *r, cmark_node *node, bool enters)
{
    int step = enters ? 1 : -1;
    cmark_node_type type = cmark_node_get_type(node);
    const char *literal = cmark_node_get_literal(node);
    if (literal)
        append(r, literal);
    r->bold += step * (type == CMARK_NODE_STRONG);
    r->italic += step * (type == CMARK_NODE_EMPH);
    r->next.depth += step * (type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE);
    if (type == CMARK_NODE_ITEM && enters)
        begin_item(r, node);
    else if (type == CMARK_NODE_LINK && !enters)
        end_link(r, node);
    else if (type == CMARK_NODE_LINEBREAK)
        append(r, "\n");
    else if (type == CMARK_NODE_SOFTBREAK)
        append(r, r->text->len > 0 && has_no_spaces(g_utf8_prev_char(r->text->str + r->text->len))
                      ? ""
                      : " ");
    else if (type == CMARK_NODE_THEMATIC_BREAK)
        end_block(r, GP_PASSAGE_RULE);
    else if (type == CMARK_NODE_HEADING && !enters)
        end_block(r, GP_PASSAGE_HEADING);
    else if ((type == CMARK_NODE_PARAGRAPH && !enters) || type == CMARK_NODE_CODE_BLOCK ||
             type == CMARK_NODE_HTML_BLOCK)
        end_block(r, GP_PASSAGE_PARAGRAPH);
}

static bool read_nodes(reader *r, cmark_iter *nodes, gp_error *error)
{
    for (cmark_event_type event; (event = cmark_iter_next(nodes)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(nodes);
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
            return gp_fail(error,
                           "line %d has a picture, which text cannot hold: make that page as a "
                           "PDF, and insert it",
                           cmark_node_get_start_line(node));
        if (r->next.depth > MOST_DEPTH)
            return gp_fail(error, "line %d is in more than %d lists or quotations",
                           cmark_node_get_start_line(node), MOST_DEPTH);
        visit(r, node, event == CMARK_EVENT_ENTER);
    }
    return true;
}

GArray *gp_passages_of_markdown(const char *text, const char *language, gp_error *error)
{
    g_autoptr(GArray) passages = passages_new();
    g_autoptr(GString) source = g_string_new(text), open = g_string_new(NULL);
    /* In a job file, a line that starts with '#' is a comment. */
    g_string_prepend_c(source, '\n');
    g_string_replace(source, "\n" SUBHEADING_MARK, "\n## ", 0);
    /* An author who types curly marks has chosen them. */
    bool has_own = strstr(text, "“") || strstr(text, "”");
    reader r = {passages, .text = open, .quotes = has_own ? NULL : quotes_of(language)};
    cmark_node *document = cmark_parse_document(source->str + 1, source->len - 1, CMARK_OPT_SMART);
    cmark_iter *nodes = cmark_iter_new(document);
    bool is_read = read_nodes(&r, nodes, error);
    cmark_iter_free(nodes);
    cmark_node_free(document);
    return is_read ? g_steal_pointer(&passages) : NULL;
}

char *gp_passages_join(const GArray *passages)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < passages->len; i++) {
        const gp_text_passage *passage = &g_array_index(passages, gp_text_passage, i);
        bool is_close = i > 0 && ((*passage->bullet && passage[-1].depth > 0) ||
                                  passage[-1].kind == GP_PASSAGE_HEADING);
        g_string_append(text, i == 0 ? "" : is_close ? "\n" : "\n\n");
        g_string_append_printf(text, "%s%s", passage->bullet, *passage->bullet ? " " : "");
        gp_emphasis_append(text, passage->kind == GP_PASSAGE_RULE ? "* * *" : "", 0);
        g_autofree char *plain = gp_emphasis_strip(passage->text);
        if (passage->kind == GP_PASSAGE_HEADING)
            gp_emphasis_append(text, plain, GP_BOLD);
        else
            g_string_append(text, passage->text);
    }
    return g_string_free(text, false);
}
