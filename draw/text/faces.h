/* What is known of families of type, and which of them a text needs. */
#pragma once

#include "draw/fonts.h"

/* A family's "package" or "licence" from templates/faces.ini, or NULL. Free with g_free(). */
char *gp_face_fact(const char *family, const char *fact);

/* Adds each family that sets some of the text, unless it is there. The fonts own the names. */
void gp_text_add_families(gp_fonts *fonts, gp_face face, const char *text, GPtrArray *families);
