/* Short notices of who came and who left. Those of one kind that come close together fold. */
#ifndef ROGUEHOLD_DOMAIN_CITY_TOAST_H
#define ROGUEHOLD_DOMAIN_CITY_TOAST_H

#include "roguehold/domain/city/crowd.h"

enum toast_kind {
    TOAST_ARRIVAL,
    TOAST_DEPARTURE,
    TOAST_KINDS
};

/*
 * The notice of one kind. People are numbered as they are posted, and it tells of those after
 * `folded_after`, up to `posted`. A zeroed one tells of nobody.
 */
struct toast {
    char name[FIGURE_NAME_BYTES]; /* the latest of them */
    int64_t posted;
    int64_t folded_after;
    int64_t folds_until_ms;
    int64_t ends_ms;
};

void toast_post(struct toast *toast, const char *name, int64_t now_ms, int lifetime_ms);

/* Takes it down if its time is up, and says whether it did. */
bool toast_expire(struct toast *toast, int64_t now_ms);

/* How many people it tells of, for a viewer who came when `posted` was `since`. 0 if it is down. */
int toast_people(const struct toast *toast, int64_t since);

#endif
