/* What the panels, the SSH commands and the site share in asking for a leaderboard. */
#ifndef ROGUEHOLD_SESSION_PANELS_BOARDS_H
#define ROGUEHOLD_SESSION_PANELS_BOARDS_H

#include "roguehold/service/records/scores.h"

struct hall;
struct session;

/* What was typed after /top. */
struct board_wish {
    struct board_choice choice; /* its mode is empty if none was named, and never a bot's */
    bool names_span;
    bool of_bots;
    struct name_key unknown_mode; /* the words that mean nothing, if there are any */
};

/* Takes words in any order and language, with or without "--". False means wrong usage. */
bool boards_read_wish(const struct session *session, char *arguments, struct board_wish *wish);

/* The first page of the board that is wished for. A daily's is today's, unless a span is named. */
struct score_query boards_query(const struct hall *hall, const struct board_wish *wish);

bool boards_is_daily(const struct hall *hall, const char *mode);

struct scores_request *boards_ask_career(const struct hall *hall, const char *name,
                                         career_answer *answer, void *context);

/* The commands. False means wrong usage. */
bool boards_command_top(struct session *session, char *arguments);
bool boards_command_stats(struct session *session, char *arguments);
bool boards_command_player(struct session *session, char *arguments);

/* panel_scores.c */
void panel_open_board(struct session *session, const struct board_wish *wish, bool statistics);

/* panel_career.c. It may go back to the open list. */
void panel_open_career(struct session *session, const char *name, bool over_list);

#endif
