/* What is compared. Slow rivals get fewer puzzles, so that a round takes about a minute. */
#include "bench/speed/bench.h"

#include "base/memory.h"

/* clang-format off */
#define OURS(arguments, count) {"gridpress", BENCH_GRIDPRESS, arguments " -j1", count, NULL, false}

#define CHECK "check --limit 2 in.txt"
#define GEN "gen --symmetry none --seed 1 -n COUNT"
#define RATE "rate --columns rating in.txt"
#define BOOK "book --title Bench --seed 1 --puzzles easy:250,medium:250,hard:250,expert:250"

#define LARGE_BOOK "book --name large --title Bench --seed 1 --template a4 --puzzles easy:5000,medium:5000"
#define WEEKS "week --start 2030-01-07 --weeks 52 --seed 1"

#define QQWING_GEN(count) {"QQWing", BENCH_QQWING, "--generate COUNT --one-line", count, NULL, false}
#define SKFR {"skfr", BENCH_SKFR, "-iin", 1500, "in_rat.txt", false}

#define CHECKING(set, qqwing_count) {BENCH_PEERS, "`check --limit 2`, " set, set, {       \
    OURS(CHECK, 0),                                                                       \
    {"Schoku", BENCH_SCHOKU, "-t1 -rM in.txt solved.txt", 0, "solved.txt", false},        \
    {"tdoku", BENCH_TDOKU_SOLVE, "2", 0, NULL, false},                                    \
    {"QQWing", BENCH_QQWING, "--solve --count-solutions --one-line", qqwing_count, NULL, false}}, NULL}

#define GRADING(grade, count) {BENCH_PEERS, "`gen --grade " grade "`", NULL, { \
    OURS("gen --seed 1 -n COUNT --grade " grade, count), QQWING_GEN(100)}, NULL}

#define TWO_CORES(name, set, arguments, count, output) {BENCH_SCALING, name " on two cores", set, { \
    {"two cores", BENCH_GRIDPRESS, arguments " -j2", count, output, true},                        \
    {"one core", BENCH_GRIDPRESS, arguments " -j1", count, output, false}}, NULL}

#define EARLIER(name, set, arguments, count, output, set_up) {BENCH_EARLIER, name, set, { \
    {"gridpress", BENCH_GRIDPRESS, arguments, count, output, false},                      \
    {"the release", BENCH_RELEASE, arguments, count, output, false}}, set_up}

#define TENFOLD(name, set, arguments, count, text) {BENCH_SCALING, "`" name "`, " text " puzzles", set, { \
    OURS(arguments, count), {"a tenth as many", BENCH_GRIDPRESS, arguments " -j1", (count) / 10, NULL, false}}, NULL}

const bench_contest bench_contests[] = {
    CHECKING("minimal.txt", 2000),
    CHECKING("17-clue.txt", 300),
    CHECKING("hardest.txt", 100),
    {BENCH_PEERS, "`gen --symmetry none`", NULL, {
        OURS(GEN, 50000),
        {"tdoku", BENCH_TDOKU_GENERATE, "-p0 -d81 -e0 -n1 -a1 -lCOUNT", 3000, NULL, false},
        QQWING_GEN(100)}, NULL},
    GRADING("beginner", 2000),
    GRADING("easy", 2000),
    GRADING("medium", 2000),
    GRADING("hard", 1000),
    GRADING("expert", 1000),
    GRADING("extreme", 1000),
    {BENCH_PEERS, "`rate --columns rating`", "minimal.txt", {OURS(RATE, 1500), SKFR}, NULL},
    {BENCH_PEERS, "`rate --columns rating,minutes`", "minimal.txt", {
        OURS("rate --columns rating,minutes in.txt", 1500), SKFR}, NULL},
    {BENCH_PEERS, "`book`, 1,000 puzzles in four grades", NULL, {
        {"gridpress", BENCH_GRIDPRESS, BOOK " -j1", 1000, "", false}, QQWING_GEN(1000)}, NULL},

    EARLIER("`import`, 100,000 that `gen` made", BENCH_OWN_SET, "import in.txt -j1", 100000, "", NULL),
    EARLIER("`edition swap` in a book of 10,000", NULL, "edition swap large 5000 -j1", 10000, "", LARGE_BOOK),
    EARLIER("`week`, a year of them", NULL, WEEKS " -j1", 364, "", NULL),
    EARLIER("`check --limit 2`, minimal.txt", "minimal.txt", CHECK " -j1", 500000, NULL, NULL),
    EARLIER("`gen --symmetry none`", NULL, GEN " -j1", 50000, NULL, NULL),
    EARLIER("Starting, to `check` one puzzle", "minimal.txt", CHECK " -j1", 1, NULL, NULL),

    TWO_CORES("`gen`", NULL, GEN, 100000, NULL),
    TWO_CORES("`check` of minimal.txt", "minimal.txt", CHECK, 2000000, NULL),
    TWO_CORES("`check` of hardest.txt", "hardest.txt", CHECK, 100000, NULL),
    TWO_CORES("`rate`", "minimal.txt", RATE, 10000, NULL),
    TWO_CORES("`book`, 1,000 puzzles,", NULL, BOOK, 1000, ""),
    TWO_CORES("`week`, a year of them,", NULL, WEEKS, 364, ""),
    TENFOLD("gen", NULL, GEN, 200000, "200,000"),
    TENFOLD("check", "minimal.txt", CHECK, 2000000, "2,000,000"),
    TENFOLD("rate", "minimal.txt", RATE, 20000, "20,000"),
};
/* clang-format on */

const int bench_contest_count = GP_LENGTH(bench_contests);
