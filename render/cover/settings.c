#include "render/cover/settings.h"

#include "base/memory.h"

#define INTO(member) GP_INTO(gp_cover_settings, member)

static const char *cover_layout_name_at(int index)
{
    static const char *const names[] = {[GP_COVER_WRAP] = "wrap", [GP_COVER_PAGES] = "pages"};
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

const gp_key gp_cover_keys[] = {
    {"cover.layout", GP_KEY_CHOICE, "wrap",
     "One sheet with back, spine and front, or front and back as two pages",
     .choices = cover_layout_name_at, INTO(layout)},
    {"cover.colour", GP_KEY_COLOUR, "#14477d", .help = "The colour of the built-in design",
     INTO(colour), .is_common = true},
    {"cover.accent", GP_KEY_COLOUR,
     .help = "Its second colour; by default one that suits the first", INTO(accent)},
    {"cover.text", GP_KEY_TEXT, .help = "For the back cover, in place of the built-in description",
     INTO(text), .is_prose = true},
    {"cover.picture", GP_KEY_PATH,
     .help = "A PNG or JPEG for the front or, if it is of that shape, for the whole cover",
     INTO(picture)},
    {"cover.title_on_picture", GP_KEY_BOOLEAN, "no", .help = "Set the title in a band across it",
     INTO(title_on_picture)},
    {"cover.spine", GP_KEY_LENGTH, .help = "The spine's width, in place of the printer's formula",
     .most = 4 * GP_INCH, INTO(spine)},
    {"cover.profile", GP_KEY_PATH,
     .help = "The ICC profile for a CMYK cover; by default Ghostscript's SWOP profile",
     INTO(profile)},
    {0},
};
