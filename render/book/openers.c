#include "render/book/openers.h"

#include "base/memory.h"
#include "rate/teaching.h"
#include "render/book/contents.h"
#include "render/book/opener_head.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"
#include "render/book/study.h"

enum { MOST_FACTS = 3 };

/* The height that what is on the page so far leaves. */
static double height_left(gp_item *body, const gp_plan *plan)
{
    gp_size room = gp_plan_display_room(plan);
    return room.height - gp_item_set(body, (gp_size){room.width, INFINITY}).height;
}

/* Sets running text in no more than a share of the room that is left. */
static gp_item *add_text(gp_item *body, const gp_plan *plan, const char *text, double share,
                         const char *key)
{
    const gp_book *book = plan->book;
    gp_text_style style = gp_book_aligned(book, GP_TYPE_BODY);
    double most_height = MAX(1, share * (height_left(body, plan) - book->em));
    return gp_add_fitted(body, &style, text, key, .most_height = most_height,
                         .most_width = 38 * book->em, .across = gp_theme_across(&book->theme),
                         .before = book->em, .after = 1.5 * book->em, .balances = true,
                         .least_size = book->type[GP_TYPE_TINY].size);
}

/* Under a divider, a second strong line would be one too many. */
static void add_rule(gp_item *column, const gp_book *book)
{
    if (gp_theme_has(&book->theme, GP_ART_DIVIDER))
        gp_add_rule(column, &book->faint_rule, 0);
    else
        gp_add_theme_rule(column, &book->theme);
}

static char *span_text(gp_range range)
{
    return range.least == range.most ? g_strdup_printf("%d", range.least)
                                     : g_strdup_printf("%d–%d", range.least, range.most);
}

static void widen(gp_range *range, int value)
{
    if (value > 0)
        *range = (gp_range){MIN(range->least, value), MAX(range->most, value)};
}

static void add_facts(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    const char *const labels[MOST_FACTS] = {section->count == 1 ? "section.puzzle"
                                                                : "section.puzzles",
                                            "section.minutes", "section.clues"};
    const gp_book *book = plan->book;
    gp_range facts[MOST_FACTS] = {{INT_MAX, 0}, {INT_MAX, 0}, {INT_MAX, 0}};
    for (int i = section->first; i < section->first + section->count; i++) {
        widen(&facts[0], i + 1);
        widen(&facts[1], gp_book_time_to_beat(book, i));
        widen(&facts[2], gp_puzzle_clues(&book->puzzles[i].record->puzzle));
    }
    gp_item *whole = gp_add_column(body, .before = 1.5 * book->em, .after = 1.5 * book->em,
                                   .most_height = MAX(1, height_left(body, plan) - 1.5 * book->em),
                                   .optional = true);
    add_rule(whole, book);
    gp_item *row = gp_add_row(whole, .pad.top = 0.65 * book->em, .gap = book->em / 2);
    gp_text_style large = gp_book_aligned(book, GP_TYPE_SUBHEADING);
    gp_text_style small = gp_book_aligned(book, GP_TYPE_SMALL);
    for (int i = 0; i < MOST_FACTS; i++) {
        if (facts[i].most == 0)
            continue;
        g_autofree char *value = span_text(facts[i]);
        gp_item *fact = gp_add_column(row, .flex = 1);
        gp_add_text(fact, &large, value, .may_cut = true);
        gp_add_text(fact, &small, gp_book_text(book, labels[i]), .may_cut = true);
    }
}

/* The lessons that this section puts to use, in a book that has any. */
static void add_techniques(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    const gp_book *book = plan->book;
    g_autoptr(GString) names = g_string_new(NULL);
    gp_techniques used =
        book->lessons->len > 0 || section->lessons ? gp_section_taught(book, section) : 0;
    while (used)
        g_string_append_printf(names, "%s%s", names->len > 0 ? "\u00A0· " : "",
                               gp_wording_technique(book->wording, gp_teaching_take_first(&used)));
    double most_height = 0.6 * (height_left(body, plan) - 1.5 * book->em) - 0.9 * book->em;
    if (names->len == 0 || most_height <= 0)
        return;
    gp_item *list =
        gp_add_column(body, .most_height = most_height, .after = 1.2 * book->em, .optional = true);
    gp_text_style label = gp_book_aligned(book, GP_TYPE_LABEL),
                  small = gp_book_aligned(book, GP_TYPE_SMALL);
    gp_add_text(list, &label, gp_book_text(book, "guide.title"), 0);
    gp_add_text(list, &small, names->str, 0);
}

/* A numbered box for each puzzle, to tick off, at the foot of the page if there is room. */
static void add_tracker(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    /* A few more than ten go in one row, rather than leave a stub of a second. */
    const int column_counts[] = {section->count <= 14 ? MAX(section->count, 10) : 10, 10, 15, 20,
                                 25};
    static const double gap = 2;
    const gp_book *book = plan->book;
    const gp_text_style *style = &book->type[GP_TYPE_TINY];
    double width = gp_plan_display_room(plan).width, label = 2 * book->type[GP_TYPE_SMALL].size;
    double height = height_left(body, plan) - label - book->em;
    gp_label last = gp_number_text(section->first + section->count, 0);
    double least_pitch =
        gp_text_measure(book->fonts, style, last.text, 0).width + 0.7 * style->size;
    for (int i = 0; i < GP_LENGTH(column_counts); i++) {
        int columns = column_counts[i];
        int rows = (section->count + columns - 1) / columns;
        gp_size pitch = {(width + gap) / columns, height / rows};
        pitch.height = MIN(pitch.height, 0.8 * pitch.width);
        if (pitch.width < least_pitch || pitch.height < MAX(1.7 * style->size, pitch.width / 2))
            continue;
        gp_text_style heading = gp_book_aligned(book, GP_TYPE_LABEL);
        gp_add_text(body, &heading, gp_book_text(book, "section.tracker"), .height = label,
                    .elides = true);
        gp_item *boxes = gp_add_column(body, .gap = gap);
        for (int n = 0; n < section->count; n++) {
            gp_item *box = gp_overlay_new(book->fonts, .width = pitch.width - gap,
                                          .height = pitch.height - gap, .frame = &book->faint_rule,
                                          .radius = book->theme.settings->roundness);
            gp_add_centred(box, style, gp_number_text(section->first + n + 1, 0).text);
            gp_add_wrapped(boxes, box, width, gap);
        }
        boxes->last->options.hugs = true;
        boxes->last->options.across = gp_theme_across(&book->theme);
        return;
    }
}

/* The rules of any puzzle that is not the usual. */
static void add_rules(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    const gp_book *book = plan->book;
    gp_book_look look;
    gp_book_look_up(book, section->first, &look);
    if (book->puzzles[section->first].shape == GP_CLASSIC && !look.symbols.figures &&
        !look.symbols.text[0][0])
        return;
    g_autofree char *rules = look.has_word ? g_strdup(gp_book_text(book, "play.wordoku"))
                                           : gp_book_rules(book, section->first);
    add_text(body, plan, rules, 0.68, "the rule on an opener")->options.after = book->em;
}

/* The user's own text, or the sentence of a course or of the grade. */
static char *section_text(const gp_book *book, const gp_book_section *section)
{
    const GArray *own = book->texts.opening[section - book->sections];
    if (own->len > 0)
        return g_strstrip(gp_passages_join(own));
    if (section->lessons)
        return g_strdup(gp_wording_text(book->wording, "course.opener"));
    gp_range grades = gp_book_bands(book, section->first, section->count);
    if (grades.least != grades.most || grades.most >= GP_GRADE_COUNT)
        return g_strdup("");
    g_autofree char *phrase = g_strconcat("grade.", gp_grade_name(grades.most), NULL);
    return gp_join_lines(gp_book_text(book, phrase));
}

void gp_add_section_opener(gp_item *body, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    int index = gp_plan_page(plan, number)->first;
    const gp_book_section *section = &book->sections[index];
    g_autofree char *text = section_text(book, section);
    gp_add_opener_head(body, plan, index);
    add_rules(body, plan, section);
    add_text(body, plan, text, 0.68, gp_setting_of(book->template, &section->settings->text)->name);
    add_facts(body, plan, section);
    add_techniques(body, plan, section);
    gp_add_space(body, 0, 1);
    add_tracker(body, plan, section);
}

void gp_add_answers_opener(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_add_opener_head(body, plan, GP_ANSWERS_PART);
    add_text(body, plan, gp_book_text(book, "answers.text"), 1, "wording.book.answers.text");
    gp_item *index = gp_add_column(body, .flex = 1, .optional = true);
    add_rule(index, book);
    for (int i = 0; i < book->section_count; i++) {
        const gp_book_section *section = &book->sections[i];
        gp_add_contents_entry(index, book,
                              &(gp_contents_entry){section->title, section,
                                                   plan->whereabouts[section->first].answer});
    }
    gp_add_space(body, 0, 1);
}
