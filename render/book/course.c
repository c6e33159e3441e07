#include "render/book/course.h"

#include "draw/diagram.h"
#include "render/book/guide.h"
#include "render/book/illustration.h"
#include "render/book/ornaments.h"
#include "render/book/prose.h"

typedef struct chapter {
    gp_item *flow;
    const gp_plan *plan;
    const gp_lesson *example, *positions;
    int position_count;
    double least_side; /* of all their diagrams, bare or not */
} chapter;

static const char *phrase(const chapter *self, const char *name)
{
    return gp_wording_text(self->plan->book->wording, name);
}

static gp_item *add_subheading(const chapter *self, const char *name)
{
    return gp_add_subheading(self->flow, self->plan->book, phrase(self, name));
}

/* The techniques that the book has shown before a section. */
static gp_techniques shown_before(const gp_book *book, const gp_book_section *section)
{
    gp_techniques shown = gp_lessons_techniques(book->lessons);
    for (const gp_book_section *earlier = book->sections; earlier < section; earlier++)
        shown |= gp_lessons_techniques(earlier->lessons);
    return shown;
}

static void add_theory(const chapter *self)
{
    const gp_book *book = self->plan->book;
    gp_technique technique = self->example->step->technique;
    g_autofree char *tip = g_strconcat("course.tip.", gp_technique_name(technique), NULL);
    gp_add_paragraph(self->flow, book, GP_TYPE_BODY,
                     gp_technique_summary(book->wording, technique));
    if (!gp_wording_has(book->wording, tip))
        return;
    add_subheading(self, "course.finding");
    gp_add_paragraph(self->flow, book, GP_TYPE_BODY, phrase(self, tip));
}

static double height_of(const chapter *self, gp_item *column)
{
    return gp_item_set(column, (gp_size){gp_plan_room(self->plan).width, INFINITY}).height;
}

/* Its diagram takes what its words leave of the page, or of the next if that is too little. */
static void add_example(const chapter *self, const gp_book_section *section)
{
    const gp_book *book = self->plan->book;
    gp_size room = gp_plan_room(self->plan);
    gp_techniques known = shown_before(book, section);
    if (!known)
        gp_add_paragraph(self->flow, book, GP_TYPE_SMALL, phrase(self, "course.names"));
    gp_add_legends(self->flow, book, GP_TYPE_SMALL, section->lessons, known);
    gp_item *words = gp_column_new(book->fonts, .breaks = true);
    gp_add_paragraph(words, book, GP_TYPE_BODY, self->example->caption);
    double below = height_of(self, words) + 2 * book->em;
    gp_item *title = add_subheading(self, "course.example");
    double left = room.height - height_of(self, self->flow) - below;
    double side = MAX(self->example->least_side, MIN(left, 0.8 * room.width));
    title->options.keep = MIN(side + below - 0.5 * book->em, room.height - 2.5 * book->em);
    gp_lesson_view view = {book, self->example, false};
    gp_figure figure = gp_lesson_figure(&view);
    gp_add_figure(self->flow, &figure, .width = side, .across = 0.5, .before = book->em / 2,
                  .after = book->em);
    gp_item_append(self->flow, words);
}

/* The first half say where to look, as do all of singles, which are everywhere. */
static gp_item *new_caption(const chapter *self, int index, bool is_bare)
{
    const gp_book *book = self->plan->book;
    const gp_lesson *lesson = &self->positions[index];
    bool is_guided = index < self->position_count / 2 || gp_step_is(lesson->step, GP_FAMILY_SINGLE);
    const char *text = is_guided ? lesson->where : phrase(self, "course.unaided");
    char letter[] = {(char)('A' + index), '\0'};
    gp_item *row = gp_row_new(book->fonts, .on_baseline = true, .breaks = true);
    gp_add_words(row, book, GP_TYPE_STRONG, letter, .width = 1.3 * book->em);
    gp_add_words(row, book, GP_TYPE_SMALL, is_bare ? text : lesson->caption, .flex = 1,
                 .breaks = true);
    return row;
}

/* The side with which two rows of diagrams and their captions fit under a page's heading. */
static double card_side(const chapter *self, bool is_bare, double width)
{
    double em = self->plan->book->em, tallest = 0;
    for (int i = 0; i < self->position_count; i++) {
        g_autoptr(gp_item) caption = new_caption(self, i, is_bare);
        tallest = MAX(tallest, gp_item_set(caption, (gp_size){width, INFINITY}).height);
    }
    double row = (gp_plan_room(self->plan).height - (is_bare ? 9 : 4) * em) / 2;
    return MAX(self->least_side, MIN(width, row - tallest - 0.6 * em));
}

/* On a new page, two abreast where they are legible so. */
static void add_cards(const chapter *self, bool is_bare)
{
    const gp_book *book = self->plan->book;
    gp_size room = gp_plan_room(self->plan);
    double gap = 1.6 * book->em, half = (room.width - gap) / 2;
    int abreast = half >= self->least_side ? 2 : 1;
    double width = abreast == 2 ? half : room.width, side = card_side(self, is_bare, width);
    add_subheading(self, is_bare ? "course.positions" : "course.answers")->options.starts_page =
        true;
    if (is_bare)
        gp_add_paragraph(self->flow, book, GP_TYPE_BODY, phrase(self, "course.task"));
    for (int first = 0; first < self->position_count; first += abreast) {
        gp_item *row = gp_add_row(self->flow, .gap = gap, .before = (first ? 1.4 : 0.7) * book->em);
        for (int i = first; i < MIN(first + abreast, self->position_count); i++) {
            gp_item *card = gp_add_column(row, .width = width, .gap = 0.6 * book->em);
            gp_lesson_view view = {book, &self->positions[i], is_bare};
            gp_figure figure = gp_lesson_figure(&view);
            gp_add_figure(card, &figure, .width = side, .across = abreast == 1 ? 0.5 : 0);
            gp_item_append(card, new_caption(self, i, is_bare));
        }
        /* Words part from their diagram only if no page holds both. */
        row->options.breaks = row->last->options.breaks = height_of(self, row) > room.height;
    }
}

/* The techniques that have no section of their own share a page, as far as they can. */
static void add_others(const chapter *self, const gp_lesson *first, const gp_lesson *end)
{
    const gp_book *book = self->plan->book;
    gp_size room = gp_plan_room(self->plan);
    double side = end - first == 1 ? MIN(0.8 * room.width, room.height - 24 * book->em)
                                   : MIN(0.56 * room.width, room.height / 2 - 6 * book->em);
    add_subheading(self, "course.others")->options.starts_page = true;
    gp_add_paragraph(self->flow, book, GP_TYPE_BODY, phrase(self, "course.others_text"));
    for (const gp_lesson *lesson = first; lesson < end; lesson++) {
        gp_lesson_view view = {book, lesson, false};
        gp_add_illustration(
            self->flow, self->plan,
            &(gp_illustration){
                .figure = gp_lesson_figure(&view),
                .side = MAX(side, lesson->least_side),
                .title = gp_wording_technique(book->wording, lesson->step->technique),
                .text = gp_technique_summary(book->wording, lesson->step->technique),
                .caption = lesson->caption,
            });
    }
}

static double least_side_of(const gp_book *book, const gp_lesson *lesson)
{
    return MAX(lesson->least_side,
               gp_diagram_least_side(&book->grid, &(gp_scene){.board = lesson->board}));
}

bool gp_add_course(gp_item *flow, const gp_plan *plan, const gp_book_section *section,
                   gp_error *error)
{
    const gp_lesson *first = &g_array_index(section->lessons, gp_lesson, 0);
    const gp_lesson *end = first + section->lessons->len, *lesson = first + 1;
    chapter self = {flow, plan, first, lesson, .least_side = first->least_side};
    for (; lesson < end && lesson->step->technique == first->step->technique; lesson++) {
        self.position_count++;
        self.least_side = MAX(self.least_side, least_side_of(plan->book, lesson));
    }
    gp_size room = gp_plan_room(plan);
    if (self.least_side > MIN(room.width, room.height))
        return gp_fail(
            error,
            "the diagrams of '%.80s' need a square of %s, which the page lacks: lower " GP_SETTING(
                "grid.least_type") " or the margins",
            section->title, gp_length_text(self.least_side).text);
    add_theory(&self);
    add_example(&self, section);
    if (self.position_count > 0) {
        add_cards(&self, true);
        add_cards(&self, false);
    }
    if (lesson < end)
        add_others(&self, lesson, end);
    return true;
}
