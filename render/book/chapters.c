#include "render/book/chapters.h"

#include "render/book/galley.h"
#include "render/book/lessons.h"

static void add_subheading(gp_galley *galley, const char *title)
{
    gp_galley_add(galley, (gp_passage){.kind = GP_PASSAGE_SUBHEADING, .title = g_strdup(title)});
}

static void add_phrase(gp_galley *galley, const char *name)
{
    gp_galley_add_text(galley, gp_book_text(galley->plan->book, name));
}

static void pour_contents(gp_galley *galley)
{
    for (guint i = 0; i < galley->plan->entries->len; i++)
        gp_galley_add(galley, (gp_passage){.kind = GP_PASSAGE_ENTRY, .item = (int)i});
}

static void pour_introduction(gp_galley *galley)
{
    gp_galley_add_text(galley, gp_template_text(galley->plan->book->template, "book.front_text"));
}

static void pour_afterword(gp_galley *galley)
{
    gp_galley_add_text(galley, gp_template_text(galley->plan->book->template, "book.back_text"));
}

/* A Wordoku is a kind of its own, whatever its shape. */
static const char *kind_of(const gp_book *book, int puzzle)
{
    return book->puzzles[puzzle].section->words[0]
               ? gp_book_text(book, "section.wordoku")
               : gp_wording_shape(book->wording, book->puzzles[puzzle].shape);
}

static void pour_other_kinds(gp_galley *galley)
{
    const gp_book *book = galley->plan->book;
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(told, (char *)kind_of(book, 0));
    for (int i = 1; i < book->puzzle_count; i++) {
        if (!g_hash_table_add(told, (char *)kind_of(book, i)))
            continue;
        g_autofree char *rules = book->puzzles[i].section->words[0]
                                     ? g_strdup(gp_book_text(book, "play.wordoku"))
                                     : gp_book_rules(book, i);
        add_subheading(galley, kind_of(book, i));
        gp_galley_add_text(galley, rules);
    }
}

static void pour_grades(gp_galley *galley)
{
    const gp_book *book = galley->plan->book;
    unsigned grades = 0;
    bool timed = false;
    for (int i = 0; i < book->puzzle_count; i++) {
        grades |= 1U << book->puzzles[i].record->difficulty.grade;
        timed |= gp_book_time_to_beat(book, i) > 0;
    }
    add_subheading(galley, gp_book_text(book, "play.grades_title"));
    for (int grade = 0; grade < GP_GRADE_COUNT; grade++) {
        g_autofree char *phrase = g_strconcat("grade.", gp_grade_name(grade), NULL);
        if (grades >> grade & 1)
            gp_galley_add(galley,
                          (gp_passage){.kind = GP_PASSAGE_GRADE,
                                       .item = grade,
                                       .title = g_strdup(gp_wording_grade(book->wording, grade)),
                                       .text = g_strdup(gp_book_text(book, phrase))});
    }
    galley->space = book->em;
    if (timed)
        add_phrase(galley, "play.times");
}

static void pour_how_to_play(gp_galley *galley)
{
    const gp_book *book = galley->plan->book;
    if (!book->puzzles[0].record)
        return;
    g_autofree char *rules = gp_book_rules(book, 0);
    gp_galley_add_figure(galley,
                         (gp_passage){.kind = GP_PASSAGE_EXAMPLE,
                                      .text = gp_wording_fill(book->wording, "book.play.rules",
                                                              "rules", rules, NULL),
                                      .caption = gp_book_count(book, "play.example", 1)});
    add_subheading(galley, gp_book_text(book, "play.start_title"));
    add_phrase(galley, "play.start");
    if (gp_book_grades(book, 0, book->puzzle_count).most >= GP_GRADE_MEDIUM)
        add_phrase(galley, "play.marks");
    pour_other_kinds(galley);
    pour_grades(galley);
}

static void pour_legend(gp_galley *galley)
{
    const gp_book *book = galley->plan->book;
    bool has_chains = false;
    for (guint i = 0; i < book->lessons->len; i++)
        has_chains |= gp_step_is(g_array_index(book->lessons, gp_lesson, i).step, GP_FAMILY_CHAINS);
    gp_galley_add_text(galley, gp_wording_text(book->wording, "steps.legend"));
    if (has_chains)
        gp_galley_add_text(galley, gp_wording_text(book->wording, "steps.chain_legend"));
}

/* In large print a diagram and its caption fill a page, so the summaries come first, together. */
static void pour_guide(gp_galley *galley)
{
    const gp_book *book = galley->plan->book;
    const gp_lesson *first = &g_array_index(book->lessons, gp_lesson, 0);
    const gp_lesson *end = first + book->lessons->len;
    bool apart = first->least_side > 0.7 * galley->body.height;
    add_phrase(galley, "guide.text");
    pour_legend(galley);
    for (const gp_lesson *lesson = first; apart && lesson < end; lesson++) {
        add_subheading(galley, gp_wording_technique(book->wording, lesson->technique));
        gp_galley_add_text(galley, lesson->summary);
    }
    for (const gp_lesson *lesson = first; lesson < end; lesson++) {
        const char *name = gp_wording_technique(book->wording, lesson->technique);
        gp_galley_add_figure(galley, (gp_passage){.kind = GP_PASSAGE_LESSON,
                                                  .item = (int)(lesson - first),
                                                  .title = g_strdup(name),
                                                  .text = apart ? NULL : g_strdup(lesson->summary),
                                                  .caption = g_strdup(lesson->caption)});
    }
}

static void pour_hints(gp_galley *galley)
{
    static const double least_column = 28; /* in sizes of the small type */
    const gp_book *book = galley->plan->book;
    double size = book->type[GP_TYPE_SMALL].size;
    bool fill_a_column = book->hint_count * 2.6 * size > galley->body.height;
    add_phrase(galley, "hints.text");
    gp_galley_split(galley, fill_a_column && galley->body.width >= 2 * least_column * size ? 2 : 1);
    for (int i = 0; i < book->puzzle_count; i++) {
        if (book->puzzles[i].hint) {
            gp_galley_add(galley, (gp_passage){.kind = GP_PASSAGE_HINT, .item = i});
            galley->plan->whereabouts[i].hint = gp_plan_length(galley->plan);
        }
    }
}

static const struct {
    const char *title; /* a phrase */
    void (*pour)(gp_galley *galley);
    const char *key; /* that turns it on, or holds its text */
} chapters[GP_CHAPTER_COUNT] = {
    [GP_CHAPTER_CONTENTS] = {"contents.title", pour_contents, "include.contents"},
    [GP_CHAPTER_INTRODUCTION] = {"introduction.title", pour_introduction, "book.front_text"},
    [GP_CHAPTER_HOW_TO_PLAY] = {"play.title", pour_how_to_play, "include.how_to_play"},
    [GP_CHAPTER_GUIDE] = {"guide.title", pour_guide, NULL},
    [GP_CHAPTER_HINTS] = {"hints.title", pour_hints, NULL},
    [GP_CHAPTER_ANSWERS] = {"answers.title", NULL, NULL},
    [GP_CHAPTER_AFTERWORD] = {"afterword.title", pour_afterword, "book.back_text"},
};

static bool book_has(const gp_book *book, gp_chapter chapter)
{
    const char *key = chapters[chapter].key;
    if (key)
        return g_str_has_prefix(key, "include.") ? gp_template_boolean(book->template, key)
                                                 : gp_template_has(book->template, key);
    if (chapter == GP_CHAPTER_GUIDE)
        return book->lessons->len > 0;
    return chapter != GP_CHAPTER_HINTS || book->hint_count > 0;
}

static void add_entry(gp_plan *plan, const char *title, const gp_book_section *section)
{
    gp_contents_entry entry = {.title = title, .section = section};
    g_array_append_val(plan->entries, entry);
}

void gp_chapters_list(gp_plan *plan)
{
    const gp_book *book = plan->book;
    g_array_set_size(plan->entries, 0);
    for (int chapter = GP_CHAPTER_CONTENTS + 1; chapter < GP_CHAPTER_COUNT; chapter++) {
        if (chapter == GP_CHAPTER_SECTIONS)
            for (int i = 0; i < book->section_count; i++)
                add_entry(plan, book->sections[i].title, &book->sections[i]);
        else if (book_has(book, chapter))
            add_entry(plan, gp_book_text(book, chapters[chapter].title), NULL);
    }
}

void gp_chapter_begin(gp_plan *plan, int page)
{
    gp_contents_entry *entry = &g_array_index(plan->entries, gp_contents_entry, 0);
    while (entry->page > 0)
        entry++;
    entry->page = page;
}

bool gp_chapter_add(gp_plan *plan, gp_chapter chapter, gp_error *error)
{
    if (!book_has(plan->book, chapter))
        return true;
    if (chapter != GP_CHAPTER_CONTENTS)
        gp_chapter_begin(plan, gp_plan_length(plan) + 1);
    gp_galley galley = gp_galley_begin(plan, gp_book_text(plan->book, chapters[chapter].title));
    chapters[chapter].pour(&galley);
    return !galley.overflow || gp_fail(error,
                                       "a heading or an entry in '%.80s' is taller than the page: "
                                       "shorten it, or lower type.size",
                                       galley.title);
}
