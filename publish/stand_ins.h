/* Puzzles that stand in for an edition's own in a preview: a few of each kind, made once and used
 * again and again, so that a preview neither waits for the generator nor touches the stock. */
#pragma once

#include "publish/order.h"

/* Several threads may share one. */
typedef struct gp_stand_ins gp_stand_ins;

gp_stand_ins *gp_stand_ins_new(void);
void gp_stand_ins_free(gp_stand_ins *stand_ins);

/* Appends the order's count of them to a GArray of gp_record. */
bool gp_stand_ins_fill(gp_stand_ins *stand_ins, const gp_order *order, int threads,
                       const gp_progress *progress, GArray *records, gp_error *error);
