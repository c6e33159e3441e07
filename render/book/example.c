#include "render/book/example.h"

#include "gen/generate.h"
#include "grid/rules.h"
#include "render/book/illustration.h"
#include "render/book/prose.h"

#include <stdlib.h>
#include <string.h>

typedef struct example {
    gp_grid_style style;
    gp_puzzle puzzle;
    gp_symbols symbols;
    uint8_t solution[GP_MAX_CELLS], shown[GP_MAX_CELLS], marks[GP_MAX_CELLS];
} example;

static bool keep_puzzle(void *context, gp_record *record, G_GNUC_UNUSED gp_error *error)
{
    example *made = context;
    made->puzzle = record->puzzle;
    memcpy(made->solution, record->solution, record->puzzle.shape->cells);
    return true;
}

static bool book_has_solution(const gp_book *book, const example *made)
{
    for (int i = 0; i < book->puzzle_count; i++)
        if (book->puzzles[i].shape == made->puzzle.shape &&
            memcmp(book->puzzles[i].record->solution, made->solution, made->puzzle.shape->cells) ==
                0)
            return true;
    return false;
}

/* An easy one has many clues, and is quick to make. Not every shape has each grade. */
static bool make_puzzle(const gp_book *book, const gp_shape *shape, example *made)
{
    enum { FIRST_SEED = 19790501, TRIES = 24, EFFORT = 4 };
    static const int grades[] = {GP_GRADE_EASY, GP_GRADE_BEGINNER, GP_ANY};
    gp_generation run = {gp_target_any(),  .count = 1,          .threads = 1,
                         .effort = EFFORT, .take = keep_puzzle, .context = made};
    run.target.shape = shape;
    for (int i = 0; i < TRIES; i++) {
        gp_error try_another;
        run.target.grade = grades[i % G_N_ELEMENTS(grades)];
        run.seed = FIRST_SEED + i;
        if (gp_generate(&run, &try_another) && !book_has_solution(book, made))
            return true;
    }
    return false;
}

static void show_house(example *made, const gp_rules *rules, int house, bool is_marked)
{
    for (int place = 0; place < rules->digits; place++) {
        int cell = rules->houses[house].cells[place];
        made->shown[cell] = made->solution[cell];
        made->marks[cell] = is_marked ? GP_MARK_SHADE : 0;
    }
}

/* Fills in one cell, and those that a chess move keeps from holding its digit. False if the shape
 * has no such rule. */
static bool show_moves(example *made, bool is_marked)
{
    const gp_shape *shape = made->puzzle.shape;
    int side = shape->side, from = side / 3, count = 0;
    GP_FOR_KINDS (kind, shape) {
        for (int cell = 0; kind->parts && shape->grid_count == 1 && cell < shape->cells; cell++) {
            int rows = abs(cell / side - from), columns = abs(cell % side - from);
            if ((rows || columns) && !kind->parts(rows, columns))
                continue;
            made->shown[cell] = made->solution[cell];
            made->marks[cell] = !is_marked ? 0 : rows || columns ? GP_MARK_SHADE : GP_MARK_CIRCLE;
            count++;
        }
    }
    return count > 0;
}

/* Fills in the first box, and the row and the column farthest from it. They are shaded where the
 * shape has no marks or tints of its own to show; one of its tinted houses is filled in too. */
static void fill_in(example *made, bool may_shade)
{
    const gp_rules *rules = gp_rules_acquire(&made->puzzle);
    const gp_shape *shape = made->puzzle.shape;
    bool is_marked = may_shade && !gp_shape_has_marks(shape) && !gp_shape_is_shaded(shape);
    const gp_cell *last = &rules->cells[rules->cell_count - 1];
    show_house(made, rules, 0, is_marked);
    for (int i = 1; i < MIN(last->house_count, 3) && !gp_shape_is_shaded(shape); i++)
        show_house(made, rules, last->houses[i], is_marked);
    for (int house = 0; house < rules->house_count; house++) {
        if (rules->houses[house].is_shaded) {
            show_house(made, rules, house, false);
            break;
        }
    }
    gp_rules_release(rules);
}

static void paint(gp_canvas *canvas, gp_box box, const void *subject)
{
    const example *made = subject;
    gp_grid_view view = {.puzzle = &made->puzzle,
                         .answers = made->shown,
                         .marks = made->marks,
                         .symbols = &made->symbols};
    gp_grid_draw(canvas, &made->style, &view, (gp_point){box.x, box.y}, box.width);
}

void gp_add_example(gp_item *flow, const gp_plan *plan, int like, const char *title)
{
    const gp_book *book = plan->book;
    const gp_book_section *section = book->puzzles[like].section;
    const gp_shape *shape = book->puzzles[like].shape;
    bool hides_word = section->words[0];
    g_autofree example *made = g_new0(example, 1);
    made->style = book->grid;
    gp_error checked_when_filled;
    made->symbols = gp_section_symbols(section, shape);
    if (hides_word)
        gp_symbols_read(&made->symbols, "letters", shape, &checked_when_filled);
    g_autofree char *rules =
        gp_rules_line(book->wording, &book->puzzles[like].record->puzzle, &made->symbols);
    g_autofree char *opening =
        gp_wording_fill(book->wording, "book.play.rules", "rules", rules, NULL);
    const char *text = hides_word && title ? gp_book_text(book, "play.wordoku")
                       : title             ? rules
                                           : opening;
    /* A book that holds nearly every grid of a tiny shape may leave none for an example. */
    if (!make_puzzle(book, shape, made)) {
        gp_add_subheading(flow, book, title);
        gp_add_prose(flow, book, text);
        return;
    }
    /* In a Wordoku, shaded cells would be taken for the word. */
    if (!show_moves(made, !hides_word && !gp_shape_is_shaded(shape)))
        fill_in(made, !hides_word);
    bool is_plain = !shape->kinds[0] && !gp_shape_is_latin(shape);
    double side = (title && !gp_shape_has_marks(shape) ? 0.36 : 0.42) * gp_plan_room(plan).width;
    gp_add_illustration(
        flow, plan,
        &(gp_illustration){
            .figure = {paint, made, sizeof *made, .aspect = 1},
            .side = MAX(side, gp_grid_least_side(&book->grid, shape, 0)),
            .title = title,
            .text = text,
            .caption = gp_book_text(book, is_plain && !title ? "play.sample" : "play.part_sample"),
        });
}
