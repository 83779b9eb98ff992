/* X-Forwarded-For: the addresses that a request has come through, the latest last. */
#ifndef ROGUEHOLD_NET_WEB_FORWARDED_H
#define ROGUEHOLD_NET_WEB_FORWARDED_H

#include "roguehold/net/address.h"

/*
 * Anyone can write the header, so each entry is believed only if the one after it, and last of all
 * `*client`, is among `proxies`. Leaves the earliest that is believed in `*client`. False if that
 * entry is not an address.
 */
bool forwarded_follow(const char *header, const struct address_ranges *proxies,
                      struct address *client);

#endif
