/*
 * stored_runs DATABASE MODE BOT FIRST_SEED COUNT [MOST_ACTIONS]
 *
 * Lets a bot play whole runs under the name Ada, and stores them as a server that was killed before
 * it could verify them would have left them. Makes the database if there is none.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/data/migrate.h"
#include "support/played.h"

static void store_runs(struct database *database, const struct content *content, char **argv)
{
    run_store_put_content(database, content);
    database_run(database,
                 "INSERT OR IGNORE INTO accounts (name, name_key, created_at, seen_at)"
                 " VALUES ('Ada', 'ada', ?1, ?1)",
                 SQL_VALUES(SQL_NUMBER(clock_unix())));
    struct played played = {
        .account = database_number(database, "SELECT id FROM accounts WHERE name = 'Ada'", NULL),
        .mode = argv[2],
        .seed = strtoull(argv[4], NULL, 10),
        .most_actions = argv[6] != NULL ? (int)strtol(argv[6], NULL, 10) : 0,
        .ended_at = clock_unix(),
    };
    for (int style = 0; style < BOT_STYLE_COUNT; style++) {
        played.style =
            strcmp(bot_style_names[style], argv[3]) == 0 ? (enum bot_style)style : played.style;
    }
    for (long left = strtol(argv[5], NULL, 10); left > 0; left--, played.seed++) {
        played_store(database, content, &played);
    }
}

int main(int argc, char **argv)
{
    if (argc < 6 || argc > 7) {
        fputs("usage: stored_runs DATABASE MODE BOT FIRST_SEED COUNT [MOST_ACTIONS]\n", stderr);
        return 2;
    }
    struct fault fault = {"there is no such mode"};
    struct content *content = content_load("etc", &fault);
    bool has_mode = content != NULL && rules_find_mode(&content->rules, argv[2]) != RULES_NONE;
    struct database *database = has_mode ? migrate_open(argv[1], 10000, &fault) : NULL;
    bool is_done = database != NULL;
    if (is_done) {
        database_begin(database);
        store_runs(database, content, argv);
        is_done = database_end(database, &fault);
    }
    if (!is_done) {
        fprintf(stderr, "%s\n", fault.text);
    }
    database_close(database);
    content_free(content);
    return is_done ? 0 : 1;
}
