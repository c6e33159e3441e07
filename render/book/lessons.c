#include "render/book/lessons.h"

#include "base/bits.h"
#include "base/pool.h"
#include "draw/diagram.h"
#include "draw/emphasis.h"
#include "rate/teaching.h"
#include "render/book/study.h"

#include <string.h>

/* How many more puzzles are searched than there are steps to find. */
enum { SPARE_PUZZLES = 3 };

static void clear_lesson(void *pointer)
{
    gp_lesson *lesson = pointer;
    g_clear_pointer(&lesson->board, gp_board_free);
    g_clear_pointer(&lesson->step, g_free);
    g_clear_pointer(&lesson->caption, g_free);
    g_clear_pointer(&lesson->where, g_free);
}

GArray *gp_lessons_new(void)
{
    GArray *lessons = g_array_new(FALSE, FALSE, sizeof(gp_lesson));
    g_array_set_clear_func(lessons, clear_lesson);
    return lessons;
}

gp_techniques gp_lessons_techniques(const GArray *lessons)
{
    gp_techniques shown = 0;
    for (guint i = 0; lessons && i < lessons->len; i++)
        shown |= GP_TECHNIQUE_BIT(g_array_index(lessons, gp_lesson, i).step->technique);
    return shown;
}

bool gp_book_teaches(const gp_book *book)
{
    for (int i = 0; i < book->section_count; i++)
        if (book->sections[i].lessons)
            return true;
    return book->lessons->len > 0;
}

/* Steps by one technique, from a section of a course or, without one, from the whole book. */
typedef struct search {
    const gp_book *book;
    const gp_book_section *section;
    gp_technique technique;
} search;

/* A short chain is clearest, then one with few candidates, and then an early step, which gives
 * least of the puzzle away. */
static int obscurity(const gp_board *board, const gp_step *step, int index)
{
    enum { PER_LINK = 20, PER_CANDIDATE = 2, NOTHING_TO_SEE = 100 };
    gp_cell_emphasis cells[GP_MAX_CELLS];
    gp_emphasis_choose(cells, board, step);
    int sum = index + gp_step_chains(step)->statement_count * PER_LINK;
    for (int cell = 0; cell < board->rules->cell_count; cell++) {
        int count = gp_bits_count(cells[cell].shown);
        sum += PER_CANDIDATE * count * count;
    }
    return sum + (gp_step_is(step, GP_FAMILY_SINGLE) && step->single.is_last_cell) * NOTHING_TO_SEE;
}

/* The disguise follows from the puzzle and the technique alone, so a reprint has the same one. */
static gp_record record_of(const search *wanted, int puzzle)
{
    gp_record record = *wanted->book->puzzles[puzzle].record;
    if (!wanted->section)
        return record;
    const char *name = gp_technique_name(wanted->technique);
    gp_rng rng = gp_rng_make(gp_hash(record.puzzle.digits, record.puzzle.shape->cells),
                             gp_hash(name, strlen(name)));
    gp_transform disguise = gp_transform_random(record.puzzle.shape, &rng);
    gp_puzzle disguised = gp_transform_apply(&disguise, &record.puzzle);
    gp_record_init(&record, &disguised);
    return record;
}

/* Adds the puzzle's clearest step, as yet without words. */
static void try_puzzle(const search *wanted, int puzzle, GArray *found)
{
    gp_record record = record_of(wanted, puzzle);
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){.is_for_teaching = true});
    gp_lesson lesson = {puzzle, record.puzzle, .obscurity = INT_MAX};
    gp_board *board = gp_board_new(&record.puzzle);
    int best = -1;
    for (int i = 0; i < path.step_count; i++) {
        const gp_step *step = &path.steps[i];
        int own = step->technique == wanted->technique ? obscurity(board, step, i) : INT_MAX;
        best = own < lesson.obscurity ? i : best;
        lesson.obscurity = MIN(lesson.obscurity, own);
        gp_board_apply(board, step);
    }
    gp_board_free(board);
    if (best >= 0) {
        lesson.step = g_memdup2(&path.steps[best], sizeof *lesson.step);
        lesson.board = gp_path_board_before(&path, &record.puzzle, best);
        g_array_append_val(found, lesson);
    }
    gp_path_clear(&path);
}

static bool may_show(const search *wanted, const gp_book_puzzle *puzzle)
{
    return puzzle->taught & GP_TECHNIQUE_BIT(wanted->technique) &&
           (wanted->section ? puzzle->section == wanted->section : !puzzle->section->target.lesson);
}

/* Of the shapes whose puzzles use the technique: classic, or else the smallest. NULL for none. */
static const gp_shape *clearest_shape(const search *wanted)
{
    const gp_shape *best = NULL;
    for (int i = 0; i < wanted->book->puzzle_count && best != GP_CLASSIC; i++) {
        const gp_book_puzzle *puzzle = &wanted->book->puzzles[i];
        if (may_show(wanted, puzzle) &&
            (!best || puzzle->shape == GP_CLASSIC || puzzle->shape->cells < best->cells))
            best = puzzle->shape;
    }
    return best;
}

static void describe(const search *wanted, gp_lesson *lesson)
{
    const gp_book *book = wanted->book;
    gp_book_look look;
    gp_book_look_up(book, lesson->puzzle, &look);
    gp_scene scene = {lesson->board, lesson->step, &look.symbols};
    g_autofree char *reason = gp_step_text(book->wording, &scene, GP_DEPTH_REASON);
    lesson->least_side = gp_diagram_least_side(&book->grid, &scene);
    if (!wanted->section) {
        lesson->caption =
            gp_wording_fill(book->wording, "book.guide.example", "number",
                            gp_number_text(lesson->puzzle + 1, 0).text, "step", reason, NULL);
        return;
    }
    lesson->caption = g_steal_pointer(&reason);
    lesson->where = gp_step_text(book->wording, &scene, GP_DEPTH_WHERE);
}

static int compare_lessons(const void *a, const void *b)
{
    return ((const gp_lesson *)a)->obscurity - ((const gp_lesson *)b)->obscurity;
}

/* Adds up to `most` steps, each from a puzzle of its own, the clearest first. */
static void add_lessons(GArray *lessons, const search *wanted, guint most)
{
    const gp_shape *shape = clearest_shape(wanted);
    g_autoptr(GArray) found = gp_lessons_new();
    for (int i = 0; i < wanted->book->puzzle_count && found->len < most + SPARE_PUZZLES; i++)
        if (wanted->book->puzzles[i].shape == shape && may_show(wanted, &wanted->book->puzzles[i]))
            try_puzzle(wanted, i, found);
    g_array_sort(found, compare_lessons);
    for (guint i = 0; i < MIN(most, found->len); i++) {
        gp_lesson *lesson = &g_array_index(found, gp_lesson, i);
        describe(wanted, lesson);
        g_array_append_vals(lessons, lesson, 1);
        *lesson = (gp_lesson){0};
    }
}

typedef struct searches {
    search wanted[GP_TECHNIQUE_COUNT];
    GArray *found[GP_TECHNIQUE_COUNT];
} searches;

static void find_one(int index, void *context)
{
    searches *all = context;
    add_lessons(all->found[index] = gp_lessons_new(), &all->wanted[index], 1);
}

static void add_one_each(GArray *lessons, const gp_book *book, const gp_book_section *section,
                         gp_techniques techniques)
{
    searches all;
    int count = 0;
    while (techniques)
        all.wanted[count++] = (search){book, section, gp_teaching_take_first(&techniques)};
    gp_pool_each(count, book->threads, find_one, &all);
    for (int i = 0; i < count; i++) {
        g_array_append_vals(lessons, all.found[i]->data, all.found[i]->len);
        g_free(g_array_free(all.found[i], FALSE));
    }
}

void gp_lessons_find(gp_book *book)
{
    gp_book_section *end = book->sections + book->section_count;
    gp_techniques known = 0;
    for (const gp_book_section *section = book->sections; section < end; section++)
        if (book->settings->include.guide && !section->target.lesson)
            known |= gp_section_taught(book, section);
    add_one_each(book->lessons, book, NULL, known);
    for (gp_book_section *section = book->sections; section < end; section++) {
        gp_techniques taught = gp_section_taught(book, section), own = section->target.lesson;
        if (!(taught & own))
            continue;
        section->lessons = gp_lessons_new();
        add_lessons(section->lessons, &(search){book, section, gp_bits_first(own)},
                    1 + book->settings->course.positions);
        add_one_each(section->lessons, book, section, taught & ~own & ~known);
        known |= taught;
    }
}
