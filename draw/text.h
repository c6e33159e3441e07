/* Text in any script: measuring and drawing. Nothing that a user types is ever read as markup; bold
 * and italic come from the marks of words/emphasis.h. */
#pragma once

#include "draw/canvas.h"

typedef enum { GP_ALIGN_LEFT, GP_ALIGN_CENTRE, GP_ALIGN_RIGHT, GP_ALIGN_JUSTIFY } gp_align;

enum {
    GP_WEIGHT_LIGHT = 300,
    GP_WEIGHT_REGULAR = 400,
    GP_WEIGHT_MEDIUM = 500,
    GP_WEIGHT_SEMIBOLD = 600,
    GP_WEIGHT_BOLD = 700,
    GP_WEIGHT_BLACK = 900,
};

/* Only `size` has to be given: {.size = 9} is regular black text in the main face. */
typedef struct gp_text_style {
    double size;
    int weight;
    gp_face face;
    bool italic;
    bool capitals;   /* for a layout, which turns its text into capitals */
    bool small_caps; /* in a face that has them */
    gp_align align;
    double leading;  /* from baseline to baseline, as a multiple of the size; 0 means 1.3 */
    double tracking; /* added between letters, as a multiple of the size */
    gp_colour colour;
    /* For display type: a border round the letters, and how far it is also repeated down and to the
     * right as a shadow. Both are multiples of the size, and take no room in a layout. */
    double halo, drop;
    gp_colour halo_colour;
} gp_text_style;

/* Lines are exactly `leading` apart whatever faces they use, and capitals stand in the middle of
 * their line. So the height is lines * leading * size, and 0 for empty text. */
typedef struct gp_text_extent {
    double width, height; /* the width of the widest line */
    double baseline;      /* of the first line, below the top */
    double cap_height;
    int lines;
    bool broke_word; /* a word was wider than the room, and had to be cut */
} gp_text_extent;

/* The longest text that is measured truly: past it, Pango's widths can overflow. */
enum { GP_TEXT_MOST_BYTES = 24000 };

/* Lines break at '\n', and wherever else they must to stay within `width`; 0 is no limit. */
gp_text_extent gp_text_measure(gp_fonts *fonts, const gp_text_style *style, const char *text,
                               double width);

/* Draws from `top` down, aligned between `left` and `left + width`. With a width of 0, `left` is
 * where the text starts, has its middle or ends, as the style's alignment says. A character that
 * no face has fails the canvas. */
gp_text_extent gp_text_draw(gp_canvas *canvas, const gp_text_style *style, const char *text,
                            double left, double top, double width);

/* One line, aligned on `at.x`, with its baseline at `at.y`. Returns its width. */
double gp_text_draw_line(gp_canvas *canvas, const gp_text_style *style, const char *text,
                         gp_point at);

/* The largest size from `least` to the style's own at which the text fits `room` with no word cut.
 * 0 if there is none. */
double gp_text_fit(gp_fonts *fonts, const gp_text_style *style, const char *text, gp_size room,
                   double least);

/* How many bytes of `text` make up its first `lines` lines at `width`: where to carry on, on the
 * next page. */
size_t gp_text_split(gp_fonts *fonts, const gp_text_style *style, const char *text, double width,
                     int lines);

/* Fails, naming the character and the key to set, unless the faces have all of `text`. */
bool gp_text_check(gp_fonts *fonts, const char *text, gp_error *error);

/* About so many of its first bytes, to the end of a character. Free with g_free(). */
char *gp_text_start(const char *text, size_t bytes);
