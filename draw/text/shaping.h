/* From text to lines of glyphs, by way of Pango. draw/text/paragraph.h keeps the results. */
#pragma once

#include "draw/fonts.h"
#include "draw/text/typeface.h"

struct gp_fonts {
    char **families[GP_FACE_COUNT]; /* each face, followed by the fallback faces */
    GQuark lists[GP_FACE_COUNT];    /* the same, with commas between */
    GQuark language;
};

/* All but the text that decides a paragraph. It has no padding, so that bytes can be compared. */
typedef struct gp_manner {
    GQuark language, families;
    int weight;
    int width, tracking; /* in Pango's units; a width of -1 is no limit */
    bool italic, small_caps, justified, tabular;
} gp_manner;

typedef struct gp_shaping {
    gp_manner manner;
    const char *text;
} gp_shaping;

typedef struct gp_line {
    int start; /* among the bytes of the text without its marks of emphasis */
    int glyph_count;
    const gp_placed_glyph *glyphs;
    double width;
} gp_line;

/* One block of memory that never changes. Lengths are multiples of the type size. */
typedef struct gp_paragraph {
    gp_shaping shaping;
    double width;
    double cap_height;
    bool broke_word;
    gunichar missing; /* the first character that the faces lack, or 0 */
    int line_count;   /* 0 for empty text */
    gp_line lines[];
} gp_paragraph;

/* Release with g_atomic_rc_box_release(). `families` are those that the manner names. Safe on many
 * threads at once. */
gp_paragraph *gp_shape_text(const gp_shaping *shaping, char *const *families);

/* The same from its parts. `glyphs` are those of each line in turn. */
gp_paragraph *gp_paragraph_pack(const gp_paragraph *facts, const gp_line *lines,
                                const gp_placed_glyph *glyphs);
