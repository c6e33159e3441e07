#include "grid/classic/simd.h"

#ifdef GP_SIMD_X86
#define SWEEP_NAME gp_cage_sweep_avx512
#define SWEEP_WIDTH 32
#define SWEEP_TARGET __attribute__((target("avx512bw,avx512bitalg")))
#include "grid/kinds/killer/sweep_kernel.h"
#endif
