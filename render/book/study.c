#include "render/book/study.h"

#include "base/pool.h"
#include "rate/teaching.h"
#include "words/steps/sentence.h"

typedef struct study {
    gp_book *book;
    int next;
} study;

typedef struct finding {
    int puzzle;
    gp_techniques taught;
    char *hint;
} finding;

static bool needs_hint(const gp_book *book, int puzzle)
{
    return book->settings->include.hints &&
           book->puzzles[puzzle].record->difficulty.grade >= book->settings->hints.from;
}

static bool next_puzzle(void *job, void *context)
{
    study *self = context;
    const gp_book *book = self->book;
    while (self->next < book->puzzle_count && !book->settings->include.guide &&
           !book->puzzles[self->next].section->target.lesson && !needs_hint(book, self->next))
        self->next++;
    *(finding *)job = (finding){.puzzle = self->next};
    return self->next++ < book->puzzle_count;
}

/* The key step is the first by the technique that is taught last. */
static char *hint_of(const gp_book *book, int puzzle, const gp_path *path)
{
    int key = 0;
    for (int i = 1; i < path->step_count; i++)
        if (gp_teaching_rank(path->steps[i].technique) >
            gp_teaching_rank(path->steps[key].technique))
            key = i;
    gp_book_look look;
    gp_book_look_up(book, puzzle, &look);
    gp_board *board = gp_path_board_before(path, look.view.puzzle, key);
    g_autofree char *step = gp_step_text(
        book->wording, &(gp_scene){board, &path->steps[key], &look.symbols}, GP_DEPTH_TECHNIQUE);
    gp_label empty = gp_number_text(board->empty_count, 0);
    gp_board_free(board);
    return gp_wording_fill(book->wording, "book.hints.entry", "step", step, "number", empty.text,
                           NULL);
}

static void solve(void *job, void *context)
{
    finding *found = job;
    const gp_book *book = ((study *)context)->book;
    gp_record record = *book->puzzles[found->puzzle].record;
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){.is_for_teaching = true});
    found->taught = gp_path_techniques(&path);
    if (path.step_count > 0 && needs_hint(book, found->puzzle))
        found->hint = hint_of(book, found->puzzle, &path);
    gp_path_clear(&path);
}

static bool keep(void *job, void *context)
{
    const finding *found = job;
    gp_book *book = ((study *)context)->book;
    book->puzzles[found->puzzle].taught = found->taught;
    book->puzzles[found->puzzle].hint = found->hint;
    book->hint_count += found->hint != NULL;
    return true;
}

void gp_book_study(gp_book *book, int threads)
{
    static const gp_pool_plan plan = {sizeof(finding), next_puzzle, solve, keep, NULL};
    gp_pool_run(&plan, threads, &(study){book, 0});
}

gp_techniques gp_section_taught(const gp_book *book, const gp_book_section *section)
{
    gp_techniques taught = 0;
    for (int i = section->first; i < section->first + section->count; i++)
        taught |= book->puzzles[i].taught;
    return taught;
}
