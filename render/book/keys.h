/* The keys of book templates and jobs. A job is one more layer of the same kind: the template gives
 * the look, and the job gives the title and the sections. */
#pragma once

#include "config/template.h"
#include "rate/grade.h"

enum { GP_BOOK_MAX_PUZZLES = 10000, GP_BOOK_MAX_SECTIONS = 100 };

enum { GP_INSERT_FRONT, GP_INSERT_BACK, GP_INSERT_COUNT };

/* A member for each key, named after it. */
typedef struct gp_book_settings {
    struct {
        const char *template, *name, *language, *puzzles;
        const char *title, *subtitle, *short_title, *author, *publisher, *isbn;
        const char *dedication, *copyright, *front_text, *back_text, *url;
        const char *theme, *series, *credits;
        int year, volume;
    } book;
    struct {
        double width, height, top, bottom, outside, gutter, inside, tint;
        bool links, impose, single_sided;
    } page;
    struct {
        double size, least_size;
    } type;
    struct {
        int per_page, symmetry;
        double least_cell;
        bool pencil_marks, times, reuse_grids;
        char **words;
        const char *pictures;
        bool falling_clues;
    } puzzles;
    struct {
        int per_page;
        bool apart;
    } answers;
    struct {
        bool head;
        char **pupils;
    } worksheet;
    struct {
        bool title_page, copyright, contents, how_to_play, guide, openers, hints, cover;
        bool cover_page, owner, certificate;
    } include;
    struct {
        gp_grade from;
    } hints;
    struct {
        int positions;
    } course;
    struct {
        int most_pages;
    } notes;
    struct {
        const char *paths[GP_INSERT_COUNT];
        bool shrink;
    } insert;
    struct {
        double width;
    } pieces;
} gp_book_settings;

enum { GP_SECTION_TARGET_PARTS = 8 };

/* One [section NAME]. */
typedef struct gp_section_settings {
    const char *name;
    const char *title, *text, *target, *level, *pattern, *symbols, *query;
    const char *parts[GP_SECTION_TARGET_PARTS]; /* of its target; each key is gp_target_set()'s */
    char **puzzles, **words;
    int count, per_page;
    bool pencil_marks, shade_clues;
    const char *pictures;
} gp_section_settings;

extern const gp_template_kind gp_book_template;

/* Whether the key that fills `field` has a value. */
static inline bool gp_is_set(const gp_template *template, const void *field)
{
    return *gp_setting_of(template, field)->value;
}
