/* An edition's pages for readers to play. */
#pragma once

#include "publish/folder.h"
#include "render/web/puzzle.h"

/* Writes web/index.html and web/SLOT.html. */
bool gp_folder_write_web(gp_folder *folder, const gp_web_set *set, gp_error *error);
