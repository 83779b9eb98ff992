/* One of a board's two ordered lists. db/015_boards.sql says how they are kept. */
#ifndef ROGUEHOLD_DATA_STORES_BOARD_LIST_H
#define ROGUEHOLD_DATA_STORES_BOARD_LIST_H

#include "roguehold/data/database.h"
#include "roguehold/domain/board.h"

struct board_list {
    int64_t board; /* 0 for one that nobody is on */
    bool only_bests;

    /* Where the last rank was found, so that one further down adds only the shelves between. */
    struct standing shelf;
    int64_t above_shelf;
};

struct placing {
    int64_t run; /* 0 for none */
    struct standing standing;
};

/* The choice's season must be given. */
struct board_list board_list_find(struct database *database, const struct board_choice *choice,
                                  int64_t closes_at);
struct board_list board_list_of_player(struct database *database, int64_t account,
                                       const char *mode);

/* The one that gives a score its rank when no board is named. */
struct board_list board_list_of_score(struct database *database, const struct score *score);

int64_t board_list_count(struct database *database, const struct board_list *list);
int64_t board_list_rank(struct database *database, struct board_list *list,
                        const struct standing *standing);

struct placing board_list_best_of(struct database *database, const struct board_list *list,
                                  int64_t account);

/* Reads rows of (killer, count), and of (floor, outcome, count). */
void board_list_read_killers(struct rows rows, struct fates *fates);
void board_list_read_floors(struct rows rows, struct fates *fates);

#endif
