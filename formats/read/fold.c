#include "formats/read/fold.h"

#include "formats/read/kin.h"

static bool is_dated(const gp_finding *finding)
{
    return finding->issue.date[0] || finding->issue.number != GP_NO_NUMBER;
}

void gp_fold(gp_reading *reading, gp_following following)
{
    if (reading->end - reading->first < 2)
        return;
    gp_finding *last = &reading->queue[reading->end - 1], *before = last - 1;
    int dropped = reading->end - 1;
    bool is_plain = !before->fault && !last->fault && !last->has_solution;
    if (before->lacks_givens && gp_kin_takes_marks_of(last, before)) {
        gp_kin_add_marks_of(last, before);
        last->line = before->line;
        last->issue = is_dated(last) ? last->issue : before->issue;
        dropped--;
    } else if ((last->lacks_givens || (following == GP_FOLLOWS_AS_MARKS && !last->fault)) &&
               gp_kin_takes_marks_of(before, last)) {
        gp_kin_add_marks_of(before, last);
    } else if (is_plain && !before->has_solution && following == GP_FOLLOWS_AS_SOLUTION) {
        gp_kin_supply_solution(before, last);
    } else if (is_plain && !before->has_solution && !is_dated(last) &&
               gp_kin_answers(last, before) &&
               (gp_kin_have_same_rules(before, last) ||
                (!last->puzzle.shape->kinds[0] && gp_puzzle_clues(&before->puzzle) > 0))) {
        gp_reading_notice(reading, GP_NOTICE_SOLUTIONS, last->line,
                          "a full grid that follows its puzzle is read as that puzzle's solution");
        gp_kin_supply_solution(before, last);
    } else if (is_plain && following == GP_FOLLOWS_AS_ITEM && !is_dated(before) &&
               gp_kin_answers(before, last)) {
        gp_kin_supply_solution(last, before);
        dropped--;
    } else if (is_plain && following == GP_FOLLOWS_AS_DRAWING && !is_dated(last) &&
               gp_kin_progress_in(last, before) >= !last->has_pencil_marks) {
        gp_kin_notice_view(reading, last);
    } else {
        return;
    }
    gp_reading_drop(reading, dropped, 1);
}
