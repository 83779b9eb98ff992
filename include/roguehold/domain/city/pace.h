/* How fast what is drawn moves, and how much may be spent on drawing it. */
#ifndef ROGUEHOLD_DOMAIN_CITY_PACE_H
#define ROGUEHOLD_DOMAIN_CITY_PACE_H

struct pace {
    int frame_ms;  /* between the frames of an animation */
    int glide_ms;  /* from one cell to the next */
    int ease_ms;   /* in which the camera covers most of its way */
    int spark_ms;  /* the life of a particle */
    int water_ms;  /* between the pictures of water and fire */
    int settle_ms; /* without a key, after which they stand still */
    int chat_ms;   /* for which news keeps the chat pane over the isometric view */
    int fade_ms;
    int travel_ms;            /* between the steps of a journey in the dungeon */
    int hit_ms;               /* for which a blow there shows */
    int low_health_percent;   /* of the hero's maximum, below which the player is warned */
    int pixels;               /* of an isometric picture, at most; a larger window enlarges them */
    int kb_per_second;        /* of the isometric view at 80 x 24, on average */
    int kilocells_per_second; /* of frames for animation alone, for all players together */
};

#endif
