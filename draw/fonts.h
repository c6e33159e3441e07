/* The faces that a job sets its text in. */
#pragma once

#include "config/template.h"

typedef enum { GP_FACE_TEXT, GP_FACE_HEADING, GP_FACE_DIGITS, GP_FACE_COUNT } gp_face;

/* It never changes, so threads can share it. */
typedef struct gp_fonts gp_fonts;

/* type.face, type.heading_face, type.digit_face, type.fallback. */
extern const gp_key gp_font_keys[];

/* From a template whose kind has gp_font_keys and gp_wording_keys; it may be freed afterwards. A
 * face that is not installed is an error that gives the line and the nearest name. */
gp_fonts *gp_fonts_load(const gp_template *template, gp_error *error);

/* Fails, with the nearest name, unless the family is installed. */
bool gp_face_check(const char *family, gp_error *error);

/* A copy in which each of `families` that is not empty comes before its face's own. */
gp_fonts *gp_fonts_with(const gp_fonts *fonts, const char *const families[GP_FACE_COUNT]);

void gp_fonts_free(gp_fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_fonts, gp_fonts_free)
