/*
 * What players have lately said. Each line is kept once, however many hear it: a listener remembers
 * only how far it has read, and catches up when its turn comes.
 */
#ifndef ROGUEHOLD_DOMAIN_CHAT_H
#define ROGUEHOLD_DOMAIN_CHAT_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/buffer.h"
#include "roguehold/domain/name.h"

struct city;

enum {
    CHAT_KEPT = 512,
    CHAT_MOST_CHARACTERS = 200,
    CHAT_TEXT_BYTES = 4 * CHAT_MOST_CHARACTERS + 1,
    CHAT_IGNORES_MOST = 64,
    CHAT_TRANSCRIPT_LINES = 20,
};

enum chat_channel {
    CHAT_SAY,    /* one city */
    CHAT_EMOTE,  /* likewise */
    CHAT_ALL,    /* the whole server, dungeon included */
    CHAT_TELL,   /* one player */
    CHAT_LETTER, /* a tell that was kept for them, which its speaker does not hear again */
    CHAT_WATCH,  /* a player and those who watch them */
};

/* A player, as a speaker or a listener. */
struct chat_party {
    int64_t account;
    const struct city *city; /* NULL in the dungeon */
    int64_t game;            /* the account whose game it watches, or 0 */
};

struct chat_line {
    enum chat_channel channel;
    struct chat_party speaker;
    struct name speaker_name;
    uint32_t colour;
    int64_t recipient; /* the account that a tell is for */
    struct name recipient_name;
    char text[CHAT_TEXT_BYTES];
};

struct chat {
    struct chat_line lines[CHAT_KEPT];
    uint64_t posted;
};

/* The accounts that a player does not wish to hear. */
struct chat_ignores {
    int64_t accounts[CHAT_IGNORES_MOST];
    int count;
};

/* For messages and reports: "say". */
const char *chat_channel_name(enum chat_channel channel);

/* Puts typed text into a line, cleaned and cut to `longest` characters. False if none is left. */
bool chat_set_text(struct chat_line *line, const char *typed, int longest);

void chat_post(struct chat *chat, const struct chat_line *line);

/* The next line after `*read` that this listener hears, or NULL. Moves `*read` past it. */
const struct chat_line *chat_next(const struct chat *chat, uint64_t *read,
                                  struct chat_party listener);

bool chat_is_ignored(const struct chat_ignores *ignores, int64_t account);

/* Whether a line is a tell for this player, or has their name in it as a word. */
bool chat_calls(const struct chat_line *line, int64_t account, const char *name);

/*
 * Adds the latest lines that two players spoke in public or told each other, oldest first, each as
 * "CHANNEL NAME: TEXT" and a line feed. What either told anyone else stays private.
 */
void chat_transcribe(const struct chat *chat, int64_t one, int64_t other, struct buffer *out);

#endif
