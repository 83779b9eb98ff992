/* A file that has been read, on its way to the database. */
#ifndef ROGUEHOLD_DATA_BACKUP_IMPORT_PRIVATE_H
#define ROGUEHOLD_DATA_BACKUP_IMPORT_PRIVATE_H

#include "roguehold/data/backup/import.h"
#include "roguehold/data/json/reader.h"
#include "roguehold/data/runs/run_store.h"
#include "roguehold/data/stores/key_store.h"
#include "roguehold/domain/life/estate.h"

enum {
    IMPORT_RUNS_MOST = 50000,
    IMPORT_RUNS_A_PART = 100,
    IMPORT_HEROES_MOST = 64,
    IMPORT_CITIES_MOST = 64,
    IMPORT_KEYS_MOST = 1000,
    IMPORT_KEYMAP_BYTES = 4096,
};

struct import_run {
    struct score score;
    uint64_t seed; /* 0 if the file withholds it */
    int64_t started_at;
    bool is_new; /* to the account; import_choose_runs() says */
};

struct import_hero {
    char mode[RULES_ID_SIZE]; /* as it is stored */
    int64_t started_at;
    const struct content *content; /* a share */
    struct run_state state;
};

struct import {
    const struct content *current; /* the server's own, which outlives this */
    int64_t now;

    struct account account;
    int64_t created_at;
    struct character character;
    char keymap[IMPORT_KEYMAP_BYTES];
    bool has_estate;
    struct estate estate;
    char cities[IMPORT_CITIES_MOST][CITY_ID_BYTES];
    int city_count;
    struct linked_key *keys;
    int key_count;

    struct import_run *runs;
    int run_count;
    struct import_hero *heroes;
    int hero_count, stateless;
};

/* Null counts as absent. */
bool import_has(struct node node);

/* Text with nothing unprintable in it, trimmed; empty if it is absent. */
void import_read_text(struct node node, char *out, size_t size);

/* An id, or empty text. */
void import_read_id(struct node node, char *out, size_t size);

/* Never later than now, whatever the other server's clock said. */
int64_t import_read_time(struct node node, const struct import *import, int64_t absent);

void import_read_runs(struct node list, struct import *import);
void import_read_heroes(struct node list, struct import *import);

/* import_store_runs.c. `known` has the runs that the account had before. */
void import_list_known(struct database *database, int64_t account, struct map *known);
bool import_has_room(struct database *database, const struct import *import,
                     const struct account *account, const struct map *known, struct fault *fault);
void import_choose_runs(struct import *import, struct map *known, struct import_report *report);

/* Stores those that were chosen among `count` from `first` on. Returns a report's `next_run`. */
int import_store_runs(struct database *database, const struct import *import,
                      const struct account *account, int first, int count);
void import_store_heroes(struct database *database, const struct import *import, struct map *known,
                         struct import_report *report);

#endif
