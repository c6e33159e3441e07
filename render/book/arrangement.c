#include "render/book/arrangement.h"

#include "base/memory.h"
#include "render/book/texts.h"

/* Widths and heights that captions need, in sizes of the small type. */
static const double CAPTION_WIDTH = 9.4;
static const double FOOTER_WIDTH = 17.5;
static const double COMPACT_WIDTH = 12.5;
static const double ANSWER_LABEL_WIDTH = 10.5;

/* The largest cell worth having; beyond it a small grid only looks clumsy. */
static const double MOST_CELL = 26 * GP_MM;

/* Between cards, across and down. */
static const gp_size PUZZLE_GAP = {20, 16};
static const gp_size ANSWER_GAP = {14, 10};

static const int counts_a_page[] = {20, 16, 15, 12, 9, 6, 4, 2, 1};

static double caption_width(const gp_book *book)
{
    return MAX(CAPTION_WIDTH * book->type[GP_TYPE_SMALL].size, book->qr_side);
}

static bool has_ground(const gp_book *book)
{
    return book->theme.settings->card >= GP_CARD_BAND;
}

/* Of the line over a grid that holds its number and its grade. */
static double head_height(const gp_book *book)
{
    double number = book->type[GP_TYPE_NUMBER].size;
    if (gp_theme_has(&book->theme, GP_ART_BADGE))
        return 1.3 * number + 6;
    return 0.8 * number + (book->theme.settings->card == GP_CARD_TINTED ? 16 : 6);
}

double gp_caption_top(const gp_book *book)
{
    double number = book->type[GP_TYPE_NUMBER].size, small = book->type[GP_TYPE_SMALL].size;
    if (gp_theme_has(&book->theme, GP_ART_BADGE))
        return MIN(2 * number, 0.8 * caption_width(book));
    return 0.8 * number + (gp_theme_has(&book->theme, GP_ART_FLANK) ? 2.2 : 1) * small;
}

double gp_caption_height(const gp_book *book, bool with_your_time)
{
    /* In sizes of the small type: the grade, its mark and the references; and the times. */
    double lines = 7.6 + (book->settings->puzzles.times ? 2.5 + 4.4 * with_your_time : 0);
    double qr = book->qr_side > 0 ? book->qr_side + book->em : 0;
    return gp_caption_top(book) + lines * book->type[GP_TYPE_SMALL].size + qr;
}

double gp_caption_gap(const gp_book *book)
{
    return 1.4 * book->em;
}

double gp_symbol_strip_height(const gp_book *book, const gp_book_section *section)
{
    if (section->pictures)
        return 2.9 * book->em;
    bool are_numbers = !*section->symbols || g_ascii_strcasecmp(section->symbols, "numbers") == 0;
    return section->words[0] || !are_numbers ? 2 * book->em : 0;
}

double gp_first_date_height(const gp_book *book, const gp_book_section *section)
{
    return *section->settings->query ? 1.7 * book->type[GP_TYPE_SMALL].size : 0;
}

bool gp_arrangement_equal(const gp_arrangement *a, const gp_arrangement *b)
{
    return a->columns == b->columns && a->rows == b->rows && a->side == b->side &&
           a->captions == b->captions;
}

/* One way to caption a grid. */
typedef struct captioning {
    gp_arrangement card; /* without its columns, rows and side */
    double extra_width;
    double least_side; /* for the captions to fit */
} captioning;

typedef struct request {
    gp_size body;
    gp_size gap;
    int most_a_page;
    double least_side;       /* for the type in the grid */
    double comfortable_side; /* worth compact captions */
    bool needs_comfort;      /* and worth having fewer a page for */
    double most_side;
    captioning ways[GP_CAPTIONS_COUNT];
    int way_count;
} request;

static gp_arrangement best_for_count(const request *asked, int count, int way_count)
{
    gp_arrangement best = {0};
    for (int columns = 1; columns <= count; columns++) {
        for (int i = 0; i < way_count && count % columns == 0; i++) {
            const captioning *way = &asked->ways[i];
            gp_arrangement tried = way->card;
            tried.columns = columns;
            tried.rows = count / columns;
            double width = (asked->body.width + asked->gap.width) / columns - asked->gap.width;
            double height =
                (asked->body.height + asked->gap.height) / tried.rows - asked->gap.height;
            tried.side = MIN(width - way->extra_width, height - tried.header - tried.footer);
            tried.side = MIN(tried.side, MAX(asked->most_side, way->least_side));
            if (tried.side >= way->least_side && tried.side > best.side)
                best = tried;
        }
    }
    return best;
}

static bool arrange(const request *asked, const gp_shape *shape, gp_arrangement *arrangement,
                    gp_error *error)
{
    for (int i = 0; i < GP_LENGTH(counts_a_page); i++) {
        int count = counts_a_page[i];
        if (count > asked->most_a_page)
            continue;
        double wanted = MAX(asked->least_side, count > 1 ? asked->comfortable_side : 0);
        *arrangement = best_for_count(asked, count, MIN(asked->way_count, GP_CAPTIONS_COMPACT));
        if (arrangement->side < wanted)
            *arrangement = best_for_count(asked, count, asked->way_count);
        if (arrangement->side >= (asked->needs_comfort ? wanted : asked->least_side))
            return true;
    }
    return gp_fail(error,
                   "a %s grid needs a square of %s for its type and captions, and the page has no "
                   "room for that: raise page.width and page.height, or lower grid.least_type and "
                   "type.size",
                   shape->name,
                   gp_length_text(MAX(asked->least_side, asked->ways[0].least_side)).text);
}

bool gp_arrange_puzzles(const gp_book *book, const gp_book_puzzle *puzzle, gp_size body,
                        gp_arrangement *arrangement, gp_error *error)
{
    const gp_book_section *section = puzzle->section;
    double small = book->type[GP_TYPE_SMALL].size;
    double strip = gp_symbol_strip_height(book, section) + gp_first_date_height(book, section) +
                   gp_quote_height(book, section, body);
    unsigned needs = section->pencil_marks ? GP_GRID_PENCIL_MARKS : 0;
    double qr = book->qr_side > 0 ? book->qr_side + book->em : 0;
    captioning around = {
        .card = {.header = head_height(book), .footer = strip + MAX(3.4 * small, qr)},
        .least_side = FOOTER_WIDTH * small + qr};
    captioning beside = {.card = {.captions = GP_CAPTIONS_BESIDE, .footer = strip},
                         .extra_width = caption_width(book) + gp_caption_gap(book),
                         .least_side = gp_caption_height(book, false)};
    captioning compact = {.card = {.captions = GP_CAPTIONS_COMPACT,
                                   .header = book->em + (has_ground(book) ? 5 : 2),
                                   .footer = strip + MAX(1.3 * small, qr)},
                          .least_side = COMPACT_WIDTH * small + qr};
    double least_side = gp_grid_least_side(&book->grid, puzzle->shape, needs);
    request asked = {
        .body = body,
        .gap = {MAX(PUZZLE_GAP.width, body.width / 18), PUZZLE_GAP.height},
        .most_a_page = section->per_page,
        .least_side = least_side,
        .comfortable_side = puzzle->shape->side * book->settings->puzzles.least_cell,
        .most_side = MAX(least_side, puzzle->shape->side * MOST_CELL),
        .needs_comfort =
            puzzle->shape->side > GP_CLASSIC->side || gp_grid_has_small_type(puzzle->shape),
        .ways = {around, beside, compact},
        .way_count = GP_CAPTIONS_COUNT,
    };
    return arrange(&asked, puzzle->shape, arrangement, error);
}

bool gp_arrange_few_answers(const gp_book *book, const gp_shape *shape, gp_size body, int most,
                            gp_arrangement *arrangement, gp_error *error)
{
    double least_side = gp_grid_least_side(&book->grid, shape, GP_GRID_OMIT_CAGES);
    request asked = {
        .body = body,
        .gap = {MAX(ANSWER_GAP.width, gp_caption_gap(book)), ANSWER_GAP.height},
        .most_a_page = most,
        .least_side = least_side,
        /* Hundreds of digits at the least size are a grey blur. */
        .comfortable_side = 1.15 * least_side,
        .needs_comfort = shape->side > GP_CLASSIC->side,
        .most_side = body.width,
        .ways = {{.card = {.header = book->em + 3},
                  .least_side = ANSWER_LABEL_WIDTH * book->type[GP_TYPE_SMALL].size}},
        .way_count = 1,
    };
    return arrange(&asked, shape, arrangement, error);
}

bool gp_arrange_answers(const gp_book *book, const gp_shape *shape, gp_size body,
                        gp_arrangement *arrangement, gp_error *error)
{
    return gp_arrange_few_answers(book, shape, body, book->settings->answers.per_page, arrangement,
                                  error);
}

/* Spare room goes between the cards until the gap would be out of scale, and then around them. */
static double start_of(int place, int count, double length, double room, double most_gap,
                       double share_before)
{
    double spare = room - count * length;
    double gap = count > 1 ? MIN(spare / (count - 1), most_gap) : 0;
    return (spare - gap * (count - 1)) * share_before + place * (length + gap);
}

gp_box gp_arrangement_card(const gp_book *book, const gp_arrangement *arrangement, gp_size body,
                           int place)
{
    double side = arrangement->side;
    bool beside = arrangement->captions == GP_CAPTIONS_BESIDE;
    double width = side + (beside ? caption_width(book) + gp_caption_gap(book) : 0);
    double height = side + arrangement->header + arrangement->footer;
    int columns = arrangement->columns;
    if (beside && columns == 1)
        width = body.width;
    return (gp_box){start_of(place % columns, columns, width, body.width, side / 3, 0.5),
                    start_of(place / columns, arrangement->rows, height, body.height, side / 4,
                             arrangement->rows > 1 ? 0.3 : 0),
                    width, height};
}

bool gp_answer_flow_add(gp_answer_flow *flow, const gp_book *book,
                        const gp_arrangement *arrangement, gp_size body)
{
    static const double rounding = 0.01;
    if (!gp_arrangement_equal(&flow->run, arrangement)) {
        flow->run = *arrangement;
        flow->run_count = 0;
        flow->run_top = flow->card.y + flow->card.height + ANSWER_GAP.height;
    }
    gp_box card = gp_arrangement_card(book, arrangement, body, flow->run_count);
    int row = flow->run_count / arrangement->columns;
    if (flow->run_top > 0)
        card.y = flow->run_top + row * (card.height + ANSWER_GAP.height);
    bool fits = flow->count > 0 && row < arrangement->rows &&
                flow->count < book->settings->answers.per_page &&
                card.y + card.height <= body.height + rounding;
    if (!fits) {
        *flow = (gp_answer_flow){.run = *arrangement};
        card = gp_arrangement_card(book, arrangement, body, 0);
    }
    flow->card = card;
    flow->count++;
    flow->run_count++;
    return !fits;
}
