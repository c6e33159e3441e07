#include "rate/minutes.h"

#include <math.h>

const gp_minutes_model gp_minutes_fitted = {.base = 2.360, .scanning = 0.700, .refuting = 0.154};

static gp_effort_runs *chosen_runs(void)
{
#ifdef GP_SIMD_X86
    if (gp_simd_chosen() >= GP_SIMD_AVX2)
        return gp_effort_runs_avx2;
#endif
    return gp_effort_runs_portable;
}

gp_effort gp_effort_measure(const gp_puzzle *puzzle, const uint8_t *solution, int runs)
{
    return chosen_runs()(puzzle->digits, solution, runs, false);
}

gp_effort gp_effort_from_stall(const uint8_t *digits, const uint8_t *solution)
{
    return chosen_runs()(digits, solution, 1, true);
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
