#include "tests/support/typed.h"

#include "grid/text.h"
#include "tests/support/testing.h"

gp_puzzle typed_puzzle(const char *word)
{
    gp_puzzle puzzle;
    gp_error error;
    assert_ok(gp_puzzle_read(&puzzle, word, strlen(word), NULL, &error), error);
    return puzzle;
}

gp_target typed_target(const char *text)
{
    gp_target target = gp_target_any();
    gp_error error;
    assert_ok(gp_target_parse(&target, text, &error), error);
    return target;
}
