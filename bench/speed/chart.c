/* Bars on a logarithmic scale, starting from the speed of the fastest peer. */
#include "bench/speed/bench.h"

#include <math.h>

enum {
    WIDTH = 820,
    TOP = 52,
    ROW = 26,
    BAR = 16,
    FOOT = 30,
    ONE_AT = 380,
    DECADE = 160,
    LABEL_END = 300
};

static double x_of(double ratio)
{
    return CLAMP(ONE_AT + DECADE * log10(ratio), LABEL_END + 10, WIDTH - 110);
}

/* 0 if no peer ran. */
static int fastest_peer(const bench_result *result)
{
    int best = 0;
    for (int run = 1; result->contest->table == BENCH_PEERS && run < BENCH_MAX_RUNS; run++)
        if (result->timings[run].count &&
            (!best || bench_rate(result, run).median > bench_rate(result, best).median))
            best = run;
    return best;
}

static void append_axis(GString *svg, int bottom)
{
    static const int ticks[] = {1, 2, 5, 10, 20, 50, 100};
    for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++) {
        double x = x_of(ticks[i]);
        g_string_append_printf(svg, "<path d='M%.1f %dV%d' stroke='%s'/>\n", x, TOP - 6, bottom,
                               i ? "#e2e2e2" : "#222");
        g_string_append_printf(svg, "<text x='%.1f' y='%d' text-anchor='middle'>%d×</text>\n", x,
                               bottom + 17, ticks[i]);
    }
}

static void append_bar(GString *svg, const bench_result *result, int peer, int top)
{
    g_autoptr(GString) work = g_string_new(result->contest->work);
    g_string_replace(work, "`", "", 0);
    bench_spread ratio = bench_ratio(result, 0, peer);
    double end = x_of(ratio.median);
    int baseline = top + BAR - 3;
    g_string_append_printf(svg, "<text x='%d' y='%d' text-anchor='end'>%s</text>\n", LABEL_END,
                           baseline, work->str);
    g_string_append_printf(svg, "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>\n",
                           MIN(end, ONE_AT), top, fabs(end - ONE_AT), BAR,
                           ratio.median < 1 ? "#d98b6b" : "#6b9fd4");
    g_string_append_printf(svg, "<path d='M%.1f %dH%.1f' stroke='#222'/>\n", x_of(ratio.least),
                           top + BAR / 2, x_of(ratio.most));
    g_string_append_printf(svg, "<text x='%.1f' y='%d'>", MAX(x_of(ratio.most), ONE_AT) + 6,
                           baseline);
    bench_append_number(svg, ratio.median);
    g_string_append_printf(svg, "× %s</text>\n", result->contest->runs[peer].name);
}

char *bench_chart_text(const bench_result *results, int count)
{
    g_autoptr(GString) bars = g_string_new(NULL);
    int bottom = TOP;
    for (int i = 0; i < count; i++) {
        int peer = fastest_peer(&results[i]);
        if (peer) {
            append_bar(bars, &results[i], peer, bottom);
            bottom += ROW;
        }
    }
    GString *svg = g_string_new(NULL);
    g_string_append_printf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
        "font-family='Inter, sans-serif' font-size='13' fill='#222'>\n"
        "<rect width='100%%' height='100%%' fill='#fff'/>\n"
        "<text x='%d' y='26' text-anchor='middle' font-size='15' "
        "font-weight='bold'>Times as fast as the peer named, on one core</text>\n",
        WIDTH, bottom + FOOT, WIDTH / 2);
    append_axis(svg, bottom);
    g_string_append_printf(svg, "%s</svg>\n", bars->str);
    return g_string_free(svg, FALSE);
}
