#include "grid/general/equation.h"

#include <pthread.h>

enum { NINE = GP_MAX_MARK_CELLS, SETS = 1 << NINE, MOST_TOTALS = 21 };

/* By a number of different digits and the set that they are taken from. Written once, before its
 * first use. */
static struct {
    uint64_t totals[NINE + 1][SETS];            /* a bit for each sum that they can make */
    uint16_t used[NINE + 1][SETS][MOST_TOTALS]; /* by sum, from the least: the digits that help */
    uint16_t mirrored[SETS];
} table;

static int least_total(int count)
{
    return count * (count + 1) / 2;
}

static void fill_table(void)
{
    for (unsigned part = 0; part < SETS; part++) {
        int count = gp_bits_count(part), sum = 0;
        GP_FOR_BITS (bit, part) {
            sum += bit + 1;
            table.mirrored[part] |= 1U << (NINE - 1 - bit);
        }
        for (unsigned set = part; set < SETS; set = (set + 1) | part) {
            table.totals[count][set] |= UINT64_C(1) << sum;
            table.used[count][set][sum - least_total(count)] |= part;
        }
    }
}

/* The largest run that a greedy choice from any one cell gives. */
static gp_area largest_run(gp_area cells, const gp_area *apart)
{
    gp_area best = {0};
    GP_FOR_AREA (seed, cells) {
        gp_area run = gp_area_of(seed), rest = cells & apart[seed];
        for (int cell; (cell = gp_area_take(&rest)) >= 0; rest &= apart[cell])
            run |= gp_area_of(cell);
        if (gp_area_count(run) > gp_area_count(best))
            best = run;
    }
    return best;
}

static void add_runs(gp_equation *equation, gp_area cells, const gp_area *apart)
{
    while (!gp_area_is_empty(cells)) {
        gp_area run = largest_run(cells, apart);
        for (int taken = 0, cell; taken < NINE && (cell = gp_area_take(&run)) >= 0; taken++) {
            equation->cells[equation->size++] = cell;
            cells &= ~gp_area_of(cell);
        }
        equation->run_ends[equation->run_count++] = equation->size;
    }
}

gp_equation gp_equation_make(gp_area added, gp_area subtracted, int sum, const gp_area *apart)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_table);
    gp_equation equation = {.sum = sum + (NINE + 1) * gp_area_count(subtracted)};
    add_runs(&equation, added, apart);
    equation.added_runs = equation.run_count;
    add_runs(&equation, subtracted, apart);
    return equation;
}

/* The cells of one run that still have a choice. */
typedef struct open_cells {
    int count;
    int least, most; /* the sums of their least and of their greatest candidates */
    gp_digits digits;
    uint64_t totals;
} open_cells;

static int last_bit(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

/* The numbers from `least` to `most`, as far as they lie in 0 to 62. */
static uint64_t span(int least, int most)
{
    if (most < 0 || least > 62)
        return 0;
    return ((UINT64_C(2) << (most < 62 ? most : 62)) - 1) & UINT64_MAX << (least > 0 ? least : 0);
}

/* Takes the settled cells off `*rest`. */
static open_cells measure_run(const gp_digits *candidates, int size, int *rest)
{
    open_cells run = {0};
    gp_digits settled = 0;
    for (int i = 0; i < size; i++) {
        gp_digits set = candidates[i], is_open = -(gp_digits)((set & (set - 1)) != 0);
        int least = gp_bits_first(set) + 1;
        settled |= set & ~is_open;
        *rest -= least & ~is_open;
        run.count += is_open & 1;
        run.digits |= set & is_open;
        run.least += least & is_open;
        run.most += (last_bit(set) + 1) & is_open;
    }
    run.digits &= ~settled;
    run.totals = table.totals[run.count][run.digits] & span(run.least, run.most);
    return run;
}

static bool narrow_run(const open_cells *run, uint64_t totals, gp_digits *candidates, int size)
{
    gp_digits useful = 0;
    GP_FOR_BITS (total, totals)
        useful |= table.used[run->count][run->digits][total - least_total(run->count)];
    int room_above = last_bit(totals) - run->least, room_below = run->most - gp_bits_first(totals);
    for (int i = 0; i < size; i++) {
        gp_digits set = candidates[i];
        if (!(set & (set - 1)))
            continue;
        candidates[i] &= useful & span(last_bit(set) - room_below, gp_bits_first(set) + room_above);
        if (!candidates[i])
            return false;
    }
    return true;
}

static void mirror_subtracted(const gp_equation *equation, gp_digits *candidates)
{
    int first = equation->added_runs ? equation->run_ends[equation->added_runs - 1] : 0;
    for (int i = first; i < equation->size; i++)
        candidates[i] = table.mirrored[candidates[i]];
}

bool gp_equation_narrow(const gp_equation *equation, gp_digits *candidates)
{
    mirror_subtracted(equation, candidates);
    open_cells runs[GP_MAX_EQUATION_CELLS];
    int rest = equation->sum, least = 0, most = 0;
    for (int i = 0, start = 0; i < equation->run_count; start = equation->run_ends[i++]) {
        runs[i] = measure_run(candidates + start, equation->run_ends[i] - start, &rest);
        if (!runs[i].totals)
            return false;
        least += gp_bits_first(runs[i].totals);
        most += last_bit(runs[i].totals);
    }
    for (int i = 0, start = 0; i < equation->run_count; start = equation->run_ends[i++]) {
        uint64_t own = runs[i].totals;
        uint64_t totals =
            own & span(rest - most + last_bit(own), rest - least + gp_bits_first(own));
        if (!totals)
            return false;
        if (totals != own &&
            !narrow_run(&runs[i], totals, candidates + start, equation->run_ends[i] - start))
            return false;
    }
    mirror_subtracted(equation, candidates);
    return true;
}
