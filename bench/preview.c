/* The CPU time that one page of a book takes to preview, from its stored settings to a PNG, as a
 * share of the time that its whole interior takes.
 *
 *   build/bench/preview CATALOGUE EDITION */
#include "db/edition.h"
#include "render/book/interior.h"
#include "render/book/pages.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, PREVIEW_DPI = 96 };

static void require(bool done, const gp_error *error)
{
    if (done)
        return;
    fprintf(stderr, "preview: %s\n", error->message);
    exit(1);
}

/* With a share of 0, for the whole interior; else for the page so far through the book. */
static double seconds_to_draw(const gp_edition *edition, double share)
{
    gp_error error;
    clock_t start = clock();
    int count = (int)edition->slots->len;
    g_autofree const gp_record **records = g_new(const gp_record *, count);
    for (int i = 0; i < count; i++)
        records[i] = &gp_edition_slot(edition, i)->record;
    g_autoptr(gp_template) job =
        gp_template_restore(&gp_book_template, edition->settings, edition->name, &error);
    require(job, &error);
    g_autoptr(gp_book) book = gp_book_new(job, &error);
    require(book, &error);
    require(gp_book_fill(book, records, count, 1, &error), &error);
    g_autoptr(gp_plan) plan = gp_plan_new(book, &error);
    require(plan, &error);
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = PREVIEW_DPI};
    int page = (int)ceil(share * gp_plan_length(plan));
    g_autoptr(GBytes) drawn =
        page > 0 ? gp_page_make(plan, page, &output, &error) : gp_interior_make(plan, &error);
    require(drawn, &error);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    gp_error error = {.message = "give a catalogue, and the name of a book in it"};
    require(argc == 3, &error);
    g_autoptr(gp_catalogue) catalogue = gp_catalogue_open(argv[1], GP_CATALOGUE_READ, NULL, &error);
    require(catalogue, &error);
    g_autoptr(gp_edition) edition = NULL;
    require(gp_edition_find(catalogue, argv[2], &edition, &error) && edition, &error);
    double whole = 0, page = 0;
    for (int round = 0; round < ROUNDS; round++) {
        whole += seconds_to_draw(edition, 0) / ROUNDS;
        page += seconds_to_draw(edition, (round + 0.5) / ROUNDS) / ROUNDS;
    }
    printf("the interior: %.0f ms; one page: %.0f ms; share: %.2f\n", 1000 * whole, 1000 * page,
           page / whole);
    return 0;
}
