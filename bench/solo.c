/* Times `gridpress gen` against Solo, from Simon Tatham's puzzles, as whole commands on one thread.
 * Solo's puzzles are read back and rated, to show that both sides made puzzles of a like
 * difficulty.
 *
 *   build/bench/solo GRIDPRESS SOLO [SHAPE]
 */
#include "base/memory.h"
#include "grid/text.h"
#include "rate/record.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROUNDS = 3, FASTER_BY_ABOUT = 5, SIDE = 9, EDGES_EACH_WAY = SIDE * (SIDE - 1) };

typedef struct contest {
    const char *shape;
    const char *level, *parameters; /* Solo's; NULL where it has no such puzzle */
    const char *target;
    int count; /* that takes Solo about half a second */
} contest;

static const contest contests[] = {
    {"6x6", "Trivial", "2x3dt", "--rating 1.0-1.2", 1000},
    {"6x6", "Basic", "2x3db", "--rating 1.5-2.3", 800},
    {"6x6", "Intermediate", "2x3di", "--rating 2.6-2.8", 10},
    {"12x12", "Basic", "3x4db", "--rating 1.5-2.3", 120},
    {"12x12", "Intermediate", "3x4di", "--rating 2.6-2.8", 40},
    {"12x12", "Advanced", "3x4da", "--grade hard", 10},
    {"16x16", "Basic", "4x4db", "--rating 1.5-2.3", 30},
    {"16x16", "Intermediate", "4x4di", "--rating 2.6-2.8", 10},
    {"16x16", "Advanced", "4x4da", "--grade hard", 5},
    {"x", "Basic", "3x3xdb", "--rating 1.5-2.3", 400},
    {"x", "Intermediate", "3x3xdi", "--rating 2.6-2.8", 100},
    {"x", "Advanced", "3x3xda", "--grade hard", 25},
    {"jigsaw", "Basic", "9jdb", "--rating 1.5-2.3", 30},
    {"jigsaw", "Intermediate", "9jdi", "--rating 2.6-2.8", 25},
    {"jigsaw", "Advanced", "9jda", "--grade hard", 10},
    {"killer", "Trivial", "3x3kdt", "", 250},
    {"killer", "Basic", "3x3kdb", "--grade medium", 100},
    {"killer", "Advanced", "3x3kda", "--grade hard", 15},
    {"samurai", NULL, NULL, "--grade easy", 20},
    {"samurai", NULL, NULL, "--grade hard", 5},
    {"25x25", NULL, NULL, "--grade easy", 5},
    {"25x25", NULL, NULL, "--grade hard", 1},
};

/* Numbers, with letters for runs of empty cells. Returns what follows the comma. */
static const char *read_numbers(const char *text, uint8_t *numbers, int cells)
{
    for (int cell = 0; *text && *text != ',' && cell < cells; text++) {
        if (g_ascii_islower(*text)) {
            cell += *text - 'a' + 1;
        } else if (g_ascii_isdigit(*text)) {
            numbers[cell] = 10 * numbers[cell] + *text - '0';
            cell += !g_ascii_isdigit(text[1]);
        }
    }
    return text + (*text == ',');
}

static void join_across(gp_groups *groups, int edge)
{
    int line = edge % EDGES_EACH_WAY / (SIDE - 1), place = edge % (SIDE - 1);
    bool is_in_row = edge < EDGES_EACH_WAY;
    int cell = is_in_row ? line * SIDE + place : place * SIDE + line;
    int kept = groups->of_cell[cell], gone = groups->of_cell[cell + (is_in_row ? 1 : SIDE)];
    for (int other = 0; other < GP_CLASSIC_CELLS; other++)
        if (groups->of_cell[other] == gone)
            groups->of_cell[other] = kept;
}

/* The edges inside the rows and then the columns: a letter for so many open ones before a wall. */
static const char *read_groups(const char *text, gp_groups *groups)
{
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        groups->of_cell[cell] = cell;
    for (int edge = 0; *text && *text != ','; text++, edge++)
        for (int open = *text == '_' ? 0 : *text - 'a' + 1; open > 0 && edge < 2 * EDGES_EACH_WAY;
             open--)
            join_across(groups, edge++);

    return text + (*text == ',');
}

static gp_puzzle read_solo(const char *line, const gp_shape *shape)
{
    gp_puzzle puzzle;
    gp_puzzle_init(&puzzle, shape);
    const char *text = read_numbers(line + strcspn(line, ":"), puzzle.digits, shape->cells);
    if (!gp_shape_has_marks(shape))
        return puzzle;
    gp_groups groups = {0};
    uint8_t sums[GP_CLASSIC_CELLS] = {0};
    read_numbers(read_groups(text, &groups), sums, GP_CLASSIC_CELLS);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        groups.values[groups.of_cell[cell]] += sums[cell];
    gp_error error;
    if (!gp_marks_add_groups(&puzzle, shape->kinds[0]->site, &groups, &error))
        g_error("%s", error.message);
    return puzzle;
}

typedef struct side {
    double seconds;
    GArray *ratings; /* one for each puzzle made */
} side;

static void give_up(const char *what, const char *why)
{
    fprintf(stderr, "solo: %s: %s\n", what, why);
    exit(1);
}

static void rate_line(side *maker, const char *line, const gp_shape *shape)
{
    gp_puzzle puzzle;
    gp_error error;
    if (!gp_puzzle_read(&puzzle, line, strlen(line), NULL, &error))
        puzzle = read_solo(line, shape);
    gp_record record;
    gp_record_init(&record, &puzzle);
    if (!gp_record_learn(&record, GP_FACT_RATING))
        give_up(line, "not unique");
    int rating = record.difficulty.rating == GP_UNMEASURED ? INT_MAX : record.difficulty.rating;
    g_array_append_val(maker->ratings, rating);
}

static double seconds_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void run(side *maker, const char *program, const char *arguments, const gp_shape *shape)
{
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command = g_strjoin(" ", quoted, arguments, NULL);
    g_autofree char *output = NULL;
    g_autoptr(GError) error = NULL;
    int status;
    double before = seconds_of_children();
    if (!g_spawn_command_line_sync(command, &output, NULL, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        give_up(command, error->message);
    maker->seconds += seconds_of_children() - before;
    g_auto(GStrv) lines = g_strsplit(g_strchomp(output), "\n", 0);
    for (char **line = lines; *line; line++)
        rate_line(maker, *line, shape);
}

static int compare_ratings(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Prints the median rating and the milliseconds for a puzzle, and returns those. */
static double print_side(side *maker)
{
    g_array_sort(maker->ratings, compare_ratings);
    double each = 1000 * maker->seconds / maker->ratings->len;
    int median = g_array_index(maker->ratings, int, maker->ratings->len / 2);
    printf(" %.1f | %.3g |", median / 10.0, each);
    return each;
}

static void hold(const contest *match, const char *gridpress, const char *solo)
{
    gp_error error;
    const gp_shape *shape = gp_shape_find(match->shape, &error);
    g_autoptr(GArray) our_ratings = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) their_ratings = g_array_new(FALSE, FALSE, sizeof(int));
    side ours = {0, our_ratings}, theirs = {0, their_ratings};
    for (int seed = 1; seed <= ROUNDS; seed++) {
        g_autofree char *our_arguments =
            g_strdup_printf("gen -j 1 --quiet --seed %d -n %d --shape %s %s", seed,
                            FASTER_BY_ABOUT * match->count, match->shape, match->target);
        run(&ours, gridpress, our_arguments, shape);
        if (!match->parameters)
            continue;
        g_autofree char *their_arguments =
            g_strdup_printf("--generate %d '%s#%d'", match->count, match->parameters, seed);
        run(&theirs, solo, their_arguments, shape);
    }
    printf("| `%s` | %s |", match->shape, *match->target ? match->target : "none");
    double each = print_side(&ours);
    if (match->parameters) {
        printf(" %s |", match->level);
        printf(" %.1f |\n", print_side(&theirs) / each);
    } else {
        puts(" | | | |");
    }
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc != 3 && argc != 4) {
        fputs("usage: solo GRIDPRESS SOLO [SHAPE]\n", stderr);
        return 2;
    }
    puts("| Shape | Target | Rating | ms | Solo's level | Rating | ms | Times as fast |\n"
         "|---|---|--:|--:|---|--:|--:|--:|");
    for (int i = 0; i < GP_LENGTH(contests); i++)
        if (argc == 3 || strcmp(argv[3], contests[i].shape) == 0)
            hold(&contests[i], argv[1], argv[2]);
    return 0;
}
