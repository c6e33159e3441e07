#include "db/teaches.h"

#include "rate/target.h"

#include <glib.h>
#include <string.h>

static void call_teaches(sqlite3_context *context, G_GNUC_UNUSED int count, sqlite3_value **values)
{
    const char *word = (const char *)sqlite3_value_text(values[0]);
    gp_target target = gp_target_any();
    target.teaches = sqlite3_value_int64(values[1]);
    target.lesson = sqlite3_value_int64(values[2]);
    gp_puzzle puzzle;
    gp_record record;
    gp_error error;
    if (!word || !gp_puzzle_read(&puzzle, word, strlen(word), NULL, &error)) {
        sqlite3_result_error(context, "a puzzle's key is damaged", -1);
        return;
    }
    gp_record_init(&record, &puzzle);
    sqlite3_result_int(context, gp_target_matches(&target, &record));
}

int gp_teaches_register(sqlite3 *connection)
{
    return sqlite3_create_function(connection, "teaches", 3, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                   NULL, call_teaches, NULL, NULL);
}
