/*
 * One connection, whichever door it came through: bytes in, bytes out, and what is known of the
 * peer.
 *
 * A link is valid from its `opened` handler until its `closed` handler returns. Handlers are
 * called from the event loop only, never from inside a link_* call, so any link may be written to
 * or closed at any time: a link that fails is marked now and freed later.
 */
#ifndef ROGUEHOLD_NET_LINK_H
#define ROGUEHOLD_NET_LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "roguehold/net/address.h"

struct link;

enum link_door {
    LINK_TELNET,
    LINK_SSH,
    LINK_WEB,
    LINK_DOOR_COUNT
};

enum link_end {
    LINK_END_CLOSED,   /* by link_close() or doors_free() */
    LINK_END_HANG_UP,  /* the peer left, or its network did */
    LINK_END_STALLED,  /* it took no output for too long */
    LINK_END_OVERFLOW, /* more output was waiting than a link may hold */
    LINK_END_PROTOCOL, /* it broke the protocol */
};

/* What a MUD client says of itself (the Mud Terminal Type Standard). `term` reads more bits. */
enum link_mtts {
    LINK_MTTS_ANSI = 1,
    LINK_MTTS_UTF8 = 4,
    LINK_MTTS_SCREEN_READER = 64,
};

/* What a peer may ask to be told on the side channel, and the packages that tell it. */
enum link_topic {
    LINK_TOPIC_VITALS = 1, /* Char.Vitals */
    LINK_TOPIC_STATUS = 2, /* Char.Status */
    LINK_TOPIC_ROOM = 4,   /* Room.Info */
    LINK_TOPIC_CHAT = 8,   /* Comm.Channel.Text */
    LINK_TOPIC_MEDIA = 16, /* Client.Media.* */
};

enum {
    LINK_NAME_BYTES = 48,
    LINK_USER_BYTES = 96,
    LINK_FINGERPRINT_BYTES = 56,
    LINK_COMMAND_BYTES = 256,
    LINK_AHEAD_BYTES = 256 * 1024,
    LINK_INPUT_BYTES = 512, /* the most that one call of `input` offers */
};

/* A window with more cells than this is large: it costs real memory, and its frames real time. */
enum {
    LINK_PLAIN_COLUMNS = 240,
    LINK_PLAIN_ROWS = 70,
};

/* Here and in link_peer, a string is clean text (see text_clean()), and empty when unknown. */
struct link_terminal {
    int columns, rows;               /* from 1 to the doors' maximum; 80 x 24 when unknown */
    char type[LINK_NAME_BYTES];      /* TERM, in lower case */
    char colorterm[LINK_NAME_BYTES]; /* COLORTERM */
    char language[LINK_NAME_BYTES];  /* the first that is set of LC_ALL, LC_MESSAGES and LANG */
    char ctype[LINK_NAME_BYTES];     /* the first that is set of LC_ALL, LC_CTYPE and LANG */
    int mtts;                        /* enum link_mtts bits; 0 if not reported */
    bool charset_utf8;               /* telnet's CHARSET agreed on UTF-8 */
    bool key_at_a_time;              /* it has a pty, or agreed to SGA and our ECHO */
    bool line_mode;                  /* it is to get lines of prose, and not a full screen */
    int topics;                      /* enum link_topic bits; 0 with no side channel */
};

struct link_peer {
    enum link_door door;
    struct address address;
    struct address key; /* address_key(address) */
    struct address_text address_text;
    bool trusted; /* exempt from per-address limits */

    /* SSH only. */
    char user[LINK_USER_BYTES];
    int64_t account;                          /* what authentication granted; 0 for a stranger */
    char fingerprint[LINK_FINGERPRINT_BYTES]; /* of the first unknown key that it proved it has */
    bool has_command;                         /* it asked to run `command`, not for a shell */
    char command[LINK_COMMAND_BYTES];
};

/* `owner` is what `opened` returned. After link_close(), only `closed` is called. */
struct link_handlers {
    void *(*opened)(void *context, struct link *link);

    /*
     * Returns how many of the bytes it took. The rest are offered again on the next turn of the
     * loop, or after link_resume() if the handler paused the link. Over telnet, each spelling of
     * Enter is one CR; over SSH the same holds if there is a pty, and otherwise bytes are as sent.
     */
    size_t (*input)(void *owner, const uint8_t *bytes, size_t length);

    /* SSH's end of file, or see link_hear_end(), after the last input. The peer still reads. */
    void (*input_ended)(void *owner);

    /* Something in link_terminal() is different: its size, its mode, or a late answer. */
    void (*terminal_changed)(void *owner);

    /* link_is_busy() was true, and no longer is. */
    void (*drained)(void *owner);

    /* Exactly once for each link that opened. */
    void (*closed)(void *owner, enum link_end end);
};

const struct link_peer *link_peer(const struct link *link);
const struct link_terminal *link_terminal(const struct link *link);

bool link_is_large(const struct link_terminal *terminal);

/* For logs: "telnet", "hang-up". */
const char *link_door_name(enum link_door door);
const char *link_end_name(enum link_end end);

/*
 * Sends at once what the peer will take, and keeps the rest. Line ends are not translated. Does
 * nothing on a link that is closing.
 */
void link_write(struct link *link, const void *bytes, size_t length);

/* The same to a command's standard error over SSH, and to the one stream of other doors. */
void link_write_error(struct link *link, const void *bytes, size_t length);

/*
 * The player's wish, which no late answer overrides. link_terminal() shows it at once, and
 * `terminal_changed` follows. False, with nothing changed, if the peer cannot send single keys.
 */
bool link_set_line_mode(struct link *link, bool line_mode);

/*
 * While it is on, a telnet peer that stops sending has not hung up, for `nc -N` still reads:
 * `input_ended` is called instead. One that has really gone is noticed at the next write.
 */
void link_hear_end(struct link *link, bool on);

/* In line mode, tells a MUD client that what was just written is a prompt. */
void link_mark_prompt(struct link *link);

/*
 * In line mode, asks a peer that echoes for itself to stop for a password, or to go on. One that is
 * `key_at_a_time` never echoes: there the owner does.
 */
void link_hide_input(struct link *link, bool hidden);

/* On the side channel, as "Char.Vitals" and a JSON text. Look at the terminal's `topics` first. */
void link_send_message(struct link *link, const char *package, const char *json);

/* True while output is waiting. Write no frame then, but wait for `drained`. */
bool link_is_busy(const struct link *link);

/* As the kernel has measured it on what was sent anyway; 0 if it cannot say. */
int link_round_trip_ms(const struct link *link);

/* While paused, `input` is not called and nothing typed is lost. A hang-up is still noticed. */
void link_pause(struct link *link);
void link_resume(struct link *link);

/*
 * Lets up to LINK_AHEAD_BYTES of input wait here, and not in the kernel. SSH's permission to send
 * more comes behind whatever the peer has sent ahead, so a link that stops reading input until its
 * output has gone would otherwise wait for ever.
 */
void link_read_ahead(struct link *link);

/* Stops counting the link against the limits on connections before login. May be repeated. */
void link_mark_logged_in(struct link *link);

/* Sends what is waiting, within a deadline, and ends the link. SSH passes the status on. */
void link_close(struct link *link, int exit_status);

#endif
