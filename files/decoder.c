#include "files/decoder.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_BYTES = 1 << 16, SNIFF_BYTES = 512, LONGEST_CHARACTER = 4 };

#define MARK(literal) .bytes = (literal), .length = sizeof(literal) - 1

typedef struct {
    const char *bytes;
    size_t length;
    const char *meaning;
    size_t offset;
} signature;

static const signature byte_order_marks[] = {
    {MARK("\xEF\xBB\xBF"), NULL},       {MARK("\xFF\xFE\0\0"), "UTF-32LE"},
    {MARK("\0\0\xFE\xFF"), "UTF-32BE"}, {MARK("\xFF\xFE"), "UTF-16LE"},
    {MARK("\xFE\xFF"), "UTF-16BE"},
};

static const signature binary_files[] = {
    {MARK("PK\3\4"), "a zip file, such as a workbook: unpack it, or save it as text"},
    {MARK("\x1F\x8B"), "a gzip file: unpack it with zcat"},
    {MARK("\xD0\xCF\x11\xE0"),
     "an old or password-protected Office file: save it as xlsx, CSV or plain text"},
    {MARK("7z\xBC\xAF"), "a 7-Zip archive: unpack it, and give the folder"},
    {MARK("Rar!\x1A"), "a RAR archive: unpack it, and give the folder"},
    {MARK("BZh91AY"), "a bzip2 file: unpack it with bunzip2"},
    {MARK("\xFD"
          "7zXZ"),
     "an xz file: unpack it with unxz"},
    {MARK("\x28\xB5\x2F\xFD"), "a Zstandard file: unpack it with unzstd"},
    {MARK("ustar"), "a tar archive: unpack it, and give the folder", .offset = 257},
    {MARK("PAR1"), "a Parquet table: save it as CSV"},
    {MARK("\x93NUMPY"), "a NumPy array in binary: write it out with numpy.savetxt"},
    {MARK("\xAC\xED\0\5"), "a Java program's saved state: copy the puzzle from that program"},
    {MARK("%!PS"), "a PostScript file: turn it into a PDF with ps2pdf"},
    {MARK("{\\rtf"), "an RTF file: save it as plain text"},
    {MARK("SQLite format 3"), "a database: a catalogue is given with " GP_OPTION("db")},
};

static const signature *find_signature(const GString *raw, const signature *table, int count)
{
    for (int i = 0; i < count; i++)
        if (raw->len >= table[i].offset + table[i].length &&
            memcmp(raw->str + table[i].offset, table[i].bytes, table[i].length) == 0)
            return &table[i];
    return NULL;
}

void gp_decoder_fail(gp_decoder *decoder, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gp_error_set(&decoder->failure, GP_ERROR_FAILED, "%s", message);
    decoder->has_failed = decoder->is_drained = true;
    decoder->text += decoder->length;
    decoder->length = 0;
    g_string_truncate(decoder->raw, 0);
}

static void read_chunk(gp_decoder *decoder)
{
    GString *raw = decoder->raw;
    size_t start = raw->len;
    g_string_set_size(raw, start + CHUNK_BYTES);
    size_t size = gp_stream_read(decoder->stream, raw->str + start, CHUNK_BYTES);
    g_string_truncate(raw, start + size);
    decoder->is_drained = size < CHUNK_BYTES;
    if (decoder->stream->failure)
        gp_decoder_fail(decoder, "%s", decoder->stream->failure);
}

/* Without a mark, wide text that is mostly ASCII shows itself by where its zero bytes fall. */
static const char *guess_wide_encoding(const GString *raw, int *zero_count)
{
    int size = MIN(raw->len, SNIFF_BYTES), zeros[4] = {0};
    for (int i = 0; i < size; i++)
        zeros[i % 4] += raw->str[i] == '\0';
    int even = zeros[0] + zeros[2], odd = zeros[1] + zeros[3];
    *zero_count = even + odd;
    if (size >= 4 && zeros[2] + zeros[3] == size / 2 && zeros[0] <= size / 16)
        return "UTF-32LE";
    if (size >= 4 && zeros[0] + zeros[1] == size / 2 && zeros[3] <= size / 16)
        return "UTF-32BE";
    if (odd > size / 8 && even < odd / 2)
        return "UTF-16LE";
    return even > size / 8 && odd < even / 2 ? "UTF-16BE" : NULL;
}

static void choose_encoding(gp_decoder *decoder)
{
    GString *raw = decoder->raw;
    const signature *binary = find_signature(raw, binary_files, GP_LENGTH(binary_files));
    if (binary) {
        gp_decoder_fail(decoder, "this is %s", binary->meaning);
        return;
    }
    const signature *mark = find_signature(raw, byte_order_marks, GP_LENGTH(byte_order_marks));
    int zeros = 0;
    const char *encoding = mark ? mark->meaning : guess_wide_encoding(raw, &zeros);
    g_string_erase(raw, 0, mark ? mark->length : 0);
    if (!encoding && zeros > SNIFF_BYTES / 16)
        gp_decoder_fail(decoder, "this is binary data: give a text file");
    if (!encoding)
        return;
    GIConv converter = g_iconv_open("UTF-8", encoding);
    if (converter == (GIConv)-1)
        gp_decoder_fail(decoder, "this system cannot read %s: save the file as UTF-8", encoding);
    else
        decoder->converter = converter;
}

/* Moves what it can from `raw` to `wide`, as UTF-8. */
static void convert_wide(gp_decoder *decoder)
{
    GString *raw = decoder->raw, *wide = decoder->wide;
    char *in = raw->str;
    size_t in_left = raw->len, out_left = 2 * raw->len + LONGEST_CHARACTER;
    g_string_set_size(wide, out_left);
    char *out = wide->str;
    while (g_iconv(decoder->converter, &in, &in_left, &out, &out_left) == (gsize)-1 &&
           (errno == EILSEQ || decoder->is_drained)) {
        int written = g_unichar_to_utf8(0xFFFD, out);
        out += written;
        out_left -= written;
        in += MIN(in_left, 2);
        in_left -= MIN(in_left, 2);
    }
    g_string_truncate(wide, out - wide->str);
    g_string_erase(raw, 0, in - raw->str);
}

static void append_windows_1252(GString *out, unsigned char byte)
{
    /* It is Latin-1 but for 0x80 to 0x9F. */
    g_autofree char *special =
        byte < 0xA0 ? g_convert((char *)&byte, 1, "UTF-8", "CP1252", NULL, NULL, NULL) : NULL;
    if (special)
        g_string_append(out, special);
    else
        g_string_append_unichar(out, byte);
}

/* The length of the run of ASCII without NUL or carriage return that starts the bytes. */
static size_t plain_length(const char *bytes, size_t size)
{
    enum { BLOCK = 64 }; /* a fixed count, which compilers turn into vector code */
    size_t length = 0;
    for (; length + BLOCK <= size; length += BLOCK) {
        uint8_t special = 0;
        for (int i = 0; i < BLOCK; i++)
            special |= ((signed char)bytes[length + i] <= 0) | (bytes[length + i] == '\r');
        if (special)
            break;
    }
    while (length < size && (signed char)bytes[length] > 0 && bytes[length] != '\r')
        length++;
    return length;
}

/* Returns how many bytes it used: none if the character is cut off by the end of a chunk. */
static size_t append_special(gp_decoder *decoder, const char *bytes, size_t size)
{
    if (*bytes == '\r' || *bytes == '\0') {
        g_string_append(decoder->buffer, *bytes ? "\n" : GP_NUL_SYMBOL);
        decoder->follows_return = *bytes;
        decoder->has_nul |= !*bytes;
        return 1;
    }
    gunichar character = g_utf8_get_char_validated(bytes, MIN(size, LONGEST_CHARACTER));
    if (character < (gunichar)-2) {
        g_string_append_unichar(decoder->buffer, character);
        return g_utf8_next_char(bytes) - bytes;
    }
    if (size < LONGEST_CHARACTER && !decoder->is_drained)
        return 0;
    append_windows_1252(decoder->buffer, *bytes);
    return 1;
}

static void decode(gp_decoder *decoder)
{
    if (decoder->converter)
        convert_wide(decoder);
    GString *in = decoder->converter ? decoder->wide : decoder->raw, *buffer = decoder->buffer;
    g_string_erase(buffer, 0, buffer->len - decoder->length);
    size_t at = 0;
    for (size_t used = 1; at < in->len && used; at += used) {
        bool ends_pair = decoder->follows_return && in->str[at] == '\n';
        decoder->follows_return = false;
        used = ends_pair ? 1 : plain_length(in->str + at, in->len - at);
        if (!used)
            used = append_special(decoder, in->str + at, in->len - at);
        else if (!ends_pair)
            g_string_append_len(buffer, in->str + at, used);
    }
    g_string_erase(in, 0, at);
    decoder->text = buffer->str;
    decoder->length = buffer->len;
}

void gp_decoder_open(gp_decoder *decoder, gp_stream *stream)
{
    *decoder = (gp_decoder){.line = 1, .stream = stream};
    decoder->raw = g_string_new(NULL);
    decoder->wide = g_string_new(NULL);
    decoder->buffer = g_string_new(NULL);
    decoder->text = decoder->buffer->str;
    read_chunk(decoder);
    choose_encoding(decoder);
    decode(decoder);
}

void gp_decoder_close(gp_decoder *decoder)
{
    if (decoder->converter)
        g_iconv_close(decoder->converter);
    g_string_free(decoder->raw, true);
    g_string_free(decoder->wide, true);
    g_string_free(decoder->buffer, true);
}

bool gp_decoder_fill(gp_decoder *decoder)
{
    if (decoder->is_drained)
        return false;
    read_chunk(decoder);
    decode(decoder);
    return true;
}

void gp_decoder_take(gp_decoder *decoder, size_t length)
{
    const char *end = decoder->text + length;
    for (const char *at = decoder->text; (at = memchr(at, '\n', end - at)); at++)
        decoder->line++;
    decoder->text += length;
    decoder->length -= length;
}

char *gp_decoder_line(gp_decoder *decoder, size_t *length)
{
    const char *end;
    while (!(end = memchr(decoder->text, '\n', decoder->length)) &&
           decoder->length <= GP_MAX_LINE_BYTES && gp_decoder_fill(decoder))
        continue;
    *length = end ? (size_t)(end - decoder->text) : decoder->length;
    if (*length > GP_MAX_LINE_BYTES)
        gp_decoder_fail(decoder, "the line is longer than the limit of 1 MiB, so the rest of the "
                                 "file was not read");
    if (decoder->length == 0)
        return NULL;
    char *line = decoder->text;
    line[*length] = '\0';
    decoder->text += *length + (end != NULL);
    decoder->length -= *length + (end != NULL);
    decoder->line++;
    return line;
}
