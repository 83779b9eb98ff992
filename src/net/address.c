#include "roguehold/net/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    V4_OFFSET = 12,
    V4_BITS = 32,
    V6_BITS = 128,
    HIGHEST_PORT = 65535,
    ENTRY_BYTES = 64,
};

static const char SEPARATORS[] = ", \t\r\n";
static const struct address V4_PREFIX = {.bytes = {[10] = 0xff, [11] = 0xff}};

bool address_parse(struct address *address, const char *text)
{
    *address = V4_PREFIX;
    const char *numeric = strcasecmp(text, "localhost") == 0 ? "127.0.0.1" : text;
    return inet_pton(AF_INET, numeric, address->bytes + V4_OFFSET) == 1 ||
           inet_pton(AF_INET6, numeric, address->bytes) == 1;
}

bool address_is_v4(struct address address)
{
    return memcmp(address.bytes, V4_PREFIX.bytes, V4_OFFSET) == 0;
}

struct address_text address_format(struct address address)
{
    struct address_text out = {""};
    if (address_is_v4(address)) {
        inet_ntop(AF_INET, address.bytes + V4_OFFSET, out.text, sizeof out.text);
    } else {
        inet_ntop(AF_INET6, address.bytes, out.text, sizeof out.text);
    }
    return out;
}

struct address_text address_format_endpoint(struct address_endpoint endpoint)
{
    struct address_text out;
    snprintf(out.text, sizeof out.text, address_is_v4(endpoint.address) ? "%.45s:%u" : "[%.45s]:%u",
             address_format(endpoint.address).text, (unsigned)(uint16_t)endpoint.port);
    return out;
}

static struct address keep_bits(struct address address, int bits)
{
    for (int i = 0; i < COUNT_OF(address.bytes); i++) {
        address.bytes[i] &= (uint8_t)(0xff00 >> int_clamp(bits - 8 * i, 0, 8));
    }
    return address;
}

static bool equal(struct address a, struct address b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

struct address address_key(struct address address)
{
    return address_is_v4(address) ? address : keep_bits(address, V6_BITS / 2);
}

bool address_in_ranges(struct address address, const struct address_ranges *ranges)
{
    for (int i = 0; i < ranges->count; i++) {
        if (equal(keep_bits(address, ranges->items[i].bits), ranges->items[i].first)) {
            return true;
        }
    }
    return false;
}

/* Digits alone: strtol() would also take a sign and spaces. */
static bool parse_number(const char *text, int highest, int *number)
{
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 5 || text[digits] != '\0') {
        return false;
    }
    *number = (int)strtol(text, NULL, 10);
    return *number <= highest;
}

/* An IPv6 address needs its brackets, since "::1:23" could be read in two ways. */
static bool parse_host(struct address *address, char *host)
{
    size_t length = strlen(host);
    if (length > 2 && host[0] == '[' && host[length - 1] == ']') {
        host[length - 1] = '\0';
        return address_parse(address, host + 1);
    }
    return strchr(host, ':') == NULL && address_parse(address, host);
}

static bool add_endpoint(void *list, char *entry, struct fault *fault)
{
    struct address_endpoints *endpoints = list;
    struct address_endpoint endpoint;
    char *port = strrchr(entry, ':');
    if (port != NULL) {
        *port++ = '\0';
    }
    if (port == NULL || !parse_host(&endpoint.address, entry)) {
        return fault_set(fault, "expected a numeric address and a port, such as 127.0.0.1:2323, "
                                "0.0.0.0:2323 or [::]:2323");
    }
    if (!parse_number(port, HIGHEST_PORT, &endpoint.port)) {
        return fault_set(fault, "expected a port from 0 to %d", HIGHEST_PORT);
    }
    for (int i = 0; i < endpoints->count && endpoint.port != 0; i++) {
        const struct address_endpoint *earlier = &endpoints->items[i];
        if (earlier->port == endpoint.port && equal(earlier->address, endpoint.address)) {
            return fault_set(fault, "listed twice");
        }
    }
    if (endpoints->count == ADDRESS_MAX_ENDPOINTS) {
        return fault_set(fault, "more than %d addresses", ADDRESS_MAX_ENDPOINTS);
    }
    endpoints->items[endpoints->count++] = endpoint;
    return true;
}

static bool add_range(void *list, char *entry, struct fault *fault)
{
    struct address_ranges *ranges = list;
    struct address address;
    char *prefix = strchr(entry, '/');
    if (prefix != NULL) {
        *prefix++ = '\0';
    }
    if (!address_parse(&address, entry)) {
        return fault_set(fault, "expected a numeric address or a range, such as 192.0.2.7, "
                                "10.0.0.0/8 or 2001:db8::/32");
    }
    int width = strchr(entry, ':') == NULL ? V4_BITS : V6_BITS;
    int bits = width;
    if (prefix != NULL && !parse_number(prefix, width, &bits)) {
        return fault_set(fault, "expected a prefix length from 0 to %d", width);
    }
    if (ranges->count == ADDRESS_MAX_RANGES) {
        return fault_set(fault, "more than %d entries", ADDRESS_MAX_RANGES);
    }
    bits += V6_BITS - width;
    ranges->items[ranges->count++] = (struct address_range){keep_bits(address, bits), bits};
    return true;
}

/* `add` gets a copy of each entry, which it may cut up. */
static bool parse_list(void *list, const char *text, bool (*add)(void *, char *, struct fault *),
                       struct fault *fault)
{
    for (text += strspn(text, SEPARATORS); *text != '\0'; text += strspn(text, SEPARATORS)) {
        size_t length = strcspn(text, SEPARATORS);
        char entry[ENTRY_BYTES] = "";
        if (length >= sizeof entry) {
            return fault_set(fault, "\"%.*s...\": too long for an address", ENTRY_BYTES, text);
        }
        memcpy(entry, text, length);
        if (!add(list, entry, fault)) {
            return fault_prefix(fault, "\"%.*s\"", (int)length, text);
        }
        text += length;
    }
    return true;
}

bool address_parse_endpoints(struct address_endpoints *endpoints, const char *list,
                             struct fault *fault)
{
    endpoints->count = 0;
    return list == NULL || parse_list(endpoints, list, add_endpoint, fault);
}

bool address_parse_ranges(struct address_ranges *ranges, const char *list, struct fault *fault)
{
    ranges->count = 0;
    return list == NULL || parse_list(ranges, list, add_range, fault);
}

bool address_parse_range(struct address_range *range, const char *text, struct fault *fault)
{
    struct address_ranges ranges;
    if (!address_parse_ranges(&ranges, text, fault)) {
        return false;
    }
    if (ranges.count != 1) {
        return fault_set(fault, "expected one address or range");
    }
    *range = ranges.items[0];
    return true;
}

struct address_text address_format_range(struct address_range range)
{
    struct address_text text = address_format(range.first);
    size_t length = strlen(text.text);
    if (range.bits < ADDRESS_BITS) {
        snprintf(text.text + length, sizeof text.text - length, "/%d",
                 range.bits - address_least_bits(range.first));
    }
    return text;
}

struct address address_prefix(struct address address, int bits)
{
    return keep_bits(address, bits);
}

int address_least_bits(struct address address)
{
    return address_is_v4(address) ? V6_BITS - V4_BITS : 0;
}

bool address_in_range(struct address address, struct address_range range)
{
    return range.bits >= address_least_bits(address) &&
           equal(keep_bits(address, range.bits), range.first);
}

bool address_check_endpoints(const char *list, struct fault *fault)
{
    struct address_endpoints endpoints;
    return address_parse_endpoints(&endpoints, list, fault);
}

bool address_check_ranges(const char *list, struct fault *fault)
{
    struct address_ranges ranges;
    return address_parse_ranges(&ranges, list, fault);
}
