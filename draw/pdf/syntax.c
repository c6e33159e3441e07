#include "draw/pdf/syntax.h"

#include "base/rng.h"
#include "files/deflate.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { LONGEST_NUMBER = 16, MOST_NUMBERS = 6, LONGEST_AFTER = 16 };

/* Without printf, which would take most of the time that a page does. */
static char *spell(char *at, double number, int decimals)
{
    static const int scales[] = {1, 10, 100, 1000, 10000};
    static const double largest = 1e8;
    double size = fabs(number) < largest ? fabs(number) : largest;
    uint64_t rest = (uint64_t)(size * scales[decimals] + 0.5);
    if (number < 0 && rest > 0)
        *at++ = '-';
    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    char digits[LONGEST_NUMBER];
    int count = 0;
    for (; rest > 0 || count <= decimals; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count > 0) {
        if (count == decimals)
            *at++ = '.';
        *at++ = digits[--count];
    }
    return at;
}

void gp_put_numbers(GString *text, const double *numbers, int count, int decimals,
                    const char *after)
{
    char line[MOST_NUMBERS * LONGEST_NUMBER + LONGEST_AFTER], *at = line;
    g_assert(count <= MOST_NUMBERS);
    for (int i = 0; i < count; i++) {
        at = spell(at, numbers[i], decimals);
        *at++ = ' ';
    }
    while (*after && at < line + sizeof line)
        *at++ = *after++;
    g_string_append_len(text, line, at - line);
}

void gp_put_string(GString *text, const char *bytes)
{
    g_string_append_c(text, '(');
    for (; *bytes; bytes++) {
        if (strchr("()\\", *bytes))
            g_string_append_c(text, '\\');
        if (g_ascii_isprint(*bytes))
            g_string_append_c(text, *bytes);
        else
            g_string_append_printf(text, "\\%03o", (unsigned char)*bytes);
    }
    g_string_append_c(text, ')');
}

void gp_put_utf16(GString *text, const char *utf8)
{
    g_autofree char *valid = g_utf8_make_valid(utf8, -1);
    g_autofree gunichar2 *units = g_utf8_to_utf16(valid, -1, NULL, NULL, NULL);
    for (const gunichar2 *unit = units; *unit; unit++)
        g_string_append_printf(text, "%04X", *unit);
}

void gp_put_text(GString *text, const char *utf8)
{
    const char *at = utf8;
    while (g_ascii_isprint(*at))
        at++;
    if (!*at) {
        gp_put_string(text, utf8);
        return;
    }
    g_string_append(text, "<FEFF");
    gp_put_utf16(text, utf8);
    g_string_append_c(text, '>');
}

gp_objects gp_objects_start(const char *version)
{
    gp_objects file = {g_string_new(NULL), g_array_new(false, true, sizeof(size_t))};
    /* The second line tells programs that move files that this one is not text. */
    g_string_printf(file.text, "%%PDF-%s\n%%\xE7\xF0\xE4\xE6\n", version);
    gp_objects_reserve(&file, 1);
    return file;
}

int gp_objects_reserve(gp_objects *file, int count)
{
    return (int)g_array_set_size(file->offsets, file->offsets->len + count)->len - count;
}

int gp_object_open(gp_objects *file, int number)
{
    number = number ? number : gp_objects_reserve(file, 1);
    g_array_index(file->offsets, size_t, number) = file->text->len;
    gp_put_numbers(file->text, &(double){number}, 1, 0, "0 obj\n<< ");
    return number;
}

void gp_object_close(gp_objects *file)
{
    g_string_append(file->text, " >>\nendobj\n");
}

void gp_object_close_stream(gp_objects *file, const char *filter, GBytes *data)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(data, &size);
    g_string_append_printf(file->text, " /Filter %s /Length %zu >>\nstream\n", filter, size);
    g_string_append_len(file->text, bytes, (gssize)size);
    g_string_append(file->text, "\nendstream\nendobj\n");
}

int gp_object_add_stream(gp_objects *file, const char *keys, const void *bytes, size_t size)
{
    g_autoptr(GBytes) packed = gp_deflate(bytes, size);
    int number = gp_object_open(file, 0);
    g_string_append(file->text, keys);
    gp_object_close_stream(file, "/FlateDecode", packed);
    return number;
}

GBytes *gp_objects_finish(gp_objects *file, int root, int information)
{
    GString *text = file->text;
    size_t table = text->len;
    guint count = file->offsets->len;
    uint64_t hash = gp_hash(text->str, text->len);
    g_autofree char *id = g_strdup_printf("<%016" PRIx64 "%016" PRIx64 ">", hash, gp_mix(hash));
    g_string_append_printf(text, "xref\n0 %u\n0000000000 65535 f \n", count);
    for (guint number = 1; number < count; number++)
        g_string_append_printf(text, "%010zu 00000 n \n",
                               g_array_index(file->offsets, size_t, number));
    g_string_append_printf(text,
                           "trailer\n<< /Size %u /Root %d 0 R /Info %d 0 R /ID [%s %s] >>\n"
                           "startxref\n%zu\n%%%%EOF\n",
                           count, root, information, id, id, table);
    g_array_unref(file->offsets);
    return g_string_free_to_bytes(text);
}
