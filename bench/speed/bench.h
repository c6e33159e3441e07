/* `make bench`: times whole commands in turn with their rivals, and reports the ratios. */
#pragma once

#include "base/error.h"

#include <glib.h>

/* After a contest's own runs comes its first again, on the avx2 path. */
enum { BENCH_MAX_RUNS = 4, BENCH_ON_AVX2 = BENCH_MAX_RUNS, BENCH_MAX_ROUNDS = 25 };

/* Made on each run, by plain `gen`. */
#define BENCH_OWN_SET "own.txt"

typedef enum {
    BENCH_GRIDPRESS,
    BENCH_RELEASE, /* an earlier gridpress */
    BENCH_QQWING,
    BENCH_SCHOKU,
    BENCH_TDOKU_SOLVE,
    BENCH_TDOKU_GENERATE,
    BENCH_SKFR,
    BENCH_PROGRAMS,
} bench_program;

typedef struct bench_settings {
    char *programs[BENCH_PROGRAMS]; /* absolute paths; NULL for one that is not there */
    char *data;                     /* the folder of puzzle sets, or NULL */
    char *scratch;
    int rounds;
    gboolean cpu_time; /* in place of elapsed time */
} bench_settings;

/* One command. It runs in an empty folder, with an empty catalogue. Its puzzles, if it takes any,
 * are both its standard input and the file in.txt; its standard output is the file out.txt. */
typedef struct bench_run {
    const char *name;
    bench_program program;
    const char *arguments; /* COUNT stands for `count` */
    int count;             /* puzzles read or made; 0 for a whole set */
    /* The file that must end up with a line for each puzzle, if it is not out.txt. "" for none. */
    const char *output;
    bool two_cores;
} bench_run;

typedef enum { BENCH_PEERS, BENCH_EARLIER, BENCH_SCALING } bench_table;

/* The first run is compared with each of the others. */
typedef struct bench_contest {
    bench_table table;
    const char *work;
    const char *set; /* the file that the puzzles come from, or NULL */
    bench_run runs[BENCH_MAX_RUNS];
    /* Arguments that each program gets once, untimed, in a folder that its rounds then share. */
    const char *set_up;
} bench_contest;

extern const bench_contest bench_contests[];
extern const int bench_contest_count;

typedef struct bench_timing {
    int count;                      /* 0 if the run was left out */
    double rates[BENCH_MAX_ROUNDS]; /* puzzles a second */
    double megabytes;               /* the most that was resident */
} bench_timing;

typedef struct bench_result {
    const bench_contest *contest;
    int rounds;
    bench_timing timings[BENCH_MAX_RUNS + 1];
} bench_result;

typedef struct bench_spread {
    double median, least, most;
} bench_spread;

/* inputs.c: writes `count` puzzles of a set, or all for 0, in random order and each in a random
 * disguise. Returns how many, or 0 with an error. */
int bench_write_input(const char *set_path, int count, const char *path, gp_error *error);

/* measure.c: runs the contest's commands in turn, round after round, but only three rounds
 * if those take half a minute. A command that fails, or
 * gives too few lines, is an error. */
bool bench_measure(const bench_settings *settings, const bench_contest *contest,
                   bench_result *result, gp_error *error);
char *bench_set_path(const bench_settings *settings, const char *set);
void bench_remove_tree(const char *path);

/* figures.c */
bench_spread bench_spread_of(const double *values, int count);
bench_spread bench_rate(const bench_result *result, int run);
/* One run's rate over another's, round by round. */
bench_spread bench_ratio(const bench_result *result, int ours, int run);
/* Three figures at most, with commas between thousands. */
void bench_append_number(GString *text, double value);

/* tables.c: Markdown. The caller frees each result. */
char *bench_table_text(bench_table table, const bench_result *results, int count);
char *bench_machine_text(const bench_settings *settings);

/* solvers.c: a Markdown table of every solver at each clue level, timed inside this process. */
char *bench_solvers_text(void);

/* chart.c: an SVG picture of each contest's ratio to its fastest peer. */
char *bench_chart_text(const bench_result *results, int count);
