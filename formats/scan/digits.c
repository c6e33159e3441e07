#include "formats/scan/digits.h"

#include "base/assets.h"
#include "base/memory.h"

enum { DIGITS = 9 };

/* A style is one face at one of these blurs, each of which comes on top of the last. */
static const int blurs[] = {1, 4, 11};

struct gp_specimens {
    int styles;
    gp_glyph glyphs[][DIGITS];
};

gp_specimens *gp_specimens_new(gp_error *error)
{
    const gp_asset *asset = gp_asset_find("scan/digits.png");
    g_autoptr(GBytes) file = g_bytes_new_static(asset->text, asset->size);
    g_autoptr(gp_greys) sheet = gp_greys_decode(file, error);
    if (!sheet)
        return NULL;
    int faces = sheet->height / GP_PATCH_SIDE, styles = faces * GP_LENGTH(blurs);
    gp_specimens *specimens = g_malloc(sizeof *specimens + styles * sizeof specimens->glyphs[0]);
    specimens->styles = styles;
    for (int i = 0; i < faces * DIGITS; i++) {
        int face = i / DIGITS, digit = i % DIGITS;
        const uint8_t *corner = sheet->pixels + (face * sheet->width + digit) * GP_PATCH_SIDE;
        gp_patch patch;
        for (int y = 0; y < GP_PATCH_SIDE; y++)
            for (int x = 0; x < GP_PATCH_SIDE; x++)
                patch.ink[y][x] = 1 - corner[y * sheet->width + x] / 255.0F;
        for (int blur = 0; blur < GP_LENGTH(blurs); blur++) {
            gp_patch_blur(&patch, blurs[blur]);
            gp_blot blot = gp_patch_blot(&patch);
            gp_glyph_describe(&specimens->glyphs[blur * faces + face][digit], &patch, &blot);
        }
    }
    return specimens;
}

typedef float distances[GP_CLASSIC_CELLS][DIGITS];

/* A grid is set in one face, so a style that suits its other glyphs badly is held against each
 * of that style's specimens. */
static void compare_with_specimens(const gp_specimens *specimens, const gp_glyph *glyphs, int count,
                                   distances nearest)
{
    float best_misfit = 1;
    for (int i = 0; i < count * DIGITS; i++)
        nearest[i / DIGITS][i % DIGITS] = 10;
    for (int style = 0; style < specimens->styles; style++) {
        distances own;
        float misfit = 0;
        for (int i = 0; i < count; i++) {
            float least = 1;
            for (int digit = 0; digit < DIGITS; digit++) {
                own[i][digit] = gp_glyph_distance(&glyphs[i], &specimens->glyphs[style][digit]);
                least = MIN(least, own[i][digit]);
            }
            misfit += least / count;
        }
        best_misfit = MIN(best_misfit, misfit);
        for (int i = 0; i < count; i++)
            for (int digit = 0; digit < DIGITS; digit++)
                nearest[i][digit] = MIN(nearest[i][digit], own[i][digit] + misfit);
    }
    for (int i = 0; i < count * DIGITS; i++)
        nearest[i / DIGITS][i % DIGITS] -= best_misfit;
}

static gp_guess choose(const float nearest[DIGITS])
{
    int best = 0;
    for (int digit = 1; digit < DIGITS; digit++)
        best = nearest[digit] < nearest[best] ? digit : best;
    int next = !best;
    for (int digit = 0; digit < DIGITS; digit++)
        next = digit != best && nearest[digit] < nearest[next] ? digit : next;
    return (gp_guess){best + 1, next + 1, nearest[best], nearest[next] - nearest[best]};
}

void gp_digits_guess(const gp_specimens *specimens, const gp_glyph *glyphs, int count,
                     gp_guess *guesses)
{
    distances nearest = {0};
    compare_with_specimens(specimens, glyphs, count, nearest);
    for (int i = 0; i < count; i++)
        guesses[i] = choose(nearest[i]);
}
