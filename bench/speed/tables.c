#include "bench/speed/bench.h"

#include "grid/classic/simd.h"

static void append_cell(GString *text, double value)
{
    g_string_append_c(text, ' ');
    bench_append_number(text, value);
    g_string_append(text, " |");
}

static void append_rival(GString *text, const bench_result *result, int run)
{
    g_string_append_printf(text, " %s |", result->contest->runs[run].name);
    append_cell(text, bench_rate(result, run).median);
    if (result->contest->table != BENCH_PEERS)
        g_string_append_printf(text, " %.0f |", result->timings[run].megabytes);
    bench_spread ratio = bench_ratio(result, 0, run);
    g_string_append(text, " **");
    bench_append_number(text, ratio.median);
    g_string_append(text, "** | ");
    bench_append_number(text, ratio.least);
    g_string_append(text, "–");
    bench_append_number(text, ratio.most);
    g_string_append(text, " |");
    if (result->timings[BENCH_ON_AVX2].count)
        append_cell(text, bench_ratio(result, BENCH_ON_AVX2, run).median);
    g_string_append_c(text, '\n');
}

/* A row for each rival; the work is named in the first. */
static void append_contest(GString *text, const bench_result *result)
{
    g_string_append_printf(text, "| %s |", result->contest->work);
    append_cell(text, bench_rate(result, 0).median);
    g_string_append_printf(text, " %.0f |", result->timings[0].megabytes);
    int rivals = 0;
    for (int run = 1; run < BENCH_MAX_RUNS; run++) {
        if (!result->timings[run].count)
            continue;
        if (rivals++)
            g_string_append(text, "| | | |");
        append_rival(text, result, run);
    }
    if (!rivals)
        g_string_append(text, " no peer given | | | |\n");
}

char *bench_table_text(bench_table table, const bench_result *results, int count)
{
    static const char against[] =
        "| Work | Puzzles/s | MB | Against | Puzzles/s | MB | Ratio | Range |\n"
        "|---|--:|--:|---|--:|--:|--:|--:|\n";
    static const char peers[] = "| Work | Puzzles/s | MB | Peer | Its puzzles/s | Ratio | Range |\n"
                                "|---|--:|--:|---|--:|--:|--:|\n";
    static const char peers_and_avx2[] =
        "| Work | Puzzles/s | MB | Peer | Its puzzles/s | Ratio | Range | On `avx2` |\n"
        "|---|--:|--:|---|--:|--:|--:|--:|\n";
    GString *text = g_string_new(table != BENCH_PEERS              ? against
                                 : gp_simd_chosen() > GP_SIMD_AVX2 ? peers_and_avx2
                                                                   : peers);
    for (int i = 0; i < count; i++)
        if (results[i].contest->table == table)
            append_contest(text, &results[i]);
    return g_string_free(text, FALSE);
}

static char *processor_name(void)
{
    g_autofree char *facts = NULL;
    const char *line = g_file_get_contents("/proc/cpuinfo", &facts, NULL, NULL)
                           ? strstr(facts, "model name")
                           : NULL;
    const char *name = line ? strstr(line, ": ") : NULL;
    return name ? g_strndup(name + 2, strcspn(name + 2, "\n")) : g_strdup("unnamed");
}

char *bench_machine_text(const bench_settings *settings)
{
#ifdef __clang__
    static const char compiler[] = __VERSION__;
#else
    static const char compiler[] = "GCC " __VERSION__;
#endif
    g_autofree char *processor = processor_name();
    return g_strdup_printf(
        "Processor: %s. Path: `%s`. Compiler: %s. Rounds: up to %d, by %s time.\n", processor,
        gp_simd_name(gp_simd_chosen()), compiler, settings->rounds,
        settings->cpu_time ? "processor" : "elapsed");
}
