#include "render/book/sections.h"

#include "base/bits.h"
#include "render/book/pictures.h"
#include "render/book/worksheet.h"
#include "words/levels.h"

#include <string.h>

static bool read_target(const gp_template *template, const gp_section_settings *section,
                        const gp_scale *scale, gp_target *target, const gp_scale_level **level,
                        gp_error *error)
{
    *target = gp_target_any();
    if (!*section->pattern && !*section->query)
        target->symmetry = GP_SETTINGS(template, gp_book_settings)->puzzles.symmetry;
    if (!gp_scale_parse(scale, section->target, target, level, error))
        return gp_blame(template, &section->target, error);
    for (int i = 0; i < GP_SECTION_TARGET_PARTS; i++) {
        const char *const *part = &section->parts[i];
        const char *key = strrchr(gp_setting_of(template, part)->name, '.') + 1;
        if (**part && !gp_target_set(target, key, *part, error))
            return gp_blame(template, part, error);
    }
    const char *const *asking = *section->level ? &section->level : &section->target;
    if (*section->level && !(*level = gp_scale_find(scale, section->level, error)))
        return gp_blame(template, asking, error);
    if (*level && !gp_scale_narrow(scale, *level, target, error))
        return gp_blame(template, asking, error);
    return true;
}

bool gp_section_read_target(const gp_template *template, const gp_section_settings *section,
                            gp_target *target, gp_error *error)
{
    gp_scale scale;
    const gp_scale_level *level = NULL;
    return gp_scale_read(&scale, template, error) &&
           read_target(template, section, &scale, target, &level, error);
}

/* The section's own field if its key is set, and otherwise the book's. */
#define DECIDING(book, own, general) (gp_is_set((book)->template, &(own)) ? &(own) : &(general))

static const char *const *symbols_of(const gp_book *book, const gp_book_section *section)
{
    return DECIDING(book, section->settings->symbols,
                    GP_SETTINGS(book->template, gp_grid_settings)->symbols);
}

static char **const *words_of(const gp_book *book, const gp_book_section *section)
{
    return DECIDING(book, section->settings->words, book->settings->puzzles.words);
}

static const char *const *pictures_of(const gp_book *book, const gp_book_section *section)
{
    /* A section's own symbols or words come before the book's pictures. */
    const gp_section_settings *own = section->settings;
    bool has_own = *own->pictures || *own->symbols || own->words[0];
    return has_own ? &own->pictures : &book->settings->puzzles.pictures;
}

static const gp_shape *shape_of(const gp_book_section *section)
{
    return gp_target_shape(&section->target);
}

static bool all_plain_classic(const gp_book *book)
{
    for (int i = 0; i < book->section_count; i++)
        if (shape_of(&book->sections[i]) != GP_CLASSIC || book->sections[i].words[0])
            return false;
    return true;
}

/* Such as "Killer Sudoku", or NULL where the grade says enough. */
static char *kind_of(const gp_book *book, const gp_book_section *section)
{
    const char *shape = gp_wording_shape(book->wording, shape_of(section));
    if (section->words[0])
        return g_strdup(gp_book_text(book, "section.wordoku"));
    if (gp_section_has_figures(section))
        return gp_wording_fill(book->wording, "book.section.figures", "shape", shape, NULL);
    return all_plain_classic(book) || section->settings->puzzles[0] ? NULL : g_strdup(shape);
}

static char *make_title(const gp_book *book, const gp_book_section *section)
{
    const gp_section_settings *own = section->settings;
    if (*own->title)
        return g_strdup(own->title);
    if (own->name[strspn(own->name, G_CSET_DIGITS)])
        return g_strdup(own->name);
    if (section->target.lesson)
        return g_strdup(gp_wording_technique(book->wording, gp_bits_first(section->target.lesson)));
    g_autofree char *kind = kind_of(book, section);
    if (section->target.grade == GP_ANY && !section->level)
        return g_strdup(kind ? kind : gp_book_text(book, "section.puzzles"));
    const char *grade = section->level ? gp_wording_level(book->wording, section->level)
                                       : gp_wording_grade(book->wording, section->target.grade);
    return kind ? gp_wording_fill(book->wording, "book.section.shape_and_grade", "shape", kind,
                                  "grade", grade, NULL)
                : g_strdup(grade);
}

bool gp_section_suits(const gp_book *book, const gp_book_section *section, const gp_shape *shape,
                      gp_error *error)
{
    gp_symbols symbols;
    if (!gp_symbols_read(&symbols, section->symbols, shape, error))
        return gp_blame(book->template, symbols_of(book, section), error);
    if (section->pictures && ((int)section->pictures->len < shape->digits ||
                              gp_shape_needs_numbers(shape) || section->words[0])) {
        if ((int)section->pictures->len < shape->digits)
            gp_error_set(error, GP_ERROR_USAGE, "there are %u pictures, but %s needs %d",
                         section->pictures->len, shape->name, shape->digits);
        else
            gp_error_set(error, GP_ERROR_USAGE, "pictures cannot spell a word or make a sum");
        return gp_blame(book->template, pictures_of(book, section), error);
    }
    for (char **word = section->words; *word; word++)
        if (!gp_symbols_check_word(*word, shape, error) ||
            !gp_text_check(book->fonts, *word, error))
            return gp_blame(book->template, words_of(book, section), error);
    return true;
}

static bool read_pictures(const gp_book *book, gp_book_section *section, gp_error *error)
{
    const char *const *field = pictures_of(book, section);
    if (!**field || g_ascii_strcasecmp(*field, "none") == 0)
        return true;
    section->symbols = "";
    section->pictures = gp_symbol_pictures_load(gp_setting_of(book->template, field), error);
    return section->pictures || gp_blame(book->template, field, error);
}

/* Given or queried puzzles are shared out, and any others are made for each pupil. */
static bool count_for_pupils(const gp_book *book, gp_book_section *section, gp_error *error)
{
    int pupils = gp_pupil_count(book->settings);
    if (pupils < 1 || pupils > GP_MOST_PUPILS) {
        gp_error_set(error, GP_ERROR_USAGE, "a class has 1 to %d pupils", GP_MOST_PUPILS);
        return gp_blame(book->template, &book->settings->worksheet.pupils, error);
    }
    if (!section->settings->puzzles[0] && !*section->settings->query)
        section->count *= pupils;
    section->share = section->count / pupils;
    return section->count % pupils == 0 ||
           gp_fail(error, "[section %s] has %d puzzles, which %d pupils cannot share evenly",
                   section->settings->name, section->count, pupils);
}

static bool read_section(const gp_book *book, gp_book_section *section, gp_error *error)
{
    const gp_section_settings *own = section->settings;
    section->count = own->count;
    section->per_page = *DECIDING(book, own->per_page, book->settings->puzzles.per_page);
    section->pencil_marks =
        *DECIDING(book, own->pencil_marks, book->settings->puzzles.pencil_marks);
    section->symbols = *symbols_of(book, section);
    section->words = *words_of(book, section);
    if (!read_target(book->template, own, &book->scale, &section->target, &section->level, error))
        return false;
    if (section->target.lesson && shape_of(section) != GP_CLASSIC)
        return gp_fail_usage(error,
                             "[section %s] teaches a technique, which only a section of classic "
                             "puzzles can: use 'requires' for other shapes",
                             own->name);
    if (section->count == 0)
        return gp_fail(error, "[section %s] needs a count, or given puzzles",
                       section->settings->name);

    if (!read_pictures(book, section, error) || !count_for_pupils(book, section, error))
        return false;

    /* The shapes of given puzzles show when the book is filled. */
    return section->settings->puzzles[0] ||
           gp_section_suits(book, section, shape_of(section), error);
}

bool gp_sections_read(gp_book *book, gp_error *error)
{
    int count = 0;
    while (GP_SECTION(book->template, gp_section_settings, count))
        count++;
    if (count == 0 || count > GP_BOOK_MAX_SECTIONS)
        return gp_fail(error, "a book has 1 to %d sections, not %d", GP_BOOK_MAX_SECTIONS, count);
    book->sections = g_new0(gp_book_section, count);
    int total = 0;
    for (int i = 0; i < count; i++) {
        gp_book_section *section = &book->sections[book->section_count++];
        *section =
            (gp_book_section){GP_SECTION(book->template, gp_section_settings, i), .first = total};
        if (!read_section(book, section, error))
            return false;
        total += section->count;
    }
    if (total > GP_BOOK_MAX_PUZZLES)
        return gp_fail(error, "a book holds %d puzzles at most, not %d: make several volumes",
                       GP_BOOK_MAX_PUZZLES, total);
    book->puzzles = g_new0(gp_book_puzzle, total);
    for (gp_book_section *section = book->sections; section < book->sections + count; section++) {
        section->title = make_title(book, section);
        if (!gp_text_check(book->fonts, section->title, error) ||
            !gp_text_check(book->fonts, section->settings->text, error))
            return gp_fail_within(error, "[section %s]", section->settings->name);
        for (int i = 0; i < section->count; i++)
            book->puzzles[book->puzzle_count++] =
                (gp_book_puzzle){.section = section, .shape = shape_of(section)};
    }
    return true;
}
