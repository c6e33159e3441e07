#include "base/rng.h"
#include "files/deflate.h"
#include "files/huffman.h"
#include "tests/support/testing.h"

#include <zlib.h>

/* zlib is the judge, of the checksum too. Returns the packed size, and releases `packed`. */
static size_t assert_unpacks(GBytes *packed, const GByteArray *plain)
{
    size_t packed_size = g_bytes_get_size(packed);
    uLongf size = plain->len + 1;
    g_autofree Bytef *unpacked = g_malloc(size);
    assert_int_equal(uncompress(unpacked, &size, g_bytes_get_data(packed, NULL), packed_size),
                     Z_OK);
    assert_int_equal(size, plain->len);
    assert_memory_equal(unpacked, plain->data, size);
    g_bytes_unref(packed);
    return packed_size;
}

static int any_size(gp_rng *rng, int most_bits)
{
    return gp_rng_below(rng, 1 << gp_rng_below(rng, most_bits + 1));
}

static void noise_and_repeats_at_any_distance_unpack(void **state)
{
    (void)state;
    for (int seed = 0; seed < 40; seed++) {
        gp_rng rng = gp_rng_make(seed, 0);
        g_autoptr(GByteArray) plain = g_byte_array_sized_new(1);
        for (guint size = seed < 10 ? seed : 10000 * seed; plain->len < size;) {
            guint distance = any_size(&rng, 17);
            for (int left = 1 + any_size(&rng, 9); left > 0 && plain->len < size; left--) {
                bool repeats = distance > 0 && distance <= plain->len;
                guint8 byte = repeats ? plain->data[plain->len - distance] : any_size(&rng, 8);
                g_byte_array_append(plain, &byte, 1);
            }
        }
        size_t size = assert_unpacks(gp_deflate(plain->data, plain->len), plain);
        assert_in_range(size, 1, 100 + plain->len / 2);
    }
}

static void runs_of_any_length_unpack(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(1, 0);
    g_autoptr(GByteArray) plain = g_byte_array_sized_new(1);
    gp_deflater *deflater = gp_deflater_new();
    for (int i = 0; i < 30000; i++) {
        guint8 byte = i < 3 ? 255 : any_size(&rng, 8);
        guint count = i < 3 ? GP_LONGEST_RUN : any_size(&rng, 11), before = plain->len;
        memset(g_byte_array_set_size(plain, before + count)->data + before, byte, count);
        gp_deflater_repeat(deflater, byte, count);
    }
    assert_in_range(assert_unpacks(gp_deflater_finish(deflater), plain), 1, plain->len / 100);
}

/* Fibonacci's numbers make the deepest tree. */
static void a_code_is_complete_and_no_longer_than_allowed(void **state)
{
    (void)state;
    enum { SYMBOLS = 30, LONGEST = 15 };
    gp_huffman code = {.counts = {1, 2}};
    for (int i = 2; i < SYMBOLS; i++)
        code.counts[i] = code.counts[i - 1] + code.counts[i - 2];
    gp_huffman_build(&code, SYMBOLS, LONGEST);
    int room = 1 << LONGEST;
    for (int i = 0; i < SYMBOLS; i++) {
        assert_in_range(code.lengths[i], 1, LONGEST);
        room -= 1 << LONGEST >> code.lengths[i];
    }
    assert_int_equal(room, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_and_repeats_at_any_distance_unpack),
        cmocka_unit_test(runs_of_any_length_unpack),
        cmocka_unit_test(a_code_is_complete_and_no_longer_than_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
