/*
 * Line mode: the same session, with typed lines for keys and prose for frames.
 *
 * One line is taken at a time, and the next only when the answer to it has been sent, with a prompt
 * after it. So typing ahead loses nothing, and a client that does not read cannot make a backlog.
 * What others say meanwhile waits in the session's feeds, which are bounded.
 */
#ifndef ROGUEHOLD_SESSION_LINES_LINES_H
#define ROGUEHOLD_SESSION_LINES_LINES_H

#include "roguehold/view/prose/prose_dungeon.h"
#include "session/session.h"

/* An order that takes many steps, such as a fight or a walk. The prompt waits for its end. */
struct errand {
    bool (*go_on)(struct session *session, struct errand *errand); /* false when it is over */
    enum whereabouts whereabouts; /* it ends when the player is anywhere else */
    bool takes_time;              /* so the player may type meanwhile, to stop it */
    bool waits;                   /* set by `go_on`: the next call may wait for the tick */

    /* The rest is for `go_on`. */
    int rounds;
    struct point goal;
    enum direction direction;
    struct {
        int type;
        int company; /* the monsters that were in sight */
        int slain_before;
    } foe;
    const struct being *quarry;
    bool only_walks, has_met;
};

struct line_dungeon {
    int64_t run;
    struct dungeon_told told;
    struct halt halt; /* of the last journey */
    bool has_acted, has_travelled;
    const char *if_silent; /* the message for an action that brought no news */
    enum direction heading;
};

struct line_town {
    const struct city *city;
    struct point at;
    bool is_in_town;
    bool has_walked;
};

struct lines {
    struct catalog words; /* the session's language, as line mode has it */
    struct timer timer;
    bool was_screen; /* the session came here from a full screen */

    /* Input. */
    struct editor typed;
    char echoed[sizeof((struct editor *)NULL)->text]; /* what the terminal shows of it */
    char last[sizeof((struct editor *)NULL)->text];
    const char *open_list; /* the command that a bare number is for; may be NULL */
    bool is_overlong;
    bool line_is_held; /* `typed` is whole, and waits for its turn */
    bool owes_answer;  /* and the prompt that ends it */
    bool has_answered; /* some of that answer has been sent */
    bool input_has_ended;
    struct errand errand;

    /* Output. */
    struct prose prose;
    struct buffer echo;
    char question[128]; /* the open panel's prompt; may be empty */
    bool asks_secret, hides_input;
    bool panel_has_spoken;
    bool prompt_is_open; /* the cursor stands after a prompt */
    int prompt_width;
    bool told_of_wait, told_of_pause;

    /* What the player was last told of. */
    bool has_begun;
    char language[sizeof((struct catalog *)NULL)->code];
    enum whereabouts whereabouts;
    struct line_dungeon dungeon;
    struct line_town town;
};

/* Where to write prose. `session->lines` must not be NULL. */
struct prose *lines_prose(struct session *session);

/* For a panel's `speak`: the prompt under which the answer is typed. A secret is not echoed. */
void lines_ask(struct session *session, const char *prompt, bool is_secret);

/* Has the open panel speak again, as soon as the session is not waiting. */
void lines_speak_again(struct session *session);

/* Whether `line` is one of the words, in any language, of the message "lines.word.ID". */
bool lines_word_is(const struct session *session, const char *line, const char *id);

/* The widest line that will not be wrapped. */
int lines_columns(const struct session *session);

/* lines_errand.c. Starting needs a player; cancelling needs nothing, not even line mode. */
void lines_errand_start(struct session *session, struct errand errand);
void lines_errand_cancel(struct session *session);

/* Whether the answer to the last line is still being worked out. */
bool lines_is_engaged(const struct session *session);

/* The rest is for the session's own wiring. */
void lines_errand_wake(struct session *session);
void lines_errand_ring(void *owner);

/* lines.c */
void lines_send(struct session *session);

/* Adds what is left to say to `out`, and ends the line. */
void lines_finish(struct session *session, struct buffer *out);

/* lines_mode.c. Puts the session in the mode that its link is in, and the terminal with it. */
void lines_follow_link(struct session *session, bool is_first);

/* Puts the link in the mode that the player has chosen, if that is news. */
void lines_follow_preference(struct session *session);

/* Makes session->words line mode's version of the language that they are. */
void lines_take_words(struct session *session);
void lines_release(struct session *session);

/* lines_input.c */
void lines_key(struct session *session, struct key key);
void lines_submit(struct session *session);
bool lines_holds_input(const struct session *session);
void lines_end_input(struct session *session);
void lines_echo(struct session *session, struct buffer *out);

/* lines_places.c: tells what has changed where the player is, and words the prompt. */
void lines_places_follow(struct session *session);
struct phrase lines_places_prompt(struct session *session, bool is_brief);

/* lines_town.c */
void lines_witness(struct session *session, const struct deed *deed);

#endif
