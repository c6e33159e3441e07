#include "render/cover/settings.h"

#include "base/memory.h"

#define INTO(member) GP_INTO(gp_cover_settings, member)

GP_NAMES(layout_name_at, [GP_COVER_WRAP] = "wrap", [GP_COVER_PAGES] = "pages")

GP_NAMES(place_name_at, "top", "middle", "bottom")

const gp_key gp_cover_keys[] = {
    {"cover.design", GP_KEY_TEXT, NULL, "A built-in design or a file; tiles if empty", INTO(design),
     .is_common = true},
    {"cover.colour", GP_KEY_COLOUR, NULL, "The ground, in place of the design's", INTO(colour),
     .is_common = true},
    {"cover.accent", GP_KEY_COLOUR, NULL, "Its second colour; by default one that suits the first",
     INTO(accent)},
    {"cover.stress", GP_KEY_TEXT, "Sudoku, Sudokus, ナンプレ, 数独",
     "Words of a title that most designs set larger than the rest; none for none", INTO(stress)},
    {"cover.heading", GP_KEY_TEXT, NULL, "For the back, in place of the title", INTO(heading)},
    {"cover.text", GP_KEY_TEXT, NULL, "For the back, in place of the built-in description",
     INTO(text), .is_prose = true},
    {"cover.bullets", GP_KEY_TEXT, NULL, "For the back, one a line, in place of the built-in ones",
     INTO(bullets), .is_prose = true},
    {"cover.leave_out", GP_KEY_TEXT, NULL,
     "Any of heading, text, bullets, sections, publisher, barcode and spine, and parts of the "
     "design such as badge",
     INTO(leave_out)},
    {"cover.picture", GP_KEY_PATH, NULL,
     "A PNG, JPEG, SVG or PDF for the front or, if it is of that shape, for the whole cover",
     INTO(picture)},
    {"cover.title_on_picture", GP_KEY_BOOLEAN, "no", "Set the title and the author over it",
     INTO(title_on_picture)},
    {"cover.title_place", GP_KEY_CHOICE, "top", "Where on the picture", .choices = place_name_at,
     INTO(title_place)},
    {"cover.title_colour", GP_KEY_COLOUR, NULL,
     "By default white or dark, whichever reads on the picture there", INTO(title_colour)},
    {"cover.title_band", GP_KEY_BOOLEAN, "no", "Put a band of the cover's colour behind it",
     INTO(title_band)},
    {"cover.file", GP_KEY_PATH, NULL,
     "A finished cover as a PDF, which is checked and made ready for the printer", INTO(file)},
    {"cover.guide", GP_KEY_BOOLEAN, "no",
     "Also write cover-guide.pdf, with the sizes and safe areas for a designer", INTO(guide)},
    {"cover.layout", GP_KEY_CHOICE, "wrap",
     "One sheet with back, spine and front, or front and back as two pages",
     .choices = layout_name_at, INTO(layout)},
    {"cover.spine", GP_KEY_LENGTH, .help = "The spine's width, in place of the printer's formula",
     .most = 4 * GP_INCH, INTO(spine)},
    {"cover.profile", GP_KEY_PATH, NULL,
     "The ICC profile for a CMYK cover; by default Ghostscript's SWOP profile", INTO(profile)},
    {0},
};
