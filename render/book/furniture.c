#include "render/book/furniture.h"

#include "render/book/cards.h"
#include "render/book/ornaments.h"
#include "render/theme/frame.h"

static bool is_dressed(const gp_page *page, gp_pages_choice pages)
{
    bool is_bare = page->kind == GP_PAGE_BLANK || page->kind == GP_PAGE_INSERTED;
    return !is_bare && (pages == GP_ON_ALL_PAGES || gp_is_display_page(page));
}

/* The chapter is at the outer edge, where a reader leafs for it, and the book at the inner. */
static void add_split_head(gp_item *head, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    double size = book->type[GP_TYPE_SMALL].size;
    gp_item *row =
        gp_add_row(head, .height = 0.85 * size, .reversed = gp_is_right_hand(book, number));
    gp_add_line(row, &book->type[GP_TYPE_LABEL], gp_plan_page(plan, number)->head,
                .most_width = 0.6 * gp_plan_room(plan).width, .elides = true);
    gp_add_space(row, 2 * book->em, 1);
    gp_add_line(row, &book->type[GP_TYPE_SMALL], book->short_title, .elides = true);
    gp_add_rule(head, &book->faint_rule, .before = 0.25 * size + 3);
}

/* The book is on the left-hand page, and the chapter on the right. A loose sheet has both, and
 * notes have nothing else to say what they are. */
static char *centred_head_text(const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    if (book->settings->page.single_sided)
        return g_strjoin(" · ", book->short_title, page->head, NULL);
    bool names_chapter = gp_is_right_hand(book, number) || page->kind == GP_PAGE_NOTES;
    return g_strdup(names_chapter ? page->head : book->short_title);
}

static void add_centred_head(gp_item *head, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    gp_text_style style = book->type[GP_TYPE_LABEL];
    style.align = GP_ALIGN_CENTRE;
    style.colour = book->theme.accent;
    g_autofree char *text = centred_head_text(plan, number);
    gp_add_line(gp_add_row(head, .height = 0.9 * style.size), &style, text, .flex = 1,
                .elides = true);
}

/* A theme whose puzzles wear badges has its page numbers in a pill. */
static void add_folio(gp_item *foot, const gp_book *book, int number)
{
    const gp_theme *theme = &book->theme;
    gp_text_style style = book->type[GP_TYPE_LABEL];
    style.small_caps = style.italic = false;
    style.tracking = 0;
    gp_item *folio =
        gp_add_line(foot, &style, gp_number_text(number, 0).text, .hugs = true,
                    .across = theme->settings->centred ? 0.5 : gp_is_right_hand(book, number),
                    .pad.bottom = 0.25 * style.size);
    if (gp_theme_has(theme, GP_ART_BADGE)) {
        folio->options.fill = &theme->pale;
        folio->options.radius = style.size;
        folio->options.pad = (gp_edges){3.5, 0.7 * style.size, 3.5, 0.7 * style.size};
    }
}

void gp_add_furniture(gp_item *overlay, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    const gp_theme *theme = &book->theme;
    const gp_page *page = gp_plan_page(plan, number);
    double inset = 0;
    if (is_dressed(page, theme->settings->frame_on)) {
        gp_add_frame(overlay, theme, gp_is_display_page(page) ? gp_plan_corner(plan) : 0);
        inset = gp_frame_inset(theme);
    }
    gp_item *inside = gp_add_overlay(overlay, .pad = gp_edges_all(inset), .fills = true);
    if (page->head)
        (theme->settings->centred ? add_centred_head : add_split_head)(gp_add_column(inside, 0),
                                                                       plan, number);
    if (page->kind >= GP_PAGE_FIRST_NUMBERED)
        add_folio(inside, book, number);
    /* Where the puzzles leave no room for spot art, it goes in the foot's inner corner. */
    if (page->kind == GP_PAGE_PUZZLES && !gp_page_has_room_for_spot(plan, number))
        gp_add_art(inside, gp_theme_art(theme, GP_ART_SPOTS, number),
                   .most_height = gp_plan_foot(plan) - 5, .most_width = 4 * book->em,
                   .across = 1 - gp_is_right_hand(book, number), .down = 1);
}

void gp_draw_background(const gp_plan *plan, gp_canvas *canvas, int number)
{
    const gp_book *book = plan->book;
    const gp_picture *picture = gp_theme_art(&book->theme, GP_ART_BACKGROUND, 0).picture;
    if (!picture || !is_dressed(gp_plan_page(plan, number), book->theme.settings->background_on))
        return;
    gp_box trim = {0, 0, book->trim.width, book->trim.height};
    bool may_bleed = book->printer.bleed > 0 || book->printer.other_margins == 0;
    gp_picture_draw(canvas, picture,
                    may_bleed ? gp_box_inset(trim, -book->printer.bleed)
                              : gp_plan_frame(plan, number),
                    GP_FIT_FILL);
}
