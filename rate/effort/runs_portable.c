#define RUNS_NAME gp_effort_runs_portable
#define RUNS_WIDTH 2
#define RUNS_TARGET
#include "rate/effort/runs_kernel.h"
