/* How a player likes the cities shown. Kept with the account, so the numbers must not change. */
#ifndef ROGUEHOLD_DOMAIN_PREFERENCES_H
#define ROGUEHOLD_DOMAIN_PREFERENCES_H

#include <stdbool.h>

enum {
    PREFERENCES_ZOOM_LEAST = -2,
    PREFERENCES_ZOOM_MOST = 2,
    PREFERENCES_VOLUME_USUAL = 70,
    PREFERENCES_VOLUME_MOST = 100,
};

enum viewpoint {
    VIEWPOINT_TOP,
    VIEWPOINT_ISO,
    VIEWPOINT_COUNT
};

enum animation {
    ANIMATION_FULL,
    ANIMATION_LOW, /* beings glide and blows show; no fades, easing, dust or moving water */
    ANIMATION_OFF,
    ANIMATION_COUNT
};

struct preferences {
    enum viewpoint view;
    int zoom; /* steps from the usual size; more is closer */
    enum animation animation;
    bool easing; /* the camera glides, or else it jumps */
    bool sound;
    int volume;
    bool mouse;
};

/* Those of a player who has chosen nothing. */
#define PREFERENCES_USUAL                                                                          \
    ((struct preferences){                                                                         \
        .easing = true, .sound = true, .volume = PREFERENCES_VOLUME_USUAL, .mouse = true})

#endif
