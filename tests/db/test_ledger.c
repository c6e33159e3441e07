/* Reserving, swapping and withdrawing, and drawing from stock. */
#include "db/edition.h"
#include "db/reserve.h"
#include "db/verify.h"
#include "gen/generate.h"
#include "rate/bareness.h"
#include "tests/support/shell.h"
#include "tests/support/typed.h"

enum { STOCK = 60 };

static bool collect(void *records, gp_record *record, gp_error *error)
{
    (void)error;
    g_array_append_vals(records, record, 1);
    return true;
}

static GArray *make_records(const char *target, int count)
{
    GArray *records = g_array_new(false, false, sizeof(gp_record));
    gp_generation generation = {.target = typed_target(target),
                                .count = count,
                                .seed = g_str_hash(target),
                                .facts = GP_FACT_ALL,
                                .take = collect,
                                .context = records};
    gp_error error;
    assert_ok(gp_generate(&generation, &error), error);
    return records;
}

static gp_record *record_at(GArray *records, int index)
{
    return &g_array_index(records, gp_record, index);
}

static gp_catalogue *open_catalogue(void)
{
    gp_error error;
    gp_catalogue *catalogue = gp_catalogue_open("catalogue.db", GP_CATALOGUE_CREATE, NULL, &error);
    assert_ok(catalogue, error);
    return catalogue;
}

/* A week of the paper "daily" with a slot for each day of January 2030 from `first` to `last`,
 * which holds the record with the day's number. */
static gp_edition *make_week(const char *name, GArray *records, int first, int last)
{
    gp_edition *edition = gp_edition_new(name, GP_EDITION_WEEK);
    edition->publication = g_strdup("daily");
    for (int day = first; day <= last; day++) {
        gp_slot slot = {.number = day, .target = "easy", .record = *record_at(records, day)};
        g_snprintf(slot.date, sizeof slot.date, "2030-01-%02d", day);
        g_strlcpy(slot.name, slot.date, sizeof slot.name);
        g_strlcpy(edition->last_date, slot.date, GP_DATE_SIZE);
        g_array_append_val(edition->slots, slot);
    }
    g_strlcpy(edition->first_date, gp_edition_slot(edition, 0)->date, GP_DATE_SIZE);
    return edition;
}

static void reserve(gp_catalogue *catalogue, const gp_edition *edition)
{
    gp_error error;
    assert_ok(gp_edition_reserve(catalogue, edition, false, &error) == GP_RESERVED, error);
}

static gp_standing standing_of(gp_catalogue *catalogue, const gp_record *record)
{
    gp_standing standing;
    gp_error error;
    assert_ok(
        gp_catalogue_solution_standing(catalogue, record->keys.solution_key, &standing, &error),
        error);
    return standing;
}

static void fail_with(const char *fault, void *context)
{
    (void)context;
    fail_msg("%s", fault);
}

static void assert_sound(gp_catalogue *catalogue, int appearances, int solutions)
{
    gp_verdict verdict;
    gp_error error;
    assert_ok(gp_catalogue_verify(catalogue, 1, fail_with, NULL, &verdict, &error), error);
    assert_int_equal(verdict.appearances, appearances);
    assert_int_equal(verdict.solutions, solutions);
}

static void an_obstacle_is_named_and_nothing_is_reserved(void **state)
{
    (void)state;
    g_autoptr(GArray) records = make_records("clues=36-40", 10);
    g_autoptr(gp_catalogue) catalogue = open_catalogue();
    g_autoptr(gp_edition) first = make_week("first", records, 1, 3);
    reserve(catalogue, first);
    gp_error error;
    assert_int_equal(gp_edition_reserve(catalogue, first, true, &error), GP_RESERVE_NAME_EXISTS);
    g_autoptr(gp_edition) overlapping = make_week("overlapping", records, 3, 5);
    assert_int_equal(gp_edition_reserve(catalogue, overlapping, true, &error),
                     GP_RESERVE_DATES_OVERLAP);
    assert_contains(error.message, "first (2030-01-01 to 2030-01-03)");

    g_autoptr(gp_edition) repeating = make_week("repeating", records, 4, 6);
    gp_rng rng = gp_rng_make(1, 0);
    gp_transform transform = gp_transform_random(GP_CLASSIC, &rng);
    gp_puzzle disguise = gp_transform_apply(&transform, &record_at(records, 2)->puzzle);
    gp_record *last = &gp_edition_slot(repeating, 2)->record;
    gp_record_init(last, &disguise);
    gp_record_learn(last, GP_FACT_ALL);
    assert_int_equal(gp_edition_reserve(catalogue, repeating, false, &error),
                     GP_RESERVE_SOLUTION_TAKEN);
    assert_contains(error.message, "first slot 2030-01-02");
    assert_int_equal(standing_of(catalogue, record_at(records, 4)), GP_STANDING_NEW);
    assert_sound(catalogue, 3, 3);

    assert_int_equal(gp_edition_reserve(catalogue, repeating, true, &error), GP_RESERVED);
    g_autoptr(gp_edition) found = NULL;
    assert_ok(gp_edition_find(catalogue, "repeating", &found, &error), error);
    assert_true(gp_puzzle_equal(&gp_edition_slot(found, 2)->record.puzzle, &disguise));
    assert_sound(catalogue, 6, 5);
}

static gp_edition *read_back(gp_catalogue *catalogue, const char *name)
{
    gp_error error;
    gp_edition *edition = gp_edition_require(catalogue, name, &error);
    assert_ok(edition, error);
    return edition;
}

static void what_is_removed_stays_retired_unless_never_printed(void **state)
{
    (void)state;
    g_autoptr(GArray) records = make_records("clues=36-40", 10);
    g_autoptr(gp_catalogue) catalogue = open_catalogue();
    g_autoptr(gp_edition) draft = make_week("week", records, 1, 4);
    g_autoptr(gp_edition) reprint = make_week("reprint", records, 4, 4);
    reprint->reprint_of = g_strdup("week");
    reserve(catalogue, draft);
    reserve(catalogue, reprint);
    gp_error error;
    g_autoptr(gp_edition) week = read_back(catalogue, "week");
    gp_edition_slot(week, 0)->record = *record_at(records, 2);
    assert_int_equal(gp_edition_store(catalogue, week, false, true, &error),
                     GP_RESERVE_SOLUTION_TAKEN);
    gp_edition_slot(week, 0)->record = *record_at(records, 5);
    gp_slot_move(gp_edition_slot(week, 1), week->slots, week->vacancies);
    assert_int_equal(gp_edition_store(catalogue, week, false, false, &error), GP_RESERVED);
    assert_ok(gp_edition_withdraw(catalogue, week, true, &error), error);
    /* Until its files have gone, nothing is back in stock. */
    assert_int_equal(standing_of(catalogue, record_at(records, 3)), GP_STANDING_PUBLISHED);
    assert_ok(gp_edition_mark(catalogue, week, "/out", true, &error), error);

    /* Swapped out, dropped, never printed, still in the reprint, never printed. */
    const gp_standing wanted[] = {GP_STANDING_PUBLISHED, GP_STANDING_PUBLISHED, GP_STANDING_STORED,
                                  GP_STANDING_PUBLISHED, GP_STANDING_STORED};
    for (int day = 1; day <= 5; day++)
        assert_int_equal(standing_of(catalogue, record_at(records, day)), wanted[day - 1]);
    g_autoptr(gp_edition) again = make_week("week", records, 3, 3);
    reserve(catalogue, again);
    assert_sound(catalogue, 4, 4);
}

static void grouped_calls_fail_together(void **state)
{
    (void)state;
    g_autoptr(GArray) records = make_records("clues=36-40", 3);
    g_autoptr(gp_catalogue) catalogue = open_catalogue();
    g_autoptr(gp_edition) week = make_week("week", records, 1, 2);
    gp_error error;
    gp_catalogue_begin(catalogue);
    reserve(catalogue, week);
    assert_int_equal(gp_edition_reserve(catalogue, week, false, &error), GP_RESERVE_NAME_EXISTS);
    assert_false(gp_catalogue_end(catalogue, &error));
    assert_int_equal(error.kind, GP_ERROR_CONFLICT);
    assert_sound(catalogue, 0, 0);
}

static void adding_tells_known_puzzles_from_known_solutions(void **state)
{
    (void)state;
    g_autoptr(GArray) records = make_records("clues=36-40", 2);
    g_autoptr(gp_catalogue) catalogue = open_catalogue();
    gp_record batch[3] = {*record_at(records, 0), *record_at(records, 0)};
    gp_puzzle full = gp_puzzle_with_digits(&batch[0].puzzle, batch[0].solution);
    gp_record_init(&batch[2], &full);
    gp_record_learn(&batch[2], GP_FACT_ALL);
    gp_addition outcomes[3];
    gp_error error;
    assert_ok(gp_catalogue_add(catalogue, batch, 3, "gen", true, outcomes, &error), error);
    assert_memory_equal(
        outcomes, ((gp_addition[]){GP_ADDED, GP_REFUSED_KNOWN_PUZZLE, GP_REFUSED_KNOWN_SOLUTION}),
        sizeof outcomes);
    assert_ok(gp_catalogue_add(catalogue, &batch[2], 1, "file", false, outcomes, &error), error);
    assert_int_equal(outcomes[0], GP_ADDED_KNOWN_SOLUTION);

    gp_record *impostor = record_at(records, 1);
    memcpy(impostor->keys.id, batch[0].keys.id, GP_ID_SIZE);
    assert_false(gp_catalogue_add(catalogue, impostor, 1, "file", false, NULL, &error));
    assert_contains(error.message, "two different puzzles have the id");
}

static GArray *draw(gp_catalogue *catalogue, const gp_target *target, uint64_t seed, int count)
{
    GArray *drawn = g_array_new(false, false, sizeof(gp_record));
    gp_error error;
    assert_ok(gp_catalogue_draw(catalogue, &(gp_draw){target, seed, count, NULL}, drawn, &error),
              error);
    return drawn;
}

/* The generator's own test of a target is the independent judge. */
static void a_draw_finds_exactly_the_unused_matches(void **state)
{
    (void)state;
    g_autoptr(GArray) records = make_records("clues=27-34", STOCK);
    g_autoptr(GArray) irregular = make_records("clues=30-34 symmetry=none", 9);
    g_autoptr(GArray) squarer = make_records("clues=30-36 symmetry=rotate90", 9);
    g_array_append_vals(records, irregular->data, irregular->len);
    g_array_append_vals(records, squarer->data, squarer->len);
    g_autoptr(gp_catalogue) catalogue = open_catalogue();
    gp_error error;
    assert_ok(gp_catalogue_add(catalogue, record_at(records, 0), (int)records->len, "gen", false,
                               NULL, &error),
              error);
    /* As far apart as in a catalogue of millions. */
    shell_ok("sqlite3 '%s' 'UPDATE puzzle SET serial = serial * serial * serial * 64 + 1000'",
             gp_catalogue_path(catalogue));
    g_autoptr(gp_edition) week = make_week("week", records, 1, 9);
    reserve(catalogue, week);

    const char *const targets[] = {"easy symmetry=rotate180", "easy symmetry=none minutes=4-6",
                                   "symmetry=rotate90", "rating=1.5-9 clues=27-31 symmetry=none",
                                   "requires=naked-single symmetry=none"};
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        gp_target target = typed_target(targets[i]);
        unsigned matches = 0;
        for (int j = 0; j < (int)records->len; j++)
            matches += (j < 1 || j > 9) &&
                       record_at(records, j)->difficulty.grade != GP_GRADE_BEYOND &&
                       !gp_looks_too_bare(&record_at(records, j)->puzzle,
                                          record_at(records, j)->difficulty.grade) &&
                       gp_target_matches(&target, record_at(records, j));
        g_autoptr(GArray) drawn = draw(catalogue, &target, 1, (int)records->len);
        assert_that(matches > 0 && drawn->len == matches, "%s: %u, not %u", targets[i], drawn->len,
                    matches);
        for (unsigned j = 0; j < drawn->len; j++)
            assert_true(gp_target_matches(&target, record_at(drawn, j)));
    }
    gp_target any = gp_target_any();
    g_autoptr(GArray) once = draw(catalogue, &any, 1, 5);
    g_autoptr(GArray) twice = draw(catalogue, &any, 1, 5);
    g_autoptr(GArray) other = draw(catalogue, &any, 2, 5);
    int alike = 0;
    for (int i = 0; i < 5; i++) {
        assert_string_equal(record_at(once, i)->keys.id, record_at(twice, i)->keys.id);
        alike += g_str_equal(record_at(once, i)->keys.id, record_at(other, i)->keys.id);
    }
    assert_in_range(alike, 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(an_obstacle_is_named_and_nothing_is_reserved),
        shell_test(what_is_removed_stays_retired_unless_never_printed),
        shell_test(grouped_calls_fail_together),
        shell_test(adding_tells_known_puzzles_from_known_solutions),
        shell_test(a_draw_finds_exactly_the_unused_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
