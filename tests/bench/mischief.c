#include "mischief.h"

#include <string.h>

enum {
    HUGE = 60000,      /* columns and rows; the server cuts them down to its largest */
    FLOOD_BYTES = 8192 /* each round, which is more than the server will read */
};

const char MISCHIEF_VICTIM[] = "rVictim\rcorrect horse\rcorrect horse\r";

static void resize(struct client *client, int round)
{
    client_resize(client, round % 2 == 0 ? HUGE : 399, HUGE);
}

static void guess_by_telnet(struct client *client, int round)
{
    client_type(client, round == 0 ? "lVictim\rwrong guess\r" : "wrong guess\r");
}

/* It does not wait out the server's delay; the next round asks libssh for the answer again. */
static void guess_by_ssh(struct client *client, int round)
{
    (void)round;
    ssh_set_blocking(client->session, 0);
    client->has_ended |=
        ssh_userauth_password(client->session, "Victim", "wrong guess") == SSH_AUTH_ERROR;
}

#define TERMINAL(which) .door = (which), .depth = MISCHIEF_AT_TERMINAL, .pause_ms = 50
#define WALK "wwwwddddssssaaaa"
#define DELVE "g/delve classic\r"

const struct mischief MISCHIEFS[] = {
    {"never reading, telnet", 20, TERMINAL(LINK_TELNET), .is_deaf = true, .opening = "g",
     .act = resize},
    {"never reading, SSH", 15, TERMINAL(LINK_SSH), .is_deaf = true, .opening = "g", .act = resize},
    {"dungeon keys, telnet", 15, TERMINAL(LINK_TELNET), .opening = DELVE,
     .flood = WALK WALK "..../delve classic\r"},
    {"dungeon keys, SSH", 15, TERMINAL(LINK_SSH), .is_large = true, .opening = DELVE,
     .flood = WALK WALK "..../delve classic\r"},
    {"town keys and repaints", 15, TERMINAL(LINK_TELNET), .is_large = true, .opening = "g",
     .flood = WALK "\f"},
    {"resizes, telnet", 20, TERMINAL(LINK_TELNET), .opening = "g", .act = resize},
    {"resizes, SSH", 10, TERMINAL(LINK_SSH), .opening = "g", .act = resize},
    {"chat", 15, TERMINAL(LINK_TELNET), .opening = "g",
     .flood = "/chat Слушайте все! 测试 The same long line, again and again and again.\r"},
    {"scores and help", 10, TERMINAL(LINK_TELNET), .flood = "/top\r/who\r/help\r"},
    {"telnet negotiation", 15, TERMINAL(LINK_TELNET),
     .flood = "\xff\xfd\x63\xff\xfc\x18\xff\xfb\x18"},
    {"SSH greeting, then silence", 20, LINK_SSH, MISCHIEF_CONNECTED, .opening = "SSH-2.0-pest\r\n",
     .pause_ms = 250, .rounds = 4},
    {"SSH key exchange, then away", 10, LINK_SSH, MISCHIEF_KEYS_EXCHANGED, .is_deaf = true,
     .pause_ms = 100, .rounds = 1},
    {"wrong passwords, telnet", 10, TERMINAL(LINK_TELNET), .act = guess_by_telnet},
    {"wrong passwords, SSH", 10, LINK_SSH, MISCHIEF_KEYS_EXCHANGED, .is_deaf = true,
     .act = guess_by_ssh, .pause_ms = 50},
    {0},
};

static bool arrive(const struct mischief *mischief, struct client *client,
                   const struct server *server, int source)
{
    switch (mischief->depth) {
    case MISCHIEF_CONNECTED:
        return client_connect(client, server, mischief->door, source);
    case MISCHIEF_KEYS_EXCHANGED:
        return client_exchange_keys(client, server, source);
    default:
        return client_open(client, server, mischief->door, source);
    }
}

bool mischief_begin(const struct mischief *mischief, struct client *client,
                    const struct server *server, int source)
{
    if (!arrive(mischief, client, server, source)) {
        return false;
    }
    if (mischief->is_large) {
        client_resize(client, HUGE, HUGE);
    }
    if (mischief->opening != NULL) {
        client_type(client, mischief->opening);
    }
    return true;
}

void mischief_do(const struct mischief *mischief, struct client *client, int round)
{
    if (mischief->act != NULL) {
        mischief->act(client, round);
    }
    struct buffer flood = {0};
    while (mischief->flood != NULL && flood.length < FLOOD_BYTES) {
        buffer_add_string(&flood, mischief->flood);
    }
    if (flood.length > 0) {
        client_send(client, flood.bytes, flood.length);
    }
    buffer_release(&flood);
}
