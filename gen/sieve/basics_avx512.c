#include "grid/classic/simd.h"

#ifdef GP_SIMD_X86
#define BASICS_NAME gp_sieve_basics_avx512
#define BASICS_WIDTH 4
#define BASICS_TARGET __attribute__((target("avx512bw,avx512vl,bmi,bmi2,popcnt")))
#include "gen/sieve/basics_kernel.h"
#endif
