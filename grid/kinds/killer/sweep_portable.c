#define SWEEP_NAME gp_cage_sweep_portable
#define SWEEP_WIDTH 8
#define SWEEP_TARGET
#include "grid/kinds/killer/sweep_kernel.h"
