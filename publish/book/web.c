#include "publish/web.h"
#include "draw/picture.h"
#include "publish/book/files.h"

/* What a gp_web_puzzle points to. */
typedef struct web_parts {
    gp_book_look look;
    gp_label slot;
} web_parts;

static char *picture_url(const gp_book *book, const gp_picture *picture, gp_error *error)
{
    static const gp_output output = {GP_MEDIUM_PNG, .dpi = 192, .pixels = GP_PIXELS_COLOUR};
    static const gp_box tile = {0, 0, GP_INCH, GP_INCH};
    g_autoptr(gp_canvas) canvas =
        gp_canvas_new(&output, book->fonts, (gp_size){tile.width, tile.height}, error);
    if (!canvas)
        return NULL;
    gp_picture_draw(canvas, picture, gp_box_inset(tile, 0.06 * tile.width), GP_FIT_INSIDE);
    g_autoptr(GBytes) png = gp_canvas_finish(canvas, error);
    if (!png)
        return NULL;
    g_autofree char *text = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    return g_strconcat("data:image/png;base64,", text, NULL);
}

/* For each section the addresses of its pictures, or NULL if it has none. */
static GPtrArray *list_pictures(const gp_book *book, gp_error *error)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (int i = 0; i < book->section_count; i++) {
        const GPtrArray *pictures = book->sections[i].pictures;
        char **urls = pictures ? g_new0(char *, pictures->len + 1) : NULL;
        g_ptr_array_add(lists, urls);
        for (unsigned n = 0; pictures && n < pictures->len; n++)
            if (!(urls[n] = picture_url(book, pictures->pdata[n], error)))
                return NULL;
    }
    return g_steal_pointer(&lists);
}

bool gp_book_write_web(const gp_book *book, gp_folder *folder, gp_error *error)
{
    g_autoptr(GPtrArray) pictures = list_pictures(book, error);
    if (!pictures)
        return false;
    g_autofree gp_web_puzzle *puzzles = g_new0(gp_web_puzzle, book->puzzle_count);
    g_autofree web_parts *parts = g_new0(web_parts, book->puzzle_count);
    g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < book->puzzle_count; i++) {
        const gp_book_section *section = book->puzzles[i].section;
        gp_book_look_up(book, i, &parts[i].look);
        parts[i].slot = gp_number_text(i + 1, 0);
        g_ptr_array_add(captions, gp_book_puzzle_range(book, i, 1));
        puzzles[i] = (gp_web_puzzle){.record = book->puzzles[i].record,
                                     .title = book->short_title,
                                     .caption = captions->pdata[i],
                                     .credit = *book->author ? book->author : NULL,
                                     .level = gp_book_band_name(book, gp_book_band(book, i)),
                                     .symbols = &parts[i].look.symbols,
                                     .pictures = pictures->pdata[section - book->sections],
                                     .marks = parts[i].look.marks,
                                     .is_proof = book->proof,
                                     .is_untimed = !book->settings->puzzles.times,
                                     .slot = parts[i].slot.text,
                                     .section = section->title};
    }
    gp_web_set set = {book->wording, book->title,        book->subtitle,
                      puzzles,       book->puzzle_count, false};
    return gp_folder_write_web(folder, &set, error);
}
