#include "formats/read/document/literal.h"

#include "formats/read/document/find.h"
#include "formats/read/document/members.h"
#include "formats/read/document/opening.h"
#include "formats/read/fold.h"
#include "formats/read/header.h"
#include "formats/read/issue.h"

#include <inttypes.h>
#include <string.h>

/* Values count for more as they take more memory, or may become findings. */
enum { MOST_VALUES = 200000, WEIGHT_OF_LIST = 4, WEIGHT_OF_GRID = 40, SHORTEST_GRID = 16 };
enum { TOKENS_AT_A_TIME = 4096, LOOK_AHEAD = 4096 };

/* An array or object that is open. */
typedef struct {
    json_t *value;
    char *key; /* whose value comes next */
    char closer;
    size_t weight;
} level;

struct gp_literal {
    gp_reading *reading;
    gp_decoder *decoder;
    gp_tree tree;
    char *prefix; /* what stood before it on its line, such as "puzzle = " */
    int64_t line;
    bool is_line; /* one of JSON lines, so that a broken one spoils no other */
    level levels[GP_MAX_DOCUMENT_DEPTH];
    int depth, found;
};

gp_literal *gp_literal_open(gp_reading *reading, const char *opening)
{
    gp_decoder *decoder = &reading->decoder;
    gp_literal *l = g_new0(gp_literal, 1);
    l->reading = reading;
    l->decoder = decoder;
    l->line = decoder->line;
    l->prefix = g_strstrip(g_strndup(decoder->text, opening - decoder->text));
    const char *end = opening + strcspn(opening, "\n");
    l->is_line = opening == decoder->text && opening[0] == '{' && opening[1] == '"' && *end &&
                 !strchr("[,", end[-1]) && end[strspn(end, "\n")] == '{';
    reading->is_program |= strchr(l->prefix, '=') != NULL;
    gp_tree_init(&l->tree, reading);
    gp_decoder_take(decoder, opening - decoder->text);
    return l;
}

static void abandon_levels(gp_literal *l, int depth)
{
    while (l->depth > depth) {
        level *last = &l->levels[--l->depth];
        json_decref(last->value);
        g_clear_pointer(&last->key, g_free);
    }
}

void gp_literal_free(gp_literal *l)
{
    abandon_levels(l, 0);
    gp_tree_clear(&l->tree);
    g_free(l->prefix);
    g_free(l);
}

/* Blames the innermost object, which is likely one puzzle's. */
static void note_damage(gp_literal *l, const char *what, const char *text, size_t length)
{
    int at = l->depth - 1;
    while (at > 0 && !json_is_object(l->levels[at].value))
        at--;
    char excerpt[GP_EXCERPT_SIZE];
    if (!g_hash_table_contains(l->tree.damage, l->levels[at].value))
        g_hash_table_insert(l->tree.damage, l->levels[at].value,
                            g_strdup_printf("bad JSON in line %" PRId64 ": %s '%s'",
                                            l->decoder->line, what,
                                            gp_excerpt(text, length, excerpt)));
}

/* The last word before the "=", as in "const int solution[9][9] =". */
static char *name_in(const char *prefix)
{
    size_t end = strcspn(prefix, "=");
    const char *bracket = memchr(prefix, '[', end);
    end = bracket && !g_ascii_isalpha(*(prefix + end - MIN(end, 2))) ? (size_t)(bracket - prefix)
                                                                     : end;
    while (end > 0 && !g_ascii_isalnum(prefix[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && (g_ascii_isalnum(prefix[start - 1]) || prefix[start - 1] == '_'))
        start--;
    return g_strndup(prefix + start, end - start);
}

static void search_whole(gp_literal *l, json_t *value)
{
    gp_reading *reading = l->reading;
    g_autofree char *name = name_in(l->prefix);
    gp_finding *last = gp_reading_last_puzzle(reading);
    if (last && gp_role_of(name, strlen(name)) == GP_ROLE_CAGES) {
        gp_take_member_rule(last, NULL, name, value);
        return;
    }
    int count = gp_tree_search(&l->tree, value, name);
    if (count == 1) {
        gp_find_issue(reading, &reading->queue[reading->end - 1], l->prefix, false);
        if (json_is_array(value))
            gp_fold(reading, GP_FOLLOWS_AS_WORD);
    }
    bool is_empty_list = json_is_array(value) && json_array_size(value) == 0;
    if (count + l->found == 0 && !reading->is_program && !is_empty_list)
        gp_reading_reject(reading, l->line, GP_NO_PUZZLE_IN_VALUE);
}

/* Searches what the level at `depth` holds so far, inside copies of the objects around it, whose
 * members may give rules and dates. Then lets go of what may have been found. */
static int search_so_far(gp_literal *l, int depth)
{
    json_auto_t *inner = json_incref(l->levels[depth].value);
    for (int at = depth - 1; at >= 0; at--) {
        json_t *outer = gp_tree_place(&l->tree, json_copy(l->levels[at].value), l->line);
        if (json_is_array(outer))
            json_array_append_new(outer, inner);
        else
            json_object_set_new_nocheck(outer, l->levels[at].key ? l->levels[at].key : "", inner);
        inner = outer;
    }
    int count = gp_tree_search(&l->tree, inner, "");
    for (level *open = l->levels; open <= l->levels + depth; open++) {
        const char *key;
        json_t *member;
        void *next;
        json_array_clear(open->value);
        json_object_foreach_safe(
            open->value, next, key,
            member) if (open == l->levels + depth ||
                        (!gp_member_is_rule(key, member) &&
                         (json_array_size(member) || json_object_size(member) ||
                          json_string_length(member) >= SHORTEST_GRID)))
            json_object_del(open->value, key);
        open->weight = 0;
    }
    l->found += count;
    return count;
}

/* Takes the value over. */
static void add_value(gp_literal *l, json_t *value, size_t weight)
{
    level *last = &l->levels[l->depth - 1];
    if (json_is_array(last->value)) {
        json_array_append_new(last->value, value);
    } else if (last->key) {
        if (json_object_get(last->value, last->key))
            note_damage(l, "duplicate key", last->key, strlen(last->key));
        json_object_set_new_nocheck(last->value, last->key, value);
        g_clear_pointer(&last->key, g_free);
    } else {
        json_decref(value);
        note_damage(l, "a value without a key near", l->decoder->text,
                    strcspn(l->decoder->text, "\n"));
    }
    last->weight += weight;
    size_t all = 0;
    for (int at = 0; at < l->depth; at++)
        all += l->levels[at].weight;
    if (all > MOST_VALUES &&
        (all > 2 * MOST_VALUES || (weight > 1 && last->weight > MOST_VALUES / 2)) &&
        (weight == 1 || search_so_far(l, l->depth - 1) == 0))
        gp_decoder_fail(l->decoder, "there is no whole puzzle within the limit of 200,000 values");
}

/* The text between quotes. Jansson knows the escapes, which Python's and JavaScript's resemble. */
static json_t *make_string(const char *text, size_t length)
{
    if (!memchr(text, '\\', length))
        return json_stringn_nocheck(text, length);
    g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)length, text);
    json_t *string = json_loads(quoted, JSON_DECODE_ANY, NULL);
    return string ? string : json_stringn_nocheck(text, length);
}

static void take_key(gp_literal *l, size_t length)
{
    const char *text = l->decoder->text;
    size_t end = length - 1;
    while (g_ascii_isspace(text[end - 1]))
        end--;
    bool is_quoted = *text == '"' || *text == '\'';
    json_auto_t *key = make_string(text + is_quoted, end - 2 * is_quoted);
    l->levels[l->depth - 1].key = g_strdup(json_string_value(key));
    gp_decoder_take(l->decoder, length);
}

static void take_string(gp_literal *l)
{
    gp_decoder *decoder = l->decoder;
    const char stops[] = {*decoder->text, '\\', '\n', '\0'};
    size_t end = 1;
    for (;;) {
        end += strcspn(decoder->text + end, stops);
        if (end + 2 > decoder->length && gp_reading_check_document_size(l->reading, end) &&
            gp_decoder_fill(decoder))
            continue;
        if (decoder->has_failed)
            return;
        if (decoder->text[end] != '\\' || !decoder->text[end + 1])
            break;
        end += 2;
    }
    bool is_closed = decoder->text[end] == stops[0];
    if (!is_closed)
        note_damage(l, "a quote is never closed:", decoder->text, end);
    json_t *string = make_string(decoder->text + 1, end - 1);
    gp_tree_place(&l->tree, string, decoder->line);
    gp_decoder_take(decoder, end + is_closed);
    add_value(l, string, end > SHORTEST_GRID ? WEIGHT_OF_GRID + end / 64 : 1);
}

/* A number, or a word such as None. NumPy writes 5 as "5.", and a puzzle may lack its quotes. */
static json_t *make_scalar(gp_literal *l, const char *word)
{
    enum { MOST_FIGURES = 15 };
    size_t length = strlen(word);
    char *end;
    double number = g_ascii_strtod(word, &end);
    static const char *const nulls[] = {"null", "none",      "nil",    "nan",
                                        "na",   "undefined", "np.nan", NULL};
    g_autofree char *lower = g_ascii_strdown(word, -1);
    if (g_strv_contains(nulls, lower))
        return json_null();
    if (strcmp(lower, "true") == 0 || strcmp(lower, "false") == 0)
        return json_boolean(*lower == 't');
    if (!*end && ABS(number) < 1e15 && strspn(word, "0123456789") <= MOST_FIGURES)
        return number == (double)(json_int_t)number ? json_integer((json_int_t)number)
                                                    : json_real(number);
    if (*end && length > 2 && length < SHORTEST_GRID && !l->reading->is_program)
        note_damage(l, "unknown word", word, length);
    return gp_tree_place(&l->tree, json_string_nocheck(word), l->decoder->line);
}

static void take_word(gp_literal *l)
{
    const char *text = l->decoder->text;
    size_t length = strcspn(text, " \t\n,;:[]{}()\"'#");
    g_autofree char *word = g_strndup(text, MAX(length, 1));
    if (length == 0)
        note_damage(l, "stray", text, 1);
    else if (!strchr("[{(\"'", text[length]) ||
             !text[length]) /* not array(...), int{...} or u'...' */
        add_value(l, make_scalar(l, word),
                  length >= SHORTEST_GRID ? WEIGHT_OF_GRID + length / 64 : 1);
    gp_decoder_take(l->decoder, MIN(MAX(length, 1), l->decoder->length));
}

static void take_opener(gp_literal *l)
{
    const char *text = l->decoder->text, *first = text + 1 + gp_space_length(text + 1);
    if (l->depth == GP_MAX_DOCUMENT_DEPTH) {
        gp_decoder_fail(l->decoder, "the document is nested deeper than the limit of 64 levels");
        return;
    }
    bool is_object = *text == '{' && (*first == '}' || gp_key_length(first));
    json_t *value = is_object ? json_object() : json_array();
    l->levels[l->depth++] =
        (level){gp_tree_place(&l->tree, value, l->decoder->line), .closer = *text == '('   ? ')'
                                                                            : *text == '[' ? ']'
                                                                                           : '}'};
    gp_decoder_take(l->decoder, 1);
}

static void take_closer(gp_literal *l)
{
    level *last = &l->levels[l->depth - 1];
    if (*l->decoder->text != last->closer || last->key)
        note_damage(l, "unexpected", l->decoder->text, 1);
    gp_decoder_take(l->decoder, 1);
    /* Round brackets around one value, as in int64(5), make no list. */
    bool is_wrapping = last->closer == ')' && json_array_size(last->value) == 1 && l->depth > 1;
    json_auto_t *value = json_incref(is_wrapping ? json_array_get(last->value, 0) : last->value);
    size_t weight = last->weight + WEIGHT_OF_LIST;
    abandon_levels(l, l->depth - 1);
    if (l->depth > 0)
        add_value(l, json_incref(value), weight);
    else
        search_whole(l, value);
}

/* The whole puzzles of a list that is cut off are still good. */
static void end_early(gp_literal *l)
{
    gp_reading *reading = l->reading;
    int list = 0, first = reading->end;
    while (list < l->depth && !(json_array_size(l->levels[list].value) > 0))
        list++;
    if (list < l->depth && !l->is_line) {
        json_t *items = l->levels[list].value;
        if (list == l->depth - 1 && g_hash_table_remove(l->tree.damage, l->levels[0].value))
            json_array_remove(items, json_array_size(items) - 1);
        search_so_far(l, list);
    }
    for (int i = first; i < reading->end; i++)
        reading->queue[i].part.is_used = reading->queue[i].fault;
    gp_reading_sweep(reading, first);
    if (!l->decoder->has_failed)
        gp_reading_reject(reading, l->decoder->line,
                          "bad JSON: it ends before its brackets are closed");
    abandon_levels(l, 0);
}

static void take_token(gp_literal *l)
{
    gp_decoder *decoder = l->decoder;
    const level *last = l->depth > 0 ? &l->levels[l->depth - 1] : NULL;
    char next = *decoder->text;
    size_t length;
    if (!next || (next == '\n' && l->is_line))
        end_early(l);
    else if (strchr(last && last->key ? " \t\n" : " \t\n,;", next))
        gp_decoder_take(decoder, 1);
    else if (!l->is_line && (length = gp_space_length(decoder->text)))
        gp_decoder_take(decoder, length);
    else if (!last || strchr("[{(", next))
        take_opener(l);
    else if (strchr("]})", next))
        take_closer(l);
    else if (json_is_object(last->value) && !last->key && (length = gp_key_length(decoder->text)))
        take_key(l, length);
    else if (next == '"' || next == '\'')
        take_string(l);
    else
        take_word(l);
}

/* What programs put after a literal, such as ", dtype=int)", is no more text to be read. */
static void take_tail(gp_decoder *decoder)
{
    enum { LONGEST_TAIL = 36 };
    gp_decoder_take(decoder, strspn(decoder->text, " \t,;)"));
    size_t length = strcspn(decoder->text, "\n\"[{");
    if (length <= LONGEST_TAIL && (!decoder->text[length] || decoder->text[length] == '\n'))
        gp_decoder_take(decoder, length);
}

bool gp_literal_step(gp_literal *l)
{
    for (int i = 0; i < TOKENS_AT_A_TIME; i++) {
        while (l->decoder->length < LOOK_AHEAD && gp_decoder_fill(l->decoder))
            continue;
        take_token(l);
        if (l->depth == 0) {
            take_tail(l->decoder);
            return false;
        }
    }
    gp_reading_check_document_size(l->reading, 0);
    return true;
}
