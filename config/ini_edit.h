/* Changing an INI text as a careful person would: comments, order and layout stay as they are. */
#pragma once

#include "base/error.h"

#include <glib.h>

typedef enum {
    GP_INI_SET,    /* `key` in `section` becomes `value`; NULL removes the key */
    GP_INI_ADD,    /* an empty `section`, at the end */
    GP_INI_RENAME, /* `section` is called `value` */
    GP_INI_SWAP,   /* `section` changes places with the section `value` */
    GP_INI_REMOVE, /* `section` goes, with its keys and the comments just above it */
    GP_INI_ACTIONS,
} gp_ini_action;

typedef struct gp_ini_change {
    gp_ini_action action;
    const char *section, *key, *value;
} gp_ini_change;

/* The changed text, for g_free(). NULL if `text` is not INI, or a name could not be read back. */
char *gp_ini_edit(const char *text, const gp_ini_change *change, gp_error *error);
