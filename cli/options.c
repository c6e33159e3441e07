#include "cli/options.h"

#include "base/pool.h"
#include "base/rng.h"
#include "cli/report.h"
#include "words/levels.h"

#include <glib.h>
#include <malloc.h>
#include <sys/resource.h>

enum { MOST_THREADS = 1024 };

const cli_option cli_catalogue_options[] = {
    {.name = "db",
     .value = "FILE",
     .help = "The catalogue; by default $GRIDPRESS_DB, else $XDG_DATA_HOME/gridpress/catalogue.db"},
    {0},
};

const cli_option cli_jobs_options[] = {
    {.name = "jobs", .letter = 'j', .value = "N", .help = "Work on N threads (default: all cores)"},
    {0},
};

/* Under `ulimit -v`, what threads only reserve counts too: a stack each and, with glibc, a heap of
 * 64 MiB each. No result depends on their number. */
static int fit_address_space(int threads)
{
    enum { BYTES_PER_THREAD = 64 << 20 }; /* several times its need, to leave most for the pages */
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY)
        return threads;
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
    return (int)CLAMP(space.rlim_cur / BYTES_PER_THREAD, 1, (rlim_t)threads);
}

bool cli_call(const cli_args *args, gp_call *call, gp_error *error)
{
    int64_t count = gp_pool_processors();
    if (!cli_integer(args, "jobs", 1, MOST_THREADS, &count, error))
        return false;
    *call = (gp_call){.catalogue = cli_text(args, "db"), .threads = fit_address_space((int)count)};
    cli_report_listen(args, call);
    return true;
}

const cli_option cli_seed_options[] = {
    {.name = "seed",
     .value = "N",
     .help = "Make the same choices on every run and machine (default: a seed from the system)"},
    {0},
};

bool cli_seed(const cli_args *args, uint64_t *seed, gp_error *error)
{
    const char *text = cli_text(args, "seed");
    guint64 number = gp_rng_system_seed();
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return gp_fail_usage(error,
                             "--seed: '%s' is not a whole number from 0 to %" G_GUINT64_FORMAT,
                             text, G_MAXUINT64);
    *seed = number;
    return true;
}

const cli_option cli_target_options[] = {
    {.name = "grade", .value = "GRADE", .help = "The grade", .choices = gp_grade_name},
    {.name = "rating", .value = "A-B", .help = "The hardest step's rating, as 2.6, 3-4.5 or 7-"},
    {.name = "minutes", .value = "A-B", .help = "A practised player's time, as 8-12, -5 or 20-"},
    {.name = "clues", .value = "A-B", .help = "The number of givens, as 24 or 28-32"},
    {.name = "requires",
     .value = "TECHNIQUE",
     .help = "A technique that the solve uses; give several with commas or by repeating the option",
     .choices = gp_technique_name,
     .repeats = true},
    {.name = "teaches",
     .value = "TECHNIQUE",
     .help = "A technique that the teaching path uses, with none that is taught later",
     .choices = gp_technique_name},
    {.name = "shape", .value = "SHAPE", .help = "The kind of Sudoku", .choices = gp_shape_name_at},
    {.name = "symmetry",
     .value = "SYMMETRY",
     .help = "A symmetry of the clues' pattern",
     .choices = gp_symmetry_name},
    {0},
};

bool cli_target(const cli_args *args, gp_target *target, gp_error *error)
{
    *target = gp_target_any();
    for (const cli_option *option = cli_target_options; option->name; option++) {
        if (!cli_has(args, option->name))
            continue;
        g_autofree char *value = g_strjoinv(",", (char **)cli_texts(args, option->name));
        if (!gp_target_set(target, option->name, value, error))
            return gp_fail_within(error, "--%s", option->name);
    }
    return true;
}

const cli_option cli_scale_options[] = {
    {.name = "scale",
     .value = "FILE",
     .help =
         "A scale of difficulty of your own; a listing then has the columns level and level_marks"},
    {0},
};

bool cli_scale(const cli_args *args, gp_scale *scale, gp_error *error)
{
    const char *path = cli_text(args, "scale");
    scale->count = 0;
    return !path || gp_scale_load(scale, path, error);
}

const cli_option cli_level_options[] = {
    {.name = "level", .value = "LEVEL", .help = "A level of that scale"},
    {0},
};

bool cli_level(const cli_args *args, const gp_scale *scale, const gp_scale_level **level,
               gp_error *error)
{
    const char *name = cli_text(args, "level");
    if (name && scale->count == 0)
        return gp_fail_usage(error, "--level needs --scale; for the built-in grades, use --grade");
    *level = name ? gp_scale_find(scale, name, error) : NULL;
    return !name || *level || gp_fail_within(error, "--level");
}
