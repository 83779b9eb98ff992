/* The routes for monitoring. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_HEALTH_H
#define ROGUEHOLD_SESSION_SITE_SITE_HEALTH_H

#include "site.h"

void site_health_check(const struct site_call *call);
void site_health_metrics(const struct site_call *call);

#endif
