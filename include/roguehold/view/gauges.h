/* The figures of the connection indicator and the debug overlay. */
#ifndef ROGUEHOLD_VIEW_GAUGES_H
#define ROGUEHOLD_VIEW_GAUGES_H

#include <stdbool.h>

struct gauges {
    int round_trip_ms;
    bool is_lagging; /* the round trip is long, or frames were skipped for a slow link */
    int frames_per_second;
    int bytes_per_frame;
    int tick_us; /* the work of the district's last tick */
};

#endif
