#include "render/book/play.h"

#include "grid/rules.h"
#include "render/book/illustration.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"

#include <string.h>

/* Fills in and shades the first box, and the row and the column farthest from it. */
static void paint_example(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_book *book = subject;
    const gp_record *record = book->puzzles[0].record;
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    const gp_cell *last = &rules->cells[rules->cell_count - 1];
    const int houses[] = {0, last->houses[1], last->houses[2]};
    gp_book_look look;
    gp_book_look_up(book, 0, &look);
    uint8_t answers[GP_MAX_CELLS] = {0};
    memset(look.marks, 0, sizeof look.marks);
    for (size_t i = 0; i < G_N_ELEMENTS(houses); i++) {
        for (int place = 0; place < rules->digits; place++) {
            int cell = rules->houses[houses[i]].cells[place];
            answers[cell] = record->solution[cell];
            look.marks[cell] = GP_MARK_SHADE;
        }
    }
    gp_rules_release(rules);
    look.view.answers = answers;
    gp_grid_draw(canvas, &book->grid, &look.view, (gp_point){box.x, box.y}, box.width);
}

static void add_example(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    g_autofree char *rules = gp_book_rules(book, 0);
    g_autofree char *text = gp_wording_fill(book->wording, "book.play.rules", "rules", rules, NULL);
    g_autofree char *caption = gp_book_count(book, "play.example", 1);
    double least = gp_grid_least_side(&book->grid, book->puzzles[0].shape, 0);
    gp_add_illustration(flow, plan,
                        &(gp_illustration){.figure = {paint_example, book, .aspect = 1},
                                           .side = MAX(0.42 * gp_plan_room(plan).width, least),
                                           .text = text,
                                           .caption = caption});
}

/* A Wordoku is a kind of its own, whatever its shape. */
static const char *kind_of(const gp_book *book, int puzzle)
{
    return book->puzzles[puzzle].section->words[0]
               ? gp_book_text(book, "section.wordoku")
               : gp_wording_shape(book->wording, book->puzzles[puzzle].shape);
}

static void add_other_kinds(gp_item *flow, const gp_book *book)
{
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(told, (char *)kind_of(book, 0));
    for (int i = 1; i < book->puzzle_count; i++) {
        if (!g_hash_table_add(told, (char *)kind_of(book, i)))
            continue;
        g_autofree char *rules = book->puzzles[i].section->words[0]
                                     ? g_strdup(gp_book_text(book, "play.wordoku"))
                                     : gp_book_rules(book, i);
        gp_add_subheading(flow, book, kind_of(book, i));
        gp_add_prose(flow, book, rules);
    }
}

static void add_grade(gp_item *flow, const gp_book *book, gp_grade grade)
{
    g_autofree char *phrase = g_strconcat("grade.", gp_grade_name(grade), NULL);
    double em = book->em, pip = book->type[GP_TYPE_TINY].size;
    gp_item *row = gp_add_row(flow, .gap = em, .before = em / 2, .after = em / 2);
    gp_add_grade_mark(gp_add_row(row, .height = (1.3 * em + pip) / 2), book, pip, grade);
    gp_item *words = gp_add_column(row, .flex = 1);
    gp_add_words(words, book, GP_TYPE_STRONG, gp_wording_grade(book->wording, grade), 0);
    gp_add_words(words, book, GP_TYPE_SMALL, gp_book_text(book, phrase), 0);
}

static void add_grades(gp_item *flow, const gp_book *book)
{
    bool timed = false;
    for (int i = 0; i < book->puzzle_count; i++) {
        timed |= gp_book_time_to_beat(book, i) > 0;
    }
    gp_add_subheading(flow, book, gp_book_text(book, "play.grades_title"));
    for (int grade = 0; grade < GP_GRADE_COUNT; grade++)
        if (book->grades >> grade & 1)
            add_grade(flow, book, grade);
    flow->last->options.after = book->em;
    if (timed)
        gp_add_prose(flow, book, gp_book_text(book, "play.times"));
}

void gp_add_how_to_play(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    if (!book->puzzles[0].record)
        return;
    add_example(flow, plan);
    gp_add_subheading(flow, book, gp_book_text(book, "play.start_title"));
    gp_add_prose(flow, book, gp_book_text(book, "play.start"));
    if (gp_book_grades(book, 0, book->puzzle_count).most >= GP_GRADE_MEDIUM)
        gp_add_prose(flow, book, gp_book_text(book, "play.marks"));
    add_other_kinds(flow, book);
    add_grades(flow, book);
}
