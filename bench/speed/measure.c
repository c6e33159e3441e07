#include "bench/speed/bench.h"

#include "grid/classic/simd.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <malloc.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_START = 127, FEWEST_ROUNDS = 3, PATIENCE_SECONDS = 30 };

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void bench_remove_tree(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Keeps the last of the processors allowed, so that no program gains from threads of its own. */
static bool confine_to(int cores)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return false;
    for (int cpu = 0; CPU_COUNT(&allowed) > cores; cpu++)
        CPU_CLR(cpu, &allowed);
    return sched_setaffinity(0, sizeof allowed, &allowed) == 0;
}

static bool redirect(int stream, const char *path, int flags)
{
    return dup2(open(path, flags | O_CLOEXEC, 0666), stream) == stream;
}

/* One start of a program. */
typedef struct launch {
    const bench_run *run;
    const char *arguments, *folder, *input;
    int count;
    bool on_avx2;
} launch;

static _Noreturn void become(char **command, const launch *l)
{
    const int fresh = O_WRONLY | O_CREAT | O_TRUNC;
    if (chdir(l->folder) == 0 && (symlink(l->input, "in.txt") == 0 || errno == EEXIST) &&
        confine_to(l->run->two_cores ? 2 : 1) && setenv("GRIDPRESS_DB", "catalogue.db", 1) == 0 &&
        (!l->on_avx2 || setenv("GRIDPRESS_SIMD", gp_simd_name(GP_SIMD_AVX2), 1) == 0) &&
        redirect(STDIN_FILENO, l->input, O_RDONLY) && redirect(STDOUT_FILENO, "out.txt", fresh) &&
        redirect(STDERR_FILENO, "errors.txt", fresh))
        execv(command[0], command);
    perror(command[0]);
    _exit(CANNOT_START);
}

static int count_lines(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    int lines = 0;
    for (int byte; (byte = getc_unlocked(file)) != EOF;)
        lines += byte == '\n';
    fclose(file);
    return lines;
}

/* A command that fails quickly must not pass for a fast one. */
static bool check_outcome(const bench_run *run, int count, const char *folder, int status,
                          gp_error *error)
{
    if (status != 0) {
        g_autofree char *path = g_build_filename(folder, "errors.txt", NULL), *message = NULL;
        bool spoke = g_file_get_contents(path, &message, NULL, NULL) && *g_strstrip(message);
        return gp_fail(error, "failed: %s", spoke ? message : "it did not say why");
    }
    const char *output = run->output ? run->output : "out.txt";
    int lines = *output ? count_lines(folder, output) : count;
    /* skfr lists apart the few puzzles that it gives up on. */
    return lines >= count - count / 100 ||
           gp_fail(error, "wrote %d lines for %d puzzles", lines, count);
}

static char **command_of(const bench_settings *settings, const launch *l)
{
    g_autofree char *number = g_strdup_printf("%d", l->count);
    g_autoptr(GString) line = g_string_new("PROGRAM ");
    g_string_append(line, l->arguments);
    g_string_replace(line, "COUNT", number, 0);
    char **command = g_strsplit(line->str, " ", -1);
    g_free(command[0]);
    command[0] = g_strdup(settings->programs[l->run->program]);
    return command;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static bool time_launch(const bench_settings *settings, const launch *l, bench_timing *timing,
                        int round, gp_error *error)
{
    g_auto(GStrv) command = command_of(settings, l);
    malloc_trim(0); /* a child's peak of memory starts from this process's present size */

    gint64 start = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0)
        become(command, l);
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return gp_fail(error, "%s cannot be run: %s", command[0], g_strerror(errno));
    double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;

    if (settings->cpu_time)
        seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    timing->rates[round] = l->count / seconds;
    timing->megabytes = MAX(timing->megabytes, (double)usage.ru_maxrss * 1024 / 1e6);
    return check_outcome(l->run, l->count, l->folder, status, error) ||
           gp_fail_within(error, "%s %s", command[0], l->arguments);
}

char *bench_set_path(const bench_settings *settings, const char *set)
{
    return g_build_filename(g_strcmp0(set, BENCH_OWN_SET) ? settings->data : settings->scratch, set,
                            NULL);
}

static char *input_path(const bench_settings *settings, const bench_contest *contest, int run)
{
    return contest->set ? g_strdup_printf("%s/input-%d.txt", settings->scratch, run)
                        : g_strdup("/dev/null");
}

/* Sets the count of each run whose program is there, and writes its input. */
static bool prepare(const bench_settings *settings, bench_result *result, gp_error *error)
{
    const bench_contest *contest = result->contest;
    for (int i = 0; i < BENCH_MAX_RUNS && contest->runs[i].name; i++) {
        if (!settings->programs[contest->runs[i].program])
            continue;
        int count = contest->runs[i].count;
        if (contest->set) {
            g_autofree char *set = bench_set_path(settings, contest->set);
            g_autofree char *input = input_path(settings, contest, i);
            count = bench_write_input(set, count, input, error);
        }
        if (!count)
            return false;
        result->timings[i].count = count;
    }
    if (contest->table == BENCH_PEERS && gp_simd_chosen() > GP_SIMD_AVX2)
        result->timings[BENCH_ON_AVX2].count = result->timings[0].count;
    return true;
}

static bool time_run(const bench_settings *settings, bench_result *result, int number, int round,
                     gp_error *error)
{
    const bench_contest *contest = result->contest;
    int own = number == BENCH_ON_AVX2 ? 0 : number;
    g_autofree char *input = input_path(settings, contest, own);
    g_autofree char *folder = g_strdup_printf("%s/run-%d", settings->scratch, number);
    launch l = {&contest->runs[own],           contest->set_up,        folder, input,
                result->timings[number].count, number == BENCH_ON_AVX2};
    if (round == 0 || !contest->set_up) {
        bench_remove_tree(folder);
        if (mkdir(folder, 0777) != 0)
            return gp_fail(error, "%s: %s", folder, g_strerror(errno));
        if (contest->set_up && !time_launch(settings, &l, &(bench_timing){0}, 0, error))
            return false;
    }
    l.arguments = l.run->arguments;
    return time_launch(settings, &l, &result->timings[number], round, error);
}

bool bench_measure(const bench_settings *settings, const bench_contest *contest,
                   bench_result *result, gp_error *error)
{
    *result = (bench_result){.contest = contest};
    if (!prepare(settings, result, error))
        return false;
    gint64 end = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    do {
        for (int i = 0; i <= BENCH_ON_AVX2; i++)
            if (result->timings[i].count && !time_run(settings, result, i, result->rounds, error))
                return false;
    } while (++result->rounds < settings->rounds &&
             (result->rounds < FEWEST_ROUNDS || g_get_monotonic_time() < end));
    return true;
}
