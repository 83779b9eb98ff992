/* A realm on a throwaway directory and a faulty disk, with no doors: the test is every session. */
#ifndef ROGUEHOLD_TESTS_RIG_H
#define ROGUEHOLD_TESTS_RIG_H

#include "faulty_disk.h"
#include "roguehold/base/clock.h"
#include "roguehold/service/realm.h"
#include "scratch.h"

#define RIG_PASSWORD "correct horse"

struct rig {
    struct faulty_disk disk;
    struct event_base *base;
    struct config config; /* hashing is cheap and commits are prompt; a test may change it */
    struct content *content;
    struct city_atlas atlas;
    struct lore *lore;
    struct path database;
    struct realm *realm; /* NULL while stopped */
    int progress_calls;  /* of the store's hook */
};

/* cmocka fixtures: *state is a rig, with its realm stopped or started. */
int rig_open_stopped(void **state);
int rig_open(void **state);
int rig_close(void **state);

#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_open, rig_close)

bool rig_try_start(struct rig *rig, struct fault *fault);
void rig_start(struct rig *rig);

/* Everyone leaves. After a crash, the files are as they were before they left. */
void rig_stop(struct rig *rig);
void rig_crash(struct rig *rig);

/* Runs the loop until the condition holds. Fails the test if that takes half a minute. */
#define RIG_UNTIL(rig, condition)                                                                  \
    for (int64_t since_ms = clock_ms();; rig_turn((rig), since_ms, #condition)) {                  \
        if (condition) {                                                                           \
            break;                                                                                 \
        }                                                                                          \
    }
void rig_turn(struct rig *rig, int64_t since_ms, const char *awaited);

/* Until all that was done is committed. */
void rig_settle(struct rig *rig);

struct rig_reply {
    bool has_come;
    struct account_answer answer;
};

/* Fills in the plea's callback, and an address if it has none. The second waits for the answer. */
struct account_request *rig_plead(struct rig *rig, struct account_plea plea,
                                  struct rig_reply *reply);
struct account_answer rig_ask(struct rig *rig, struct account_plea plea);

int64_t rig_register(struct rig *rig, const char *name);

/* Each returns once the player is not busy. */
struct player *rig_join(struct rig *rig, int64_t account);
void rig_delve(struct rig *rig, struct player *player);
void rig_act(struct rig *rig, struct player *player, struct action action);

int64_t rig_sql(struct rig *rig, const char *sql);

#endif
