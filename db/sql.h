/* Private to db/: statements and transactions on a catalogue's connection.
 *
 * Work lies between gp_sql_begin() and gp_sql_end(). The first failure is kept in the catalogue;
 * after it statements do nothing and give no rows, and gp_sql_end() rolls back and reports it. So
 * every result is checked, in one place. */
#pragma once

#include "base/memory.h"
#include "db/catalogue.h"

#include <sqlite3.h>

struct gp_catalogue {
    sqlite3 *connection;
    char *path;
    const gp_progress *progress;
    GHashTable *statements; /* prepared, by their text */
    GRecMutex turn;         /* held from begin to end */
    GThread *owner;         /* the one thread that may call `progress` */
    int depth;              /* of transactions; only the outermost commits */
    int logged_pages;       /* in the write-ahead log, after the last commit */
    gp_error failure;
};

/* Takes over `connection`, even one that failed to open. */
gp_catalogue *gp_sql_adopt(sqlite3 *connection, const char *path, const gp_progress *progress);

typedef enum {
    GP_SQL_READ,
    GP_SQL_WRITE, /* takes the write lock at once, so that what is read stays true */
    GP_SQL_BARE,  /* for pragmas and other statements that a transaction forbids */
} gp_sql_access;

void gp_sql_begin(gp_catalogue *catalogue, gp_sql_access access);
bool gp_sql_end(gp_catalogue *catalogue, gp_error *error);

static inline bool gp_sql_ok(const gp_catalogue *catalogue)
{
    return catalogue->failure.kind == GP_ERROR_NONE;
}

/* Each of these keeps an earlier failure. The last explains one of SQLite's result codes. */
void gp_sql_fail_as(gp_catalogue *catalogue, gp_error_kind kind, const char *format, ...)
    GP_PRINTF(3, 4);
#define gp_sql_fail(catalogue, ...) gp_sql_fail_as(catalogue, GP_ERROR_FAILED, __VA_ARGS__)
void gp_sql_fail_damaged(gp_catalogue *catalogue, const char *cause);
void gp_sql_check(gp_catalogue *catalogue, int code);

/* A parameter. Zeroed, it is NULL. */
typedef struct gp_sql_value {
    const char *text;
    int64_t integer;
    bool is_integer, is_lent;
} gp_sql_value;

static inline gp_sql_value gp_sql_text(const char *text)
{
    return (gp_sql_value){.text = text};
}

/* Text that is not copied, and so has to last until the statement is done. */
static inline gp_sql_value gp_sql_lent(const char *text)
{
    return (gp_sql_value){.text = text, .is_lent = true};
}

/* NULL for "" too. */
static inline gp_sql_value gp_sql_filled(const char *text)
{
    return gp_sql_text(text && *text ? text : NULL);
}

static inline gp_sql_value gp_sql_integer(int64_t integer)
{
    return (gp_sql_value){.integer = integer, .is_integer = true};
}

/* NULL for the value that stands for none. */
static inline gp_sql_value gp_sql_unless(int64_t integer, int64_t none)
{
    return (gp_sql_value){.integer = integer, .is_integer = integer != none};
}

/* A statement that is ready for gp_sql_row(), with as many of the values as it takes.
 * It belongs to the catalogue, and starting the same text again rewinds it. NULL on failure. */
sqlite3_stmt *gp_sql_start_with(gp_catalogue *catalogue, const char *sql,
                                const gp_sql_value *values, int count);

/* Moves to the next row. False at the end, and on failure. */
bool gp_sql_row(gp_catalogue *catalogue, sqlite3_stmt *statement);

/* The first column of the first row, after which the statement is reset. 0 if there is none. */
int64_t gp_sql_first(gp_catalogue *catalogue, sqlite3_stmt *statement);

/* These take a statement's text and then a gp_sql_value for each parameter. */
#define GP_SQL_VALUES(...) ((const gp_sql_value[]){{0}, __VA_ARGS__}) /* C has no empty array */
#define gp_sql_start(catalogue, sql, ...)                             \
    gp_sql_start_with(catalogue, sql, &GP_SQL_VALUES(__VA_ARGS__)[1], \
                      GP_LENGTH(GP_SQL_VALUES(__VA_ARGS__)) - 1)
#define gp_sql_number(catalogue, ...) gp_sql_first(catalogue, gp_sql_start(catalogue, __VA_ARGS__))
#define gp_sql_run(catalogue, ...) ((void)gp_sql_number(catalogue, __VA_ARGS__))

/* The time, for the columns that hold one. */
#define GP_SQL_NOW "CAST(strftime('%s') AS INTEGER)"

/* Several statements without parameters. */
void gp_sql_script(gp_catalogue *catalogue, const char *sql);

/* Replaces all that `to` holds with what `from` holds at one moment. */
void gp_sql_copy(gp_catalogue *to, gp_catalogue *from);

/* A column of the current row, valid until the next: the first gives NULL for NULL, the second
 * "". */
const char *gp_sql_column(sqlite3_stmt *statement, int column);
const char *gp_sql_column_or_empty(sqlite3_stmt *statement, int column);
