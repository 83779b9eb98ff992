/*
 * One connection, from the title screen on.
 *
 * The screen has up to three layers, and a key goes to the topmost that wants it: the command line,
 * a panel (a form, the help, a list), and the place where the player is.
 *
 * While a session waits for an answer it reads no keys and draws no frames. So typing ahead loses
 * nothing, and nobody is shown a result before it is stored.
 */
#ifndef ROGUEHOLD_SESSION_SESSION_H
#define ROGUEHOLD_SESSION_SESSION_H

#include "animation.h"
#include "deadline.h"
#include "hall_private.h"
#include "roguehold/base/rate.h"
#include "roguehold/service/records/scores.h"
#include "roguehold/term/editor.h"
#include "roguehold/term/screen.h"
#include "roguehold/view/dungeon/dungeon_view.h"
#include "roguehold/view/gauges.h"
#include "roguehold/view/prose/prose.h"
#include "roguehold/view/screens/help.h"
#include "roguehold/view/town/town_eye.h"
#include "session/dungeon/autopilot.h"
#include "session/mud/side_channel.h"
#include "session/settings/personalise.h"
#include "session/watch/watch.h"
#include "time_share.h"

/* The first member of a struct from memory_new() that holds a panel's own state. */
struct panel {
    bool (*key)(struct session *session, struct key key); /* false if it has no use for the key */
    void (*draw)(struct session *session, const struct canvas *canvas);
    void (*release)(struct session *session); /* may be NULL; the panel is freed after it */
    bool covers_screen;
    bool needs_hero; /* it is closed when the hero goes away */
    bool holds_lore; /* it is closed when the lore is reloaded */
    bool takes_mouse;
    bool is_waiting; /* for an answer of its own; the session waits with it */
    bool is_replay;  /* see deadline.h */

    bool is_tool; /* it is used on the town, which gets the keys and clicks that it leaves */

    /* In line mode. Without `answer`, it closes when it has spoken. */
    void (*speak)(struct session *session, struct prose *prose);
    bool (*answer)(struct session *session, char *line); /* false if the line is a command */
};

struct place {
    bool (*key)(struct session *session, struct key key);
    void (*draw)(struct session *session, const struct canvas *canvas);
};

struct typed_ahead {
    uint8_t bytes[LINK_INPUT_BYTES];
    size_t length;
};

/* The mouse in town. */
struct pointer {
    bool is_on_map;
    struct point cell; /* the one that was drawn under it */
    struct key motion; /* the latest, until `timer` rings; its code is 0 if there is none */
    struct timer timer;
    const struct being *quarry; /* what was clicked, while the player walks to it */
};

/* What is counted for the gauges, and what they last showed. */
struct session_gauges {
    struct gauges shown;
    bool is_debugging;
    int64_t read_ms, sent_ms; /* when they were last read, and a frame last had anything in it */
    int frames, skipped;      /* since they were read */
    int64_t bytes;
};

struct session {
    struct hall *hall;
    struct link *link;
    TAILQ_ENTRY(session) in_hall;
    TAILQ_ENTRY(session) in_held;
    struct time_share share;
    struct counters_mark counters;
    bool is_held;
    bool is_ended;     /* it has let go of everything, and waits for its link to close */
    struct exec *exec; /* instead of all that follows, for an SSH command */

    struct lines *lines; /* NULL on a full screen; see lines.h */
    enum chosen_mode chosen_mode;
    bool chose_mode_early; /* before login */

    /* Keys. */
    struct key_decoder decoder;
    struct typed_ahead *typed_ahead; /* during a long wait; usually NULL */
    bool is_reading; /* inside a run of keys, which is answered with one frame at its end */
    struct rate_meter key_meter, command_meter, chat_meter;
    int64_t active_ms; /* the last key of a player or an onlooker, or the last move that one saw */
    struct deadline deadline;
    struct timer escape_timer, pace_timer;

    /* Frames. */
    struct screen screen;
    const struct catalog *words;
    struct personalisation personalisation;
    bool chose_language;
    bool frame_is_owed;
    struct rate_meter output_meter;
    struct timer frame_timer;
    struct animator animator;
    int shown_online;
    bool shown_paused;
    struct session_gauges gauges;
    struct rate_meter bell_meter;
    bool bell_is_owed;
    struct side_channel side;

    /* Answers. */
    struct account_request *account_request;
    struct scores_request *scores_request;
    struct post_request *post_request;
    struct timer wait_timer;
    bool wait_is_shown;

    /* What is on the screen. */
    struct editor *prompt; /* the command line; NULL when it is shut */
    struct panel *panel;
    char *notice;          /* on the title screen, which has no log; may be NULL */
    struct feed chat, log; /* the town's and the dungeon's */
    int chat_scroll;
    struct pointer pointer;
    uint64_t chat_read, bulletins_read;
    int64_t logged_run; /* the one that `log` is about */
    struct dungeon_view dungeon_view;
    struct autopilot autopilot;
    struct town_eye eye;
    struct watching watching;

    struct player *player; /* NULL on the title screen */
    bool is_welcomed;
    int failed_logins;
    struct resume_code code; /* a guest's, if it was made or typed in this session */
};

/* session_link.c: its beginning and its end. */
extern const struct link_handlers session_link_handlers;

/* Saves the player, gives the terminal back, and says the message "goodbye.REASON". */
void session_end(struct session *session, const char *reason);

/* The same with words of the caller's. `reason` is then only for the log. */
void session_end_saying(struct session *session, const char *reason, struct phrase why);

/* session.c */

/* Cancels what it waits for, closes what is open, and lets its player go. */
void session_log_out(struct session *session);

bool session_is_waiting(const struct session *session);

/* Call it when an answer has come: draws, and goes on with the keys that were held back. */
void session_go_on(struct session *session);
void session_wake(struct session *session);

/* Takes in new chat and whatever else has changed for everyone. True if that took a frame. */
bool session_catch_up(struct session *session);

/* Tells the player something, in whichever log is on the screen. */
void session_say(struct session *session, enum tone tone, const char *key, const struct arg *args);

/* False, and it says so, while play is paused because the database takes no more. */
bool session_may_act(struct session *session);

/* Replaces the open panel, if any. NULL just closes it. */
void session_set_panel(struct session *session, struct panel *panel);

/* input.c: bytes to keys, and keys to whoever wants them. */
size_t input_take(void *owner, const uint8_t *bytes, size_t length);
void input_resume(void *owner);
void input_flush_escape(void *owner);
void input_release(struct session *session);

/* Whether a key, or a step in place of one, may be taken now. If not, the session will be woken. */
bool input_may_act(struct session *session, int64_t now_ms);

/* Counts a key that cost the server real work against limits.keys_per_second. */
void input_charge(struct session *session);
void input_charge_search(struct session *session); /* for a path, which costs several keys' worth */

/* frame.c: drawing and sending. */
void frame_send(struct session *session);
void frame_adapt(struct session *session); /* to the terminal, as it is now known */
void frame_show_wait(void *owner);
bool frame_is_too_small(const struct session *session);

/* places.c */
const struct place *places_current(const struct session *session);
void places_delve(struct session *session, const char *mode); /* NULL for the usual one */
void places_act(struct session *session, struct action action);

/* The same as one step of many, which leaves the earlier news bright. False if it was refused. */
bool places_take_step(struct session *session, struct action action, struct events *events);

/* The player has walked into the dungeon gate. */
void places_enter_gate(struct session *session);

/* Tells the player what has happened to their hero, after it may have changed places. */
void places_arrive(struct session *session);

/* login.c: from the title screen to a player. */
extern const struct player_hooks login_player_hooks;
void login_as(struct session *session, int64_t account);
void login_as_guest(struct session *session);

/* Fills in who asks, and whatever else the plea leaves out, and waits for the answer. */
void login_ask(struct session *session, struct account_plea plea);

/* The key of the message that explains a refusal. */
const char *login_refusal(enum account_purpose purpose, enum account_verdict verdict);

/* forms.c */
void forms_open(struct session *session, enum account_purpose purpose);

/* In line mode, gives the open form its first field and, unless that is empty, its passwords. */
void forms_fill(struct session *session, const char *first, const char *password);
bool forms_is_open(const struct session *session);
const char *forms_flaw_message(enum name_flaw flaw); /* NULL for NAME_FINE */
void forms_refuse(struct session *session, enum account_verdict verdict);

/* prompt.c: the command line. */
void prompt_open(struct session *session, const char *text);
void prompt_close(struct session *session);
void prompt_key(struct session *session, struct key key);
void prompt_draw(struct session *session, const struct canvas *canvas);

/* talk.c: chat. `recipient` is for a tell. */
void talk_say(struct session *session, enum chat_channel channel, const struct player *recipient,
              const char *text);
bool talk_listen(struct session *session); /* true if there was anything new */

/* gauges.c. They are read before a frame of the town is drawn. */
void gauges_read(struct session *session);
void gauges_count_frame(struct session *session, size_t bytes);

/* town_mouse.c */
bool town_mouse_is_wanted(const struct session *session);

/* Both return false if nothing has changed. Motion waits for the timer, or for any other key. */
bool town_mouse_key(struct session *session, struct key key);
bool town_mouse_take_motion(struct session *session);
void town_mouse_ring(void *owner);
void town_mouse_arrive(struct session *session);

/* The panels. */
void panel_open_scores(struct session *session, const char *mode, bool statistics);
void panel_open_help(struct session *session, enum help_page page);
void panel_open_settings(struct session *session, const char *tab); /* "" for the first */

/* A finished run's replay or summary; 0 for the player's latest. It may go back to the open list.
 */
void panel_open_run(struct session *session, int64_t run, bool as_summary, bool over_list);

void panel_open_who(struct session *session);
void panel_open_history(struct session *session);
void panel_open_abandon(struct session *session);

#endif
