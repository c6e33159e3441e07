/* Drawing puzzles from stock at random, without reading all of it.
 *
 * The index of the stock falls into shelves, one for each shape, grade, on_grade and set of
 * symmetries, and each shelf into lots by a hash of the solution. A lot is a fair sample of its
 * shelf, so a draw visits lots in a random order and usually needs only the first. Lots grow with
 * the catalogue, so a large one is taken in stretches, the oldest first. */
#include "db/filter.h"
#include "db/store.h"
#include "rate/bareness.h"

#define IN_STOCK "FROM puzzle p INDEXED BY puzzle_in_stock WHERE used = 0 AND shape = ?"

enum { FIRST_STRETCH = 1 << 18, STRETCH_GROWTH = 4 };

/* Serial numbers: those after `from`, up to `to`. */
typedef struct stretch {
    int64_t from, to;
} stretch;

typedef struct shelf {
    gp_grade grade;
    bool on_grade;
    int64_t symmetries;
} shelf;

static void find_shelves_of(gp_catalogue *catalogue, const gp_target *target, shelf next,
                            GArray *shelves)
{
    int symmetry = target->symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : target->symmetry;
    for (;;) {
        next.symmetries = gp_sql_number(
            catalogue,
            "SELECT symmetries " IN_STOCK " AND grade = ? AND on_grade = ? AND symmetries > ?"
            " ORDER BY symmetries LIMIT 1",
            gp_sql_text(gp_target_shape(target)->name), gp_sql_text(gp_grade_name(next.grade)),
            gp_sql_integer(next.on_grade), gp_sql_integer(next.symmetries));
        if (!next.symmetries)
            return;
        if (next.symmetries >> symmetry & 1)
            g_array_append_val(shelves, next);
    }
}

/* The shelves that suit the target and are not bare. */
static GArray *find_shelves(gp_catalogue *catalogue, const gp_target *target)
{
    GArray *shelves = g_array_new(false, false, sizeof(shelf));
    if (target->grade != GP_ANY) {
        shelf first = {target->grade, target->grade != GP_GRADE_BEYOND, 0};
        find_shelves_of(catalogue, target, first, shelves);
        return shelves;
    }
    for (gp_grade grade = 0; grade < GP_GRADE_BEYOND; grade++) {
        find_shelves_of(catalogue, target, (shelf){grade, true, 0}, shelves);
        find_shelves_of(catalogue, target, (shelf){grade, false, 0}, shelves);
    }
    return shelves;
}

/* The serial numbers of the matching puzzles in one lot of every shelf. */
static GArray *read_lot(gp_catalogue *catalogue, const gp_target *target, const GArray *shelves,
                        int lot, stretch part)
{
    g_autoptr(GString) sql = g_string_new(
        "SELECT serial " IN_STOCK " AND grade = ? AND on_grade = ? AND symmetries = ? AND lot = ?"
        " AND serial > ? AND serial <= ?");
    gp_filter_drawn_measures(sql, target);
    g_string_append(sql, " ORDER BY serial");
    GArray *serials = g_array_new(false, false, sizeof(int64_t));
    for (unsigned i = 0; i < shelves->len; i++) {
        const shelf *from = &g_array_index(shelves, shelf, i);
        sqlite3_stmt *row =
            gp_sql_start(catalogue, sql->str, gp_sql_text(gp_target_shape(target)->name),
                         gp_sql_text(gp_grade_name(from->grade)), gp_sql_integer(from->on_grade),
                         gp_sql_integer(from->symmetries), gp_sql_integer(lot),
                         gp_sql_integer(part.from), gp_sql_integer(part.to));
        while (gp_sql_row(catalogue, row)) {
            int64_t serial = sqlite3_column_int64(row, 0);
            g_array_append_val(serials, serial);
        }
    }
    return serials;
}

bool gp_catalogue_draw(gp_catalogue *catalogue, const gp_draw *draw, GArray *records,
                       gp_error *error)
{
    g_autoptr(GHashTable) taken =
        draw->taken ? g_hash_table_ref(draw->taken)
                    : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gp_rng rng = gp_rng_make(draw->seed, 0);
    int lots[GP_LOTS];
    for (int i = 0; i < GP_LOTS; i++)
        lots[i] = i;
    gp_rng_shuffle(&rng, lots, GP_LOTS, sizeof *lots);

    gp_sql_begin(catalogue, GP_SQL_READ);
    g_autoptr(GArray) shelves = find_shelves(catalogue, draw->target);
    int wanted = shelves->len ? draw->count : 0;
    int64_t last = gp_sql_number(catalogue, "SELECT max(serial) FROM puzzle");
    stretch part = {0, FIRST_STRETCH};
    for (int i = 0; part.from < last && wanted > 0; i = (i + 1) % GP_LOTS) {
        g_autoptr(GArray) serials = read_lot(catalogue, draw->target, shelves, lots[i], part);
        if (i == GP_LOTS - 1)
            part = (stretch){part.to,
                             part.to < last / STRETCH_GROWTH ? STRETCH_GROWTH * part.to : last};
        gp_rng_shuffle(&rng, serials->data, (int)serials->len, sizeof(int64_t));
        for (unsigned j = 0; j < serials->len && wanted > 0; j++) {
            gp_record record;
            if (!gp_store_read(catalogue, g_array_index(serials, int64_t, j), &record) ||
                gp_looks_too_bare(&record.puzzle, record.difficulty.grade) ||
                g_hash_table_contains(taken, record.keys.solution_key))
                continue;
            g_hash_table_add(taken, g_strdup(record.keys.solution_key));
            g_array_append_val(records, record);
            wanted--;
        }
    }
    return gp_sql_end(catalogue, error);
}
