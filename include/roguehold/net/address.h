/*
 * Network addresses, and the lists of them that an operator writes. In a list, entries are
 * separated by commas or spaces. Nothing here asks a name server or touches a socket.
 */
#ifndef ROGUEHOLD_NET_ADDRESS_H
#define ROGUEHOLD_NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/fault.h"

enum {
    ADDRESS_MAX_ENDPOINTS = 16,
    ADDRESS_MAX_RANGES = 128,
    ADDRESS_BITS = 128,
};

/* Always IPv6. An IPv4 address is held in its mapped form, ::ffff:a.b.c.d, so it has only one. */
struct address {
    uint8_t bytes[16];
};

struct address_text {
    char text[56];
};

struct address_endpoint {
    struct address address;
    int port;
};

struct address_endpoints {
    struct address_endpoint items[ADDRESS_MAX_ENDPOINTS];
    int count;
};

struct address_range {
    struct address first;
    int bits; /* of all 128 */
};

struct address_ranges {
    struct address_range items[ADDRESS_MAX_RANGES];
    int count;
};

bool address_parse(struct address *address, const char *text);
bool address_is_v4(struct address address);

/* "192.0.2.7" or "2001:db8::7"; with a port, "192.0.2.7:23" or "[2001:db8::7]:23". */
struct address_text address_format(struct address address);
struct address_text address_format_endpoint(struct address_endpoint endpoint);

/* What per-address limits count by: an IPv4 address, or the /64 that one IPv6 customer has. */
struct address address_key(struct address address);

/* Reads "127.0.0.1:2323, [::1]:2323". The fault names the entry and what was expected. */
bool address_parse_endpoints(struct address_endpoints *endpoints, const char *list,
                             struct fault *fault);

/* Reads "192.0.2.7, 10.0.0.0/8, 2001:db8::/32". */
bool address_parse_ranges(struct address_ranges *ranges, const char *list, struct fault *fault);

bool address_in_ranges(struct address address, const struct address_ranges *ranges);

/* One range. It is printed in one form only, and a single address without its length. */
bool address_parse_range(struct address_range *range, const char *text, struct fault *fault);
struct address_text address_format_range(struct address_range range);

/* The address with all but its first `bits` cleared. */
struct address address_prefix(struct address address, int bits);

/* The shortest prefix that keeps to the address's family, so that no IPv6 range holds all IPv4. */
int address_least_bits(struct address address);
bool address_in_range(struct address address, struct address_range range);

/* The two parsers as plain checks, for a table of settings. */
bool address_check_endpoints(const char *list, struct fault *fault);
bool address_check_ranges(const char *list, struct fault *fault);

#endif
