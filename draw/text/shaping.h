/* Shaped text, for the files that measure and draw it. All text is shaped at one size and scaled,
 * so a face is loaded once, and a line breaks alike at every size and in every medium. */
#pragma once

#include "draw/text.h"

#include <pango/pangocairo.h>

#define GP_SHAPING_SIZE 64.0

struct gp_fonts {
    char **families[GP_FACE_COUNT]; /* each face, followed by the fallback faces */
    char *language;
    PangoContext *context;
    GHashTable *paragraphs; /* recently shaped, by style, width and text */
    GHashTable *stamps;     /* by style and text */
};

/* Lengths are multiples of the type size. */
typedef struct gp_paragraph {
    PangoLayout *layout;
    double width;
    double cap_height;
    bool broke_word;
    gunichar missing; /* the first character that the faces lack, or 0 */
} gp_paragraph;

/* Valid until the next call. */
const gp_paragraph *gp_paragraph_shape(gp_fonts *fonts, const gp_text_style *style,
                                       const char *text, double width);

/* True if no character is missing; otherwise an error that says which face to add. */
bool gp_paragraph_check(const gp_fonts *fonts, const gp_paragraph *paragraph, gp_error *error);

/* The one of `families` that a font belongs to, or NULL. */
char *gp_listed_family(char *const *families, PangoFont *font);

/* A long text is looked through in parts, since shaping gets slower with its length. */
enum { GP_BYTES_CHECKED_AT_ONCE = 2000 };

/* Pango's units as a multiple of the type size. */
static inline double gp_ems(int units)
{
    return units / (PANGO_SCALE * GP_SHAPING_SIZE);
}

void gp_paragraph_free(void *paragraph);
void gp_stamp_free(void *shaped);
