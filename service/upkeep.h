/* Checking, copying, merging and rerating the catalogue. */
#pragma once

#include "db/merge.h"
#include "db/rerate.h"
#include "db/verify.h"
#include "service/call.h"

/* Complains of each fault, and fails if there was one. A folder that disagrees with the catalogue
 * only gets a warning, since a backup may be older than the folder. */
bool gp_upkeep_verify(const gp_call *call, gp_verdict *verdict, gp_error *error);

bool gp_upkeep_back_up(const gp_call *call, const char *path, bool replace, gp_error *error);

/* `report` gets the call's context. */
bool gp_upkeep_merge(const gp_call *call, const char *path, gp_shared_report *report,
                     gp_merger *merger, gp_error *error);

bool gp_upkeep_rerate(const gp_call *call, gp_rerating *rerating, gp_error *error);
