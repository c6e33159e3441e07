/* Prefix codes, as Deflate defines them. */
#pragma once

#include <stdint.h>

enum { GP_MOST_SYMBOLS = 286 };

/* Starts zeroed, and is given the counts. */
typedef struct gp_huffman {
    uint32_t counts[GP_MOST_SYMBOLS]; /* each under 2^23 */
    uint8_t lengths[GP_MOST_SYMBOLS];
    uint16_t codes[GP_MOST_SYMBOLS]; /* with the bit that is sent first as the lowest */
} gp_huffman;

/* Gives a code of at most `longest` bits to each of the first `symbols` that has a count. */
void gp_huffman_build(gp_huffman *code, int symbols, int longest);
