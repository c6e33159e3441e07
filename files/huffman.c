#include "files/huffman.h"

#include <stdlib.h>

enum { SYMBOL_BITS = 9, MOST_NODES = 2 * GP_MOST_SYMBOLS, LONGEST_CODE = 15 };

static int compare_leaves(const void *a, const void *b)
{
    return *(const uint32_t *)a < *(const uint32_t *)b ? -1 : 1;
}

/* Joined nodes come out in the order of their weights, so the lightest that is left heads either
 * them or the leaves. `flattening` evens the weights out, and so the depths. */
static void find_depths(const uint32_t *leaves, int count, int flattening, int depths[MOST_NODES])
{
    uint32_t weights[MOST_NODES] = {0};
    int parents[MOST_NODES] = {0}, root = 2 * count - 2;
    for (int i = 0; i < count; i++)
        weights[i] = (leaves[i] >> SYMBOL_BITS >> flattening) | 1;
    for (int leaf = 0, joined = count, next = count; next <= root; next++) {
        for (int side = 0; side < 2; side++) {
            int lightest = leaf < count && (joined == next || weights[leaf] <= weights[joined])
                               ? leaf++
                               : joined++;
            weights[next] += weights[lightest];
            parents[lightest] = next;
        }
    }
    for (int node = root; node >= 0; node--)
        depths[node] = node == root ? 0 : depths[parents[node]] + 1;
}

static void number_codes(gp_huffman *code, int symbols)
{
    unsigned of_length[LONGEST_CODE + 1] = {0}, next[LONGEST_CODE + 1] = {0};
    for (int symbol = 0; symbol < symbols; symbol++)
        of_length[code->lengths[symbol]]++;
    for (int length = 2; length <= LONGEST_CODE; length++)
        next[length] = 2 * (next[length - 1] + of_length[length - 1]);
    for (int symbol = 0; symbol < symbols; symbol++) {
        unsigned bits = next[code->lengths[symbol]]++;
        for (int i = 0; i < code->lengths[symbol]; i++, bits >>= 1)
            code->codes[symbol] = 2 * code->codes[symbol] + (bits & 1);
    }
}

void gp_huffman_build(gp_huffman *code, int symbols, int longest)
{
    uint32_t leaves[GP_MOST_SYMBOLS];
    int count = 0, depths[MOST_NODES] = {0}, flattening = 0;
    /* A code has two words at least. */
    for (int symbol = 0; symbol < symbols; symbol++)
        if (code->counts[symbol] > 0 || symbol < 2)
            leaves[count++] = code->counts[symbol] << SYMBOL_BITS | symbol;
    qsort(leaves, count, sizeof *leaves, compare_leaves);
    do
        find_depths(leaves, count, flattening++, depths);
    while (depths[0] > longest);
    for (int i = 0; i < count; i++)
        code->lengths[leaves[i] % (1U << SYMBOL_BITS)] = depths[i];
    number_codes(code, symbols);
}
