/* The chapter that explains the techniques, and those of its parts that a course has too. */
#pragma once

#include "render/book/lessons.h"
#include "render/book/plan.h"

void gp_add_guide(gp_item *flow, const gp_plan *plan);

/* A lesson's diagram, or with `is_bare` its position before the step is found. */
typedef struct gp_lesson_view {
    const gp_book *book;
    const gp_lesson *lesson;
    bool is_bare;
} gp_lesson_view;

/* The view must last until the figure is added to an item. */
gp_figure gp_lesson_figure(const gp_lesson_view *view);

/* How to read the diagrams of `lessons`, but not those of the techniques that are `known`. */
void gp_add_legends(gp_item *flow, const gp_book *book, gp_type_role role, const GArray *lessons,
                    gp_techniques known);
