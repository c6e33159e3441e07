/* The SQL function teaches(WORD, TECHNIQUES, LESSON): whether the puzzle's teaching path is what a
 * gp_target with those as `teaches` and `lesson` asks for. */
#pragma once

#include <sqlite3.h>

/* Returns SQLite's result code. */
int gp_teaches_register(sqlite3 *connection);
