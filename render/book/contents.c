#include "render/book/contents.h"

#include "render/book/ornaments.h"

/* More sections are set closer, to keep the list on one page. */
enum { MOST_ROOMY_SECTIONS = 7 };

void gp_add_contents_entry(gp_item *column, const gp_book *book, const gp_contents_entry *entry)
{
    const gp_book_section *section = entry->section;
    bool roomy = book->section_count <= MOST_ROOMY_SECTIONS;
    gp_type_role role = !section ? GP_TYPE_BODY : roomy ? GP_TYPE_SUBHEADING : GP_TYPE_STRONG;
    double padding = (roomy ? 0.7 : 0.2) * MIN(book->em, 12);
    gp_item *whole = gp_add_column(column, .link_page = gp_book_link(book, entry->page));
    gp_item *row =
        gp_add_row(whole, .pad = {.top = padding, .bottom = padding}, .on_baseline = true);
    gp_item *words = gp_add_column(row, .flex = 1);
    gp_add_words(words, book, role, entry->title, 0);
    if (section) {
        g_autofree char *range = gp_book_puzzle_range(book, section->first, section->count);
        gp_add_words(words, book, GP_TYPE_SMALL, range, 0);
        gp_add_grade_mark(row, book, 1.1 * book->type[GP_TYPE_SMALL].size,
                          gp_book_bands(book, section->first, section->count).most)
            ->options.before = book->em;
    }
    gp_text_style number = book->type[role];
    number.align = GP_ALIGN_RIGHT;
    gp_add_text(row, &number, gp_number_text(entry->page, 0).text, .width = 3.6 * book->em);
    gp_add_rule(whole, &book->faint_rule, 0);
}
