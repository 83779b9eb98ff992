/* /sounds/CUE.wav, for browsers and MUD clients alike. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_SOUNDS_H
#define ROGUEHOLD_SESSION_SITE_SITE_SOUNDS_H

#include "site.h"

void site_sounds_file(const struct site_call *call);

#endif
