#include "render/book/openers.h"

#include "base/memory.h"
#include "render/book/contents.h"
#include "render/book/lessons.h"
#include "render/book/motif.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"

enum { STRIP_CELLS = 9, MOST_FACTS = 3 };

/* The height that what is on the page so far leaves. */
static double height_left(gp_item *body, const gp_plan *plan)
{
    gp_size room = gp_plan_room(plan);
    return room.height - gp_item_set(body, (gp_size){room.width, INFINITY}).height;
}

/* A row of a Sudoku with a clue for this section, or with all nine for the answers. */
static void add_strip(gp_item *body, const gp_plan *plan, int section)
{
    const gp_book *book = plan->book;
    const gp_motif row = {.side = STRIP_CELLS, .box_width = 3, .box_height = 3};
    gp_size room = gp_plan_room(plan);
    gp_item *strip = gp_add_overlay(body, .pad.bottom = 0.05 * room.height);
    int first = section < 0 ? 0 : section / STRIP_CELLS * STRIP_CELLS;
    for (int i = 0; i < STRIP_CELLS; i++) {
        gp_box box = gp_motif_tile(&row, (gp_box){0, 0, room.width, room.width}, 0, i);
        bool current = first + i == section;
        gp_colour fill = current ? GP_BLACK : book->tint;
        gp_text_style style = {.size = MAX(book->em, 0.52 * box.width),
                               .weight = GP_WEIGHT_BOLD,
                               .face = GP_FACE_DIGITS,
                               .colour = current ? GP_WHITE : GP_BLACK};
        gp_item *tile = gp_add_overlay(strip, .width = box.width, .height = box.height,
                                       .shift.x = box.x, .fill = &fill, .radius = box.width / 7);
        if (current || section < 0)
            gp_add_centred(tile, &style, gp_number_text(first + i + 1, 0).text);
    }
}

/* Sets text in no more than a share of the room that is left. */
static void add_text(gp_item *body, const gp_plan *plan, gp_type_role role, const char *text,
                     double share, const char *key)
{
    const gp_book *book = plan->book;
    double most_height = share * height_left(body, plan);
    gp_add_fitted(body, &book->type[role], text, key, .most_height = most_height,
                  .most_width = role == GP_TYPE_BODY ? 38 * book->em : 0,
                  .least_size = book->type[GP_TYPE_TINY].size);
    gp_add_space(body, book->em, 0);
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
    gp_add_bar(body, GP_BAR_HEIGHT, GP_BLACK);
    gp_item *row = gp_add_row(body, .pad.top = 0.9 * book->em - GP_BAR_HEIGHT);
    for (int i = 0; i < MOST_FACTS; i++) {
        if (facts[i].most == 0)
            continue;
        g_autofree char *value = span_text(facts[i]);
        gp_item *fact = gp_add_column(row, .width = gp_plan_room(plan).width / MOST_FACTS);
        gp_add_words(fact, book, GP_TYPE_SUBHEADING, value, 0);
        gp_add_words(fact, book, GP_TYPE_SMALL, gp_book_text(book, labels[i]),
                     .pad.right = book->em / 2);
    }
    body->last->options.after = 1.5 * book->em;
}

/* The guide's lessons that this section puts to use. */
static void add_techniques(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    const gp_book *book = plan->book;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < book->lessons->len; i++) {
        gp_technique technique = g_array_index(book->lessons, gp_lesson, i).technique;
        bool used = false;
        for (int n = section->first; n < section->first + section->count && !used; n++)
            used = book->puzzles[n].record->difficulty.uses[technique] > 0;
        if (used)
            g_string_append_printf(names, "%s%s", names->len > 0 ? "\u00A0· " : "",
                                   gp_wording_technique(book->wording, technique));
    }
    double most_height = 0.6 * (height_left(body, plan) - 1.5 * book->em) - 0.9 * book->em;
    if (names->len == 0 || most_height <= 0)
        return;
    gp_item *list =
        gp_add_column(body, .most_height = most_height, .after = 1.2 * book->em, .optional = true);
    gp_add_words(list, book, GP_TYPE_SMALL_STRONG, gp_book_text(book, "guide.title"), 0);
    gp_add_words(list, book, GP_TYPE_SMALL, names->str, 0);
}

/* A numbered box for each puzzle, to tick off, at the foot of the page if there is room. */
static void add_tracker(gp_item *body, const gp_plan *plan, const gp_book_section *section)
{
    static const int column_counts[] = {10, 15, 20, 25};
    static const double gap = 2;
    const gp_book *book = plan->book;
    const gp_text_style *style = &book->type[GP_TYPE_TINY];
    double width = gp_plan_room(plan).width, label = 2 * book->type[GP_TYPE_SMALL].size;
    double height = height_left(body, plan) - label;
    height -= body->last->is_left_out ? 1.5 * book->em : body->last->options.after;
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
        gp_add_space(body, 0, 1);
        gp_add_words(body, book, GP_TYPE_SMALL_STRONG, gp_book_text(book, "section.tracker"),
                     .height = label, .elides = true);
        gp_item *boxes = gp_add_column(body, .gap = gap);
        for (int n = 0; n < section->count; n++) {
            gp_item *box = gp_overlay_new(book->fonts, .width = pitch.width - gap,
                                          .height = pitch.height - gap, .frame = &book->faint_rule,
                                          .radius = 2.5);
            gp_add_centred(box, style, gp_number_text(section->first + n + 1, 0).text);
            gp_add_wrapped(boxes, box, width, gap);
        }
        return;
    }
}

/* The grade's sentence or the user's own, after the rules of any puzzle that is not the usual. */
static char *section_text(const gp_book *book, const gp_book_section *section, gp_range grades)
{
    g_autofree char *phrase = g_strconcat("grade.", gp_grade_name(grades.most), NULL);
    const char *about = *section->settings->text
                            ? section->settings->text
                            : (grades.least == grades.most ? gp_book_text(book, phrase) : "");
    const gp_shape *shape = book->puzzles[section->first].shape;
    gp_book_look look;
    gp_book_look_up(book, section->first, &look);
    bool usual = shape == GP_CLASSIC && !look.symbols.figures && !look.symbols.text[0][0];
    g_autofree char *rules = look.has_word ? g_strdup(gp_book_text(book, "play.wordoku"))
                                           : gp_book_rules(book, section->first);
    g_autofree char *joined = gp_join_lines(about);
    return g_strstrip(g_strjoin("\n\n", usual ? "" : rules, joined, NULL));
}

void gp_add_section_opener(gp_item *body, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    int index = gp_plan_page(plan, number)->first;
    const gp_book_section *section = &book->sections[index];
    gp_range grades = gp_book_grades(book, section->first, section->count);
    g_autofree char *text = section_text(book, section, grades);
    add_strip(body, plan, index);
    add_text(body, plan, GP_TYPE_DISPLAY, section->title, 0.25,
             gp_setting_of(book->template, &section->settings->title)->name);
    double pip = 1.5 * book->em;
    gp_add_pips(body, book, pip, grades.most)->options.shift.y = -0.2 * pip;
    gp_add_space(body, 0.7 * pip, 0);
    add_text(body, plan, GP_TYPE_BODY, text, 0.68,
             gp_setting_of(book->template, &section->settings->text)->name);
    gp_add_space(body, 0.5 * book->em, 0);
    add_facts(body, plan, section);
    add_techniques(body, plan, section);
    add_tracker(body, plan, section);
}

void gp_add_answers_opener(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    add_strip(body, plan, -1);
    add_text(body, plan, GP_TYPE_DISPLAY, gp_book_text(book, "answers.title"), 0.25,
             "wording.book.answers.title");
    add_text(body, plan, GP_TYPE_BODY, gp_book_text(book, "answers.text"), 1,
             "wording.book.answers.text");
    gp_item *index = gp_add_column(body, .flex = 1, .pad.top = book->em / 2, .optional = true);
    gp_add_bar(index, GP_BAR_HEIGHT, GP_BLACK);
    for (int i = 0; i < book->section_count; i++) {
        const gp_book_section *section = &book->sections[i];
        gp_add_contents_entry(index, book,
                              &(gp_contents_entry){section->title, section,
                                                   plan->whereabouts[section->first].answer});
    }
}
