/* Reading [section NAME] from a job. */
#pragma once

#include "render/book/book.h"

/* What a section asks of its puzzles. */
bool gp_section_read_target(const gp_template *template, const gp_section_settings *section,
                            gp_target *target, gp_error *error);

/* Gives the book its sections, and a place for each of their puzzles. */
bool gp_sections_read(gp_book *book, gp_error *error);

/* Whether the section's words or symbols suit a shape. */
bool gp_section_suits(const gp_book *book, const gp_book_section *section, const gp_shape *shape,
                      gp_error *error);
