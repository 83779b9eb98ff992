#include "forwarded.h"

#include <string.h>

/* Some proxies add the port: "192.0.2.7:4000", "[2001:db8::7]:4000". */
static bool read_entry(struct address *address, const char *entry, size_t length)
{
    char text[64] = "";
    if (length >= sizeof text) {
        return false;
    }
    memcpy(text, entry, length);
    char *host = text + (text[0] == '[');
    char *end = strchr(text, text[0] == '[' ? ']' : ':');
    if (end != NULL && (*end == ']' || end == strrchr(text, ':'))) {
        *end = '\0';
    }
    return strpbrk(host, ".:") != NULL && address_parse(address, host);
}

static bool is_separator(char c)
{
    return c == ',' || c == ' ' || c == '\t';
}

bool forwarded_follow(const char *header, const struct address_ranges *proxies,
                      struct address *client)
{
    size_t end = strlen(header);
    while (end > 0 && address_in_ranges(*client, proxies)) {
        size_t start = end;
        while (start > 0 && !is_separator(header[start - 1])) {
            start--;
        }
        struct address earlier = *client;
        if (start < end && !read_entry(&earlier, header + start, end - start)) {
            return false;
        }
        *client = earlier;
        end = start > 0 ? start - 1 : 0;
    }
    return true;
}
