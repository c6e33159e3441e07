#include "grid/classic/simd.h"

#ifdef GP_SIMD_X86
#define RUNS_NAME gp_effort_runs_avx2
#define RUNS_WIDTH 4
#define RUNS_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "rate/effort/runs_kernel.h"
#endif
