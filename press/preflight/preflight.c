#include "press/preflight/preflight.h"

#include "base/memory.h"
#include "base/mention.h"
#include "press/preflight/inspect.h"
#include "press/prepress/pdfx.h"

#include <math.h>

/* A PDF's numbers are rounded, so a value may miss its limit by this share of it. */
static const double ROUNDING = 0.004;

static gp_label inches(double points)
{
    gp_label label;
    g_snprintf(label.text, sizeof label.text, "%.20sin", gp_number_text(points / GP_INCH, 3).text);
    return label;
}

static bool check_side(const gp_printer *printer, const char *side, double length, double least,
                       double most, gp_error *error)
{
    static const double slack = 0.01;
    bool short_of = length < least - slack;
    if (!short_of && (most == 0 || length <= most + slack))
        return true;
    return gp_fail(
        error,
        "preflight: trim size: the page's %s is %s, and %s needs %s or %s: set " GP_SETTING(
            "page.%s"),
        side, inches(length).text, printer->title, inches(short_of ? least : most).text,
        short_of ? "more" : "less", side);
}

static bool has_range(const gp_printer *printer)
{
    return printer->least_trim.width + printer->least_trim.height + printer->most_trim.width +
               printer->most_trim.height >
           0;
}

bool gp_printer_checks_trim(const gp_printer *printer)
{
    return has_range(printer) || printer->trims.count > 0;
}

bool gp_preflight_trim(const gp_printer *printer, gp_size trim, gp_error *error)
{
    /* Printers give A5 and the like in hundredths of an inch. */
    static const double slack = 0.75;
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < printer->trims.count; i++) {
        gp_size size = printer->trims.sizes[i];
        if (fabs(size.width - trim.width) < slack && fabs(size.height - trim.height) < slack)
            return true;
        g_string_append_printf(list, "%s%s x %s", i ? ", " : "", inches(size.width).text,
                               inches(size.height).text);
    }
    if (list->len > 0 && !has_range(printer))
        return gp_fail(
            error,
            "preflight: trim size: the page is %s x %s, and %s takes only %s: set " GP_SETTING(
                "page.width") " and " GP_SETTING("page.height"),
            inches(trim.width).text, inches(trim.height).text, printer->title, list->str);
    return check_side(printer, "width", trim.width, printer->least_trim.width,
                      printer->most_trim.width, error) &&
           check_side(printer, "height", trim.height, printer->least_trim.height,
                      printer->most_trim.height, error);
}

bool gp_preflight_length(const gp_printer *printer, gp_size trim, int pages, gp_error *error)
{
    int most = (int)gp_tiers_at(&printer->most_pages, trim.width);
    return most == 0 || pages <= most ||
           gp_fail(error,
                   "preflight: page count: the book needs at least %d pages, and %s takes %d at "
                   "most: ask for fewer puzzles, or raise " GP_SETTING(
                       "puzzles.per_page") " or " GP_SETTING("answers.per_page"),
                   pages, printer->title, most);
}

/* A least value that a page is held to. */
typedef struct measure {
    const char *rule;
    double found, least;
    double scale; /* into the unit */
    const char *unit;
    const char *remedy;
    const char *rule_key;
} measure;

/* Something that a press refuses. */
typedef struct ban {
    const char *rule;
    bool found;
    const char *what, *remedy;
} ban;

typedef struct page_check {
    const gp_printer *printer;
    const char *place;   /* such as "page 12" */
    const char *foreign; /* the user's file that it came from, or NULL */
} page_check;

static bool check_measures(const page_check *page, const measure *measures, int count,
                           gp_error *error)
{
    for (const measure *m = measures; m < measures + count; m++) {
        if (m->least == 0 || m->found >= m->least * (1 - ROUNDING))
            continue;
        g_autofree char *remedy =
            page->foreign ? g_strdup_printf(
                                "mend %s%s, or lower " GP_SETTING("printer.%s") " at your own risk",
                                page->foreign,
                                g_str_has_suffix(m->rule, "margin")
                                    ? ", set " GP_SETTING("insert.shrink") "=yes"
                                    : "",
                                m->rule_key)
                          : g_strdup(m->remedy);
        return gp_fail(error, "preflight: %s: %s%s on %s, and %s needs %s%s or more: %s", m->rule,
                       gp_number_text(m->found * m->scale, 3).text, m->unit, page->place,
                       page->printer->title, gp_number_text(m->least * m->scale, 3).text, m->unit,
                       remedy);
    }
    return true;
}

static bool check_bans(const page_check *page, const ban *bans, int count, gp_error *error)
{
    for (int i = 0; i < count && page->printer->press; i++)
        if (bans[i].found)
            return gp_fail(error, "preflight: %s: %s has %s, which %s refuses: %s", bans[i].rule,
                           page->place, bans[i].what, page->printer->title, bans[i].remedy);
    return true;
}

/* Art that runs off the page is meant to, and then only the text has to keep to the margins. */
static gp_bounds held_to_margins(const gp_printer *printer, const gp_page_facts *facts)
{
    gp_bounds ink = facts->ink;
    gp_bounds trim = facts->trim;
    double past = MAX(MAX(trim.left - ink.left, ink.right - trim.right),
                      MAX(trim.bottom - ink.bottom, ink.top - trim.top));
    return printer->bleed > 0 && past > printer->bleed - 1 ? facts->text : ink;
}

static bool check_page(const page_check *page, const gp_page_facts *facts, bool right_hand,
                       int pages, gp_error *error)
{
    const gp_printer *printer = page->printer;
    gp_bounds ink = held_to_margins(printer, facts);
    double left = ink.left - facts->trim.left;
    double right = facts->trim.right - ink.right;
    double others = printer->other_margins;
    const double inch = 1 / GP_INCH;
    const measure measures[] = {
        {"inside margin", right_hand ? left : right, gp_tiers_at(&printer->inside_margin, pages),
         inch, "in", "raise " GP_SETTING("page.inside") ", or leave it empty", "inside_margin"},
        {"outside margin", right_hand ? right : left, others, inch, "in",
         "raise " GP_SETTING("page.outside"), "other_margins"},
        {"top margin", facts->trim.top - ink.top, others, inch, "in",
         "raise " GP_SETTING("page.top"), "other_margins"},
        {"bottom margin", ink.bottom - facts->trim.bottom, others, inch, "in",
         "raise " GP_SETTING("page.bottom"), "other_margins"},
        {"line weight", facts->thinnest_line, printer->least_line, 1, "pt",
         "raise " GP_SETTING("grid.least_line"), "least_line"},
        {"type size", facts->smallest_type, printer->least_type, 1, "pt",
         "raise " GP_SETTING("type.least_size") " and " GP_SETTING("grid.least_type"),
         "least_type"},
        {"tint", facts->lightest_tint, printer->least_tint, 100, "%",
         "raise " GP_SETTING("page.tint") ", " GP_SETTING("grid.house_tint") " and " GP_SETTING(
             "grid.mark_tint"),
         "least_tint"},
        {"image resolution", facts->lowest_dpi, printer->least_dpi, 1, " dpi",
         "give the picture more pixels", "least_dpi"},
    };
    g_autofree char *font = g_strdup_printf("the font %s unembedded", facts->unembedded_font);
    const ban bans[] = {
        {"fonts", facts->unembedded_font[0], font, "export the inserted file with fonts embedded"},
        {"colour", printer->colour && printer->pdfx && facts->rgb, "RGB",
         "export the inserted file in CMYK"},
        {"colour", !printer->colour && (facts->rgb || facts->cmy), "more than black ink",
         page->foreign ? "export the inserted file in grey"
                       : "make " GP_SETTING("grid.line_colour") ", " GP_SETTING(
                             "grid.given_colour") " and " GP_SETTING("grid.answer_colour") " grey"},
        {"transparency", facts->transparency, "transparency",
         "export the inserted file flattened, or as PDF/X-1a"},
        {"annotations", facts->annotations, "links", "set " GP_SETTING("page.links") "=no"},
    };
    return check_measures(page, measures, GP_LENGTH(measures), error) &&
           check_bans(page, bans, GP_LENGTH(bans), error);
}

static bool check_standard(const page_check *page, gp_document *document, int index,
                           gp_error *error)
{
    const char *obstacle = gp_pdfx_obstacle(document->qpdf, qpdf_get_page_n(document->qpdf, index));
    return !obstacle ||
           gp_fail(error,
                   "preflight: PDF/X-1a: %s has %s, which the standard bans: export %s as "
                   "PDF/X-1a, or without that",
                   page->place, obstacle, page->foreign);
}

static bool check_blanks(const gp_printer *printer, const GArray *pages, gp_error *error)
{
    int run = 0;
    for (guint i = 0; i <= pages->len; i++) {
        bool at_end = i == pages->len;
        if (!at_end && gp_bounds_is_empty(g_array_index(pages, gp_page_facts, i).ink)) {
            run++;
            continue;
        }
        int most = at_end ? printer->most_final_blanks : printer->most_blanks;
        if (most > 0 && run > most)
            return gp_fail(error,
                           "preflight: blank pages: %d in a row up to page %u, and %s takes %d at "
                           "most: take some out of " GP_SETTING("insert.front") " or " GP_SETTING(
                               "insert.back"),
                           run, i, printer->title, most);
        run = 0;
    }
    return true;
}

bool gp_preflight_count(const gp_printer *printer, int pages, gp_error *error)
{
    return (pages >= printer->least_pages && pages % printer->page_multiple == 0) ||
           gp_fail(
               error,
               "preflight: page count: the book has %d pages, and %s needs %d or more, in a "
               "multiple of %d: ask for more puzzles, lower " GP_SETTING(
                   "puzzles.per_page") ", or raise " GP_SETTING("notes.most_pages") " to fill it "
                                                                                    "with notes",
               pages, printer->title, printer->least_pages, printer->page_multiple);
}

static bool check_count(const gp_printer *printer, const GArray *pages, gp_error *error)
{
    int count = (int)pages->len;
    if (!gp_preflight_count(printer, count, error))
        return false;
    gp_bounds trim = g_array_index(pages, gp_page_facts, 0).trim;
    return gp_preflight_length(printer, (gp_size){trim.right - trim.left, trim.top - trim.bottom},
                               count, error);
}

static bool check_interior(const gp_printer *printer, const GArray *pages, gp_document *document,
                           const gp_foreign_pages *foreign, int foreign_count, gp_error *error)
{
    bool has_bookmarks = false;
    for (guint i = 0; i < pages->len; i++) {
        const gp_page_facts *facts = &g_array_index(pages, gp_page_facts, i);
        if (facts->fault)
            return gp_fail(error, "preflight: page %u has %s", i + 1, facts->fault);
        has_bookmarks |= facts->bookmarks;
    }
    if (!check_count(printer, pages, error) || !check_blanks(printer, pages, error))
        return false;
    for (int i = 0; i < (int)pages->len; i++) {
        page_check page = {.printer = printer};
        g_autoptr(GString) place = g_string_new(NULL);
        g_string_printf(place, "page %d", i + 1);
        for (int n = 0; n < foreign_count; n++) {
            const gp_foreign_pages *run = &foreign[n];
            if (i >= run->first && i < run->first + run->count) {
                page.foreign = run->path;
                g_string_append_printf(place, " (inserted page %d)", i - run->first + 1);
            }
        }
        page.place = place->str;
        if (!check_page(&page, &g_array_index(pages, gp_page_facts, i), i % 2 == 0, (int)pages->len,
                        error))
            return false;
        if (page.foreign && printer->pdfx && !check_standard(&page, document, i, error))
            return false;
    }
    const ban bookmarks = {"bookmarks", has_bookmarks, "bookmarks",
                           "set " GP_SETTING("page.links") "=no"};
    return check_bans(&(page_check){.printer = printer, .place = "the interior"}, &bookmarks, 1,
                      error);
}

bool gp_preflight_pages(const gp_printer *printer, const GArray *pages, gp_error *error)
{
    return check_interior(printer, pages, NULL, NULL, 0, error);
}

bool gp_preflight_interior(const gp_printer *printer, gp_document *document,
                           const gp_foreign_pages *foreign, int foreign_count, gp_error *error)
{
    g_autoptr(GArray) pages = gp_inspect(document);
    return check_interior(printer, pages, document, foreign, foreign_count, error);
}

static bool lies_in(gp_bounds inner, gp_bounds outer)
{
    static const double slack = 0.1;
    return inner.left > outer.left - slack && inner.right < outer.right + slack &&
           inner.bottom > outer.bottom - slack && inner.top < outer.top + slack;
}

static bool check_zones(const gp_printer *printer, const GArray *strings,
                        const gp_cover_zones *zones, gp_error *error)
{
    for (guint i = 0; i < strings->len && printer->cover_text_margin > 0; i++) {
        gp_bounds text = g_array_index(strings, gp_bounds, i);
        if (lies_in(text, zones->back) || lies_in(text, zones->spine) ||
            lies_in(text, zones->front))
            continue;
        bool on_spine = text.left > zones->back.right && text.right < zones->front.left;
        return gp_fail(error,
                       "preflight: cover text: the text %s from the left and %s from the foot of "
                       "the sheet is %s for %s: "
                       "move it; " GP_SETTING("cover.guide") " = yes shows where text may go",
                       inches(text.left).text, inches(text.bottom).text,
                       on_spine && gp_bounds_is_empty(zones->spine) ? "on a spine too thin for text"
                                                                    : "too near an edge or a fold",
                       printer->title);
    }
    return true;
}

static bool check_cover(const page_check *cover, const gp_page_facts *facts, gp_error *error)
{
    const gp_printer *printer = cover->printer;
    if (facts->fault)
        return gp_fail(error, "preflight: the cover has %s", facts->fault);
    const measure measures[] = {
        {"type size", facts->smallest_type, printer->least_cover_type, 1, "pt",
         "lower " GP_SETTING("printer.least_cover_type"), "least_cover_type"},
        {"image resolution", facts->lowest_dpi, printer->least_dpi, 1, " dpi",
         "give " GP_SETTING("cover.picture") " more pixels", "least_dpi"},
    };
    g_autofree char *font = g_strdup_printf("the font %s unembedded", facts->unembedded_font);
    const ban bans[] = {
        {"fonts", facts->unembedded_font[0], font, "export it with fonts embedded"},
        {"colour", printer->ink_limit > 0 && facts->rgb, "RGB", "export it in CMYK"},
        {"transparency", facts->transparency, "transparency",
         "export it flattened, or as PDF/X-1a"},
    };
    if (!check_measures(cover, measures, GP_LENGTH(measures), error) ||
        !check_bans(cover, bans, GP_LENGTH(bans), error))
        return false;
    return printer->ink_limit == 0 || facts->most_ink <= printer->ink_limit * (1 + ROUNDING) ||
           gp_fail(error,
                   "preflight: ink limit: %ld%% on the cover, and %s takes %ld%% at most: "
                   "lighten its darkest colour",
                   lround(facts->most_ink * 100), printer->title, lround(printer->ink_limit * 100));
}

bool gp_preflight_cover(const gp_printer *printer, gp_document *document,
                        const gp_cover_zones *zones, gp_error *error)
{
    g_autoptr(GArray) strings = g_array_new(FALSE, FALSE, sizeof(gp_bounds));
    g_autoptr(GArray) pages = gp_inspect_strings(document, strings);
    const page_check cover = {.printer = printer, .place = "the cover", .foreign = zones->foreign};
    bool claims_standard = zones->foreign && printer->pdfx && printer->ink_limit > 0;
    for (int i = 0; i < (int)pages->len; i++)
        if (!check_cover(&cover, &g_array_index(pages, gp_page_facts, i), error) ||
            (claims_standard && !check_standard(&cover, document, i, error)))
            return false;
    return check_zones(printer, strings, zones, error);
}
