#include "bench/speed/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

bench_spread bench_spread_of(const double *values, int count)
{
    double sorted[BENCH_MAX_ROUNDS];
    memcpy(sorted, values, count * sizeof *values);
    qsort(sorted, count, sizeof *sorted, ascending);
    double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    return (bench_spread){median, sorted[0], sorted[count - 1]};
}

bench_spread bench_rate(const bench_result *result, int run)
{
    return bench_spread_of(result->timings[run].rates, result->rounds);
}

bench_spread bench_ratio(const bench_result *result, int ours, int run)
{
    double ratios[BENCH_MAX_ROUNDS];
    for (int round = 0; round < result->rounds; round++)
        ratios[round] = result->timings[ours].rates[round] / result->timings[run].rates[round];
    return bench_spread_of(ratios, result->rounds);
}

void bench_append_number(GString *text, double value)
{
    if (value < 100) {
        g_string_append_printf(text, "%.*f", value < 10 ? 2 : 1, value);
        return;
    }
    double unit = pow(10, floor(log10(value)) - 2);
    char digits[32];
    int length = snprintf(digits, sizeof digits, "%.0f", round(value / unit) * unit);
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            g_string_append_c(text, ',');
        g_string_append_c(text, digits[i]);
    }
}
