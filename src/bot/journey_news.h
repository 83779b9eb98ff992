/* What is worth stopping a journey for. */
#ifndef ROGUEHOLD_BOT_JOURNEY_NEWS_H
#define ROGUEHOLD_BOT_JOURNEY_NEWS_H

#include "roguehold/bot/journey.h"

/* What the hero sees that `memory` does not hold, or HALT_NONE. Brings the memory up to date. */
struct halt journey_news(struct journey_memory *memory, const struct sight *sight);

/* The nearest monster that is after the hero, or HALT_NONE. */
struct halt journey_threat(const struct sight *sight);

#endif
