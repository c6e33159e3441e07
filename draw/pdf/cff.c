#include "draw/pdf/cff.h"

#include <math.h>
#include <string.h>

enum { RLINETO = 5, RRCURVETO = 8, ENDCHAR = 14, RMOVETO = 21, SHORT_NUMBER = 28 };

/* Keys of dictionaries. Those above 255 take two bytes. */
enum {
    FONT_BBOX = 5,
    CHARSET = 15,
    CHAR_STRINGS = 17,
    PRIVATE = 18,
    NOMINAL_WIDTH = 21,
    ROS = 0xC1E,
    CID_COUNT = 0xC22,
    FD_ARRAY = 0xC24,
    FD_SELECT = 0xC25,
};

enum { LONG_NUMBER = 29, FIRST_OWN_STRING = 391, OFFSET_SIZE = 4 };

/* The most significant first. */
static void put(GByteArray *to, int value, int size)
{
    guint32 bytes = GUINT32_TO_BE(value);
    g_byte_array_append(to, (const guint8 *)&bytes + sizeof bytes - size, size);
}

static void put_operand(GByteArray *to, int value)
{
    enum { MOST_IN_A_BYTE = 107, ZERO = 139 };
    if (ABS(value) <= MOST_IN_A_BYTE)
        put(to, value + ZERO, 1);
    else
        put(to, SHORT_NUMBER << 16 | (guint16)CLAMP(value, G_MININT16, G_MAXINT16), 3);
}

/* Its size does not depend on its values. */
static void put_entry(GByteArray *to, int key, const int *values, int count)
{
    for (int i = 0; i < count; i++) {
        put(to, LONG_NUMBER, 1);
        put(to, values[i], 4);
    }
    put(to, key, key > G_MAXUINT8 ? 2 : 1);
}

/* `ends` says where each of the items ends among the `bytes`. */
static void put_index(GByteArray *to, const void *bytes, const int *ends, int count)
{
    put(to, count, 2);
    put(to, OFFSET_SIZE, 1);
    for (int i = -1; i < count; i++)
        put(to, 1 + (i < 0 ? 0 : ends[i]), OFFSET_SIZE);
    g_byte_array_append(to, bytes, ends[count - 1]);
}

static void put_only(GByteArray *to, const void *bytes, size_t size)
{
    put_index(to, bytes, &(int){(int)size}, 1);
}

/* A contour closes by itself, so the move that Cairo adds after one is left out. */
static void put_charstring(GByteArray *to, const gp_font_glyph *glyph)
{
    static const int operators[] = {[CAIRO_PATH_MOVE_TO] = RMOVETO,
                                    [CAIRO_PATH_LINE_TO] = RLINETO,
                                    [CAIRO_PATH_CURVE_TO] = RRCURVETO};
    const cairo_path_data_t *step = glyph->outline->data;
    int x = 0, y = 0;
    put_operand(to, glyph->advance);
    for (int left = glyph->outline->num_data; left > 0; step += step->header.length) {
        left -= step->header.length;
        cairo_path_data_type_t type = step->header.type;
        if (type == CAIRO_PATH_CLOSE_PATH || (type == CAIRO_PATH_MOVE_TO && left == 0))
            continue;
        for (int i = 1; i < step->header.length; i++) {
            int next_x = (int)lrint(step[i].point.x), next_y = (int)lrint(-step[i].point.y);
            put_operand(to, next_x - x);
            put_operand(to, next_y - y);
            x = next_x;
            y = next_y;
        }
        put(to, operators[type], 1);
    }
    put(to, ENDCHAR, 1);
}

/* Where the parts start, from the end of the head. */
typedef struct parts {
    int charset, selection, charstrings, fonts;
} parts;

static GByteArray *make_head(const char *name, int cid_count, gp_bounds box, parts at, int size)
{
    g_autoptr(GByteArray) top = g_byte_array_new();
    put_entry(top, ROS, (int[]){FIRST_OWN_STRING, FIRST_OWN_STRING + 1, 0}, 3);
    put_entry(top, FONT_BBOX, (int[]){box.left, box.bottom, box.right, box.top}, 4);
    put_entry(top, CID_COUNT, &cid_count, 1);
    put_entry(top, CHARSET, &(int){size + at.charset}, 1);
    put_entry(top, FD_SELECT, &(int){size + at.selection}, 1);
    put_entry(top, CHAR_STRINGS, &(int){size + at.charstrings}, 1);
    put_entry(top, FD_ARRAY, &(int){size + at.fonts}, 1);
    GByteArray *head = g_byte_array_new();
    g_byte_array_append(head, (const guint8[]){1, 0, 4, OFFSET_SIZE}, 4); /* version 1.0, 4 bytes */
    put_only(head, name, strlen(name));
    put_only(head, top->data, top->len);
    put_index(head, "AdobeIdentity", (int[]){strlen("Adobe"), strlen("AdobeIdentity")}, 2);
    put(head, 0, 2); /* no subroutines */
    return head;
}

GByteArray *gp_cff_make(const char *name, const gp_font_glyph *const *glyphs, int count,
                        gp_bounds box)
{
    enum { LISTED = 0, RANGES = 3 };
    int cid_count = glyphs[count - 1]->index + 1;
    g_autoptr(GByteArray) sized = make_head(name, cid_count, box, (parts){0}, 0);
    g_autoptr(GByteArray) body = g_byte_array_new();
    put_entry(body, NOMINAL_WIDTH, &(int){0}, 1);
    g_autoptr(GByteArray) font = g_byte_array_new();
    put_entry(font, PRIVATE, (int[]){(int)body->len, (int)sized->len}, 2);

    parts at = {.fonts = (int)body->len};
    put_only(body, font->data, font->len);
    at.charset = (int)body->len;
    put(body, LISTED, 1);
    for (int i = 0; i < count; i++)
        put(body, glyphs[i]->index, 2);
    /* One range, from the first glyph and in the first font, up to the end. */
    at.selection = (int)body->len;
    g_byte_array_append(body, (const guint8[]){RANGES, 0, 1, 0, 0, 0}, 6);
    put(body, count + 1, 2);

    g_autoptr(GByteArray) charstrings = g_byte_array_new();
    g_autofree int *ends = g_new(int, count + 1);
    for (int i = 0; i <= count; i++) {
        put_charstring(charstrings,
                       i ? glyphs[i - 1] : &(gp_font_glyph){.outline = &(cairo_path_t){0}});
        ends[i] = (int)charstrings->len;
    }
    at.charstrings = (int)body->len;
    put_index(body, charstrings->data, ends, count + 1);
    return g_byte_array_append(make_head(name, cid_count, box, at, (int)sized->len), body->data,
                               body->len);
}
