#include "render/book/lessons.h"

#include "base/pool.h"
#include "draw/diagram.h"
#include "rate/path.h"

/* How many of the puzzles that use a technique are searched for its clearest step. */
enum { PUZZLES_TRIED = 4 };

static void clear_lesson(void *pointer)
{
    gp_lesson *lesson = pointer;
    g_clear_pointer(&lesson->board, gp_board_free);
    g_clear_pointer(&lesson->step, g_free);
    g_clear_pointer(&lesson->caption, g_free);
}

GArray *gp_lessons_new(void)
{
    GArray *lessons = g_array_new(FALSE, FALSE, sizeof(gp_lesson));
    g_array_set_clear_func(lessons, clear_lesson);
    return lessons;
}

static gp_path path_of(const gp_book *book, int puzzle)
{
    gp_record record = *book->puzzles[puzzle].record;
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){0});
    return path;
}

static gp_board *board_before(const gp_book *book, int puzzle, const gp_path *path, int step)
{
    gp_board *board = gp_board_new(&book->puzzles[puzzle].record->puzzle);
    for (int i = 0; i < step; i++)
        gp_board_apply(board, &path->steps[i]);
    return board;
}

/* Lower is better: a short chain, and then an early step, which gives least of the puzzle away. */
static int obscurity(const gp_step *step, int index)
{
    enum { STEPS_A_LINK = 20, NOTHING_TO_SEE = 100 };
    bool last_cell = gp_step_is(step, GP_FAMILY_SINGLE) && step->single.is_last_cell;
    return gp_step_chains(step)->statement_count * STEPS_A_LINK + index +
           (last_cell ? NOTHING_TO_SEE : 0);
}

static void try_puzzle(const gp_book *book, int puzzle, gp_lesson *lesson, int *least_obscurity)
{
    gp_path path = path_of(book, puzzle);
    for (int i = 0; i < path.step_count; i++) {
        const gp_step *step = &path.steps[i];
        if (step->technique != lesson->technique || obscurity(step, i) >= *least_obscurity)
            continue;
        *least_obscurity = obscurity(step, i);
        clear_lesson(lesson);
        lesson->puzzle = puzzle;
        lesson->step = g_memdup2(step, sizeof *step);
        lesson->board = board_before(book, puzzle, &path, i);
    }
    gp_path_clear(&path);
}

/* Of the shapes whose puzzles use a technique: classic, or else the smallest. NULL for none. */
static const gp_shape *clearest_shape(const gp_book *book, gp_technique technique)
{
    const gp_shape *best = NULL;
    for (int i = 0; i < book->puzzle_count && best != GP_CLASSIC; i++) {
        const gp_shape *shape = book->puzzles[i].shape;
        if (book->puzzles[i].record->difficulty.uses[technique] > 0 &&
            (!best || shape == GP_CLASSIC || shape->cells < best->cells))
            best = shape;
    }
    return best;
}

static void add_lesson(gp_book *book, gp_technique technique)
{
    const gp_shape *shape = clearest_shape(book, technique);
    gp_lesson lesson = {.technique = technique};
    int least_obscurity = INT_MAX;
    for (int i = 0, tried = 0; i < book->puzzle_count && tried < PUZZLES_TRIED; i++) {
        const gp_book_puzzle *puzzle = &book->puzzles[i];
        if (puzzle->shape == shape && puzzle->record->difficulty.uses[technique] > 0) {
            try_puzzle(book, i, &lesson, &least_obscurity);
            tried++;
        }
    }
    if (!lesson.step)
        return;
    gp_book_look look;
    gp_book_look_up(book, lesson.puzzle, &look);
    g_autofree char *reason = gp_step_text(
        book->wording, &(gp_scene){lesson.board, lesson.step, &look.symbols}, GP_DEPTH_REASON);
    lesson.summary = gp_technique_summary(book->wording, technique);
    lesson.caption =
        gp_wording_fill(book->wording, "book.guide.example", "number",
                        gp_number_text(lesson.puzzle + 1, 0).text, "step", reason, NULL);
    lesson.least_side = gp_diagram_least_side(&book->grid, shape);
    g_array_append_val(book->lessons, lesson);
}

static int compare_lessons(const void *a, const void *b)
{
    return gp_technique_least_rating(((const gp_lesson *)a)->technique) -
           gp_technique_least_rating(((const gp_lesson *)b)->technique);
}

void gp_lessons_find(gp_book *book)
{
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++)
        add_lesson(book, technique);
    g_array_sort(book->lessons, compare_lessons);
}

typedef struct hint_search {
    gp_book *book;
    int least_grade;
    int next;
} hint_search;

typedef struct hint_job {
    int puzzle;
    char *hint;
} hint_job;

static bool next_hard_puzzle(void *job, void *context)
{
    hint_search *search = context;
    const gp_book *book = search->book;
    while (search->next < book->puzzle_count &&
           (int)book->puzzles[search->next].record->difficulty.grade < search->least_grade)
        search->next++;
    *(hint_job *)job = (hint_job){.puzzle = search->next};
    return search->next++ < book->puzzle_count;
}

/* The key step is the first of the hardest. */
static void find_hint(void *pointer, void *context)
{
    hint_job *job = pointer;
    const gp_book *book = ((hint_search *)context)->book;
    gp_path path = path_of(book, job->puzzle);
    int key = 0;
    for (int i = 1; i < path.step_count; i++)
        key = path.steps[i].rating > path.steps[key].rating ? i : key;
    if (path.step_count > 0) {
        gp_book_look look;
        gp_book_look_up(book, job->puzzle, &look);
        gp_board *board = board_before(book, job->puzzle, &path, key);
        g_autofree char *step = gp_step_text(
            book->wording, &(gp_scene){board, &path.steps[key], &look.symbols}, GP_DEPTH_TECHNIQUE);
        job->hint = gp_wording_fill(book->wording, "book.hints.entry", "step", step, "number",
                                    gp_number_text(board->empty_count, 0).text, NULL);
        gp_board_free(board);
    }
    gp_path_clear(&path);
}

static bool keep_hint(void *pointer, void *context)
{
    hint_job *job = pointer;
    gp_book *book = ((hint_search *)context)->book;
    book->puzzles[job->puzzle].hint = job->hint;
    book->hint_count += job->hint != NULL;
    return true;
}

void gp_hints_find(gp_book *book, int threads)
{
    static const gp_pool_plan plan = {sizeof(hint_job), next_hard_puzzle, find_hint, keep_hint,
                                      NULL};
    hint_search search = {book, book->settings->hints.from, 0};
    gp_pool_run(&plan, threads, &search);
}
