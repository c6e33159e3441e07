/* What the wording needs to know of placeholders beyond words/wording.h. */
#pragma once

#include "words/wording.h"

/* The names of those in `pattern`, without braces. Free with g_strfreev(). */
char **gp_placeholders_in(const char *pattern);

/* Those that a phrase may hold, some perhaps twice. Free with g_strfreev(). */
char **gp_wording_placeholders(const gp_wording *wording, const char *name);
