#include "press/preflight/printer.h"

#include "base/memory.h"
#include "config/keys.h"

#include <string.h>

typedef struct {
    gp_key value, threshold;
} scale_form;

static const scale_form pages_by_width = {{.type = GP_KEY_INTEGER}, {.type = GP_KEY_LENGTH}};
static const scale_form margin_by_pages = {{.type = GP_KEY_LENGTH}, {.type = GP_KEY_INTEGER}};

static bool read_quantity(const gp_key *form, char *text, double *value, gp_error *error)
{
    return gp_key_read(form, g_strstrip(text), value, error);
}

/* Reads "VALUE, VALUE from THRESHOLD, ...". */
static bool read_scale(const scale_form *form, const char *text, gp_scale *scale, gp_error *error)
{
    g_auto(GStrv) steps = g_regex_split_simple(",\\s+|\\n", text, 0, 0);
    *scale = (gp_scale){0};
    for (int i = 0; steps[i]; i++, scale->count++) {
        g_auto(GStrv) parts = g_strsplit(steps[i], " from ", 2);
        if (i == GP_MAX_SCALE_STEPS || g_strv_length(parts) != (i == 0 ? 1U : 2U))
            return gp_fail_usage(error,
                                 "write a value, then up to %d of ', VALUE from THRESHOLD', as in "
                                 "'0.375in, 0.5in from 151'",
                                 GP_MAX_SCALE_STEPS - 1);
        if (!read_quantity(&form->value, parts[0], &scale->steps[i].value, error) ||
            (i > 0 && !read_quantity(&form->threshold, parts[1], &scale->steps[i].from, error)))
            return false;
        if (i > 0 && scale->steps[i].from <= scale->steps[i - 1].from)
            return gp_fail_usage(error, "the thresholds must rise");
    }
    return true;
}

double gp_scale_at(const gp_scale *scale, double at)
{
    double value = 0;
    for (int i = 0; i < scale->count && at >= scale->steps[i].from; i++)
        value = scale->steps[i].value;
    return value;
}

static bool check_page_scale(const char *text, gp_error *error)
{
    gp_scale scale;
    return read_scale(&pages_by_width, text, &scale, error);
}

static bool check_margin_scale(const char *text, gp_error *error)
{
    gp_scale scale;
    return read_scale(&margin_by_pages, text, &scale, error);
}

static bool check_name(const char *name, gp_error *error)
{
    g_auto(GStrv) names = gp_template_built_in(&gp_printer_template);
    g_autofree char *list = g_strjoinv(", ", names);
    return g_strv_contains((const char *const *)names, name) ||
           gp_fail_usage(error, "unknown printer '%s': the printers are %s", name, list);
}

static const char *paper_name_at(int index)
{
    static const char *const names[] = {"white", "cream"};
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

const gp_key gp_printer_choice_keys[] = {
    {"printer.name", GP_KEY_TEXT, "home",
     .help = "Whose rules hold wherever the keys below are left empty", .check = check_name},
    {"printer.paper", GP_KEY_CHOICE, "white",
     .help = "The paper, which decides the spine and the most pages", .choices = paper_name_at},
    {0},
};

const gp_key gp_printer_rule_keys[] = {
    {"printer.title", GP_KEY_TEXT, .help = "What messages call the printer"},
    {"printer.least_width", GP_KEY_LENGTH, .help = "The narrowest trim"},
    {"printer.most_width", GP_KEY_LENGTH, .help = "The widest trim"},
    {"printer.least_height", GP_KEY_LENGTH, .help = "The shortest trim"},
    {"printer.most_height", GP_KEY_LENGTH, .help = "The tallest trim"},
    {"printer.least_pages", GP_KEY_INTEGER, .help = "The fewest pages"},
    {"printer.most_pages", GP_KEY_TEXT, .help = "The most pages, by width: '828, 590 from 8.5in'",
     .check = check_page_scale},
    {"printer.most_pages_cream", GP_KEY_TEXT, .help = "The same on cream paper, where it differs",
     .check = check_page_scale},
    {"printer.page_multiple", GP_KEY_INTEGER, .help = "The page count is a multiple of this",
     .least = 1, .most = 64},
    {"printer.last_page_blank", GP_KEY_BOOLEAN, .help = "Whether the last page must be blank"},
    {"printer.most_blanks", GP_KEY_INTEGER, .help = "The most blank pages in a row"},
    {"printer.most_final_blanks", GP_KEY_INTEGER, .help = "The most blank pages at the end"},
    {"printer.inside_margin", GP_KEY_TEXT,
     .help = "The least inside margin, by page count: '0.375in, 0.5in from 151'",
     .check = check_margin_scale},
    {"printer.other_margins", GP_KEY_LENGTH, .help = "The least top, bottom and outside margin"},
    {"printer.bleed", GP_KEY_LENGTH, .help = "Added to all four edges of the interior's pages",
     .most = GP_INCH},
    {"printer.least_line", GP_KEY_LENGTH, .help = "The thinnest line"},
    {"printer.least_type", GP_KEY_LENGTH, .help = "The smallest type in the interior"},
    {"printer.least_tint", GP_KEY_PERCENT, .help = "The lightest grey", .most = 1},
    {"printer.least_dpi", GP_KEY_INTEGER, .help = "The lowest resolution of an image"},
    {"printer.press", GP_KEY_BOOLEAN,
     .help = "Whether colour, transparency, links, bookmarks and unembedded fonts are refused"},
    {"printer.pdfx", GP_KEY_BOOLEAN, .help = "Whether to write PDF/X-1a:2001"},
    {"printer.page_thickness", GP_KEY_LENGTH,
     .help = "What a page adds to the spine; without it, a book must set cover.spine",
     .most = GP_MM},
    {"printer.page_thickness_cream", GP_KEY_LENGTH,
     .help = "The same on cream paper, where it differs", .most = GP_MM},
    {"printer.spine_extra", GP_KEY_LENGTH, .help = "Added to the spine once", .most = GP_INCH},
    {"printer.spine_text_pages", GP_KEY_INTEGER, .help = "The fewest pages for text on the spine"},
    {"printer.spine_margin", GP_KEY_LENGTH, .help = "Between the spine's text and each fold"},
    {"printer.cover_bleed", GP_KEY_LENGTH, .help = "Added to the cover's edges", .most = GP_INCH},
    {"printer.cover_margin", GP_KEY_LENGTH,
     .help = "Between the barcode's space and the trim and the spine", .most = GP_INCH},
    {"printer.least_cover_type", GP_KEY_LENGTH, .help = "The smallest type on the cover"},
    {"printer.barcode_width", GP_KEY_LENGTH, .help = "Of the space kept clear on the back cover"},
    {"printer.barcode_height", GP_KEY_LENGTH, .help = "Of that space"},
    {"printer.ink_limit", GP_KEY_PERCENT,
     .help = "The most ink on the cover, which is then CMYK; without it the cover is RGB",
     .least = 1, .most = 4},
    {0},
};

const gp_template_kind gp_printer_template = {"printers", {gp_printer_rule_keys}};

/* A key's variant for cream paper, if that is the paper and there is one. */
static const char *for_paper(const gp_template *rules, const gp_template *book, const char *white,
                             const char *cream)
{
    bool on_cream = gp_template_choice(book, "printer.paper") == 1;
    return on_cream && gp_template_has(rules, cream) ? cream : white;
}

static void read_cover_rules(gp_printer *printer, const gp_template *rules, const gp_template *book)
{
    const char *thickness =
        for_paper(rules, book, "printer.page_thickness", "printer.page_thickness_cream");
    printer->has_spine_formula = gp_template_has(rules, thickness);
    printer->page_thickness = gp_template_number(rules, thickness);
    printer->spine_extra = gp_template_number(rules, "printer.spine_extra");
    printer->spine_margin = gp_template_number(rules, "printer.spine_margin");
    printer->spine_text_pages = gp_template_integer(rules, "printer.spine_text_pages");
    printer->cover_bleed = gp_template_number(rules, "printer.cover_bleed");
    printer->cover_margin = gp_template_number(rules, "printer.cover_margin");
    printer->least_cover_type = gp_template_number(rules, "printer.least_cover_type");
    printer->barcode = (gp_size){gp_template_number(rules, "printer.barcode_width"),
                                 gp_template_number(rules, "printer.barcode_height")};
    printer->ink_limit = gp_template_number(rules, "printer.ink_limit");
}

static gp_printer read_page_rules(const gp_template *rules)
{
    return (gp_printer){
        .least_trim = {gp_template_number(rules, "printer.least_width"),
                       gp_template_number(rules, "printer.least_height")},
        .most_trim = {gp_template_number(rules, "printer.most_width"),
                      gp_template_number(rules, "printer.most_height")},
        .least_pages = gp_template_integer(rules, "printer.least_pages"),
        .page_multiple = MAX(1, gp_template_integer(rules, "printer.page_multiple")),
        .other_margins = gp_template_number(rules, "printer.other_margins"),
        .bleed = gp_template_number(rules, "printer.bleed"),
        .least_line = gp_template_number(rules, "printer.least_line"),
        .least_type = gp_template_number(rules, "printer.least_type"),
        .least_tint = gp_template_number(rules, "printer.least_tint"),
        .least_dpi = gp_template_integer(rules, "printer.least_dpi"),
        .most_blanks = gp_template_integer(rules, "printer.most_blanks"),
        .most_final_blanks = gp_template_integer(rules, "printer.most_final_blanks"),
        .last_page_blank = gp_template_boolean(rules, "printer.last_page_blank"),
        .press = gp_template_boolean(rules, "printer.press"),
        .pdfx = gp_template_boolean(rules, "printer.pdfx"),
    };
}

bool gp_printer_read(gp_printer *printer, const gp_template *book, gp_error *error)
{
    g_autoptr(gp_template) rules =
        gp_template_load(&gp_printer_template, gp_template_text(book, "printer.name"), NULL, error);
    if (!rules)
        return false;
    for (const gp_key *key = gp_printer_rule_keys; key->name; key++)
        if (gp_template_has(book, key->name) &&
            !gp_template_put(rules, key->name, gp_template_text(book, key->name), key->name, error))
            return false;
    *printer = read_page_rules(rules);
    read_cover_rules(printer, rules, book);
    g_utf8_strncpy(printer->title, gp_template_text(rules, "printer.title"),
                   sizeof printer->title / 4 - 1);
    const char *most = for_paper(rules, book, "printer.most_pages", "printer.most_pages_cream");
    return read_scale(&pages_by_width, gp_template_text(rules, most), &printer->most_pages,
                      error) &&
           read_scale(&margin_by_pages, gp_template_text(rules, "printer.inside_margin"),
                      &printer->inside_margin, error);
}
