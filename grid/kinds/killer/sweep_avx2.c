#include "grid/classic/simd.h"

#ifdef GP_SIMD_X86
#define SWEEP_NAME gp_cage_sweep_avx2
#define SWEEP_WIDTH 16
#define SWEEP_TARGET __attribute__((target("avx2")))
#include "grid/kinds/killer/sweep_kernel.h"
#endif
