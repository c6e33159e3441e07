#include "render/book/study.h"

#include "base/pool.h"
#include "rate/teaching.h"
#include "words/steps/sentence.h"

static bool needs_hint(const gp_book *book, int puzzle)
{
    return book->settings->include.hints &&
           book->puzzles[puzzle].record->difficulty.grade >= book->settings->hints.from;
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

/* Where the ladder took nothing but singles, so does a teacher. Otherwise 0. */
static gp_techniques only_singles(const gp_difficulty *difficulty)
{
    gp_techniques used = gp_techniques_used(difficulty);
    return used & ~GP_TECHNIQUES_SINGLES || difficulty->rating == GP_UNMEASURED ? 0 : used;
}

static void study(int index, void *context)
{
    gp_book *book = context;
    gp_book_puzzle *puzzle = &book->puzzles[index];
    if (!needs_hint(book, index)) {
        if (!book->settings->include.guide && !puzzle->section->target.lesson)
            return;
        if ((puzzle->taught = only_singles(&puzzle->record->difficulty)))
            return;
    }
    gp_record record = *puzzle->record;
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){.is_for_teaching = true});
    puzzle->taught = gp_techniques_used(&path.difficulty);
    if (path.step_count > 0 && needs_hint(book, index))
        puzzle->hint = hint_of(book, index, &path);
    gp_path_clear(&path);
}

void gp_book_study(gp_book *book)
{
    gp_pool_each(book->puzzle_count, book->threads, study, book);
    for (int i = 0; i < book->puzzle_count; i++)
        book->hint_count += book->puzzles[i].hint != NULL;
}

gp_techniques gp_section_taught(const gp_book *book, const gp_book_section *section)
{
    gp_techniques taught = 0;
    for (int i = section->first; i < section->first + section->count; i++)
        taught |= book->puzzles[i].taught;
    return taught;
}
