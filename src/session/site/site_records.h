/* The documents about finished runs. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_RECORDS_H
#define ROGUEHOLD_SESSION_SITE_SITE_RECORDS_H

#include "site.h"

/* The route's tail is "RUN.txt" or "RUN.cast". */
void site_records_run(const struct site_call *call);
void site_records_xlogfile(const struct site_call *call);

#endif
