#include "base/memory.h"
#include "draw/grid.h"
#include "render/cover/settings.h"
#include "render/theme/settings.h"

#define INTO(member) GP_INTO(gp_theme_settings, member)

GP_NAMES(case_name, "plain", "capitals", "small-caps", "italic")
GP_NAMES(rule_name, "bar", "fine", "double", "dotted", "soft")
GP_NAMES(card_name, "plain", "ruled", "band", "tinted")
GP_NAMES(number_name, "plain", "short", "long")
GP_NAMES(title_name, "tiles", "grid", "wreath", "poster")
GP_NAMES(opener_name, "tiles", "roman", "words", "badges", "wreath", "poster")
GP_NAMES(frame_name, "none", "double", "dotted", "notched")
GP_NAMES(pages_name, "display", "all")

static bool read_colours(const char *value, void *field, gp_error *error)
{
    gp_theme_colours *colours = field;
    /* The commas of "cmyk(0, 50, 100, 0)" divide nothing. */
    g_auto(GStrv) items = g_regex_split_simple("[,\\n](?![^()]*\\))", value, 0, 0);
    for (char **item = items; *item; item++) {
        if (!*g_strstrip(*item))
            continue;
        if (colours->count == GP_MOST_THEME_COLOURS)
            return gp_fail_usage(error, "a theme has %d colours at most", GP_MOST_THEME_COLOURS);
        if (!gp_colour_read(*item, &colours->items[colours->count++], error))
            return false;
    }
    return true;
}

/* No key has an initial value, since a user who asked for that one would not override a theme. */
const gp_key gp_theme_keys[] = {
    {"theme.colours", GP_KEY_TEXT,
     .help = "For a colour interior: of headings, rules and ornaments. Sections take them in turn",
     INTO(colours), .read = read_colours},
    {"theme.text_scale", GP_KEY_PERCENT, .help = "Enlarges type.size, for a face that looks small",
     .least = 1, .most = 1.5, INTO(text_scale)},
    {"theme.heading_scale", GP_KEY_PERCENT, .help = "Enlarges or reduces headings", .least = 0.5,
     .most = 2, INTO(heading_scale)},
    {"theme.easy_clues", GP_KEY_INTEGER,
     .help = "The fewest clues in a classic easy section that names no clues or pattern of its own",
     .least = 17, .most = 40, INTO(easy_clues)},
    {"theme.heading_weight", GP_KEY_INTEGER, .help = "400 is regular and 700 bold; 800 if empty",
     .least = 100, .most = 900, INTO(heading_weight)},
    {"theme.heading_case", GP_KEY_CHOICE, .help = "Of titles and headings", .choices = case_name,
     INTO(heading_case)},
    {"theme.heading_tracking", GP_KEY_PERCENT, .help = "Space between their letters", .most = 0.3,
     INTO(heading_tracking)},
    {"theme.label_case", GP_KEY_CHOICE, .help = "Of running heads, grades and other labels",
     .choices = case_name, INTO(label_case)},
    {"theme.centred", GP_KEY_BOOLEAN, .help = "Centre titles, running heads and page numbers",
     INTO(centred)},
    {"theme.rule", GP_KEY_CHOICE, .help = "The line under headings", .choices = rule_name,
     INTO(rule)},
    {"theme.roundness", GP_KEY_LENGTH, .help = "The radius of the corners of panels and boxes",
     .most = 30, INTO(roundness)},
    {"theme.card", GP_KEY_CHOICE, .help = "What holds the number and the grade over a grid",
     .choices = card_name, INTO(card)},
    {"theme.number", GP_KEY_CHOICE, .help = "A puzzle is headed 12, No. 12 or Puzzle 12",
     .choices = number_name, INTO(number)},
    {"theme.mark_rises", GP_KEY_BOOLEAN, .help = "Each mark of difficulty is higher than the last",
     INTO(mark_rises)},
    {"theme.title_page", GP_KEY_CHOICE,
     .help = "What the title page shows, unless art.title is set", .choices = title_name,
     INTO(title_page)},
    {"theme.opener", GP_KEY_CHOICE, .help = "How a section's first page says which part it is",
     .choices = opener_name, INTO(opener)},
    {"theme.frame", GP_KEY_CHOICE, .help = "Lines along the margins, unless art.frame is set",
     .choices = frame_name, INTO(frame)},
    {"theme.frame_on", GP_KEY_CHOICE,
     .help = "Frame the title page, the dedication and the openers, or all pages",
     .choices = pages_name, INTO(frame_on)},

    {"art.logo", GP_KEY_TEXT,
     .help = "The publisher's mark. Each picture is a PNG, JPEG, SVG or PDF file, a built-in name, "
             "or none",
     INTO(art[GP_ART_LOGO]), .is_common = true},
    {"art.title", GP_KEY_TEXT, .help = "For the title page", INTO(art[GP_ART_TITLE])},
    {"art.openers", GP_KEY_TEXT, .help = "Pictures that the sections take in turn, between commas",
     INTO(art[GP_ART_OPENERS])},
    {"art.spots", GP_KEY_TEXT, .help = "Small pictures that are dealt to the puzzles in turn",
     INTO(art[GP_ART_SPOTS])},
    {"art.banner", GP_KEY_TEXT, .help = "A strip across the top of the title page and the openers",
     INTO(art[GP_ART_BANNER])},
    {"art.frame", GP_KEY_TEXT, .help = "A border, which is stretched to the margins",
     INTO(art[GP_ART_FRAME])},
    {"art.frame_width", GP_KEY_LENGTH, .help = "How far it reaches into the page; 9mm if empty",
     .most = 2 * GP_INCH, INTO(frame_width)},
    {"art.background", GP_KEY_TEXT,
     .help = "Fills the page if the printer allows bleed, and else all inside the margins",
     INTO(art[GP_ART_BACKGROUND])},
    {"art.background_on", GP_KEY_CHOICE, .help = "As theme.frame_on", .choices = pages_name,
     INTO(background_on)},
    {"art.mark", GP_KEY_TEXT,
     .help = "Repeated to show difficulty; square if empty. This and the rest are drawn in black, "
             "which takes the theme's colour",
     INTO(art[GP_ART_MARK])},
    {"art.badge", GP_KEY_TEXT, .help = "Behind each puzzle's number", INTO(art[GP_ART_BADGE])},
    {"art.divider", GP_KEY_TEXT, .help = "Under titles, in place of the rule",
     INTO(art[GP_ART_DIVIDER])},
    {"art.flank", GP_KEY_TEXT,
     .help = "To the right of each puzzle's number, and mirrored to its left",
     INTO(art[GP_ART_FLANK])},
    {"art.corner", GP_KEY_TEXT,
     .help =
         "For the top left of the title page and the openers, and mirrored in the other corners",
     INTO(art[GP_ART_CORNER])},
    {"art.wreath", GP_KEY_TEXT,
     .help = "Around a number, where a wreath is chosen; wreath if empty",
     INTO(art[GP_ART_WREATH])},
    {0},
};

const gp_template_kind gp_theme_template = {
    "theme", {gp_theme_keys, gp_font_keys, gp_grid_keys, gp_cover_keys}};
