/* A week's pages for readers to play. */
#pragma once

#include "publish/folder.h"
#include "publish/week/calendar.h"
#include "render/web/puzzle.h"

/* The result points into `dated`. Its other texts are copied into `texts`. */
gp_web_puzzle gp_dated_web_puzzle(const gp_dated_puzzle *dated, const gp_slot *slot,
                                  const gp_week_look *look, GStringChunk *texts);

/* Writes web/index.html and web/SLOT.html. */
bool gp_week_write_web(gp_folder *folder, const gp_edition *edition, const gp_calendar *calendar,
                       const gp_week_look *look, bool is_proof, gp_error *error);
