/* The chapters of running text, and the list of all chapters that the contents show. */
#pragma once

#include "render/book/plan.h"

/* In the order of the book. The sections and the answers are the plan's to lay out. */
typedef enum {
    GP_CHAPTER_CONTENTS,
    GP_CHAPTER_INTRODUCTION,
    GP_CHAPTER_HOW_TO_PLAY,
    GP_CHAPTER_GUIDE,
    GP_CHAPTER_SECTIONS,
    GP_CHAPTER_HINTS,
    GP_CHAPTER_ANSWERS,
    GP_CHAPTER_AFTERWORD,
    GP_CHAPTER_COUNT,
} gp_chapter;

/* Gives the plan an entry, as yet without a page, for each chapter that the book has. */
void gp_chapters_list(gp_plan *plan);

/* Gives the first entry that has no page this one. */
void gp_chapter_begin(gp_plan *plan, int page);

/* Adds a chapter's pages, if the book has it. */
bool gp_chapter_add(gp_plan *plan, gp_chapter chapter, gp_error *error);

/* Adds the pages with which a section teaches a technique, if it does. */
bool gp_chapter_add_course(gp_plan *plan, const gp_book_section *section, gp_error *error);

/* Sets the contents again, from their first page, now that every chapter has its number. */
void gp_contents_number(gp_plan *plan, int first);
