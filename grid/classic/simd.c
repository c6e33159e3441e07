#include "grid/classic/simd.h"

#include <stdlib.h>
#include <string.h>

static const char variable[] = "GRIDPRESS_SIMD";

const char *gp_simd_name(int simd)
{
    static const char *const names[GP_SIMD_COUNT] = {"portable", "avx2", "avx512"};
    return simd < GP_SIMD_COUNT ? names[simd] : NULL;
}

gp_simd gp_simd_best(void)
{
#ifdef GP_SIMD_X86
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return __builtin_cpu_supports("avx512bitalg") ? GP_SIMD_AVX512 : GP_SIMD_AVX2;
#endif
    return GP_SIMD_PORTABLE;
}

gp_simd gp_simd_chosen(void)
{
    const char *asked = getenv(variable);
    gp_simd best = gp_simd_best();
    for (gp_simd simd = GP_SIMD_PORTABLE; asked && simd < best; simd++)
        if (strcmp(asked, gp_simd_name(simd)) == 0)
            return simd;
    return best;
}

bool gp_simd_check(gp_error *error)
{
    const char *asked = getenv(variable);
    if (!asked || !*asked || strcmp(asked, gp_simd_name(gp_simd_chosen())) == 0)
        return true;
    static const char *const offered[GP_SIMD_COUNT] = {"portable", "portable or avx2",
                                                       "portable, avx2 or avx512"};
    return gp_fail_usage(error,
                         "%s is '%s', which is no path that this processor has; unset it or use %s",
                         variable, asked, offered[gp_simd_best()]);
}
