#include <sqlite3.h>

// Swift cannot call variadic functions or use macros that cast.

static inline int csqlite_allow_double_quoted_strings(sqlite3 *database, int is_allowed) {
    return sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DML, is_allowed, (int *)0);
}

static inline int csqlite_bind_copy(
    sqlite3_stmt *statement, int index, const char *text, int length) {
    return sqlite3_bind_text(statement, index, text, length, SQLITE_TRANSIENT);
}
