#include "grid/classic/simd.h"

#ifdef GP_SIMD_X86
#define BASICS_NAME gp_sieve_basics_avx2
#define BASICS_WIDTH 2
#define BASICS_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "gen/sieve/basics_kernel.h"
#endif
