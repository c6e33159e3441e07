#include "render/book/opener_head.h"

#include "render/book/ornaments.h"

enum { MOST_IN_A_ROW = 9 };

typedef struct opener {
    const gp_book *book;
    gp_size room;
    int part;
} opener;

/* A tile or a badge for each section, with this one's lit, or all for the answers. A long book
 * shows the nine that this one is among. */
static void add_counters(gp_item *body, const opener *at)
{
    const gp_book *book = at->book;
    bool is_tiled = book->theme.settings->opener != GP_OPENER_BADGES;
    double pitch = at->room.width / MOST_IN_A_ROW, side = 0.9 * pitch;
    int first = MAX(at->part, 0) / MOST_IN_A_ROW * MOST_IN_A_ROW;
    gp_item *row =
        gp_add_row(body, .gap = pitch - side, .hugs = true, .across = gp_theme_across(&book->theme),
                   .after = (is_tiled ? 0.05 : 0.02) * at->room.height);
    gp_text_style style = book->type[GP_TYPE_NUMBER];
    style.size = MAX(book->em, 0.52 * side);
    for (int i = first; i < MIN(first + MOST_IN_A_ROW, book->section_count); i++) {
        gp_theme theme = book->theme;
        gp_theme_take_colour(&theme, i);
        if (at->part != i && at->part != GP_ANSWERS_PART) {
            theme.accent = theme.tint;
            theme.on_accent = gp_tint(0.6);
        }
        gp_label number = gp_number_text(i + 1, 0);
        style.colour = theme.on_accent;
        if (is_tiled)
            gp_add_centred(gp_add_overlay(row, .width = side, .height = side, .fill = &theme.accent,
                                          .radius = side / 7),
                           &style, number.text);
        else
            gp_add_badge(row, &theme, &style, number.text, side, book->type[GP_TYPE_TINY].size);
    }
}

static gp_label roman(int number)
{
    static const char *const tens[] = {"",   "X",   "XX",   "XXX", "XL", "L",
                                       "LX", "LXX", "LXXX", "XC",  "C"};
    static const char *const units[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    G_STATIC_ASSERT(GP_BOOK_MAX_SECTIONS / 10 < G_N_ELEMENTS(tens));
    gp_label label;
    g_snprintf(label.text, sizeof label.text, "%s%s", tens[number / 10], units[number % 10]);
    return label;
}

/* "Part II", or "Part 2 of 5". */
static void add_part_line(gp_item *column, const opener *at, gp_colour colour)
{
    const gp_book *book = at->book;
    if (at->part == GP_ANSWERS_PART || book->section_count == 1)
        return;
    g_autofree char *text =
        book->theme.settings->opener == GP_OPENER_ROMAN
            ? gp_wording_fill(book->wording, "book.section.part", "number",
                              roman(at->part + 1).text, NULL)
            : gp_wording_fill(book->wording, "book.section.part_of", "number",
                              gp_number_text(at->part + 1, 0).text, "count",
                              gp_number_text(book->section_count, 0).text, NULL);
    gp_text_style style = gp_book_aligned(book, GP_TYPE_LABEL);
    style.size = book->em + 2.5;
    style.colour = colour;
    gp_add_text(column, &style, text, .after = book->em / 2, .elides = true);
}

static gp_item *add_title(gp_item *column, const opener *at, const gp_text_style *style)
{
    const gp_book *book = at->book;
    const gp_book_section *section = at->part == GP_ANSWERS_PART ? NULL : &book->sections[at->part];
    return gp_add_fitted(
        column, style, section ? section->title : gp_book_text(book, "answers.title"),
        section ? gp_setting_of(book->template, &section->settings->title)->name
                : "wording.book.answers.title",
        .most_height = (gp_theme_has(&book->theme, GP_ART_BANNER) ? 0.14 : 0.21) * at->room.height,
        .least_size = book->type[GP_TYPE_TINY].size);
}

static void add_mark(gp_item *column, const opener *at, const gp_theme *theme)
{
    const gp_book *book = at->book;
    if (at->part == GP_ANSWERS_PART)
        return;
    const gp_book_section *section = &book->sections[at->part];
    int band = gp_book_bands(book, section->first, section->count).most;
    double size =
        (theme->settings->mark_rises || gp_theme_has(theme, GP_ART_BADGE) ? 2.4 : 1.5) * book->em;
    gp_item *mark = gp_add_level(column, theme, size, gp_book_level(book, band));
    mark->options.across = gp_theme_across(theme);
    mark->options.before = 0.7 * book->em;
    mark->options.after = 1.3 * book->em;
}

static void add_poster(gp_item *body, const opener *at, double share)
{
    const gp_book *book = at->book;
    gp_theme reversed = gp_theme_reversed(&book->theme);
    gp_item *slab = gp_add_slab(body, book, at->room.width, share * at->room.height);
    gp_text_style title = gp_theme_heading(&reversed, at->room.width / 5.5);
    title.leading = 0.94;
    add_part_line(slab, at, reversed.accent);
    gp_add_space(slab, 0, 1);
    add_title(slab, at, &title)->options.flex = 1;
    add_mark(slab, at, &reversed);
    slab->options.after = 1.5 * book->em;
}

static void add_part(gp_item *body, const opener *at)
{
    const gp_book *book = at->book;
    int look = book->theme.settings->opener;
    if (look == GP_OPENER_ROMAN || look == GP_OPENER_WORDS)
        add_part_line(body, at, GP_BLACK);
    else if (look == GP_OPENER_WREATH && at->part != GP_ANSWERS_PART)
        gp_add_wreath(body, book, 0.21 * at->room.height, gp_number_text(at->part + 1, 0).text,
                      NULL)
            ->options.after = book->em;
    else if (look != GP_OPENER_WREATH && book->section_count > 1)
        add_counters(body, at);
}

/* The most of the page's height that a picture takes. Over a title at the left it should reach
 * right across. */
static double picture_share(const gp_theme *theme)
{
    if (gp_theme_has(theme, GP_ART_BANNER) || theme->settings->opener == GP_OPENER_WREATH)
        return 0.18;
    return theme->settings->centred ? 0.3 : 0.45;
}

void gp_add_opener_head(gp_item *body, const gp_plan *plan, int part)
{
    const gp_book *book = plan->book;
    const gp_theme *theme = &book->theme;
    opener at = {book, gp_plan_display_room(plan), part};
    double height = at.room.height;
    bool has_picture = gp_theme_has(theme, GP_ART_OPENERS);
    bool is_poster = theme->settings->opener == GP_OPENER_POSTER;
    gp_add_art(body, gp_theme_art(theme, GP_ART_BANNER, 0), .most_height = 0.14 * height,
               .across = 0.5);
    if (theme->settings->centred)
        gp_add_space(body, has_picture ? 0 : 0.02 * height, 0.45);
    gp_add_art(
        body,
        gp_theme_art(theme, GP_ART_OPENERS, part == GP_ANSWERS_PART ? book->section_count : part),
        .most_height = picture_share(theme) * height, .across = gp_theme_across(theme),
        .after = 0.025 * height);
    if (is_poster) {
        add_poster(body, &at, has_picture ? 0.27 : 0.42);
        return;
    }
    add_part(body, &at);
    add_title(body, &at, &book->type[GP_TYPE_DISPLAY]);
    if (theme->settings->opener != GP_OPENER_WREATH || part == GP_ANSWERS_PART)
        gp_add_divider(body, book, at.room.width, book->em);
    add_mark(body, &at, theme);
}
