#include "base/memory.h"
#include "formats/write/layout.h"
#include "publish/book/files.h"
#include "publish/book/painting.h"
#include "render/book/card.h"
#include "render/layout/figures.h"

#include <string.h>

static void paint_piece(const gp_book *book, gp_canvas *canvas, const gp_painting *painting,
                        bool with_answers)
{
    g_autoptr(gp_item) piece = gp_overlay_new(book->fonts, 0);
    if (book->proof)
        gp_add_proof_mark(piece);
    gp_add_book_grid(piece, book, painting->item, with_answers);
    gp_item_set(piece, painting->size);
    gp_item_paint(canvas, piece, (gp_point){0});
}

static void paint_puzzle(const gp_plan *plan, gp_canvas *canvas, const gp_painting *painting)
{
    paint_piece(plan->book, canvas, painting, false);
}

static void paint_answer(const gp_plan *plan, gp_canvas *canvas, const gp_painting *painting)
{
    paint_piece(plan->book, canvas, painting, true);
}

static const struct {
    const char *name;
    void (*paint)(const gp_plan *plan, gp_canvas *canvas, const gp_painting *painting);
} sides[] = {{"puzzle", paint_puzzle}, {"answer", paint_answer}};

static const gp_file_type file_types[] = {[GP_MEDIUM_PDF] = GP_FILE_PDF,
                                          [GP_MEDIUM_EPS] = GP_FILE_EPS,
                                          [GP_MEDIUM_SVG] = GP_FILE_SVG,
                                          [GP_MEDIUM_PNG] = GP_FILE_PNG};

/* As bit `1 << medium`. */
static unsigned media_of(gp_file_types formats)
{
    unsigned media = 0;
    for (int medium = 0; medium < GP_LENGTH(file_types); medium++)
        media |= (unsigned)gp_file_types_have(formats, file_types[medium]) << medium;
    return media ? media : 1U << GP_MEDIUM_PDF;
}

/* InDesign takes a column whose name starts with '@' for the names of pictures. */
static GString *start_table(unsigned media)
{
    GString *table = g_string_new("number,section,grade,minutes,hint,id,rules");
    for (int medium = 0; medium < GP_LENGTH(file_types); medium++)
        for (int side = 0; side < GP_LENGTH(sides) && media >> medium & 1; side++)
            g_string_append_printf(table, ",@%s_%s", sides[side].name, gp_medium_name_at(medium));
    return g_string_append_c(table, '\n');
}

static GPtrArray *start_row(const gp_book *book, int index)
{
    const gp_book_puzzle *puzzle = &book->puzzles[index];
    int minutes = gp_book_time_to_beat(book, index);
    gp_label number = gp_number_text(index + 1, 0);
    gp_label time = minutes > 0 ? gp_number_text(minutes, 0) : (gp_label){0};
    g_autofree char *rules = gp_book_rules(book, index);
    const char *const fields[] = {number.text,
                                  puzzle->section->title,
                                  gp_book_band_name(book, gp_book_band(book, index)),
                                  time.text,
                                  puzzle->hint ? puzzle->hint : "",
                                  puzzle->record->keys.id,
                                  rules};
    GPtrArray *row = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < GP_LENGTH(fields); i++)
        g_ptr_array_add(row, g_strdup(fields[i]));
    return row;
}

static void write_row(GString *table, const GPtrArray *row)
{
    static const gp_column any_text = {.kind = GP_VALUE_TEXT};
    g_autofree gp_field *fields = g_new(gp_field, row->len);
    for (guint i = 0; i < row->len; i++)
        fields[i] = (gp_field){&any_text, row->pdata[i], strlen(row->pdata[i])};
    gp_write_csv(table, fields, (int)row->len);
}

/* InDesign's data merge reads UTF-16 with a byte order mark and tabs between fields. It allows no
 * line break in a field, and would print the guard that a spreadsheet needs before a formula. */
static void write_indesign_row(GString *table, const GPtrArray *row)
{
    for (guint i = 0; i < row->len; i++) {
        g_autoptr(GString) field = g_string_new(row->pdata[i]);
        g_strdelimit(field->str, "\t\r\n", ' ');
        const char *quote = g_string_replace(field, "\"", "\"\"", 0) > 0 ? "\"" : "";
        g_string_append_printf(table, "%s%s%s%s", quote, field->str, quote,
                               i + 1 < row->len ? "\t" : "\r\n");
    }
}

static GString *start_indesign_table(const GString *header)
{
    GString *table = g_string_new("\uFEFF");
    g_strdelimit(g_string_append(table, header->str)->str, ",", '\t');
    return g_string_insert_c(table, (gssize)table->len - 1, '\r');
}

static bool write_tables(gp_folder *folder, const GString *csv, const GString *indesign,
                         gp_error *error)
{
    if (!gp_folder_write(folder, "pieces/merge.csv", csv->str, csv->len, error))
        return false;
    size_t size = 0;
    g_autofree char *valid = g_utf8_make_valid(indesign->str, -1);
    g_autofree char *wide = g_convert(valid, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    return gp_folder_write(folder, "pieces/merge-indesign.txt", wide, size, error);
}

static gp_size piece_size(const gp_book *book, int index)
{
    const gp_book_puzzle *puzzle = &book->puzzles[index];
    unsigned needs = puzzle->section->pencil_marks ? GP_GRID_PENCIL_MARKS : 0;
    double side =
        MAX(book->settings->pieces.width, gp_grid_least_side(&book->grid, puzzle->shape, needs));
    return (gp_size){side, side};
}

bool gp_book_write_pieces(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                          gp_error *error)
{
    const gp_book *book = plan->book;
    unsigned media = media_of(publisher->formats);
    int digits = gp_painting_digits(book->puzzle_count);
    g_autoptr(GArray) paintings = g_array_new(FALSE, FALSE, sizeof(gp_painting));
    g_autoptr(GString) table = start_table(media);
    g_autoptr(GString) indesign = start_indesign_table(table);
    for (int i = 0; i < book->puzzle_count; i++) {
        g_autoptr(GPtrArray) row = start_row(book, i);
        for (int medium = 0; medium < GP_LENGTH(file_types); medium++) {
            for (int side = 0; side < GP_LENGTH(sides) && media >> medium & 1; side++) {
                g_autofree char *file = g_strdup_printf(
                    "%0*d-%s.%s", digits, i + 1, sides[side].name, gp_medium_name_at(medium));
                g_autofree char *name = g_strconcat("pieces/", file, NULL);
                gp_painting painting = {.medium = medium,
                                        .size = piece_size(book, i),
                                        .paint = sides[side].paint,
                                        .item = i};
                if (!gp_painting_add(paintings, painting, folder, name, error))
                    return false;
                g_ptr_array_add(row, g_steal_pointer(&file));
            }
        }
        write_row(table, row);
        write_indesign_row(indesign, row);
    }
    return gp_paintings_write(publisher, plan, paintings, error) &&
           write_tables(folder, table, indesign, error);
}
