#include "grid/word.h"

#include "base/memory.h"
#include "grid/rules.h"
#include "tests/support/typed.h"
#include "tests/support/variants.h"

static void assert_spells(const gp_record *record, const gp_hidden_word *word)
{
    const gp_rules *rules = gp_rules_of_shape(record->puzzle.shape);
    gp_position start = rules->cells[word->cells[0]].position;
    int slope = rules->cells[word->cells[1]].position.row - start.row;
    assert_int_equal(slope * slope, word->on_diagonal);
    for (int i = 0; i < word->length; i++) {
        assert_int_equal(word->letter[record->solution[word->cells[i]]], i);
        assert_int_equal(word->cells[i], rules->cell_at[start.row + slope * i][start.column + i]);
    }
    gp_digits letters = 0;
    for (int digit = 1; digit <= rules->digits; digit++)
        letters |= 1U << word->letter[digit];
    assert_int_equal(letters, rules->all_digits);
}

static void words_of_every_length_are_spelled_along_a_line(void **state)
{
    (void)state;
    static const char *const targets[] = {"4x4", "6x6", "jigsaw/easy", "16x16/easy",
                                          "samurai/easy"};
    for (int i = 0; i < GP_LENGTH(targets); i++) {
        gp_record record = variant_puzzle(targets[i], i);
        for (int length = 2; length <= record.puzzle.shape->digits; length++) {
            gp_hidden_word word = gp_word_hide(&record.puzzle, record.solution, length);
            assert_int_equal(word.length, length);
            assert_spells(&record, &word);
        }
    }
}

static void the_word_is_not_given_away(void **state)
{
    (void)state;
    gp_record record = variant_puzzle("x/easy", 1);
    gp_puzzle puzzle = gp_puzzle_with_digits(&record.puzzle, record.solution);
    memset(&puzzle.digits[18], 0, 9);
    gp_hidden_word word = gp_word_hide(&puzzle, record.solution, 9);
    assert_int_equal(word.cells[0], 18);
    for (int row = 0; row < 9; row++)
        puzzle.digits[9 * row + 8 - row] = 0;
    word = gp_word_hide(&puzzle, record.solution, 9);
    assert_true(word.on_diagonal);
    assert_int_equal(word.cells[0], 72);
}

static void words_that_cannot_fit_are_refused(void **state)
{
    (void)state;
    gp_error error;
    assert_true(gp_word_fits(GP_CLASSIC, 9, &error));
    assert_false(gp_word_fits(GP_CLASSIC, 1, &error));
    assert_false(gp_word_fits(GP_CLASSIC, 10, &error));
    assert_contains(error.message, "2 to 9 different letters, not 10");
    assert_false(gp_word_fits(typed_target("killer").shape, 9, &error));
    assert_contains(error.message, "need digits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_of_every_length_are_spelled_along_a_line),
        cmocka_unit_test(the_word_is_not_given_away),
        cmocka_unit_test(words_that_cannot_fit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
