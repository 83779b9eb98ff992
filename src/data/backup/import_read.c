/* Reads an export's account, character and estate. import_read_runs.c has the rest. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/backup/export.h"
#include "roguehold/domain/city/city.h"

static const int64_t MILLISECONDS_LEAST = 100000000000; /* as seconds, the year 5138 */

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool import_has(struct node node)
{
    return node_exists(node) && !json_is_null(node.value);
}

void import_read_text(struct node node, char *out, size_t size)
{
    char *text = memory_copy_string(import_has(node) ? node_string(node) : "");
    const char *trimmed = text_trim(text);
    text_clean(out, size, trimmed);
    if (strcmp(out, trimmed) != 0) {
        node_fail(node, "expected printable text of at most %zu bytes", size - 1);
    }
    free(text);
}

void import_read_id(struct node node, char *out, size_t size)
{
    import_read_text(node, out, size);
    for (char *each = out; *each != '\0'; each++) {
        if (!isalnum((unsigned char)*each) && strchr("_-:", *each) == NULL) {
            node_fail(node, "expected an id of Latin letters, digits and underscores");
        }
        *each = (char)tolower((unsigned char)*each);
    }
}

int64_t import_read_time(struct node node, const struct import *import, int64_t absent)
{
    int64_t time = import_has(node) ? node_int64(node, 0, INT64_MAX) : absent;
    if (time >= MILLISECONDS_LEAST) {
        node_fail(node, "expected seconds since 1970; this looks like milliseconds");
    }
    return time < import->now ? time : import->now;
}

static void read_character(struct node node, struct character *character)
{
    import_read_id(node_get(node, "language"), character->language, sizeof character->language);
    import_read_text(node_get(node, "colour"), character->colour, sizeof character->colour);
    import_read_id(node_get(node, "city"), character->city, sizeof character->city);
    character->stance.at.x = node_int(node_get(node, "x"), -1, CITY_SIDE_MOST);
    character->stance.at.y = node_int(node_get(node, "y"), -1, CITY_SIDE_MOST);
    character->stance.facing =
        (enum direction)node_int(node_get(node, "facing"), 0, DIRECTION_COUNT - 1);
    import_read_id(node_get(node, "mode"), character->mode, sizeof character->mode);
    character->delving = node_bool_or(node_get(node, "delving"), false);
}

/* One that this version lacks is passed over, since the two servers may differ in age. */
static void read_preference(struct node member, void *context)
{
    struct preferences *preferences = context;
    if (strcasecmp(member.key, "tips_seen") == 0) {
        preferences->tips_seen = (uint32_t)node_int64(member, 0, UINT32_MAX);
    }
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        if (!preference_is_field(row) || strcasecmp(member.key, row->name) != 0) {
            continue;
        }
        int words = 0;
        while (row->kind == PREFERENCE_WORD && row->words[words] != NULL) {
            words++;
        }
        preference_set(row, preferences,
                       words > 0 ? node_choice(member, row->words, words)
                                 : node_int(member, row->least, row->most));
    }
}

static void read_stack(struct node node, struct estate *estate)
{
    struct stack *stack = &estate->satchel[node_int(node_get(node, "slot"), 0, SATCHEL_SLOTS - 1)];
    if (stack->count > 0) {
        node_fail(node_get(node, "slot"), "another stack has this slot");
    }
    node_id(node_get(node, "good"), stack->good, sizeof stack->good);
    stack->count = node_int(node_get(node, "count"), 1, LORE_STACK_MOST);
}

/* Only the wounds are stored, so they stand for the maximum here. */
static void read_estate(struct node node, struct estate *estate)
{
    estate->max_health = node_int(node_get(node, "wounds"), 0, ESTATE_TALLY_MOST);
    estate->materials = node_int(node_get(node, "materials"), 0, ESTATE_TALLY_MOST);
    estate->renown = node_int(node_get(node, "renown"), 0, ESTATE_TALLY_MOST);
    estate->slain = node_int(node_get(node, "slain"), 0, ESTATE_TALLY_MOST);
    struct node satchel = node_get(node, "satchel");
    for (int i = 0; i < node_count(satchel, 0, SATCHEL_SLOTS); i++) {
        read_stack(node_at(satchel, i), estate);
    }
    struct node memories = node_get(node, "memories");
    for (int i = 0; i < node_count(memories, 0, ESTATE_MEMORIES); i++) {
        node_id(node_at(memories, i), estate->memories[i], sizeof estate->memories[i]);
    }
}

static void read_key(struct node node, const struct import *import, struct linked_key *key)
{
    static const char start[] = "SHA256:";
    struct node fingerprint = node_get(node, "fingerprint");
    import_read_text(fingerprint, key->fingerprint, sizeof key->fingerprint);
    const char *hash = key->fingerprint + strlen(start);
    if (strncmp(key->fingerprint, start, strlen(start)) != 0 || hash[0] == '\0' ||
        hash[strspn(hash, base64)] != '\0') {
        node_fail(fingerprint, "expected \"%s\" and a hash, as ssh-keygen -l prints it", start);
    }
    import_read_text(node_get(node, "label"), key->comment, sizeof key->comment);
    key->added_at = import_read_time(node_get(node, "added_at"), import, import->now);
}

static void read_login(struct node node, struct import *import)
{
    struct account *account = &import->account;
    import_read_text(node_get(node, "password_hash"), account->password_hash,
                     sizeof account->password_hash);
    struct node resume = node_get(node, "resume_hash");
    char *hash = account->resume_hash.text;
    import_read_id(resume, hash, sizeof account->resume_hash.text);
    if (hash[0] != '\0' && strspn(hash, "0123456789abcdef") != sizeof account->resume_hash - 1) {
        node_fail(resume, "expected 64 hexadecimal digits, or empty text");
    }
    struct node keys = node_get(node, "ssh_keys");
    import->key_count = node_count(keys, 0, IMPORT_KEYS_MOST);
    import->keys = memory_new_array((size_t)import->key_count + 1, sizeof *import->keys);
    for (int i = 0; i < import->key_count; i++) {
        read_key(node_at(keys, i), import, &import->keys[i]);
    }
}

static void read_format(struct node root)
{
    struct node format = node_get(root, "format");
    if (!node_exists(format)) {
        node_fail(root, "this is not a player's export: it has no \"format\"");
    }
    node_choice(format, (const char *const[]){EXPORT_FORMAT}, 1);
    int version = node_int(node_get(root, "version"), 1, INT32_MAX);
    if (version > EXPORT_VERSION) {
        node_fail(root, "it is from a newer Roguehold (format %d; this version knows %d)", version,
                  EXPORT_VERSION);
    }
}

/* What was added to the format after its first release may be absent. */
static void read_belongings(struct node root, struct import *import)
{
    import->character.preferences = preferences_usual();
    if (import_has(node_get(root, "preferences"))) {
        node_each(node_get(root, "preferences"), read_preference, &import->character.preferences);
    }
    import_read_text(node_get(root, "keys"), import->keymap, sizeof import->keymap);
    import->has_estate = import_has(node_get(root, "estate"));
    if (import->has_estate) {
        read_estate(node_get(root, "estate"), &import->estate);
    }
    struct node cities = node_get(root, "open_cities");
    import->city_count = import_has(cities) ? node_count(cities, 0, IMPORT_CITIES_MOST) : 0;
    for (int i = 0; i < import->city_count; i++) {
        import_read_id(node_at(cities, i), import->cities[i], sizeof import->cities[i]);
    }
    node_get(root, "works"); /* they are part of the other server's land */
}

static void read_document(struct node root, struct import *import)
{
    read_format(root);
    node_string(node_get(root, "name"));
    import_read_text(node_get(root, "name"), import->account.name.text, NAME_BYTES);
    node_bool_or(node_get(root, "guest"), false);
    import->created_at = import_read_time(node_get(root, "created_at"), import, 0);
    read_character(node_get(root, "character"), &import->character);
    read_belongings(root, import);
    if (import_has(node_get(root, "login"))) {
        read_login(node_get(root, "login"), import);
    }
    import_read_runs(node_get(root, "runs"), import);
    import_read_heroes(node_get(root, "heroes"), import);
}

struct import *import_read(const char *name, json_t *root, const struct content *current,
                           struct fault *fault)
{
    struct import *import = memory_new(sizeof *import);
    import->current = current;
    import->now = clock_unix();
    struct reader reader;
    read_document(reader_start(&reader, name, root, fault), import);
    if (!reader_finish(&reader)) {
        import_free(import);
        return NULL;
    }
    return import;
}

const char *import_name(const struct import *import)
{
    return import->account.name.text;
}

void import_free(struct import *import)
{
    if (import == NULL) {
        return;
    }
    for (int i = 0; i < import->hero_count; i++) {
        content_free(import->heroes[i].content);
    }
    free(import->heroes);
    free(import->runs);
    free(import->keys);
    free(import);
}
