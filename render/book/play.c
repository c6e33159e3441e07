#include "render/book/play.h"

#include "render/book/example.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"

/* A Wordoku is a kind of its own, whatever its shape. */
static const char *kind_of(const gp_book *book, int puzzle)
{
    return book->puzzles[puzzle].section->words[0]
               ? gp_book_text(book, "section.wordoku")
               : gp_wording_shape(book->wording, book->puzzles[puzzle].shape);
}

static void add_other_kinds(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(told, (char *)kind_of(book, 0));
    for (int i = 1; i < book->puzzle_count; i++)
        if (g_hash_table_add(told, (char *)kind_of(book, i)))
            gp_add_example(flow, plan, i, kind_of(book, i));
}

/* Only a grade has a sentence that describes it. */
static void add_band(gp_item *flow, const gp_book *book, int band)
{
    g_autofree char *phrase =
        band < GP_GRADE_COUNT ? g_strconcat("grade.", gp_grade_name(band), NULL) : NULL;
    double em = book->em, pip = book->type[GP_TYPE_TINY].size;
    gp_item *row = gp_add_row(flow, .gap = em, .before = em / 2, .after = em / 2);
    gp_add_grade_mark(gp_add_row(row, .height = (1.3 * em + pip) / 2), book, pip, band);
    gp_item *words = gp_add_column(row, .flex = 1);
    gp_add_words(words, book, GP_TYPE_STRONG, gp_book_band_name(book, band), 0);
    gp_add_words(words, book, GP_TYPE_SMALL, phrase ? gp_book_text(book, phrase) : NULL, 0);
}

static void add_grades(gp_item *flow, const gp_book *book)
{
    bool timed = false;
    for (int i = 0; i < book->puzzle_count; i++)
        timed |= gp_book_time_to_beat(book, i) > 0;
    gp_add_subheading(flow, book, gp_book_text(book, "play.grades_title"));
    for (int marks = 0; marks <= MAX(GP_GRADE_COUNT, gp_scale_most_marks(&book->scale)); marks++)
        for (int band = 0; band < GP_GRADE_COUNT + book->scale.count; band++)
            if (book->grades >> band & 1 && gp_book_level(book, band).reached == marks)
                add_band(flow, book, band);
    flow->last->options.after = book->em;
    if (timed)
        gp_add_prose(flow, book, gp_book_text(book, "play.times"));
}

void gp_add_how_to_play(gp_item *flow, const gp_plan *plan)
{
    const gp_book *book = plan->book;
    if (!book->puzzles[0].record)
        return;
    gp_add_example(flow, plan, 0, NULL);
    gp_add_subheading(flow, book, gp_book_text(book, "play.start_title"));
    gp_add_prose(flow, book, gp_book_text(book, "play.start"));
    if (gp_book_grades(book, 0, book->puzzle_count).most >= GP_GRADE_MEDIUM)
        gp_add_prose(flow, book, gp_book_text(book, "play.marks"));
    add_other_kinds(flow, plan);
    add_grades(flow, book);
}
