#include "publish/web.h"
#include "publish/book/files.h"

/* What a gp_web_puzzle points to. */
typedef struct web_parts {
    gp_book_look look;
    gp_label slot;
} web_parts;

bool gp_book_write_web(const gp_book *book, gp_folder *folder, gp_error *error)
{
    g_autofree gp_web_puzzle *puzzles = g_new0(gp_web_puzzle, book->puzzle_count);
    g_autofree web_parts *parts = g_new0(web_parts, book->puzzle_count);
    g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < book->puzzle_count; i++) {
        gp_book_look_up(book, i, &parts[i].look);
        parts[i].look.symbols.pictures = NULL; /* the player shows their numbers */
        parts[i].slot = gp_number_text(i + 1, 0);
        g_ptr_array_add(captions, gp_book_puzzle_range(book, i, 1));
        puzzles[i] = (gp_web_puzzle){.record = book->puzzles[i].record,
                                     .title = book->short_title,
                                     .caption = captions->pdata[i],
                                     .credit = *book->author ? book->author : NULL,
                                     .level = gp_book_band_name(book, gp_book_band(book, i)),
                                     .symbols = &parts[i].look.symbols,
                                     .marks = parts[i].look.marks,
                                     .is_proof = book->proof,
                                     .is_untimed = !book->settings->puzzles.times,
                                     .slot = parts[i].slot.text,
                                     .section = book->puzzles[i].section->title};
    }
    gp_web_set set = {book->wording, book->title,        book->subtitle,
                      puzzles,       book->puzzle_count, false};
    return gp_folder_write_web(folder, &set, error);
}
