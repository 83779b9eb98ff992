#include "roguehold/domain/city/toast.h"

#include <string.h>

#include "roguehold/base/text.h"

void toast_post(struct toast *toast, const char *name, int64_t now_ms, int lifetime_ms)
{
    /* The count starts afresh now and then, or a steady trickle would add up for ever. */
    if (toast_people(toast, 0) == 0 || now_ms >= toast->folds_until_ms) {
        toast->folded_after = toast->posted;
        toast->folds_until_ms = now_ms + lifetime_ms;
    }
    /* Someone who goes in and out of the door is still one person. */
    if (toast_people(toast, 0) == 0 || strcmp(toast->name, name) != 0) {
        toast->posted++;
    }
    text_copy(toast->name, sizeof toast->name, name);
    toast->ends_ms = now_ms + lifetime_ms;
}

bool toast_expire(struct toast *toast, int64_t now_ms)
{
    if (toast_people(toast, 0) == 0 || now_ms < toast->ends_ms) {
        return false;
    }
    toast->folded_after = toast->posted;
    return true;
}

int toast_people(const struct toast *toast, int64_t since)
{
    return (int)(toast->posted - (since > toast->folded_after ? since : toast->folded_after));
}
