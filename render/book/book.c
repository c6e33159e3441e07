#include "render/book/book.h"

#include "words/levels.h"

const char *gp_book_text(const gp_book *book, const char *name)
{
    g_autofree char *phrase = g_strconcat("book.", name, NULL);
    return gp_wording_text(book->wording, phrase);
}

char *gp_book_count(const gp_book *book, const char *name, int number)
{
    return gp_placeholders_fill(
        gp_book_text(book, name),
        (const char *const[]){"number", gp_number_text(number, 0).text, NULL});
}

char *gp_book_puzzle_range(const gp_book *book, int first, int count)
{
    if (count == 1)
        return gp_book_count(book, "puzzle.one", first + 1);
    return gp_wording_fill(book->wording, "book.puzzle.range", "first",
                           gp_number_text(first + 1, 0).text, "last",
                           gp_number_text(first + count, 0).text, NULL);
}

gp_range gp_book_grades(const gp_book *book, int first, int count)
{
    gp_range grades = {GP_GRADE_BEYOND, GP_GRADE_BEGINNER};
    for (int i = first; i < first + count && book->puzzles[i].record; i++) {
        int grade = book->puzzles[i].record->difficulty.grade;
        grades = (gp_range){MIN(grades.least, grade), MAX(grades.most, grade)};
    }
    return grades;
}

int gp_book_band(const gp_book *book, int puzzle)
{
    const gp_record *record = book->puzzles[puzzle].record;
    const gp_scale_level *level = gp_scale_level_of(&book->scale, record);
    return level ? GP_GRADE_COUNT + (int)(level - book->scale.levels)
                 : (int)record->difficulty.grade;
}

const char *gp_book_band_name(const gp_book *book, int band)
{
    return band < GP_GRADE_COUNT
               ? gp_wording_grade(book->wording, band)
               : gp_wording_level(book->wording, &book->scale.levels[band - GP_GRADE_COUNT]);
}

/* For comparing: a level with one mark is as hard as `easy`. */
static int hardness(const gp_book *book, int band)
{
    return band < GP_GRADE_COUNT ? band : book->scale.levels[band - GP_GRADE_COUNT].marks;
}

gp_range gp_book_bands(const gp_book *book, int first, int count)
{
    gp_range bands = {GP_GRADE_BEYOND, GP_GRADE_BEGINNER};
    for (int i = first; i < first + count && book->puzzles[i].record; i++) {
        int band = gp_book_band(book, i);
        if (i == first || hardness(book, band) < hardness(book, bands.least))
            bands.least = band;
        if (i == first || hardness(book, band) > hardness(book, bands.most))
            bands.most = band;
    }
    return bands;
}

gp_level gp_book_level(const gp_book *book, int band)
{
    int most_marks = gp_scale_most_marks(&book->scale);
    if (most_marks > 0)
        return (gp_level){CLAMP(hardness(book, band), 1, most_marks), most_marks};
    int total = __builtin_popcount(book->grades);
    return total > 1 ? (gp_level){__builtin_popcount(book->grades & ((2U << band) - 1)), total}
                     : (gp_level){0};
}

char *gp_book_series_line(const gp_book *book)
{
    const char *series = book->settings->book.series;
    if (book->settings->book.volume == 0)
        return g_strdup(series);
    g_autofree char *volume = gp_book_count(book, "series.volume", book->settings->book.volume);
    return g_strjoin(*series ? "\u00A0· " : "", series, volume, NULL);
}

int gp_book_time_to_beat(const gp_book *book, int puzzle)
{
    int hundredths = book->puzzles[puzzle].record->difficulty.minutes;
    if (hundredths == GP_UNMEASURED || !book->settings->puzzles.times)
        return 0;
    return MAX(1, (hundredths + 50) / 100);
}

void gp_book_look_up(const gp_book *book, int puzzle, gp_book_look *look)
{
    const gp_record *record = book->puzzles[puzzle].record;
    const gp_book_section *section = book->puzzles[puzzle].section;
    int words = (int)g_strv_length(section->words);
    *look = (gp_book_look){
        .view = {.puzzle = &record->puzzle, .symbols = &look->symbols, .marks = look->marks},
        .has_word = words > 0};
    gp_error checked_when_filled;
    if (words > 0)
        gp_symbols_hide_word(&look->symbols, look->marks,
                             section->words[(puzzle - section->first) % words], &record->puzzle,
                             record->solution, &checked_when_filled);
    else
        look->symbols = gp_section_symbols(section, record->puzzle.shape);
    const gp_section_settings *own = section->settings;
    bool shades = gp_is_set(book->template, &own->shade_clues) ? own->shade_clues : *own->pattern;
    for (int cell = 0; shades && words == 0 && cell < record->puzzle.shape->cells; cell++)
        look->marks[cell] |= record->puzzle.digits[cell] ? GP_MARK_SHADE : 0;
}

char *gp_book_rules(const gp_book *book, int puzzle)
{
    gp_book_look look;
    gp_book_look_up(book, puzzle, &look);
    return gp_rules_line(book->wording, look.view.puzzle, &look.symbols);
}

bool gp_section_has_figures(const gp_book_section *section)
{
    gp_symbols symbols;
    gp_error reported_elsewhere;
    return section->pictures ||
           (gp_symbols_read(&symbols, section->symbols, GP_CLASSIC, &reported_elsewhere) &&
            symbols.figures);
}

gp_symbols gp_section_symbols(const gp_book_section *section, const gp_shape *shape)
{
    gp_symbols symbols;
    gp_error checked_when_filled;
    gp_symbols_read(&symbols, section->symbols, shape, &checked_when_filled);
    symbols.pictures =
        section->pictures ? (const gp_picture *const *)section->pictures->pdata : NULL;
    return symbols;
}
