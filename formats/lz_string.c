#include "formats/lz_string.h"

#include <glib.h>
#include <string.h>

enum { NARROW_CHARACTER, WIDE_CHARACTER, END, FIRST_PHRASE };
enum { SYMBOL_BITS = 6, MOST_CHARACTERS = 1000000 };

static const char symbols[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* A number goes lowest bit first, into symbols that are filled from their highest. */
typedef struct {
    GString *out;
    unsigned held, held_bits;
} bit_writer;

static void put_bits(bit_writer *writer, unsigned number, unsigned bits)
{
    for (; bits > 0; bits--, number >>= 1) {
        writer->held = writer->held << 1 | (number & 1);
        if (++writer->held_bits == SYMBOL_BITS) {
            g_string_append_c(writer->out, symbols[writer->held]);
            writer->held = writer->held_bits = 0;
        }
    }
}

static unsigned code_of(GHashTable *codes, const char *phrase, size_t length)
{
    g_autofree char *key = g_strndup(phrase, length);
    return GPOINTER_TO_UINT(g_hash_table_lookup(codes, key));
}

static void add_code(GHashTable *codes, const char *phrase, size_t length)
{
    unsigned code = FIRST_PHRASE + g_hash_table_size(codes);
    g_hash_table_insert(codes, g_strndup(phrase, length), GUINT_TO_POINTER(code));
}

/* A code is as wide as the highest that the reader could expect at that point. */
char *gp_lz_pack(const char *text)
{
    g_autoptr(GHashTable) codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bit_writer writer = {.out = g_string_new(NULL)};
    unsigned highest = END;
    bool is_new = true; /* the next character, which has its code before it is spelt out */
    add_code(codes, text, 1);
    for (size_t length; *text; text += length) {
        for (length = 1; text[length] && code_of(codes, text, length + 1);)
            length++;
        put_bits(&writer, is_new ? NARROW_CHARACTER : code_of(codes, text, length),
                 g_bit_storage(highest));
        put_bits(&writer, (unsigned char)*text, is_new ? 8 : 0);
        highest += 1 + is_new;
        is_new = !code_of(codes, text + length, 1);
        if (is_new)
            add_code(codes, text + length, 1);
        add_code(codes, text, length + 1);
    }
    put_bits(&writer, END, g_bit_storage(highest));
    put_bits(&writer, 0, SYMBOL_BITS - writer.held_bits);
    while (writer.out->len % 4 != 0)
        g_string_append_c(writer.out, '=');
    return g_string_free(writer.out, false);
}

typedef struct {
    const char *at;
    unsigned held, held_bits;
    bool has_ended;
} bit_reader;

/* A link may have '-' for '/', and a space for '+'. */
static unsigned take_bits(bit_reader *reader, unsigned bits)
{
    unsigned number = 0;
    for (unsigned bit = 0; bit < bits && !reader->has_ended; bit++) {
        if (reader->held_bits == 0) {
            char symbol = *reader->at == '-' ? '/' : *reader->at == ' ' ? '+' : *reader->at;
            reader->held = strcspn(symbols, (char[]){symbol, '\0'});
            reader->has_ended = reader->held == strlen(symbols);
            reader->held_bits = SYMBOL_BITS;
            reader->at++;
        }
        number |= (reader->held >> --reader->held_bits & 1) << bit;
    }
    return number;
}

/* Every phrase is a run of what has been unpacked. */
typedef struct {
    unsigned start, length;
} phrase;

char *gp_lz_unpack(const char *packed, gp_error *error)
{
    g_autoptr(GArray) units = g_array_new(true, false, sizeof(gunichar2));
    g_autoptr(GArray) phrases = g_array_new(false, true, sizeof(phrase));
    g_array_set_size(phrases, FIRST_PHRASE);
    bit_reader reader = {.at = packed};
    while (units->len <= MOST_CHARACTERS) {
        unsigned code = take_bits(&reader, g_bit_storage(phrases->len - 1));
        const char *rest =
            code == END && !reader.has_ended ? reader.at + strspn(reader.at, "A=") : "x";
        char *text = !g_ascii_isalnum(*rest)
                         ? g_utf16_to_utf8((gunichar2 *)(void *)units->data, -1, NULL, NULL, NULL)
                         : NULL;
        if (text)
            return text;
        if (code == END || code >= phrases->len || reader.has_ended) {
            gp_error_set(error, GP_ERROR_FAILED, "is %s: copy it again",
                         reader.has_ended ? "cut short" : "damaged");
            return NULL;
        }
        phrase used = g_array_index(phrases, phrase, code), new = {units->len, 1};
        if (code < END) {
            gunichar2 unit = take_bits(&reader, code == WIDE_CHARACTER ? 16 : 8);
            g_array_append_val(units, unit);
            /* Its code comes before that of the phrase which it ends. */
            g_array_insert_val(phrases, MAX(phrases->len - 1, FIRST_PHRASE), new);
        }
        for (unsigned i = 0; i < used.length; i++) {
            gunichar2 unit = g_array_index(units, gunichar2, used.start + i);
            g_array_append_val(units, unit);
        }
        new.length = units->len - new.start + 1; /* with the first character of the next */
        g_array_append_val(phrases, new);
    }
    gp_error_set(error, GP_ERROR_FAILED, "unpacks to more than the limit of a million characters");
    return NULL;
}
