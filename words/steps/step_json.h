/* Steps and positions for programs. Cells have names such as "r4c7", and digits are numbers. */
#pragma once

#include "words/steps/sentence.h"

#include <jansson.h>

/* Each of these is a new reference. docs/reference/techniques.md describes the keys. */
json_t *gp_step_json(const gp_wording *wording, const gp_scene *scene, int number);
json_t *gp_stall_json(const gp_puzzle *puzzle, const gp_board *board);
json_t *gp_candidate_json(const gp_shape *shape, gp_candidate candidate);
