#include "press/preflight/printer.h"

#include "base/memory.h"
#include "config/keys.h"

#define INTO(member) GP_INTO(gp_printer, member)

typedef struct printer_choice {
    const char *name;
    enum { PAPER_WHITE, PAPER_CREAM } paper;
    enum { INK_BLACK, INK_STANDARD, INK_PREMIUM } colour;
} printer_choice;

typedef struct {
    gp_key value, threshold;
} tier_form;

static const tier_form pages_by_width = {{.type = GP_KEY_INTEGER}, {.type = GP_KEY_LENGTH}};
static const tier_form margin_by_pages = {{.type = GP_KEY_LENGTH}, {.type = GP_KEY_INTEGER}};

static bool read_quantity(const gp_key *form, char *text, double *value, gp_error *error)
{
    return gp_key_read(form, g_strstrip(text), value, error);
}

/* Reads "VALUE, VALUE from THRESHOLD, ...". */
static bool read_tiers(const tier_form *form, const char *text, gp_tiers *tiers, gp_error *error)
{
    g_auto(GStrv) steps = g_regex_split_simple(",\\s+|\\n", text, 0, 0);
    *tiers = (gp_tiers){0};
    for (int i = 0; steps[i]; i++, tiers->count++) {
        g_auto(GStrv) parts = g_strsplit(steps[i], " from ", 2);
        if (i == GP_MAX_TIERS || g_strv_length(parts) != (i == 0 ? 1U : 2U))
            return gp_fail_usage(error,
                                 "write a value, then up to %d of ', VALUE from THRESHOLD', as in "
                                 "'0.375in, 0.5in from 151'",
                                 GP_MAX_TIERS - 1);
        if (!read_quantity(&form->value, parts[0], &tiers->steps[i].value, error) ||
            (i > 0 && !read_quantity(&form->threshold, parts[1], &tiers->steps[i].from, error)))
            return false;
        if (i > 0 && tiers->steps[i].from <= tiers->steps[i - 1].from)
            return gp_fail_usage(error, "the thresholds must rise");
    }
    return true;
}

double gp_tiers_at(const gp_tiers *tiers, double at)
{
    double value = 0;
    for (int i = 0; i < tiers->count && at >= tiers->steps[i].from; i++)
        value = tiers->steps[i].value;
    return value;
}

static bool read_page_tiers(const char *text, void *tiers, gp_error *error)
{
    return read_tiers(&pages_by_width, text, tiers, error);
}

static bool read_margin_tiers(const char *text, void *tiers, gp_error *error)
{
    return read_tiers(&margin_by_pages, text, tiers, error);
}

/* Reads "6in x 9in, 148mm x 210mm". */
static bool read_trims(const char *text, void *field, gp_error *error)
{
    gp_trims *trims = field;
    g_auto(GStrv) sizes = g_regex_split_simple(",\\s+|\\s*,?\\n", text, 0, 0);
    for (; sizes[trims->count]; trims->count++) {
        g_auto(GStrv) sides = g_regex_split_simple("\\s*[x×]\\s*", sizes[trims->count], 0, 0);
        if (trims->count == GP_MAX_TRIMS || g_strv_length(sides) != 2)
            return gp_fail_usage(error, "write up to %d sizes, as in '6in x 9in, 148mm x 210mm'",
                                 GP_MAX_TRIMS);
        gp_size *size = &trims->sizes[trims->count];
        if (!gp_length_read(sides[0], &size->width, error) ||
            !gp_length_read(sides[1], &size->height, error))
            return false;
    }
    return true;
}

static bool read_title(const char *text, void *title, G_GNUC_UNUSED gp_error *error)
{
    g_utf8_strncpy(title, text, GP_PRINTER_TITLE_SIZE / 4 - 1);
    return true;
}

static bool check_name(const char *name, gp_error *error)
{
    g_auto(GStrv) names = gp_template_built_in(&gp_printer_template);
    g_autofree char *list = g_strjoinv(", ", names);
    return g_strv_contains((const char *const *)names, name) ||
           gp_fail_usage(error, "unknown printer '%s': the printers are %s", name, list);
}

GP_NAMES(paper_name_at, "white", "cream")

GP_NAMES(colour_name_at, "no", "standard", "premium")

const gp_key gp_printer_choice_keys[] = {
    {"printer.name", GP_KEY_TEXT, "home",
     .help = "Whose rules hold wherever the keys below are left empty", .check = check_name,
     GP_INTO(printer_choice, name), .is_common = true},
    {"printer.paper", GP_KEY_CHOICE, "white",
     .help = "The paper, which decides the spine and the most pages", .choices = paper_name_at,
     GP_INTO(printer_choice, paper)},
    {"printer.colour", GP_KEY_CHOICE, "no",
     .help = "Whether the interior is in colour, and of which grade", .choices = colour_name_at,
     GP_INTO(printer_choice, colour)},
    {0},
};

const gp_key gp_printer_rule_keys[] = {
    {"printer.title", GP_KEY_TEXT, .help = "What messages call the printer", INTO(title),
     .read = read_title},
    {"printer.least_width", GP_KEY_LENGTH, .help = "The narrowest trim", INTO(least_trim.width)},
    {"printer.most_width", GP_KEY_LENGTH, .help = "The widest trim", INTO(most_trim.width)},
    {"printer.least_height", GP_KEY_LENGTH, .help = "The shortest trim", INTO(least_trim.height)},
    {"printer.most_height", GP_KEY_LENGTH, .help = "The tallest trim", INTO(most_trim.height)},
    {"printer.trims", GP_KEY_TEXT,
     .help = "Trims that are taken, besides any within those limits: '6in x 9in, 7in x 10in'",
     .read = read_trims, INTO(trims)},
    {"printer.least_pages", GP_KEY_INTEGER, .help = "The fewest pages", INTO(least_pages)},
    {"printer.most_pages", GP_KEY_TEXT, .help = "The most pages, by width: '828, 590 from 8.5in'",
     .read = read_page_tiers, INTO(most_pages)},
    {"printer.most_pages_cream", GP_KEY_TEXT, .help = "The same on cream paper, where it differs",
     .read = read_page_tiers, INTO(most_pages_cream)},
    {"printer.page_multiple", GP_KEY_INTEGER, .help = "The page count is a multiple of this",
     .least = 1, .most = 64, INTO(page_multiple)},
    {"printer.last_page_blank", GP_KEY_BOOLEAN, .help = "Whether the last page must be blank",
     INTO(last_page_blank)},
    {"printer.most_blanks", GP_KEY_INTEGER, .help = "The most blank pages in a row",
     INTO(most_blanks)},
    {"printer.most_final_blanks", GP_KEY_INTEGER, .help = "The most blank pages at the end",
     INTO(most_final_blanks)},
    {"printer.inside_margin", GP_KEY_TEXT,
     .help = "The least inside margin, by page count: '0.375in, 0.5in from 151'",
     .read = read_margin_tiers, INTO(inside_margin)},
    {"printer.other_margins", GP_KEY_LENGTH, .help = "The least top, bottom and outside margin",
     INTO(other_margins)},
    {"printer.bleed", GP_KEY_LENGTH, .help = "Added to the edges of the interior's pages",
     .most = GP_INCH, INTO(bleed)},
    {"printer.bleed_edges", GP_KEY_INTEGER,
     .help = "4, or 3 where the edge at the binding has no bleed", .least = 3, .most = 4,
     INTO(bleed_edges)},
    {"printer.margins_with_bleed", GP_KEY_LENGTH,
     .help = "In place of other_margins, in a book with bleed", INTO(margins_with_bleed)},
    {"printer.least_line", GP_KEY_LENGTH, .help = "The thinnest line", INTO(least_line)},
    {"printer.least_type", GP_KEY_LENGTH, .help = "The smallest type in the interior",
     INTO(least_type)},
    {"printer.least_tint", GP_KEY_PERCENT, .help = "The lightest grey", .most = 1,
     INTO(least_tint)},
    {"printer.least_dpi", GP_KEY_INTEGER, .help = "The lowest resolution of an image",
     INTO(least_dpi)},
    {"printer.press", GP_KEY_BOOLEAN,
     .help = "Whether colour, transparency, links, bookmarks and unembedded fonts are refused",
     INTO(press)},
    {"printer.pdfx", GP_KEY_BOOLEAN, .help = "Whether to write PDF/X-1a:2001", INTO(pdfx)},
    {"printer.page_thickness", GP_KEY_LENGTH,
     .help = "What a page adds to the spine; without it, a book must set cover.spine",
     .most = GP_MM, INTO(page_thickness)},
    {"printer.page_thickness_cream", GP_KEY_LENGTH,
     .help = "The same on cream paper, where it differs", .most = GP_MM,
     INTO(page_thickness_cream)},
    {"printer.page_thickness_premium", GP_KEY_LENGTH,
     .help = "The same in premium colour, where it differs", .most = GP_MM,
     INTO(page_thickness_premium)},
    {"printer.premium_only", GP_KEY_BOOLEAN, .help = "Whether standard colour is not on offer",
     INTO(premium_only)},
    {"printer.spine_extra", GP_KEY_LENGTH, .help = "Added to the spine once", .most = GP_INCH,
     INTO(spine_extra)},
    {"printer.spine_text_pages", GP_KEY_INTEGER, .help = "The fewest pages for text on the spine",
     INTO(spine_text_pages)},
    {"printer.spine_margin", GP_KEY_LENGTH, .help = "Between the spine's text and each fold",
     INTO(spine_margin)},
    {"printer.cover_bleed", GP_KEY_LENGTH,
     .help = "Added to the cover's edges: its bleed, or a hardcover's wrap", .most = GP_INCH,
     INTO(cover_bleed)},
    {"printer.board_extra_width", GP_KEY_LENGTH,
     .help = "How much wider than the trim a hardcover's boards are", .most = GP_INCH,
     INTO(board_extra.width)},
    {"printer.board_extra_height", GP_KEY_LENGTH, .help = "How much taller they are",
     .most = GP_INCH, INTO(board_extra.height)},
    {"printer.hinge", GP_KEY_LENGTH,
     .help = "The part of each board beside the spine that holds no text", .most = GP_INCH,
     INTO(hinge)},
    {"printer.cover_text_margin", GP_KEY_LENGTH,
     .help = "Between the cover's text and its edges; without it, that text's place is not checked",
     .most = GP_INCH, INTO(cover_text_margin)},
    {"printer.cover_margin", GP_KEY_LENGTH,
     .help = "Between the barcode's space and the trim and the spine", .most = GP_INCH,
     INTO(cover_margin)},
    {"printer.least_cover_type", GP_KEY_LENGTH, .help = "The smallest type on the cover",
     INTO(least_cover_type)},
    {"printer.barcode_width", GP_KEY_LENGTH, .help = "Of the space kept clear on the back cover",
     INTO(barcode.width)},
    {"printer.barcode_height", GP_KEY_LENGTH, .help = "Of that space", INTO(barcode.height)},
    {"printer.ink_limit", GP_KEY_PERCENT,
     .help = "The most ink on the cover, which is then CMYK; without it the cover is RGB",
     .least = 1, .most = 4, INTO(ink_limit)},
    {0},
};

const gp_template_kind gp_printer_template = {"printers", {gp_printer_rule_keys}};

static bool is_set(const gp_template *rules, const void *field)
{
    return *gp_setting_of(rules, field)->value;
}

bool gp_printer_read(gp_printer *printer, const gp_template *book, gp_error *error)
{
    const printer_choice *choice = GP_SETTINGS(book, printer_choice);
    g_autoptr(gp_template) rules =
        gp_template_load(&gp_printer_template, choice->name, NULL, error);
    if (!rules)
        return false;
    const GPtrArray *settings = gp_template_settings(book);
    for (guint i = 0; i < settings->len; i++) {
        const gp_setting *own = settings->pdata[i];
        if (*own->value && gp_key_find(&gp_printer_template, own->name) &&
            !gp_template_adopt(rules, own->name, own, error))
            return false;
    }
    const gp_printer *read = GP_SETTINGS(rules, gp_printer);
    *printer = *read;
    printer->page_multiple = MAX(1, read->page_multiple);
    if (read->bleed > 0)
        printer->other_margins = MAX(read->other_margins, read->margins_with_bleed);
    printer->has_spine_formula = is_set(rules, &read->page_thickness);
    if (choice->paper == PAPER_CREAM && is_set(rules, &read->most_pages_cream))
        printer->most_pages = read->most_pages_cream;
    if (choice->paper == PAPER_CREAM && is_set(rules, &read->page_thickness_cream)) {
        printer->page_thickness = read->page_thickness_cream;
        printer->has_spine_formula = true;
    }
    printer->colour = choice->colour != INK_BLACK;
    if (choice->colour == INK_PREMIUM && read->page_thickness_premium > 0)
        printer->page_thickness = read->page_thickness_premium;
    if (choice->colour == INK_STANDARD && read->premium_only) {
        gp_error_set(error, GP_ERROR_USAGE, "%s has no standard colour: choose premium",
                     read->title);
        return gp_blame(book, &choice->colour, error);
    }
    return true;
}
