/* Tells a player of others' deaths, boss kills and wins. */
#ifndef ROGUEHOLD_SESSION_CHAT_NEWS_H
#define ROGUEHOLD_SESSION_CHAT_NEWS_H

#include <stdbool.h>

struct session;

/* From now on, and nothing older. */
void news_subscribe(struct session *session);

/* True if there was anything for them. */
bool news_listen(struct session *session);

#endif
