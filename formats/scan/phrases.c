#include "formats/scan/phrases.h"

#include <math.h>
#include <string.h>

enum { LEVEL, LEFT = 6, TOP, WIDTH, HEIGHT, CONFIDENCE, TEXT, FIELDS };
enum { PAGE_LEVEL = 1, WORD_LEVEL = 5, LEAST_CONFIDENCE = 70, CERTAIN = 100, MOST_PHRASES = 20000 };

typedef struct joiner {
    GArray *phrases;
    gp_spot size;
    float scale;
    gp_phrase_box open; /* the phrase so far; its text is empty if there is none */
} joiner;

static void close_phrase(joiner *join)
{
    if (join->open.text[0] && join->phrases->len < MOST_PHRASES)
        g_array_append_val(join->phrases, join->open);
    join->open.text[0] = '\0';
}

static void add_word(joiner *join, const float *numbers, const char *word)
{
    gp_phrase_box *open = &join->open;
    gp_spot start = (numbers[LEFT] + numbers[TOP] * I) * join->scale;
    gp_spot end = start + (numbers[WIDTH] + numbers[HEIGHT] * I) * join->scale;
    if (!isfinite(cabsf(end)) || !g_utf8_validate(word, -1, NULL) ||
        strlen(word) >= sizeof open->text)
        return;
    float height = MAX(cimagf(end - start), cimagf(open->end - open->start));
    if (crealf(start - open->end) > height ||
        strlen(open->text) + 1 + strlen(word) >= sizeof open->text)
        close_phrase(join);
    size_t length = strlen(open->text);
    if (numbers[CONFIDENCE] < LEAST_CONFIDENCE && strpbrk(word, "0123456789"))
        word = "?";
    /* Tesseract takes the room around a 1 for a space. */
    bool continues_number = length > 0 && g_ascii_isdigit(open->text[length - 1]) &&
                            g_ascii_isdigit(*word) && numbers[CONFIDENCE] < CERTAIN &&
                            crealf(start - open->end) < 0.35F * height;
    if (length == 0)
        *open = (gp_phrase_box){start, end, ""};
    else if (!continues_number)
        g_strlcat(open->text, " ", sizeof open->text);
    g_strlcat(open->text, word, sizeof open->text);
    open->start =
        MIN(crealf(open->start), crealf(start)) + MIN(cimagf(open->start), cimagf(start)) * I;
    open->end = MAX(crealf(open->end), crealf(end)) + MAX(cimagf(open->end), cimagf(end)) * I;
}

static void add_row(joiner *join, const char *row)
{
    g_auto(GStrv) fields = g_strsplit(row, "\t", FIELDS);
    if (g_strv_length(fields) < FIELDS)
        return;
    float numbers[TEXT];
    for (int i = 0; i < TEXT; i++)
        numbers[i] = g_ascii_strtod(fields[i], NULL);
    /* By the diagonal, since pdftotext gives the size of a turned page unturned. */
    if (numbers[LEVEL] == PAGE_LEVEL)
        join->scale = cabsf(join->size) / fmaxf(hypotf(numbers[WIDTH], numbers[HEIGHT]), 1);
    if (numbers[LEVEL] == WORD_LEVEL)
        add_word(join, numbers, fields[TEXT]);
    else
        close_phrase(join); /* a new line or block begins */
}

GArray *gp_phrase_boxes_parse(GBytes *table, gp_spot size)
{
    joiner join = {.phrases = g_array_new(false, false, sizeof(gp_phrase_box)), .size = size};
    g_autofree char *text = g_strndup(g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    for (char *rest = text; rest;)
        add_row(&join, strsep(&rest, "\n"));
    close_phrase(&join);
    return join.phrases;
}
