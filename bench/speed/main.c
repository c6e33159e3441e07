#include "bench/speed/bench.h"

#include "base/memory.h"
#include "base/pool.h"

#include <stdio.h>

typedef struct request {
    bench_settings settings;
    char *only; /* text that a contest's work must hold */
    char *docs; /* the folder whose page and chart are rewritten */
} request;

typedef struct section {
    const char *name;
    char *text;
} section;

static bool take_error(GError *cause, gp_error *error)
{
    gp_error_set(error, GP_ERROR_FAILED, "%s", cause->message);
    g_error_free(cause);
    return false;
}

/* Commands run in another folder, so their paths must be absolute. */
static bool find_programs(char *programs[BENCH_PROGRAMS], gp_error *error)
{
    for (int i = 0; i < BENCH_PROGRAMS; i++) {
        if (!programs[i])
            continue;
        g_autofree char *found = g_find_program_in_path(programs[i]);
        if (!found)
            return gp_fail_usage(error, "%s is not a program that can be run", programs[i]);
        g_free(programs[i]);
        programs[i] = g_canonicalize_filename(found, NULL);
    }
    if (!programs[BENCH_QQWING])
        programs[BENCH_QQWING] = g_find_program_in_path("qqwing");
    return programs[BENCH_GRIDPRESS] || gp_fail_usage(error, "give --gridpress PATH");
}

static bool read_request(int argc, char **argv, request *asked, gp_error *error)
{
    bench_settings *settings = &asked->settings;
    char **programs = settings->programs;
    const GOptionArg path = G_OPTION_ARG_FILENAME;
    const GOptionEntry options[] = {
        {"gridpress", 0, 0, path, &programs[BENCH_GRIDPRESS], "The program to measure", "PATH"},
        {"release", 0, 0, path, &programs[BENCH_RELEASE], "An earlier gridpress", "PATH"},
        {"qqwing", 0, 0, path, &programs[BENCH_QQWING], "QQWing, if not on the path", "PATH"},
        {"schoku", 0, 0, path, &programs[BENCH_SCHOKU], "Schoku", "PATH"},
        {"tdoku-solve", 0, 0, path, &programs[BENCH_TDOKU_SOLVE], "tdoku's solver", "PATH"},
        {"tdoku-generate", 0, 0, path, &programs[BENCH_TDOKU_GENERATE], "Its generator", "PATH"},
        {"skfr", 0, 0, path, &programs[BENCH_SKFR], "skfr", "PATH"},
        {"data", 0, 0, path, &settings->data, "The folder of puzzle sets", "DIR"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &settings->rounds, "Runs of each command", "N"},
        {"cpu-time", 0, 0, G_OPTION_ARG_NONE, &settings->cpu_time, "For a busy machine", NULL},
        {"only", 0, 0, G_OPTION_ARG_STRING, &asked->only, "Only rows with this text", "TEXT"},
        {"docs", 0, 0, path, &asked->docs, "Rewrite the tables and chart there", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options, NULL);
    GError *cause = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &cause))
        return take_error(cause, error);
    if (settings->rounds < 1 || settings->rounds > BENCH_MAX_ROUNDS)
        return gp_fail_usage(error, "--rounds takes 1 to %d", BENCH_MAX_ROUNDS);
    if (asked->docs && (asked->only || !settings->data))
        return gp_fail_usage(error, "--docs needs every row: give --data, and no --only");
    return find_programs(programs, error);
}

static bool make_set(const bench_settings *settings, const char *set, const char *options,
                     gp_error *error)
{
    g_autofree char *program = g_shell_quote(settings->programs[BENCH_GRIDPRESS]);
    g_autofree char *command = g_strdup_printf("%s gen --seed 1 %s", program, options);
    g_autofree char *puzzles = NULL, *path = bench_set_path(settings, set);
    GError *cause = NULL;
    return (g_spawn_command_line_sync(command, &puzzles, NULL, NULL, &cause) &&
            g_file_set_contents(path, puzzles, -1, &cause)) ||
           take_error(cause, error);
}

/* Without a folder of sets, puzzles of our own making stand in for minimal.txt. */
static bool make_sets(bench_settings *settings, gp_error *error)
{
    if (settings->programs[BENCH_RELEASE] && !make_set(settings, BENCH_OWN_SET, "-n 100000", error))
        return false;
    if (settings->data)
        return true;
    settings->data = g_strdup(settings->scratch);
    return make_set(settings, "minimal.txt", "-n 18000 --symmetry none", error);
}

/* Why a contest cannot be held here, or NULL. */
static const char *obstacle_to(const bench_contest *contest, const bench_settings *settings)
{
    if (contest->table == BENCH_EARLIER && !settings->programs[BENCH_RELEASE])
        return "give the released program as RELEASE=PATH";
    g_autofree char *set = bench_set_path(settings, contest->set);
    if (!g_file_test(set, G_FILE_TEST_EXISTS))
        return "the set is missing; give its folder as DATA=DIR";
    if (contest->runs[0].two_cores && settings->cpu_time)
        return "it needs elapsed time";
    return contest->runs[0].two_cores && gp_pool_processors() < 2 ? "there is one core" : NULL;
}

static bool hold_contests(const request *asked, GArray *results, gp_error *error)
{
    for (int i = 0; i < bench_contest_count; i++) {
        const bench_contest *contest = &bench_contests[i];
        if (asked->only && !strstr(contest->work, asked->only))
            continue;
        const char *obstacle = obstacle_to(contest, &asked->settings);
        if (obstacle) {
            fprintf(stderr, "Leaving out %s: %s\n", contest->work, obstacle);
            continue;
        }
        fprintf(stderr, "Timing %s\n", contest->work);
        bench_result result;
        if (!bench_measure(&asked->settings, contest, &result, error))
            return false;
        g_array_append_val(results, result);
    }
    return results->len > 0 || gp_fail(error, "no row could be timed");
}

/* Replaces what stands between <!-- NAME --> and the next <!-- end -->. */
static bool replace_section(GString *page, const section *part, gp_error *error)
{
    g_autofree char *mark = g_strdup_printf("<!-- %s -->\n", part->name);
    const char *start = strstr(page->str, mark),
               *end = start ? strstr(start, "<!-- end -->") : NULL;
    if (!end)
        return gp_fail(error, "the page has no section marked '%s'", part->name);
    gssize at = start - page->str + (gssize)strlen(mark);
    g_autofree char *spaced = g_strdup_printf("\n%s\n", part->text);
    g_string_erase(page, at, end - page->str - at);
    g_string_insert(page, at, spaced);
    return true;
}

static bool rewrite_docs(const char *folder, const section *parts, int count, const char *chart,
                         gp_error *error)
{
    g_autofree char *page_path = g_build_filename(folder, "reference", "performance.md", NULL);
    g_autofree char *chart_path = g_build_filename(folder, "images", "performance.svg", NULL);
    g_autofree char *before = NULL;
    GError *cause = NULL;
    if (!g_file_get_contents(page_path, &before, NULL, &cause))
        return take_error(cause, error);
    g_autoptr(GString) page = g_string_new(before);
    for (int i = 0; i < count; i++)
        if (!replace_section(page, &parts[i], error))
            return gp_fail_within(error, "%s", page_path);
    return (g_file_set_contents(page_path, page->str, -1, &cause) &&
            g_file_set_contents(chart_path, chart, -1, &cause)) ||
           take_error(cause, error);
}

static bool report(const request *asked, const bench_result *results, int count, gp_error *error)
{
    section parts[] = {
        {"machine", bench_machine_text(&asked->settings)},
        {"peers", bench_table_text(BENCH_PEERS, results, count)},
        {"release", bench_table_text(BENCH_EARLIER, results, count)},
        {"scaling", bench_table_text(BENCH_SCALING, results, count)},
        {"solvers", asked->only ? g_strdup("") : bench_solvers_text()},
    };
    g_autofree char *chart = bench_chart_text(results, count);
    bool done = !asked->docs || rewrite_docs(asked->docs, parts, GP_LENGTH(parts), chart, error);
    for (int i = 0; i < GP_LENGTH(parts); i++) {
        printf("\n%s", parts[i].text);
        g_free(parts[i].text);
    }
    return done;
}

static bool run(request *asked, gp_error *error)
{
    GError *cause = NULL;
    g_autofree char *scratch = g_dir_make_tmp("gridpress-bench-XXXXXX", &cause);
    if (!scratch)
        return take_error(cause, error);
    asked->settings.scratch = scratch;
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(bench_result));
    bool done = make_sets(&asked->settings, error) && hold_contests(asked, results, error) &&
                report(asked, &g_array_index(results, bench_result, 0), results->len, error);
    bench_remove_tree(scratch);
    return done;
}

int main(int argc, char **argv)
{
    request asked = {.settings.rounds = 3};
    gp_error error = {0};
    if (!read_request(argc, argv, &asked, &error) || !run(&asked, &error))
        fprintf(stderr, "bench: %s\n", error.message);
    for (int i = 0; i < BENCH_PROGRAMS; i++)
        g_free(asked.settings.programs[i]);
    g_free(asked.settings.data);
    g_free(asked.only);
    g_free(asked.docs);
    return error.kind != GP_ERROR_NONE;
}
