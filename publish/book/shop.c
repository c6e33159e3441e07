/* The files for a shop: the ebook, and what its page shows of the book. */
#include "publish/book/files.h"
#include "render/shop/ebook.h"
#include "render/shop/listing.h"

static bool write_listing(const gp_publisher *publisher, const gp_plan *plan, const gp_cover *cover,
                          gp_folder *folder, gp_error *error)
{
    if (!gp_book_write_file(folder, "listing/description.txt", gp_listing_description(cover),
                            error))
        return false;
    if (!gp_book_write_file(folder, "listing/sample.pdf", gp_listing_sample(plan, cover, error),
                            error))
        return false;
    if (!gp_book_write_file(folder, "listing/mockup.png", gp_listing_mockup(cover, error), error))
        return false;
    int pages[GP_MOST_SPREADS];
    int count = gp_listing_spreads(plan, pages);
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("listing/inside-%d.png", i + 1);
        if (!gp_progress_check(publisher->progress, error) ||
            !gp_book_write_file(folder, name, gp_listing_spread(plan, pages[i], error), error))
            return false;
    }
    return true;
}

bool gp_book_write_for_shops(const gp_publisher *publisher, const gp_plan *plan,
                             const gp_cover *cover, gp_folder *folder, gp_error *error)
{
    if (gp_file_types_have(publisher->formats, GP_FILE_EPUB) &&
        !gp_book_write_file(folder, "book.epub",
                            gp_ebook_make(plan, cover, publisher->progress, error), error))
        return false;
    if (!gp_file_types_have(publisher->formats, GP_FILE_LISTING))
        return true;
    g_autoptr(gp_cover) own = cover ? NULL : gp_cover_new(plan->book, gp_plan_length(plan), error);
    return (cover || own) && write_listing(publisher, plan, cover ? cover : own, folder, error);
}
