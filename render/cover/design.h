/* A cover's design as data: templates/cover/NAME.ini, or a user's copy of one.
 *
 * Each [part NAME] is a box of the layout. It lies on a panel or in an earlier part, and later
 * parts are on top. Lengths are in the cover's units, about a hundredth of its width. */
#pragma once

#include "config/template.h"
#include "draw/picture.h"
#include "render/cover/palette.h"
#include "render/layout/item.h"

extern const gp_template_kind gp_design_template;

enum { GP_DESIGN_MAX_PARTS = 100 };

typedef enum { GP_HOLDS_COLUMN, GP_HOLDS_ROW, GP_HOLDS_OVERLAY } gp_cover_holding;
typedef enum { GP_SHOWS_NO_PUZZLE = -1, GP_SHOWS_CARDS, GP_SHOWS_TILES } gp_puzzle_showing;

/* A member for each key under [part NAME]. */
typedef struct gp_part {
    const char *name, *in;
    gp_box at; /* in shares of its panel; empty for all of it */
    gp_cover_holding holds;
    const char *text, *picture;
    gp_puzzle_showing puzzle;

    double width, height, flex, across, down, before, gap, turn;
    gp_edges pad;
    bool hugs;

    gp_paint fill, frame, colour, second, shadow;
    gp_paints boxes, clues;
    double line, radius;
    gp_fit fit;
    bool mirrored;

    double size, tracking, leading, stress, halo;
    gp_face face;
    gp_align align;
    int weight;
    bool italic, capitals, one_line;
} gp_part;

/* The keys under [design], [back] and [spine]. */
typedef struct gp_design_settings {
    gp_colour colour, accent;
    bool keeps_ground;
    const char *faces[GP_FACE_COUNT];
    int weight;
    bool capitals;
    struct {
        gp_box at;
        gp_align align;
        gp_paint colour, heading, panel, foot;
    } back;
    struct {
        double from, to;
        gp_paint colour, second;
    } spine;
} gp_design_settings;

typedef struct gp_design {
    gp_template *template;
    const gp_design_settings *settings;
    int part_count;
    const gp_part *parts[GP_DESIGN_MAX_PARTS];
    GHashTable *pictures; /* gp_picture by a part's `picture` */
} gp_design;

/* By a built-in name or a path. Checks that the parts make trees, and loads their pictures. */
gp_design *gp_design_load(const char *name, gp_error *error);
void gp_design_free(gp_design *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_design, gp_design_free)

/* NULL if there is none of that name. */
const gp_part *gp_design_part(const gp_design *design, const char *name);

/* Whether its `in` is front, back, spine or wrap, rather than another part. */
bool gp_part_is_on_panel(const gp_part *part);
