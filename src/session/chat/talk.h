/* Chat's commands and letters. The rest of chat's calls are in session.h. */
#ifndef ROGUEHOLD_SESSION_CHAT_TALK_H
#define ROGUEHOLD_SESSION_CHAT_TALK_H

#include "roguehold/service/post.h"
#include "session/session.h"

/* talk.c: makes a line of the player's. False if it is empty, or they are talking too fast. */
bool talk_compose(struct session *session, enum chat_channel channel, const char *text,
                  struct chat_line *line);

/* The `letters` hook. */
bool talk_take_letters(void *owner, const struct letters *letters);

/* talk_commands.c. False means wrong usage. */
bool talk_command_say(struct session *session, char *arguments);
bool talk_command_me(struct session *session, char *arguments);
bool talk_command_chat(struct session *session, char *arguments);
bool talk_command_tell(struct session *session, char *arguments);
bool talk_command_mail(struct session *session, char *arguments);
bool talk_command_ignore(struct session *session, char *arguments);
bool talk_command_unignore(struct session *session, char *arguments);
bool talk_command_report(struct session *session, char *arguments);

#endif
