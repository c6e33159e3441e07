/* What a printer requires. The rules are data: templates/printers/NAME.ini, which a book chooses
 * with printer.name and overrides with keys of its own under [printer]. */
#pragma once

#include "config/template.h"

extern const gp_template_kind gp_printer_template;

/* The rules; and printer.name and printer.paper, which only a book has. */
extern const gp_key gp_printer_rule_keys[], gp_printer_choice_keys[];

enum { GP_MAX_TIERS = 12, GP_MAX_TRIMS = 40, GP_PRINTER_TITLE_SIZE = 160 };

/* A value that changes at thresholds, such as a margin that grows with the page count. */
typedef struct gp_tiers {
    int count;
    struct {
        double from, value;
    } steps[GP_MAX_TIERS];
} gp_tiers;

/* 0 if there are none. */
double gp_tiers_at(const gp_tiers *tiers, double at);

typedef struct gp_trims {
    int count;
    gp_size sizes[GP_MAX_TRIMS];
} gp_trims;

/* A plain value. A limit of 0 is none. */
typedef struct gp_printer {
    char title[GP_PRINTER_TITLE_SIZE];
    gp_size least_trim, most_trim;
    gp_trims trims;
    int least_pages, page_multiple;
    gp_tiers most_pages; /* by the trim's width, on the chosen paper */
    gp_tiers most_pages_cream;
    gp_tiers inside_margin; /* by the page count */
    double other_margins, margins_with_bleed, bleed;
    int bleed_edges; /* 3 if the edge at the binding has none */
    double least_line, least_type, least_tint, least_dpi;
    int most_blanks, most_final_blanks;
    bool last_page_blank;
    bool press; /* embedded fonts, black only, no transparency, no links or bookmarks */
    bool pdfx;
    bool colour; /* the interior may be in colour */
    bool premium_only;

    bool has_spine_formula;
    double page_thickness, page_thickness_cream, page_thickness_premium, spine_extra, spine_margin;
    int spine_text_pages;
    double cover_bleed, cover_margin, cover_text_margin, least_cover_type;
    gp_size board_extra;
    double hinge;
    gp_size barcode;
    double ink_limit; /* where 4 is all four inks solid; a limit asks for a CMYK cover */
} gp_printer;

/* From a book's template. */
bool gp_printer_read(gp_printer *printer, const gp_template *book, gp_error *error);
