/* The SQL function teaches(WORD, TECHNIQUES): whether the puzzle's teaching path uses all of a set.
 */
#pragma once

#include <sqlite3.h>

/* Returns SQLite's result code. */
int gp_teaches_register(sqlite3 *connection);
