/* Private to db/: a target as conditions on the puzzle `p`. Only numbers and the program's own
 * names are put in the text. */
#pragma once

#include "db/sql.h"
#include "rate/scale.h"

/* Each appends " AND ...", or nothing if the target leaves that open. */
void gp_filter_shape(GString *sql, const gp_target *target);
void gp_filter_grade(GString *sql, const gp_target *target);
void gp_filter_symmetry(GString *sql, const gp_target *target);
void gp_filter_minutes(GString *sql, const gp_target *target);
void gp_filter_clues(GString *sql, const gp_target *target);

/* Also what the required techniques imply, so that an index on ratings serves them. */
void gp_filter_rating(GString *sql, const gp_target *target);

/* All that gp_catalogue_draw() asks of a puzzle, but that it be unused. */
void gp_filter_as_drawn(GString *sql, const gp_target *target);

/* The rating, minutes, clues and techniques. */
void gp_filter_measures(GString *sql, const gp_target *target);

/* The same, and that a quarter of the cells be empty unless the target asks for more clues. */
void gp_filter_drawn_measures(GString *sql, const gp_target *target);

/* Exactly the puzzles that gp_scale_level_of() gives this level. */
void gp_filter_level(GString *sql, const gp_scale *scale, const gp_scale_level *level);
