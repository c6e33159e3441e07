/* A scale as settings, and its levels in words.
 *
 *   [level gentle]
 *   marks = 1
 *   minutes = -4.5
 *   rating = -1.5
 *   [level tough]
 *
 * Weeks and books have these keys too, so an edition never needs its scale's file again. */
#pragma once

#include "rate/scale.h"
#include "words/wording.h"

extern const gp_key gp_level_keys[];

/* From a template whose kind has gp_level_keys. Without any [level NAME] it is no scale. */
bool gp_scale_read(gp_scale *scale, const gp_template *template, gp_error *error);

/* Gives a template that has no levels those of the file. */
bool gp_scale_add(gp_template *template, const char *path, gp_error *error);

/* Gives a template that has no levels those of another, if that has any. */
bool gp_scale_carry(gp_template *template, const gp_template *from, gp_error *error);

bool gp_scale_load(gp_scale *scale, const char *path, gp_error *error);

/* Appends what gp_scale_load() reads back. `remarks` has a comment for each level. */
void gp_scale_write(GString *text, const gp_scale *scale, char *const *remarks);

/* Whether a level could be called this. */
bool gp_level_check_name(const char *name, gp_error *error);

/* Its title; else the grade of its name, in the wording's language; else its name. */
const char *gp_wording_level(const gp_wording *wording, const gp_scale_level *level);

/* The puzzle's level, or its grade where the scale does not cover it. */
const char *gp_wording_difficulty(const gp_wording *wording, const gp_scale *scale,
                                  const gp_record *record);
