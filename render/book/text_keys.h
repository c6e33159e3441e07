/* The keys for the publisher's own texts. */
#pragma once

#include "config/template.h"

typedef enum { GP_TEXTS_PLAIN, GP_TEXTS_MARKDOWN } gp_text_markup;

typedef struct gp_book_text_settings {
    gp_text_markup markup;
    const char *front_file, *back_file, *cover_file, *quotes, *quotes_file;
} gp_book_text_settings;

typedef struct gp_section_pages {
    const char *name, *insert;
} gp_section_pages;

extern const gp_key gp_book_text_keys[];
