#include "sample_player.h"

#include <stdlib.h>

#include "played.h"
#include "roguehold/data/backup/export.h"

json_t *sample_player(struct scratch *scratch)
{
    struct database *database = scratch->database;
    int64_t account = scratch_add_guest(scratch, "Ada", 1000);
    database_script(
        database,
        "UPDATE accounts SET resume_hash = NULL, password_hash = '$argon2id$v=19$"
        "m=64,t=1,p=1$AAAAAAAAAAAAAAAAAAAAAA$AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA';"
        "INSERT INTO ssh_keys VALUES ('SHA256:abc', 1, 1000, 'laptop');"
        "INSERT INTO keymaps VALUES (1, 'wait=z');"
        "INSERT INTO open_cities VALUES (1, 'saltmere');"
        "INSERT INTO estates VALUES (1, 4, 5, 6, 7,"
        "    '[{\"slot\": 2, \"good\": \"timber\", \"count\": 3}]', '[\"met\"]')");
    played_store(database, scratch->content,
                 &(struct played){account, "classic", 11, .most_actions = 5, .ended_at = 2000});
    scratch_begin_run(scratch, account, 12);
    char *text = export_print(database, account, scratch->content, EXPORT_COMPLETE);
    json_t *document = json_loads(text, 0, NULL);
    free(text);
    return document;
}
