#include "db/rows.h"

#include "base/decimal.h"
#include "base/names.h"

#include <string.h>

/* The `symmetries` column holds these numbers as bits. */
_Static_assert(GP_SYMMETRY_NONE == 0 && GP_SYMMETRY_DIAGONAL == 1 && GP_SYMMETRY_FLIP == 2 &&
                   GP_SYMMETRY_MIRROR == 3 && GP_SYMMETRY_ROTATE180 == 4 &&
                   GP_SYMMETRY_ROTATE90 == 5 && GP_SYMMETRY_DIHEDRAL == 6,
               "renumbering symmetries needs a new version of the schema");

enum {
    COLUMN_ID,
    COLUMN_PUZZLE_KEY,
    COLUMN_SOLUTION_KEY,
    COLUMN_GRADE,
    COLUMN_ON_GRADE,
    COLUMN_RATING,
    COLUMN_MINUTES,
    COLUMN_HARDEST,
    COLUMN_STEPS,
    COLUMN_USES,
    COLUMN_GRID,
    COLUMN_SOLUTION,
};

/* A JSON object in one fixed form, which filters search as text. */
static void write_uses(const gp_difficulty *difficulty, char text[GP_USES_SIZE])
{
    char *at = g_stpcpy(text, "{");
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
        int count = difficulty->uses[technique];
        if (count == 0)
            continue;
        at = g_stpcpy(at, at > text + 1 ? ",\"" : "\"");
        at = g_stpcpy(g_stpcpy(at, gp_technique_name(technique)), "\":");
        at = gp_decimal_write(at, count);
    }
    g_stpcpy(at, "}");
}

static bool read_uses(const char *text, gp_difficulty *difficulty, gp_error *error)
{
    for (const char *name = strchr(text, '"'); name; name = strchr(text, '"')) {
        const char *end = strstr(++name, "\":");
        if (!end)
            return gp_fail(error, "its techniques are cut short");
        g_autofree char *copy = g_strndup(name, end - name);
        int technique = gp_name_find(gp_technique_name, "technique", copy, error);
        if (technique < 0)
            return gp_fail(error, "it uses the unknown technique '%s'", copy);
        text = end + strlen("\":");
        difficulty->uses[technique] = (uint16_t)g_ascii_strtoull(text, NULL, 10);
    }
    return true;
}

void gp_printed_make(gp_printed *printed, const gp_record *record)
{
    g_assert(record->known == GP_FACT_ALL && record->count.status == GP_STATUS_UNIQUE);
    const gp_difficulty *difficulty = &record->difficulty;
    printed->difficulty = difficulty;
    printed->hardest = difficulty->rating == GP_UNMEASURED ? gp_grade_name(GP_GRADE_BEYOND)
                                                           : gp_technique_name(difficulty->hardest);
    write_uses(difficulty, printed->uses);
    gp_puzzle_write(&record->puzzle, printed->grid);
    gp_puzzle solved = gp_puzzle_with_digits(&record->puzzle, record->solution);
    gp_puzzle_write(&solved, printed->solution);
}

static int read_measure(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL ? GP_UNMEASURED
                                                           : sqlite3_column_int(row, column);
}

static bool read_difficulty(sqlite3_stmt *row, gp_difficulty *difficulty, gp_error *error)
{
    *difficulty = (gp_difficulty){
        .rating = read_measure(row, COLUMN_RATING),
        .minutes = read_measure(row, COLUMN_MINUTES),
        .steps = sqlite3_column_int(row, COLUMN_STEPS),
        .on_grade = sqlite3_column_int(row, COLUMN_ON_GRADE),
    };
    const char *grade_name = gp_sql_column_or_empty(row, COLUMN_GRADE);
    int grade = gp_name_find(gp_grade_name, "grade", grade_name, error);
    if (grade < 0)
        return gp_fail(error, "it has the unknown grade '%s'", grade_name);
    difficulty->grade = grade;
    if (difficulty->rating != GP_UNMEASURED) {
        const char *name = gp_sql_column_or_empty(row, COLUMN_HARDEST);
        int hardest = gp_name_find(gp_technique_name, "technique", name, error);
        if (hardest < 0)
            return gp_fail(error, "it uses the unknown technique '%s'", name);
        difficulty->hardest = hardest;
    }
    return read_uses(gp_sql_column_or_empty(row, COLUMN_USES), difficulty, error);
}

static bool read_grid(sqlite3_stmt *row, int column, gp_puzzle *puzzle, gp_error *error)
{
    const char *text = gp_sql_column_or_empty(row, column);
    return gp_puzzle_read(puzzle, text, strlen(text), NULL, error);
}

bool gp_row_parse(sqlite3_stmt *row, gp_record *record, gp_error *error)
{
    *record = (gp_record){.known = GP_FACT_ALL, .count = {GP_STATUS_UNIQUE, 1}};
    gp_keys *keys = &record->keys;
    g_strlcpy(keys->id, gp_sql_column_or_empty(row, COLUMN_ID), GP_ID_SIZE);
    g_strlcpy(keys->puzzle_key, gp_sql_column_or_empty(row, COLUMN_PUZZLE_KEY), GP_TEXT_SIZE);
    g_strlcpy(keys->solution_key, gp_sql_column_or_empty(row, COLUMN_SOLUTION_KEY), GP_TEXT_SIZE);
    gp_puzzle solved;
    if (!read_grid(row, COLUMN_GRID, &record->puzzle, error) ||
        !read_grid(row, COLUMN_SOLUTION, &solved, error) ||
        !read_difficulty(row, &record->difficulty, error))
        return false;
    if (solved.shape != record->puzzle.shape)
        return gp_fail(error, "its solution has another shape");
    memcpy(record->solution, solved.digits, solved.shape->cells);
    return true;
}

bool gp_row_read(gp_catalogue *catalogue, sqlite3_stmt *row, gp_record *record)
{
    gp_error error;
    if (gp_row_parse(row, record, &error))
        return true;
    gp_error_prefix(&error, "puzzle %s", record->keys.id);
    gp_sql_fail_damaged(catalogue, error.message);
    return false;
}

int64_t gp_solution_hash(const char *solution_key)
{
    /* 47 bits take six bytes in SQLite. Whoever finds a hash also compares the key. */
    enum { SPARE_BITS = 17 };
    return (int64_t)(gp_hash(solution_key, strlen(solution_key)) >> SPARE_BITS);
}
