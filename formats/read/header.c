#include "formats/read/header.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/shape.h"

#include <string.h>

enum { LONGEST_NAME = 32, WORD_SIZE = LONGEST_NAME + sizeof "  ", MOST_FIELDS = 4096 };

/* In lower case, without spaces or punctuation. */
static const char *const role_names[GP_ROLE_COUNT] = {
    [GP_ROLE_NONE] = "",
    [GP_ROLE_PUZZLE] = " puzzle puzzles quiz quizzes question questions grid grids board sudoku "
                       "sudokus givens problem mission task clues initial initialboard initialgrid "
                       "start startgrid original unsolved puzzlestring puzzlegrid rätsel grille ",
    [GP_ROLE_SOLUTION] =
        " solution solutions answer answers solved solutionstring solutiongrid lösung "
        "solución ",
    [GP_ROLE_SHAPE] = " shape ",
    [GP_ROLE_DATE] = " date published publishedon publicationdate publishdate publisheddate "
                     "datepublished pubdate issuedate printdate rundate datum fecha ",
    [GP_ROLE_NUMBER] = " number no nr num # n° issue issueno issuenumber issue# puzzleno "
                       "puzzlenumber puzzle# nummer numero número numéro ",
    [GP_ROLE_REGIONS] = " regions regionmap areas houses zones extraregion extraregions ",
    [GP_ROLE_CAGES] = " cages killercages killercage ",
    [GP_ROLE_RULES] = " rules constraints variant variants type kind mode marks ",
};

/* As the tables have it, between spaces. */
static void make_plain(const char *name, size_t length, char word[WORD_SIZE])
{
    size_t end = 0;
    const char *remark = memchr(name, '(', length); /* as in "Date (ISO)" */
    length = remark && name[length - 1] == ')' ? (size_t)(remark - name) : length;
    word[end++] = ' ';
    for (size_t i = 0; i < length && length <= LONGEST_NAME; i++)
        if (g_ascii_isalnum(name[i]) || !strchr(" _-.:*\"", name[i]))
            word[end++] = g_ascii_tolower(name[i]);
    memcpy(word + end, " ", sizeof " ");
}

gp_column_role gp_role_of(const char *name, size_t length)
{
    char word[WORD_SIZE];
    make_plain(name, length, word);
    for (int role = 0; role < GP_ROLE_COUNT; role++)
        if (strstr(role_names[role], word))
            return role;
    return GP_ROLE_NONE;
}

bool gp_name_is_among(const char *name, size_t length, const char *names)
{
    char word[WORD_SIZE];
    make_plain(name, length, word);
    return strstr(names, word);
}

bool gp_text_says_yes(const char *text)
{
    return text[strspn(text, " -")] &&
           !gp_name_is_among(text, strlen(text), " 0 no n false off none null n/a na nan [] {} ");
}

/* Returns the end of the quoted text that starts at `at`, or NULL if it has none. */
static const char *append_quoted(GString *field, const char *at)
{
    for (at++; *at; at++) {
        if (*at == '"' && *++at != '"')
            return at;
        g_string_append_c(field, *at);
    }
    return NULL;
}

bool gp_fields_split(const char *line, char delimiter, GPtrArray *fields)
{
    const char stops[] = {delimiter, '\0'};
    g_ptr_array_set_size(fields, 0);
    for (const char *at = line; fields->len < MOST_FIELDS; at++) {
        at += strspn(at, " ");
        if (delimiter == ' ' && !*at)
            break;
        GString *field = g_string_new(NULL);
        if (*at == '"' && delimiter != ' ')
            at = append_quoted(field, at);
        size_t length = at ? strcspn(at, stops) : 0;
        g_string_append_len(field, at, length);
        g_ptr_array_add(fields, g_strstrip(g_string_free(field, false)));
        if (!at)
            return false;
        at += length;
        if (!*at)
            break;
    }
    return true;
}

/* How many names from `first` on are such as "c17", "r2c8" or "17": numbered, and all different. */
static unsigned count_numbered(const GPtrArray *names, unsigned first)
{
    enum { MOST_GRIDS = 2 };
    unsigned end = first;
    for (; end < names->len && end - first <= MOST_GRIDS * GP_CLASSIC_CELLS; end++) {
        const char *name = names->pdata[end];
        bool is_new = strpbrk(name, G_CSET_DIGITS) && strlen(name) <= LONGEST_NAME;
        for (unsigned i = first; i < end && is_new; i++)
            is_new = strcmp(name, names->pdata[i]) != 0;
        if (!is_new)
            break;
    }
    return end - first;
}

/* Not beside a puzzle's own column. A solution is told from its puzzle by being full, so both go by
 * the one name. */
static void find_spread(gp_header *header)
{
    GPtrArray *names = header->names;
    for (unsigned i = 0; i < names->len; i++)
        if (gp_role_of(names->pdata[i], strlen(names->pdata[i])) == GP_ROLE_PUZZLE)
            return;
    for (unsigned at = 0, run; at + GP_CLASSIC_CELLS <= names->len; at += run + 1) {
        run = count_numbered(names, at);
        if (run == 0 || run % GP_CLASSIC_CELLS != 0)
            continue;
        header->spread.first = at;
        g_ptr_array_remove_range(names, at, run);
        for (; header->spread.grids < run / GP_CLASSIC_CELLS; header->spread.grids++)
            g_ptr_array_insert(names, (int)at, g_strdup("puzzle"));
        return;
    }
}

static gp_header *parse_with(const char *line, char delimiter)
{
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    gp_fields_split(line, delimiter, fields);
    gp_header *header = g_new(gp_header, 1);
    *header = (gp_header){delimiter, fields, .roles = g_byte_array_new(), .width = fields->len};
    if (delimiter != ' ' && fields->len >= GP_CLASSIC_CELLS)
        find_spread(header);
    unsigned unnamed = 0;
    for (unsigned i = 0; i < fields->len; i++) {
        guint8 role = gp_role_of(fields->pdata[i], strlen(fields->pdata[i]));
        g_byte_array_append(header->roles, &role, 1);
        header->present |= role && role <= GP_ROLE_NUMBER ? 1U << role : 0;
        unnamed += !role;
    }
    /* Words with single spaces between them are a sentence, unless each is a column's name. */
    if (delimiter == ' ' && unnamed && !strstr(line, "  "))
        header->present = 0;
    header->is_certain =
        delimiter != ' ' && (gp_bits_count(header->present) > 1 || header->spread.grids);
    return header;
}

/* Names that matter come first, and then the number of fields. */
static unsigned merit_of(const gp_header *header)
{
    unsigned known = gp_bits_count(header->present);
    return known ? MOST_FIELDS + known : strchr(",;\t", header->delimiter) ? header->names->len : 0;
}

gp_header *gp_header_parse(const char *line)
{
    gp_header *best = NULL;
    for (const char *delimiter = ",;\t| "; *delimiter; delimiter++) {
        if (*delimiter != ',' && !strchr(line, *delimiter))
            continue;
        gp_header *header = parse_with(line, *delimiter);
        if (merit_of(header) > (best ? merit_of(best) : 1)) {
            gp_header_free(best);
            best = header;
        } else {
            gp_header_free(header);
        }
    }
    return best;
}

void gp_header_free(gp_header *header)
{
    if (!header)
        return;
    g_ptr_array_unref(header->names);
    g_byte_array_unref(header->roles);
    g_free(header);
}

bool gp_is_certain_header(const char *line)
{
    gp_header *header = gp_header_parse(line);
    bool is_certain = header && header->is_certain;
    gp_header_free(header);
    return is_certain;
}

bool gp_header_fits(const gp_header *header, const GPtrArray *fields)
{
    enum { SHORTEST_GRID = 16 };
    unsigned columns = header->width;
    if (fields->len == columns || header->delimiter == ' ' || header->spread.grids ||
        fields->len == 1)
        return fields->len == columns;
    for (unsigned i = 0; i < fields->len; i++) {
        const char *field = fields->pdata[i];
        /* With a field lost from the middle, a solution would slide under "puzzle". */
        bool has_slid = i < columns && header->roles->data[i] == GP_ROLE_PUZZLE &&
                        strlen(field) >= SHORTEST_GRID && !strpbrk(field, ".0");
        if (has_slid || (i >= columns && *field))
            return false;
    }
    return true;
}
