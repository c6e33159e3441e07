#include "formats/scan/caption.h"

#include "base/memory.h"
#include "files/program.h"
#include "formats/scan/phrases.h"
#include "formats/scan/straighten.h"

#include <math.h>
#include <string.h>

/* In cells: how far a caption may be above or below its grid, and in a column beside its top rows.
 */
static const float reach = 3, side_reach = 6, side_rows = 3;
/* The share of a page, at its top and at its foot, in which its own number and date are. */
static const float margin = 0.1F;

typedef struct candidate {
    float rank;
    const char *text;
} candidate;

/* From the grid to the phrase, in cells, as x + yi: negative to the left and above. */
static gp_spot gap_to(const gp_lattice *lattice, const gp_phrase_box *phrase)
{
    gp_spot a = gp_lattice_locate(lattice, phrase->start),
            b = gp_lattice_locate(lattice, phrase->end);
    float x = fminf(fmaxf(crealf(a), crealf(b)), 0) +
              fmaxf(fminf(crealf(a), crealf(b)) - lattice->columns, 0);
    float y = fminf(fmaxf(cimagf(a), cimagf(b)), 0) +
              fmaxf(fminf(cimagf(a), cimagf(b)) - lattice->rows, 0);
    return x + y * I;
}

/* In pixels. Between two grids, a phrase is likelier to be the title of the lower. */
static float remoteness(const gp_lattice *lattice, const gp_phrase_box *phrase)
{
    gp_spot gap = gap_to(lattice, phrase);
    float cell = cabsf(lattice->nodes[0][1] - lattice->nodes[0][0]);
    return cell * cabsf(gap) * (cimagf(gap) < 0 && crealf(gap) == 0 ? 1 : 1.5F);
}

static bool is_within_reach(const gp_phrase_box *phrase, const gp_greys *page,
                            const gp_lattice *lattice)
{
    enum { LONGEST_BESIDE = 28 }; /* bytes; a longer line is from a column of news */
    gp_spot gap = gap_to(lattice, phrase), middle = (phrase->start + phrase->end) / 2;
    if (cimagf(gap) == 0)
        return cabsf(gap) < side_reach && strlen(phrase->text) <= LONGEST_BESIDE &&
               cimagf(gp_lattice_locate(lattice, middle)) < side_rows;
    if (phrase->text[strspn(phrase->text, "0123456789")])
        return cabsf(gap) < reach;
    /* A number on its own must be closer than words, and not where the page's number would be. */
    float height = cimagf(middle) / page->height;
    return height < 1 - margin && cabsf(gap) < (height < margin ? 0.4F : 1.2F);
}

static bool is_nearest_to(const gp_phrase_box *phrase, const GArray *lattices,
                          const gp_lattice *lattice)
{
    for (unsigned i = 0; i < lattices->len; i++) {
        const gp_lattice *other = &g_array_index(lattices, gp_lattice, i);
        if (gp_lattice_covers(other, (phrase->start + phrase->end) / 2, 0) ||
            (other != lattice && remoteness(other, phrase) < remoteness(lattice, phrase)))
            return false;
    }
    return true;
}

static int by_rank(const void *first, const void *second)
{
    const candidate *a = first, *b = second;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

char **gp_caption_choose(const GArray *phrases, const gp_greys *page, const GArray *lattices,
                         const gp_lattice *lattice)
{
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(candidate));
    for (unsigned i = 0; i < phrases->len; i++) {
        const gp_phrase_box *phrase = &g_array_index(phrases, gp_phrase_box, i);
        if (!is_within_reach(phrase, page, lattice) || !is_nearest_to(phrase, lattices, lattice))
            continue;
        /* All that is above comes before what is beside, and that before what is below. */
        gp_spot gap = gap_to(lattice, phrase);
        int side = cimagf(gap) > 0 ? 2 : crealf(gap) != 0;
        g_array_append_vals(candidates, &(candidate){side * side_reach + cabsf(gap), phrase->text},
                            1);
    }
    g_array_sort(candidates, by_rank);
    char **caption = g_new0(char *, candidates->len + 1);
    for (unsigned i = 0; i < candidates->len; i++)
        caption[i] = g_strdup(g_array_index(candidates, candidate, i).text);
    return caption;
}

char **gp_caption_heading(const GArray *phrases, const gp_greys *page)
{
    g_autoptr(GStrvBuilder) heading = g_strv_builder_new();
    for (unsigned i = 0; i < phrases->len; i++) {
        const gp_phrase_box *phrase = &g_array_index(phrases, gp_phrase_box, i);
        if (cimagf(phrase->start) < margin * page->height)
            g_strv_builder_add(heading, phrase->text);
    }
    return g_strv_builder_end(heading);
}

static bool recognise(GArray *phrases, const gp_greys *page, const GArray *lattices,
                      const gp_lattice *lattice, gp_crop crop, gp_error *error)
{
    g_autoptr(GBytes) picture = gp_straighten_surroundings(page, lattices, lattice, crop);
    if (!picture)
        return true;
    /* As one block of text, since a search for scattered words misses a lone figure. */
    gp_program tesseract = {
        .arguments =
            (const char *const[]){"tesseract", "-", "-", "--psm", "6", "--dpi", "300", "tsv", NULL},
        .package = "tesseract-ocr",
        .input = picture,
        .most_seconds = 120,
        .most_memory_mb = 2048,
        .most_output_mb = 1,
    };
    g_autoptr(GBytes) table = gp_program_run(&tesseract, error);
    if (!table)
        return false;
    g_autoptr(GArray) found = gp_phrase_boxes_parse(table, crop.width + crop.height * I);
    for (unsigned i = 0; i < 2 * found->len; i++) {
        gp_phrase_box *phrase = &g_array_index(found, gp_phrase_box, i / 2);
        gp_spot *corner = i % 2 ? &phrase->end : &phrase->start;
        *corner = gp_lattice_spot(lattice, crop.left + crealf(*corner), crop.top + cimagf(*corner));
    }
    g_array_append_vals(phrases, found->data, found->len);
    return true;
}

static bool has_figure_in_title(const GArray *phrases, const gp_greys *page, const GArray *lattices,
                                const gp_lattice *lattice)
{
    for (unsigned i = 0; i < phrases->len; i++) {
        const gp_phrase_box *phrase = &g_array_index(phrases, gp_phrase_box, i);
        if (strpbrk(phrase->text, "0123456789") && cimagf(gap_to(lattice, phrase)) <= 0 &&
            is_within_reach(phrase, page, lattice) && is_nearest_to(phrase, lattices, lattice))
            return true;
    }
    return false;
}

GArray *gp_caption_recognise(const gp_greys *page, const GArray *lattices,
                             const gp_lattice *lattice, gp_error *error)
{
    /* Columns are read one at a time, or their lines would run together. Of those at the sides only
     * the top is read, since Tesseract drops a large figure that has small words under it. */
    enum { PIXELS = 60 };
    const gp_crop crops[] = {
        {-0.4F, -reach, lattice->columns + 0.8F, reach + lattice->rows + reach / 2, PIXELS},
        {-side_reach, 0.1F, side_reach, 1.1F, PIXELS},
        {lattice->columns, 0.1F, side_reach, 1.1F, PIXELS},
    };
    g_autoptr(GArray) phrases = g_array_new(false, false, sizeof(gp_phrase_box));
    for (int i = 0; i < GP_LENGTH(crops) && !has_figure_in_title(phrases, page, lattices, lattice);
         i++)
        if (!recognise(phrases, page, lattices, lattice, crops[i], error))
            return NULL;
    return g_steal_pointer(&phrases);
}
