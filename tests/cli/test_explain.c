/* `explain`, `hint` and `survey`. */
#include "base/memory.h"
#include "tests/support/pdf.h"

#include <jansson.h>

/* Singles stall on this one. */
#define PUZZLE "9.13...5..2.......4..9.81...7.2..9..5...4...2..8..9.1...94.3..7.......9..4...53.1"
#define SINGLES "--techniques hidden-single,naked-single"
#define SMALL "4x4:1.....2..3.....4"

enum { CELLS = 81 };

static const char *const grades[] = {"beginner", "easy", "medium", "hard", "expert", "extreme"};

/* Finds the cell from its name alone, as a reader would. */
static int cell_of(const json_t *candidate)
{
    const char *name = json_string_value(json_object_get(candidate, "cell"));
    return 9 * (name[1] - '1') + name[3] - '1';
}

static char digit_of(const json_t *candidate)
{
    return (char)('0' + json_integer_value(json_object_get(candidate, "digit")));
}

/* Makes the placements of JSON lines in `grid`, and returns how many there were. */
static int replay(const char *output, char *grid, const char *solution)
{
    int count, placed = 0;
    const char *const *lines = shell_lines(output, &count);
    for (int i = 0; i < count; i++) {
        json_auto_t *step = json_loads(lines[i], 0, NULL);
        const json_t *removals = json_object_get(step, "removals");
        assert_that(removals, "not a step: %s", lines[i]);
        for (size_t n = 0; n < json_array_size(removals); n++)
            assert_int_not_equal(solution[cell_of(json_array_get(removals, n))],
                                 digit_of(json_array_get(removals, n)));
        const json_t *placement = json_array_get(json_object_get(step, "placements"), 0);
        if (placement) {
            assert_int_equal(grid[cell_of(placement)], '.');
            grid[cell_of(placement)] = digit_of(placement);
            placed++;
        }
    }
    return placed;
}

/* The puzzle and its solution. */
static char **generated(const char *options)
{
    return g_strsplit_set(
        shell_ok("gridpress gen --seed 3 -j1 %s --columns puzzle,solution", options), " \n", -1);
}

static void replaying_an_explanation_reaches_the_solution(void **state)
{
    (void)state;
    for (int i = 0; i < GP_LENGTH(grades); i++) {
        g_autofree char *options = g_strconcat("--grade ", grades[i], NULL);
        g_auto(GStrv) made = generated(options);
        replay(shell_ok("gridpress explain %s --format jsonl", made[0]), made[0], made[1]);
        assert_string_equal(made[0], made[1]);
    }
}

static void explanations_agree_with_the_rating_in_every_shape(void **state)
{
    (void)state;
    shell_ok("for shape in classic 6x6 12x12 x jigsaw killer samurai; do "
             "gridpress gen --shape $shape --grade medium --seed 2 -j1 >p.txt && "
             "rating=$(gridpress rate p.txt --format line --columns rating) && "
             "gridpress explain p.txt | grep \"^Solved.*($rating)\\.$\" || exit; done");
}

static void a_stall_shows_the_position(void **state)
{
    (void)state;
    const char *text = shell_ok("gridpress explain " PUZZLE " " SINGLES);
    assert_contains(text, "The techniques stall here.");
    assert_contains(text, "[68]");
    assert_string_equal(shell_ok("gridpress explain " PUZZLE " " SINGLES
                                 " --format jsonl | tail -1 | "
                                 "jq -c '[.stalled, .empty > 0, .candidates[0], .candidates[1]]'"),
                        "[true,true,[],[6,8]]\n");
    assert_contains(shell_ok("gridpress explain " PUZZLE " " SINGLES " -o a.pdf 2>&1"), "stall");
    assert_contains(shell_ok("pdftotext a.pdf -"), "stall");
}

static void a_walkthrough_has_every_step_inside_its_margins(void **state)
{
    (void)state;
    shell_ok("p=$(awk '/^dynamic/ { print $3; exit }' \"$SOURCE/tests/words/steps.txt\") && "
             "gridpress explain $p -o a.pdf --paper letter && "
             "gridpress explain $p --format jsonl >steps.jsonl");
    assert_true(pdf_page_size("a.pdf").width == 612);
    pdf_assert_black_only("a.pdf");
    assert_int_equal(shell_number("qpdf --json a.pdf | jq '.outlines | length'"),
                     shell_number("grep -vc -- -single steps.jsonl"));
    assert_int_equal(shell_number("pdftotext -raw a.pdf - | grep -ow -e Place -e Remove | wc -l"),
                     shell_number("wc -l <steps.jsonl"));
    assert_int_equal(
        shell_number("pdftotext -bbox a.pdf - | "
                     "awk -F'\"' '/<word/ && ($2 < 36 || $6 > 565 || $8 > 775)' | wc -l"),
        0);
    shell_ok("gridpress explain " PUZZLE " --step 2 -o a.png --dpi 50 && test -s a.png");
}

static void a_large_grids_walkthrough_is_legible_and_brief(void **state)
{
    (void)state;
    shell_ok("gridpress gen --shape 16x16 --grade hard --seed 1 | "
             "gridpress explain --path teaching -o a.pdf");
    assert_true(shell_number("pdftohtml -xml -stdout -zoom 3 a.pdf | grep -o ' size=\"[0-9]*' | "
                             "tr -dc '0-9\\n' | sort -n | head -1") >= 3 * 7);
    const char *text = shell_ok("pdftotext a.pdf -");
    assert_contains(text, "c16");
    assert_contains(text, "Singles");
}

/* tests/conformance/explaining.sh does the same for every grade. */
static void following_hints_solves_a_puzzle(void **state)
{
    (void)state;
    g_auto(GStrv) made = generated("--grade extreme");
    g_autofree char *grid = g_strdup(made[0]);
    while (strchr(grid, '.'))
        assert_int_equal(
            replay(shell_ok("gridpress hint %s --attempt %s --format jsonl", made[0], grid), grid,
                   made[1]),
            1);
    assert_string_equal(grid, made[1]);
    assert_contains(shell_ok("gridpress hint %s --attempt %s", made[0], grid), "complete");
}

static void a_mistake_is_named_first_and_alone(void **state)
{
    (void)state;
    g_auto(GStrv) made = generated("--grade hard");
    for (int cell = 0; cell < CELLS; cell += 10) {
        g_autofree char *attempt = g_strdup(made[0]);
        memcpy(attempt, made[1], cell);
        attempt[cell] = (char)('1' + (made[1][cell] - '1' + 1 + cell % 8) % 9);
        g_autofree char *wanted = g_strdup_printf("Wrong: r%dc%d is ", cell / 9 + 1, cell % 9 + 1);
        int count;
        const char *const *lines =
            shell_lines(shell_ok("gridpress hint %s --attempt %s", made[0], attempt), &count);
        assert_int_equal(count, 1);
        assert_contains(lines[0], wanted);
        assert_contains(lines[0], made[0][cell] == '.' ? "is not" : "is given as");
    }
    assert_string_equal(shell_ok("gridpress hint " SMALL " --attempt 4x4:.1.............. "
                                 "--format jsonl | jq -c .mistake"),
                        "{\"cell\":\"r1c2\",\"index\":1,\"digit\":1}\n");
}

static void each_depth_gives_away_more(void **state)
{
    (void)state;
    assert_lacks(shell_ok("gridpress hint " PUZZLE " --depth where"), "single");
    const char *technique = shell_ok("gridpress hint " PUZZLE " --depth technique");
    assert_contains(technique, "Hidden single");
    assert_lacks(technique, "Place");
    const char *all = shell_ok("gridpress hint " PUZZLE);
    assert_contains(all, technique);
    assert_contains(all, "Place");
    const char *stuck = "gridpress hint " PUZZLE " --techniques x-wing,jellyfish";
    assert_contains(shell_ok("%s", stuck), "stall");
    assert_contains(shell_ok("%s --format jsonl", stuck), "\"stalled\":true");
    shell_ok("gridpress gen --shape killer --seed 1 >k.txt && "
             "gridpress hint k.txt --attempt $(printf '.%%.0s' {1..81}) | grep Place");
}

static void a_survey_adds_up_the_explanations(void **state)
{
    (void)state;
    shell_ok("gridpress gen -n 12 --seed 1 >all.txt && "
             "gridpress survey all.txt " SINGLES ",x-wing --format jsonl -o a.pdf >survey.json && "
             "for p in $(cat all.txt); do "
             "gridpress explain $p " SINGLES ",x-wing --format jsonl; done >steps.jsonl");
    assert_string_equal(
        shell_ok(
            "jq -c '[.puzzles, .solved, (.mean_filled * 12 | round), "
            ".techniques[\"naked-single\"].steps, .fullest_unsolved.empty, ([.grades[]] | add)]' "
            "survey.json"),
        shell_ok(
            "jq -cs '[12, 12 - (map(select(.stalled)) | length), ([.[].placements[]?] | length), "
            "(map(select(.technique == \"naked-single\")) | length), "
            "(map(.empty // empty) | min), 12]' steps.jsonl"));
    assert_contains(shell_ok("pdftotext a.pdf -"), " of 12 solved");
    shell_ok("gridpress gen -n 2 --seed 1 | gridpress survey --language de -o de.pdf");
    const char *german = shell_ok("pdftotext de.pdf -");
    assert_contains(german, "2 von 2 gelöst (100,0");
    assert_lacks(german, "step");
    assert_contains(shell_ok("gridpress survey all.txt " SINGLES), "fullest puzzle left unsolved");
    assert_contains(shell_ok("gridpress survey all.txt"), "12 (100.0%)");
}

static void a_survey_counts_bad_puzzles_apart(void **state)
{
    (void)state;
    shell_result result =
        shell_run("gridpress survey " SMALL " 4x4:1............... --format jsonl");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "{\"puzzles\":1,\"solved\":1,\"rejected\":1,");
    assert_contains(result.out, "\"mean_filled\":12.0");
}

static void the_teaching_path_uses_what_was_required(void **state)
{
    (void)state;
    shell_ok("gridpress gen --requires skyscraper --seed 1 > puzzle.txt");
    assert_contains(shell_ok("gridpress explain puzzle.txt --path teaching"), "Skyscraper");
    assert_lacks(shell_ok("gridpress explain puzzle.txt"), "Skyscraper");
    assert_true(shell_number("gridpress explain puzzle.txt --path teaching --format jsonl | "
                             "jq -s '[.[].placements[]] | length'") ==
                shell_number("tr -cd . < puzzle.txt | wc -c"));
}

static void steps_keep_the_candidates_of_a_position(void **state)
{
    (void)state;
    /* Only pencil marks tell that the first two cells are a pair. */
    shell_ok("{ echo 12 12; for i in $(seq 79); do echo 123456789; done; } > marks.txt");
    assert_string_equal(shell_ok("gridpress steps marks.txt --techniques naked-pair --format jsonl"
                                 " | jq -sc '[.[].removals[].cell] | unique | length'"),
                        "13\n");
}

static void bad_requests_say_what_to_do(void **state)
{
    (void)state;
    static const struct {
        int status;
        const char *command, *message;
    } cases[] = {
        {2, "explain " PUZZLE " --techniques x-wnig", "did you mean 'x-wing'"},
        {2, "explain " PUZZLE " -o a.png", "has to end in .pdf"},
        {2, "explain " PUZZLE " --step 1", "with -o"},
        {2, "explain " PUZZLE " --step 999 -o a.png", "--step"},
        {1, "explain " SMALL " --techniques bug --step 1 -o a.png", "no step"},
        {2, "explain " PUZZLE " -o a.pdf --format jsonl", "leave out"},
        {2, "explain " PUZZLE " " PUZZLE, "one INPUT"},
        {1, "explain 4x4:1...............", "solution"},
        {1, "hint " PUZZLE " --attempt " SMALL, "--attempt has 16 cells"},
        {1, "hint " PUZZLE " --attempt none.txt", "--attempt: "},
        {2, "hint " PUZZLE " --depth all", "--depth"},
        {2, "explain " PUZZLE " --path shortest", "--path"},
        {2, "census --shape killer", "cannot be counted"},
        {2, "survey -o a.gif", "has to end in"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        const char *said = shell_fails(cases[i].status, "gridpress %s", cases[i].command);
        assert_contains(said, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(replaying_an_explanation_reaches_the_solution),
        shell_test(explanations_agree_with_the_rating_in_every_shape),
        shell_test(a_stall_shows_the_position),
        shell_test(a_walkthrough_has_every_step_inside_its_margins),
        shell_test(a_large_grids_walkthrough_is_legible_and_brief),
        shell_test(following_hints_solves_a_puzzle),
        shell_test(a_mistake_is_named_first_and_alone),
        shell_test(each_depth_gives_away_more),
        shell_test(a_survey_adds_up_the_explanations),
        shell_test(a_survey_counts_bad_puzzles_apart),
        shell_test(the_teaching_path_uses_what_was_required),
        shell_test(steps_keep_the_candidates_of_a_position),
        shell_test(bad_requests_say_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
