/* A player with something of everything that an export holds. */
#ifndef ROGUEHOLD_TESTS_SAMPLE_PLAYER_H
#define ROGUEHOLD_TESTS_SAMPLE_PLAYER_H

#include "scratch.h"

/* Stores Ada, and returns the operator's export of her. */
json_t *sample_player(struct scratch *scratch);

#endif
