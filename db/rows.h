/* Private to db/: records as rows of the tables, and back. */
#pragma once

#include "db/sql.h"

enum { GP_LOTS = 256, GP_USES_SIZE = 48 * GP_TECHNIQUE_COUNT };

/* The columns that `puzzle` and `appearance` share, with as many parameters and their values. */
#define GP_PRINTED_COLUMNS                                                                   \
    "grade, on_grade, rating_tenths, minutes_hundredths, hardest, steps, techniques, grid, " \
    "solution"
#define GP_PRINTED_PARAMETERS "?, ?, ?, ?, ?, ?, ?, ?, ?"
#define GP_PRINTED_VALUES(printed)                                                   \
    gp_sql_lent(gp_grade_name((printed).difficulty->grade)),                         \
        gp_sql_integer((printed).difficulty->on_grade),                              \
        gp_sql_unless((printed).difficulty->rating, GP_UNMEASURED),                  \
        gp_sql_unless((printed).difficulty->minutes, GP_UNMEASURED),                 \
        gp_sql_lent((printed).hardest), gp_sql_integer((printed).difficulty->steps), \
        gp_sql_lent((printed).uses), gp_sql_lent((printed).grid), gp_sql_lent((printed).solution)

typedef struct gp_printed {
    const gp_difficulty *difficulty;
    const char *hardest;
    char uses[GP_USES_SIZE];
    char grid[GP_TEXT_SIZE], solution[GP_TEXT_SIZE];
} gp_printed;

/* `record` must outlive `printed`. */
void gp_printed_make(gp_printed *printed, const gp_record *record);

/* What gp_row_read() reads, from the puzzle `p`, and from `from` (`p`, or an appearance). */
#define GP_RECORD_COLUMNS(from)                                                            \
    "p.id, p.puzzle_key, p.solution_key, " from ".grade, " from ".on_grade, " from         \
    ".rating_tenths, " from ".minutes_hundredths, " from ".hardest, " from ".steps, " from \
    ".techniques, " from ".grid, " from ".solution"
enum { GP_RECORD_COLUMN_COUNT = 12 };

/* Reads the GP_RECORD_COLUMNS with which a row starts. The error says what makes no sense. */
bool gp_row_parse(sqlite3_stmt *row, gp_record *record, gp_error *error);

/* The same, but such a row fails the transaction as damage. */
bool gp_row_read(gp_catalogue *catalogue, sqlite3_stmt *row, gp_record *record);

int64_t gp_solution_hash(const char *solution_key);

static inline int gp_solution_lot(int64_t solution_hash)
{
    return (int)((uint64_t)solution_hash % GP_LOTS);
}

/* The condition that the puzzle `p` has the solution ?1 whose hash is ?2, and those two values. */
#define GP_HAS_SOLUTION "p.solution_key = ?1 AND p.solution_hash = ?2"
#define GP_SOLUTION_VALUES(key) gp_sql_text(key), gp_sql_integer(gp_solution_hash(key))
