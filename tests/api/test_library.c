#include "api/gridpress.h"

#include "tests/support/testing.h"

static const char puzzle[] =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
static const char solution[] =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
static const char empty_4x4[] = "4x4:................";
static const char clashing_4x4[] = "4x4:11..............";

static void checking_counts_and_solves(void **state)
{
    (void)state;
    gridpress_verdict verdict;
    assert_int_equal(gridpress_check(puzzle, 2, &verdict, NULL), GRIDPRESS_OK);
    assert_int_equal(verdict.status, GRIDPRESS_UNIQUE);
    assert_string_equal(verdict.solution, solution);
    assert_int_equal(gridpress_check(empty_4x4, 1000, &verdict, NULL), GRIDPRESS_OK);
    assert_int_equal(verdict.status, GRIDPRESS_MULTIPLE);
    assert_int_equal(verdict.solutions, 288);
    assert_string_equal(verdict.solution, "");
    assert_int_equal(gridpress_check(clashing_4x4, 1, &verdict, NULL), GRIDPRESS_OK);
    assert_int_equal(verdict.status, GRIDPRESS_NO_SOLUTION);
}

static void a_puzzle_and_its_key_have_one_id_and_one_rating(void **state)
{
    (void)state;
    gridpress_keys keys[2];
    gridpress_difficulty difficulty[2];
    for (int i = 0; i < 2; i++) {
        const char *text = i ? keys[0].puzzle_key : puzzle;
        assert_int_equal(gridpress_identify(text, &keys[i], NULL), GRIDPRESS_OK);
        assert_int_equal(gridpress_rate(text, &difficulty[i], NULL), GRIDPRESS_OK);
        assert_float_equal(difficulty[i].rating, 1.2, 1e-6);
        assert_string_equal(difficulty[i].hardest, "hidden-single");
    }
    assert_string_equal(keys[0].id, keys[1].id);
    assert_string_equal(keys[0].solution_key, keys[1].solution_key);
    assert_true(difficulty[0].minutes > 1 && difficulty[0].minutes == difficulty[1].minutes);
}

typedef struct {
    const char *grade;
    bool has_minutes;
    int received, wanted;
} basket;

static bool receive(const char *made, const char *its_solution, void *context)
{
    basket *b = context;
    gridpress_verdict verdict;
    gridpress_difficulty difficulty;
    assert_int_equal(gridpress_check(made, 2, &verdict, NULL), GRIDPRESS_OK);
    assert_string_equal(verdict.solution, its_solution);
    assert_int_equal(gridpress_rate(made, &difficulty, NULL), GRIDPRESS_OK);
    assert_int_equal(difficulty.minutes >= 0, b->has_minutes);
    if (b->grade)
        assert_true(difficulty.on_grade && strcmp(difficulty.grade, b->grade) == 0);
    return ++b->received != b->wanted;
}

static void generating_meets_the_request(void **state)
{
    (void)state;
    basket b = {.has_minutes = true};
    assert_int_equal(gridpress_generate(&(gridpress_request){0}, receive, &b, NULL), GRIDPRESS_OK);
    assert_int_equal(b.received, 1);

    gridpress_request request = {.target = "x/medium", .count = 4, .threads = 2};
    b = (basket){.grade = "medium"};
    assert_int_equal(gridpress_generate(&request, receive, &b, NULL), GRIDPRESS_OK);
    assert_int_equal(b.received, 4);
    b = (basket){.grade = "medium", .wanted = 2};
    assert_int_equal(gridpress_generate(&request, receive, &b, NULL), GRIDPRESS_OK);
    assert_int_equal(b.received, 2);
}

static void failures_have_a_kind_and_a_message(void **state)
{
    (void)state;
    gridpress_verdict verdict;
    gridpress_difficulty difficulty;
    gridpress_keys keys = {.id = "untouched"};
    gridpress_error error;
    assert_int_equal(gridpress_check("123", 2, &verdict, NULL), GRIDPRESS_BAD_ARGUMENT);
    assert_int_equal(gridpress_check(puzzle, 0, &verdict, &error), GRIDPRESS_BAD_ARGUMENT);
    assert_contains(error.message, "limit");
    assert_int_equal(gridpress_rate("", &difficulty, &error), GRIDPRESS_BAD_ARGUMENT);
    assert_int_equal(gridpress_rate(empty_4x4, &difficulty, &error), GRIDPRESS_NOT_UNIQUE);
    assert_contains(error.message, "several solutions");
    assert_int_equal(gridpress_identify(clashing_4x4, &keys, &error), GRIDPRESS_NOT_UNIQUE);
    assert_contains(error.message, "no solution");
    assert_string_equal(keys.id, "untouched");

    static const struct {
        gridpress_request request;
        gridpress_result result;
        const char *reason;
    } cases[] = {
        {{.target = "eazy"}, GRIDPRESS_BAD_ARGUMENT, "'easy'"},
        {{.target = "clues=16"}, GRIDPRESS_BAD_ARGUMENT, "17 clues"},
        {{.threads = -1}, GRIDPRESS_BAD_ARGUMENT, "threads"},
        {{.target = "4x4", .count = 289}, GRIDPRESS_EXHAUSTED, "run out"},
        {{.target = "easy clues=70", .effort = 1}, GRIDPRESS_EXHAUSTED, "after 1 attempt "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(gridpress_generate(&cases[i].request, receive, &(basket){0}, &error),
                         cases[i].result);
        assert_contains(error.message, cases[i].reason);
    }
}

static void steps_come_in_every_form(void **state)
{
    (void)state;
    gridpress_steps *steps = NULL;
    assert_int_equal(gridpress_explain(puzzle, NULL, &steps, NULL), GRIDPRESS_OK);
    assert_int_equal(gridpress_steps_count(steps), 51);
    assert_contains(gridpress_steps_text(steps, 0, GRIDPRESS_STEP_WHERE), "Look at ");
    assert_contains(gridpress_steps_text(steps, 0, GRIDPRESS_STEP_REASON), "Place ");
    assert_contains(gridpress_steps_text(steps, 50, GRIDPRESS_STEP_JSON), "{\"step\":51,");
    assert_null(gridpress_steps_text(steps, 51, GRIDPRESS_STEP_WHERE));
    assert_null(gridpress_steps_text(steps, 0, GRIDPRESS_STEP_JSON + 1));
    gridpress_steps_free(steps);

    assert_int_equal(gridpress_hint(puzzle, NULL, "de", &steps, NULL), GRIDPRESS_OK);
    assert_int_equal(gridpress_steps_count(steps), 1);
    assert_lacks(gridpress_steps_text(steps, 0, GRIDPRESS_STEP_WHERE), "Look at ");
    gridpress_steps_free(steps);
    assert_int_equal(gridpress_hint(puzzle, solution, NULL, &steps, NULL), GRIDPRESS_OK);
    assert_int_equal(gridpress_steps_count(steps), 0);
    gridpress_steps_free(steps);
}

static void handles_are_refused_with_the_cause(void **state)
{
    (void)state;
    gridpress_steps *steps = NULL;
    gridpress_drawing *drawing = NULL;
    gridpress_error error;
    assert_int_equal(
        gridpress_hint("4x4:1.....2..3.....4", "4x4:14..............", NULL, &steps, &error),
        GRIDPRESS_MISTAKE);
    assert_contains(error.message, "r1c2");
    assert_int_equal(gridpress_explain(empty_4x4, NULL, &steps, NULL), GRIDPRESS_NOT_UNIQUE);
    assert_int_equal(gridpress_hint(puzzle, empty_4x4, NULL, &steps, NULL), GRIDPRESS_BAD_ARGUMENT);
    assert_int_equal(gridpress_explain(puzzle, "xx", &steps, &error), GRIDPRESS_BAD_ARGUMENT);
    assert_contains(error.message, "xx");
    assert_int_equal(gridpress_draw(puzzle, 5, 0, NULL, &drawing, &error), GRIDPRESS_BAD_ARGUMENT);
    assert_contains(error.message, "needs a width");
    assert_int_equal(gridpress_draw(empty_4x4, 0, GRIDPRESS_DRAW_SOLUTION, NULL, &drawing, NULL),
                     GRIDPRESS_NOT_UNIQUE);
    assert_true(!steps && !drawing);

    assert_int_equal(gridpress_draw(empty_4x4, 0, 0, NULL, &drawing, NULL), GRIDPRESS_OK);
    assert_contains(gridpress_drawing_svg(drawing), "</svg>");
    gridpress_drawing_free(drawing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(checking_counts_and_solves),
        cmocka_unit_test(a_puzzle_and_its_key_have_one_id_and_one_rating),
        cmocka_unit_test(generating_meets_the_request),
        cmocka_unit_test(steps_come_in_every_form),
        cmocka_unit_test(handles_are_refused_with_the_cause),
        cmocka_unit_test(failures_have_a_kind_and_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
