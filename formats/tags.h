/* The other fields of a puzzle's row or object, which a reader keeps if it is asked to. */
#pragma once

#include "formats/entry.h"

/* A heading as a tag's name: in lower case, with '_' between its words. Release with g_free(). */
char *gp_tag_name(const char *heading);

/* A name and a value for each, and then NULL. Release with g_strfreev(). */
char **gp_entry_tags(const gp_entry *entry);

/* The value under a heading, or NULL. Release with g_free(). */
char *gp_entry_tag(const gp_entry *entry, const char *heading);
