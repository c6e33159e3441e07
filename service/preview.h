/* Seeing a book or a week before it is made. A preview reserves nothing and leaves no file. It
 * shows stand-ins, but for given puzzles and those of a book that has been made. */
#pragma once

#include "publish/stand_ins.h"
#include "render/book/plan.h"
#include "service/editions.h"

/* A book, paginated. One thread at a time may use it. */
typedef struct gp_book_preview {
    gp_edition *edition; /* it has a `serial` if it has been made */
    gp_template *job;
    gp_book *book;
    gp_plan *plan;
} gp_book_preview;

/* Fails for whatever would stop the book before its puzzles are chosen. Of the request's publisher
 * only `stand_ins` counts, here and below, and it must be set. */
gp_book_preview *gp_preview_book(const gp_call *call, const gp_book_request *request,
                                 gp_error *error);
void gp_book_preview_free(gp_book_preview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_book_preview, gp_book_preview_free)

/* PNGs, in which one trimmed page is `pixels` wide. Pages count from 1. */
GBytes *gp_book_preview_page(const gp_book_preview *preview, int page, int pixels, gp_error *error);
GBytes *gp_book_preview_cover(const gp_book_preview *preview, bool front_only, int pixels,
                              gp_error *error);

/* Makes the book's files and throws them away, for all that preflight says of them. */
bool gp_preview_preflight(const gp_call *call, const gp_book_request *request, gp_error *error);

/* Told of each drawing of a week, as SVG, by edition and then by name. */
typedef void gp_drawing_visit(void *context, const char *edition, const char *name, GBytes *svg);

/* The panels and boxes of the next week that is missing, for the desk and for each client. */
bool gp_preview_week(const gp_call *call, const gp_weeks_request *request, gp_drawing_visit *visit,
                     void *context, gp_error *error);

/* Told of what a feature asks for on a day, in the words of the template. */
typedef void gp_day_visit(void *context, gp_day day, const char *feature, const char *asked);

/* What a publication's template plans for those days, whether or not they have been made. */
bool gp_preview_days(const char *template, gp_day first, gp_day last, gp_day_visit *visit,
                     void *context, gp_error *error);
