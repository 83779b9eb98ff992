#include "mssp.h"

#include "roguehold/base/text.h"
#include "session/hall_private.h"

/* What is true of every Roguehold, in the protocol's own words. */
static const char FIXED[] = "CODEBASE\tRoguehold\nFAMILY\tCustom\nGENRE\tFantasy\n"
                            "GAMEPLAY\tHack and Slash\nGAMESYSTEM\tCustom\nSTATUS\tLive\n"
                            "CRAWL DELAY\t-1\nCHARSET\tASCII\tUTF-8\nANSI\t1\nUTF-8\t1\nVT100\t1\n"
                            "XTERM 256 COLORS\t1\nXTERM TRUE COLORS\t1\nGMCP\t1\n"
                            "PAY TO PLAY\t0\nPAY FOR PERKS\t0\n";

static void add_text(struct buffer *lines, const char *name, const char *value)
{
    char clean[256];
    text_clean(clean, sizeof clean, value);
    if (clean[0] != '\0') {
        buffer_add_format(lines, "%s\t%s\n", name, clean);
    }
}

static void add_port(struct buffer *lines, const char *name, int port)
{
    if (port != 0) {
        buffer_add_format(lines, "%s\t%d\n", name, port);
    }
}

void mssp_describe(void *context, struct buffer *lines)
{
    const struct hall *hall = context;
    const struct config *config = hall->config;
    add_text(lines, "NAME", config->server_name);
    buffer_add_format(lines, "PLAYERS\t%d\n", hall->realm->players.online);
    add_text(lines, "HOSTNAME", config->mud.hostname);
    add_port(lines, "PORT", config->mud.port);
    add_port(lines, "SSL", config->mud.tls_port);
    add_text(lines, "CONTACT", config->mud.contact);
    add_text(lines, "WEBSITE", config->mud.website);
    add_text(lines, "LANGUAGE", config->mud.language);
    buffer_add_format(lines, "MCCP\t%d\n", config->mud.compressed_connections > 0);
    buffer_add_string(lines, FIXED);
}
