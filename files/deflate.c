/* RFC 1950 and 1951. */
#include "files/deflate.h"

#include "files/huffman.h"

#include <stdbool.h>
#include <string.h>
#include <zlib.h>

enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, DISTANCE_SYMBOLS = 30, LONGEST_CODE = 15 };
enum { SHORTEST_MATCH = 4, LONGEST_MATCH = 258, WINDOW = 1 << 15, BLOCK_TOKENS = 1 << 14 };

/* A symbol, and the plain bits that follow it. A length is followed by a token for its distance. */
typedef struct token {
    uint16_t symbol : 12, extra_bits : 4;
    uint16_t extra;
} token;

typedef struct bit_writer {
    uint8_t *at;
    uint64_t bits;
    int count;
} bit_writer;

struct gp_deflater {
    GByteArray *packed;
    bit_writer rest;           /* what is short of a byte after the last block */
    uint64_t sum, sum_of_sums; /* Adler's checksum, which is reduced only now and then */
    uint8_t run_byte;
    size_t run_count;
    gp_huffman literals, distances;
    int token_count;
    token tokens[BLOCK_TOKENS + 3];
};

gp_deflater *gp_deflater_new(void)
{
    gp_deflater *self = g_malloc(sizeof *self);
    memset(self, 0, offsetof(gp_deflater, tokens));
    self->packed = g_byte_array_append(g_byte_array_new(), (const guint8[]){0x78, 0x01}, 2);
    self->sum = 1;
    return self;
}

/* Writes eight bytes, and moves past those that are complete. */
static inline void put(bit_writer *out, uint64_t value, int bits)
{
    out->bits |= value << out->count;
    out->count += bits;
    memcpy(out->at, &(uint64_t){GUINT64_TO_LE(out->bits)}, sizeof out->bits);
    out->at += out->count >> 3;
    out->bits >>= out->count & ~7;
    out->count &= 7;
}

static void put_codes(bit_writer *out, const gp_deflater *self)
{
    enum { LONGEST_FOR_A_LENGTH = 7 };
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[GP_MOST_SYMBOLS + DISTANCE_SYMBOLS];
    memcpy(lengths, self->literals.lengths, GP_MOST_SYMBOLS);
    memcpy(lengths + GP_MOST_SYMBOLS, self->distances.lengths, DISTANCE_SYMBOLS);
    gp_huffman code = {0};
    for (size_t i = 0; i < sizeof lengths; i++)
        code.counts[lengths[i]]++;
    gp_huffman_build(&code, LONGEST_CODE + 1, LONGEST_FOR_A_LENGTH);
    put(out, GP_MOST_SYMBOLS - FIRST_LENGTH, 5);
    put(out, DISTANCE_SYMBOLS - 1, 5);
    put(out, sizeof order - 4, 4);
    for (size_t i = 0; i < sizeof order; i++)
        put(out, code.lengths[order[i]], 3);
    for (size_t i = 0; i < sizeof lengths; i++)
        put(out, code.codes[lengths[i]], code.lengths[lengths[i]]);
}

static inline void add_token(gp_deflater *self, gp_huffman *code, token next)
{
    code->counts[next.symbol]++;
    self->tokens[self->token_count++] = next;
}

static void end_block(gp_deflater *self, bool is_last)
{
    enum { OWN_CODES = 2, MOST_BYTES_OF_CODES = 320, MOST_BYTES_A_TOKEN = 4 };
    add_token(self, &self->literals, (token){.symbol = END_OF_BLOCK});
    gp_huffman_build(&self->literals, GP_MOST_SYMBOLS, LONGEST_CODE);
    gp_huffman_build(&self->distances, DISTANCE_SYMBOLS, LONGEST_CODE);
    guint before = self->packed->len;
    g_byte_array_set_size(self->packed,
                          before + MOST_BYTES_OF_CODES + MOST_BYTES_A_TOKEN * self->token_count);
    bit_writer out = {self->packed->data + before, self->rest.bits, self->rest.count};
    put(&out, is_last | OWN_CODES << 1, 3);
    put_codes(&out, self);
    const gp_huffman *code = &self->literals;
    for (const token *next = self->tokens, *end = next + self->token_count; next < end; next++) {
        int length = code->lengths[next->symbol];
        put(&out, code->codes[next->symbol] | (uint64_t)next->extra << length,
            length + next->extra_bits);
        code = next->symbol >= FIRST_LENGTH ? &self->distances : &self->literals;
    }
    g_byte_array_set_size(self->packed, out.at - self->packed->data + (is_last && out.count > 0));
    self->rest = out;
    self->literals = self->distances = (gp_huffman){0};
    self->token_count = 0;
}

static inline void add_literal(gp_deflater *self, uint8_t byte)
{
    add_token(self, &self->literals, (token){.symbol = byte});
    if (self->token_count >= BLOCK_TOKENS)
        end_block(self, false);
}

/* A symbol stands for a number's size and its `kept` bits after the highest. */
static inline token token_of(unsigned number, int kept, int first_symbol)
{
    int spare = MAX((int)g_bit_storage(number) - kept - 1, 0);
    return (token){first_symbol + (spare << kept) + (number >> spare), spare,
                   number & ((1U << spare) - 1)};
}

static inline void add_match(gp_deflater *self, size_t length, size_t distance)
{
    add_token(self, &self->literals,
              length == LONGEST_MATCH ? (token){.symbol = GP_MOST_SYMBOLS - 1}
                                      : token_of(length - 3, 2, FIRST_LENGTH));
    add_token(self, &self->distances, token_of(distance - 1, 1, 0));
    if (self->token_count >= BLOCK_TOKENS)
        end_block(self, false);
}

static void reduce_sums(gp_deflater *self)
{
    enum { MODULUS = 65521 };
    self->sum %= MODULUS;
    self->sum_of_sums %= MODULUS;
}

static void end_run(gp_deflater *self)
{
    uint64_t count = self->run_count;
    if (count == 0)
        return;
    self->sum_of_sums += count * self->sum + count * (count + 1) / 2 * self->run_byte;
    self->sum += count * self->run_byte;
    if (self->sum >> 24 || self->sum_of_sums >> 62)
        reduce_sums(self);
    add_literal(self, self->run_byte);
    for (count--; count >= SHORTEST_MATCH; count -= MIN(count, LONGEST_MATCH))
        add_match(self, MIN(count, LONGEST_MATCH), 1);
    for (; count > 0; count--)
        add_literal(self, self->run_byte);
    self->run_count = 0;
}

void gp_deflater_repeat(gp_deflater *deflater, uint8_t byte, size_t count)
{
    if (byte != deflater->run_byte || deflater->run_count > GP_LONGEST_RUN)
        end_run(deflater);
    deflater->run_byte = byte;
    deflater->run_count += count;
}

GBytes *gp_deflater_finish(gp_deflater *deflater)
{
    end_run(deflater);
    end_block(deflater, true);
    reduce_sums(deflater);
    guint32 checksum = GUINT32_TO_BE(deflater->sum_of_sums << 16 | deflater->sum);
    GByteArray *packed = g_byte_array_append(deflater->packed, (const guint8 *)&checksum, 4);
    g_free(deflater);
    size_t size = packed->len;
    return g_bytes_new_take(g_realloc(g_byte_array_free(packed, FALSE), size), size);
}

static inline uint32_t word_at(const uint8_t *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return GUINT32_FROM_LE(word);
}

/* Tries one earlier place: the last that started with four bytes of the same hash. */
GBytes *gp_deflate(const void *bytes, size_t size)
{
    enum { HASH_BITS = 12 };
    const uint8_t *text = bytes;
    uint16_t places[1 << HASH_BITS] = {0}; /* their lowest bits */
    gp_deflater *self = gp_deflater_new();
    size_t at = 0;
    while (at + SHORTEST_MATCH <= size) {
        uint32_t word = word_at(text + at);
        uint16_t *place = &places[word * 0x9E3779B1U >> (32 - HASH_BITS)];
        size_t distance = (uint16_t)(at - *place);
        *place = (uint16_t)at;
        if (distance - 1 >= WINDOW || word_at(text + at - distance) != word) {
            add_literal(self, text[at++]);
            continue;
        }
        size_t length = SHORTEST_MATCH, most = MIN(size - at, LONGEST_MATCH);
        while (length < most && text[at + length] == text[at + length - distance])
            length++;
        add_match(self, length, distance);
        at += length;
    }
    while (at < size)
        add_literal(self, text[at++]);
    uLong checksum = adler32_z(1, text, size);
    self->sum = checksum & 0xFFFF;
    self->sum_of_sums = checksum >> 16;
    return gp_deflater_finish(self);
}
