#include "render/cover/design.h"

#include "base/memory.h"
#include "render/theme/art.h"
#include "words/wording.h"

GP_NAMES(holding_name, "column", "row", "overlay")
GP_NAMES(showing_name, "cards", "tiles")
GP_NAMES(fit_name, "inside", "fill", "stretch")
GP_NAMES(face_name, "text", "heading", "digits")
GP_NAMES(align_name, "left", "centre", "right")

/* Reads one to four numbers between spaces, and returns how many; 0 if the text is anything else.
 */
static int read_numbers(const char *text, double numbers[4])
{
    enum { LARGEST = 500 };
    g_auto(GStrv) words = g_regex_split_simple("\\s+", text, 0, 0);
    int count = (int)g_strv_length(words);
    for (int i = 0; i < count; i++)
        if (count > 4 || !gp_number_read(words[i], &numbers[i], &(gp_error){0}) ||
            fabs(numbers[i]) > LARGEST)
            return 0;
    return count;
}

static bool read_place(const char *text, void *box, gp_error *error)
{
    double n[4] = {0};
    if (read_numbers(text, n) != 4 || n[2] <= 0 || n[3] <= 0)
        return gp_fail_usage(error,
                             "write left, top, width and height in percent, as in '10 5 80 30'");
    *(gp_box *)box = (gp_box){n[0] / 100, n[1] / 100, n[2] / 100, n[3] / 100};
    return true;
}

static bool read_edges(const char *text, void *edges, gp_error *error)
{
    double n[4] = {0};
    int count = read_numbers(text, n);
    if (count == 0 || count == 3 || MIN(MIN(n[0], n[1]), MIN(n[2], n[3])) < 0)
        return gp_fail_usage(
            error, "write one length, two for down and across, or four clockwise from the top");
    *(gp_edges *)edges = (gp_edges){n[0], n[1 % count], n[2 % count], n[3 % count]};
    return true;
}

static bool check_text(const char *text, gp_error *error)
{
    static const char *const names[] = {"title",   "subtitle",    "tagline", "grades",
                                        "author",  "publisher",   "series",  "count",
                                        "puzzles", "large_print", NULL};
    return gp_placeholders_check(text, names, error);
}

#define INTO(member) GP_INTO(gp_design_settings, member)
#define PAINT(member) .read = gp_paint_read, INTO(member)

static const gp_key design_keys[] = {
    {"design.colour", GP_KEY_COLOUR, "#14477d", "The ground, unless cover.colour is set",
     INTO(colour)},
    {"design.accent", GP_KEY_COLOUR, NULL, "The second colour; by default one that suits the first",
     INTO(accent)},
    {"design.keeps_ground", GP_KEY_BOOLEAN, "no",
     "Whether a cover.colour that reads on the ground replaces the accent instead",
     INTO(keeps_ground)},
    {"design.face", GP_KEY_TEXT, NULL, "The family of text; the book's if empty",
     INTO(faces[GP_FACE_TEXT])},
    {"design.heading_face", GP_KEY_TEXT, NULL, "Of titles", INTO(faces[GP_FACE_HEADING])},
    {"design.digit_face", GP_KEY_TEXT, NULL, "Of the digits in grids", INTO(faces[GP_FACE_DIGITS])},
    {"design.weight", GP_KEY_INTEGER, "800", "Of the title on the spine and the back", 100, 900,
     INTO(weight)},
    {"design.capitals", GP_KEY_BOOLEAN, "no", "Whether it is in capitals there", INTO(capitals)},
    {"back.at", GP_KEY_TEXT, "11 7 78 74", "Where its text goes, as a part's `at`",
     .read = read_place, INTO(back.at)},
    {"back.align", GP_KEY_CHOICE, "left", "Of its heading and text", .choices = align_name,
     INTO(back.align)},
    {"back.colour", GP_KEY_TEXT, "text",
     "Of its text. A colour is such as #1d4e89, or one of ground, text, accent, on-accent, deep, "
     "strong, bright, lighter, darker, panel, pale and pale-accent",
     PAINT(back.colour)},
    {"back.heading", GP_KEY_TEXT, "accent", "The colour of its heading and bullets",
     PAINT(back.heading)},
    {"back.panel", GP_KEY_TEXT, "panel", "The colour behind its table of sections",
     PAINT(back.panel)},
    {"back.foot", GP_KEY_TEXT, "text", "The colour of the publisher's name", PAINT(back.foot)},
    {"spine.from", GP_KEY_PERCENT, "6%", "Where its text starts, from the head", 0.03, 0.4,
     INTO(spine.from)},
    {"spine.to", GP_KEY_PERCENT, "94%", "Where it ends", 0.6, 0.97, INTO(spine.to)},
    {"spine.colour", GP_KEY_TEXT, "text", "Of the title", PAINT(spine.colour)},
    {"spine.second", GP_KEY_TEXT, "accent", "Of the rest, and behind the volume's number",
     PAINT(spine.second)},
    {0},
};

#undef INTO
#define INTO(member) GP_INTO(gp_part, member)
#define LENGTH(member, help)                                                    \
    {                                                                           \
        "part *." #member, GP_KEY_NUMBER, NULL, help, .most = 300, INTO(member) \
    }

static const gp_key part_keys[] = {
    {"part *.in", GP_KEY_TEXT, "front", "front, back, spine, wrap (all three), or an earlier part",
     INTO(in)},
    {"part *.at", GP_KEY_TEXT, NULL,
     "On a panel: left, top, width and height in percent. An edge at 0 or 100 bleeds",
     .read = read_place, INTO(at)},
    {"part *.text", GP_KEY_TEXT, NULL,
     "With {title}, {subtitle}, {grades}, {tagline} (one of those two), {author}, {publisher}, "
     "{series}, "
     "{count}, {puzzles} or {large_print}",
     .check = check_text, INTO(text)},
    {"part *.picture", GP_KEY_TEXT, NULL, "A file or a built-in name; its black takes `colour`",
     INTO(picture)},
    {"part *.puzzle", GP_KEY_CHOICE, NULL, "Shows the book's puzzles", .choices = showing_name,
     INTO(puzzle)},
    {"part *.holds", GP_KEY_CHOICE, "column", "How the parts in it are laid",
     .choices = holding_name, INTO(holds)},
    LENGTH(width, "Its width"),
    LENGTH(height, "Its height; for text, the most"),
    LENGTH(flex, "Its share of what is left in its column or row"),
    LENGTH(before, "Space before it"),
    LENGTH(gap, "Space between the parts in it"),
    {"part *.pad", GP_KEY_TEXT, NULL, "Space inside its edges: one, two or four lengths",
     .read = read_edges, INTO(pad)},
    {"part *.across", GP_KEY_PERCENT, "50%", "How much of any spare room lies to its left", 0, 1,
     INTO(across)},
    {"part *.down", GP_KEY_PERCENT, "50%", "And above it, or above what is in it", 0, 1,
     INTO(down)},
    {"part *.hugs", GP_KEY_BOOLEAN, "no", "It is no larger than it needs to be", INTO(hugs)},
    {"part *.turn", GP_KEY_NUMBER, NULL, "Degrees clockwise", -360, 360, INTO(turn)},
    {"part *.fill", GP_KEY_TEXT, NULL, "The colour behind it", PAINT(fill)},
    {"part *.frame", GP_KEY_TEXT, NULL, "The colour of a line round it", PAINT(frame)},
    LENGTH(line, "That line's weight"),
    LENGTH(radius, "Of its corners"),
    {"part *.colour", GP_KEY_TEXT, NULL, "Of its text, its picture or its grid's lines",
     PAINT(colour)},
    {"part *.second", GP_KEY_TEXT, NULL,
     "The colour of words that are not stressed, or of a grid's digits", PAINT(second)},
    {"part *.shadow", GP_KEY_TEXT, NULL, "The colour of a grid's shadow, or of a text's halo",
     PAINT(shadow)},
    {"part *.boxes", GP_KEY_TEXT, NULL, "Colours for a grid's boxes, regions or cages",
     .read = gp_paints_read, INTO(boxes)},
    {"part *.clues", GP_KEY_TEXT, NULL, "Colours for the cells of its clues, by digit",
     .read = gp_paints_read, INTO(clues)},
    {"part *.fit", GP_KEY_CHOICE, "inside", "How a picture meets its box", .choices = fit_name,
     INTO(fit)},
    {"part *.mirrored", GP_KEY_BOOLEAN, "no", "The picture is mirrored", INTO(mirrored)},
    {"part *.size", GP_KEY_NUMBER, "4", "Of its type, which shrinks to fit", 0.5, 100, INTO(size)},
    {"part *.face", GP_KEY_CHOICE, "text", "Which of the design's faces", .choices = face_name,
     INTO(face)},
    {"part *.weight", GP_KEY_INTEGER, "700", "400 is regular and 900 black", 100, 900,
     INTO(weight)},
    {"part *.italic", GP_KEY_BOOLEAN, "no", "Italic type", INTO(italic)},
    {"part *.capitals", GP_KEY_BOOLEAN, "no", "All in capitals", INTO(capitals)},
    {"part *.one_line", GP_KEY_BOOLEAN, "no", "The text shrinks rather than wrap", INTO(one_line)},
    {"part *.align", GP_KEY_CHOICE, "centre", "Of its lines", .choices = align_name, INTO(align)},
    {"part *.leading", GP_KEY_PERCENT, "115%", "From line to line", 0.7, 3, INTO(leading)},
    {"part *.tracking", GP_KEY_PERCENT, NULL, "Space between letters", 0, 1, INTO(tracking)},
    {"part *.stress", GP_KEY_PERCENT, NULL,
     "The size of the other words, where one of cover.stress gets a line to itself", 0.1, 1,
     INTO(stress)},
    {"part *.halo", GP_KEY_PERCENT, NULL, "The width of a border round the letters", 0, 0.3,
     INTO(halo)},
    {0},
};

const gp_template_kind gp_design_template = {"cover", {design_keys, part_keys}};

bool gp_part_is_on_panel(const gp_part *part)
{
    return g_strv_contains((const char *[]){"front", "back", "spine", "wrap", NULL}, part->in);
}

const gp_part *gp_design_part(const gp_design *design, const char *name)
{
    for (int i = 0; i < design->part_count; i++)
        if (g_str_equal(design->parts[i]->name, name))
            return design->parts[i];
    return NULL;
}

static int contents_of(const gp_part *part)
{
    return (*part->text != '\0') + (*part->picture != '\0') + (part->puzzle != GP_SHOWS_NO_PUZZLE);
}

static bool check_part(const gp_design *design, const gp_part *part, gp_error *error)
{
    if (contents_of(part) > 1) {
        gp_error_set(error, GP_ERROR_FAILED, "a part has only one of text, picture and puzzle");
        return gp_blame(design->template, *part->text ? &part->text : &part->picture, error);
    }
    if (gp_part_is_on_panel(part))
        return true;
    const gp_part *parent = gp_design_part(design, part->in);
    if (!parent || contents_of(parent) > 0) {
        gp_error_set(error, GP_ERROR_FAILED,
                     "'%s' is not front, back, spine, wrap, or an earlier part that has no text, "
                     "picture or puzzle",
                     part->in);
        return gp_blame(design->template, &part->in, error);
    }
    gp_error_set(error, GP_ERROR_FAILED, "only a part on a panel has a place of its own");
    return part->at.width == 0 || gp_blame(design->template, &part->at, error);
}

static bool load_picture(gp_design *design, const gp_part *part, gp_error *error)
{
    if (!*part->picture || g_hash_table_contains(design->pictures, part->picture))
        return true;
    const char *folder = gp_setting_of(design->template, &part->picture)->folder;
    g_autofree char *name = strpbrk(part->picture, "./")
                                ? g_canonicalize_filename(part->picture, folder)
                                : g_strdup(part->picture);
    gp_picture *picture = gp_art_load(name, error);
    if (!picture)
        return gp_blame(design->template, &part->picture, error);
    g_hash_table_insert(design->pictures, (char *)part->picture, picture);
    return true;
}

gp_design *gp_design_load(const char *name, gp_error *error)
{
    g_autoptr(gp_design) design = g_new0(gp_design, 1);
    design->pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)gp_picture_free);
    design->template = gp_template_load(&gp_design_template, name, NULL, error);
    if (!design->template)
        return NULL;
    design->settings = GP_SETTINGS(design->template, gp_design_settings);
    for (const gp_part *part; (part = GP_SECTION(design->template, gp_part, design->part_count));) {
        if (design->part_count == GP_DESIGN_MAX_PARTS) {
            gp_error_set(error, GP_ERROR_FAILED, "%s has more than %d parts", name,
                         GP_DESIGN_MAX_PARTS);
            return NULL;
        }
        if (!check_part(design, part, error) || !load_picture(design, part, error))
            return NULL;
        design->parts[design->part_count++] = part;
    }
    return g_steal_pointer(&design);
}

void gp_design_free(gp_design *design)
{
    if (!design)
        return;
    g_hash_table_unref(design->pictures);
    g_clear_pointer(&design->template, gp_template_free);
    g_free(design);
}
