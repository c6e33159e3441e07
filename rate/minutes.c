#include "rate/minutes.h"

#include <math.h>

const gp_minutes_model gp_minutes_fitted = {.base = 2.360, .scanning = 0.700, .refuting = 0.154};

gp_effort gp_effort_measure(const gp_puzzle *puzzle, const uint8_t *solution, int runs)
{
#ifdef GP_SIMD_X86
    if (gp_simd_chosen() >= GP_SIMD_AVX2)
        return gp_effort_runs_avx2(puzzle, solution, runs);
#endif
    return gp_effort_runs_portable(puzzle, solution, runs);
}

int gp_effort_minutes(gp_effort effort)
{
    if (effort.scanning == 0)
        return 0;
    const gp_minutes_model *model = &gp_minutes_fitted;
    double seconds = exp(model->base + model->scanning * log(effort.scanning) +
                         model->refuting * log1p(effort.refuting));
    return (int)lround(seconds * 100 / 60);
}
