/* Keeping a whole process to one folder, as a server must that reads settings for a browser.
 *
 * Settings name pictures, faces, puzzles and other settings, and those name more. So the fence is
 * asked where a user's file is opened, and not where it is named. */
#pragma once

#include "base/error.h"

#define GP_FENCE_REFUSAL "it lies outside the studio's folder: put a copy inside"

/* From now on only paths inside `folder` pass. Like a working directory it belongs to the process:
 * call it once, before any thread starts. */
bool gp_fence_raise(const char *folder, gp_error *error);

/* Passes if no fence is raised, or if `path` lies inside it once every link is followed. The file
 * need not exist. */
bool gp_fence_check(const char *path, gp_error *error);

/* The same test against any folder. */
bool gp_path_is_inside(const char *path, const char *folder);
