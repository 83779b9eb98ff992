/* A picture that pans is scrolled by the terminal itself, and only what comes into view is sent. */
#ifndef ROGUEHOLD_TERM_DRIFT_H
#define ROGUEHOLD_TERM_DRIFT_H

#include "brush.h"

/* Moves those rows on the terminal, and in the screen's record of it. Too far, and it does nothing.
 */
void drift_apply(struct brush *brush, struct drift drift);

#endif
