/* The imports that have been made, and taking one back. */
#pragma once

#include "db/imports.h"
#include "service/call.h"

/* For rows whose `extra` is a gp_past_import, and which have no puzzle. */
extern const gp_column gp_past_import_columns[];

bool gp_list_imports(const gp_call *call, const gp_rows *rows, gp_error *error);

/* `which` is an import's number as typed, or "last". */
bool gp_undo_import(const gp_call *call, const char *which, gp_undoing *undoing, gp_error *error);
