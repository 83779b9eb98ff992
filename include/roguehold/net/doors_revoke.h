/* SSH logs a peer in some time before it asks for a channel, and the owner hears of it only then.
 */
#ifndef ROGUEHOLD_NET_DOORS_REVOKE_H
#define ROGUEHOLD_NET_DOORS_REVOKE_H

#include <stdint.h>

struct doors;

/* Cuts the links that have been granted this account and have not yet opened. */
void doors_revoke(struct doors *doors, int64_t account);

#endif
