/*
 * Line mode: the same session, with typed lines for keys and prose for frames.
 *
 * One line is taken at a time, and the next only when the answer to it has been sent, with a prompt
 * after it. So typing ahead loses nothing, and a client that does not read cannot make a backlog.
 * What others say meanwhile waits in the session's feeds, which are bounded.
 */
#ifndef ROGUEHOLD_SESSION_LINES_H
#define ROGUEHOLD_SESSION_LINES_H

#include "roguehold/view/prose/prose.h"
#include "session.h"

struct lines {
    /* Input. */
    struct editor typed;
    char echoed[sizeof((struct editor *)NULL)->text]; /* what the terminal shows of it */
    bool is_overlong;
    bool owes_answer;
    bool input_has_ended;

    /* Output. */
    struct prose prose;
    struct buffer echo;
    struct phrase question; /* the open panel's prompt; may be empty */
    bool asks_secret, hides_input;
    bool panel_has_spoken;
    bool prompt_is_open; /* the cursor stands after a prompt */
    int prompt_width;
    bool told_of_wait, told_of_pause;

    /* What the player was last told of. */
    bool has_begun;
    enum whereabouts whereabouts;
};

/* Where to write prose. `session->lines` must not be NULL. */
struct prose *lines_prose(struct session *session);

/* For a panel's `speak`: the prompt under which the answer is typed. A secret is not echoed. */
void lines_ask(struct session *session, const char *prompt, bool is_secret);

/* Has the open panel speak again, as soon as the session is not waiting. */
void lines_speak_again(struct session *session);

/* Whether `line` is one of the words, in any language, of the message "lines.word.ID". */
bool lines_word_is(const struct session *session, const char *line, const char *id);

/* A message, or in line mode "lines.instead.KEY" if there is one: for those that name keys. */
struct phrase lines_wording(const struct session *session, const char *key, const struct arg *args);

/* The rest is for the session's own wiring. lines.c: */

/* Puts the session in the mode that its link is in, and the terminal with it. */
void lines_follow_link(struct session *session, bool is_first);
void lines_send(struct session *session);

/* Adds what is left to say to `out`, and ends the line. */
void lines_finish(struct session *session, struct buffer *out);
void lines_release(struct session *session);

/* lines_input.c */
void lines_key(struct session *session, struct key key);
bool lines_holds_input(const struct session *session);
void lines_end_input(struct session *session);
void lines_echo(struct session *session, struct buffer *out);

/* lines_places.c: describes where the player is if that has changed, and words the prompt. */
void lines_places_follow(struct session *session);
struct phrase lines_places_prompt(struct session *session);

#endif
