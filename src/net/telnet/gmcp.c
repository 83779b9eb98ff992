#include "gmcp.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "net/peer_text.h"

static const struct {
    const char *package;
    enum link_topic topic;
} TOPICS[] = {
    {"Char.Vitals", LINK_TOPIC_VITALS}, {"Char.Status", LINK_TOPIC_STATUS},
    {"Room.Info", LINK_TOPIC_ROOM},     {"Comm.Channel.Text", LINK_TOPIC_CHAT},
    {"Client.Media", LINK_TOPIC_MEDIA},
};

/* "Char 1" covers Char.Vitals, and "Char.Items 1" does not. */
static int topics_of_module(const char *module)
{
    size_t length = strcspn(module, " ");
    int topics = 0;
    for (int i = 0; i < COUNT_OF(TOPICS); i++) {
        const char *package = TOPICS[i].package;
        if (strncasecmp(package, module, length) == 0 &&
            (package[length] == '.' || package[length] == '\0')) {
            topics |= (int)TOPICS[i].topic;
        }
    }
    return topics;
}

static int topics_of_list(const json_t *modules)
{
    int topics = 0;
    for (size_t i = 0; i < json_array_size(modules); i++) {
        const char *module = json_string_value(json_array_get(modules, i));
        topics |= module != NULL ? topics_of_module(module) : 0;
    }
    return topics;
}

/* Clients differ on the capital. */
static void hear_hello(struct gmcp *gmcp, const json_t *body)
{
    const json_t *name = json_object_get(body, "client");
    name = name != NULL ? name : json_object_get(body, "Client");
    if (json_is_string(name)) {
        peer_text_type(gmcp->client, json_string_value(name));
    }
}

static void list(struct gmcp *gmcp, const json_t *body, int topics)
{
    if (json_is_array(body)) {
        gmcp->has_listed = true;
        gmcp->listed = topics;
    }
}

static void hear_set(struct gmcp *gmcp, const json_t *body)
{
    list(gmcp, body, topics_of_list(body));
}

static void hear_add(struct gmcp *gmcp, const json_t *body)
{
    list(gmcp, body, gmcp->listed | topics_of_list(body));
}

static void hear_remove(struct gmcp *gmcp, const json_t *body)
{
    list(gmcp, body, gmcp_topics(gmcp) & ~topics_of_list(body));
}

static const struct {
    const char *name;
    void (*hear)(struct gmcp *gmcp, const json_t *body);
} MESSAGES[] = {
    {"Core.Hello", hear_hello},
    {"Core.Supports.Set", hear_set},
    {"Core.Supports.Add", hear_add},
    {"Core.Supports.Remove", hear_remove},
};

static bool is_named(const char *message, size_t length, const char *name)
{
    return strlen(name) == length && strncasecmp(message, name, length) == 0;
}

const char *gmcp_hear(struct gmcp *gmcp, const char *message)
{
    size_t length = strcspn(message, " \t\r\n[{");
    for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
        if (is_named(message, length, MESSAGES[i].name)) {
            json_t *body = json_loads(message + length, 0, NULL);
            MESSAGES[i].hear(gmcp, body);
            json_decref(body);
        }
    }
    return is_named(message, length, "Core.Ping") ? "Core.Ping" : NULL;
}

int gmcp_topics(const struct gmcp *gmcp)
{
    return gmcp->has_listed
               ? gmcp->listed
               : LINK_TOPIC_VITALS | LINK_TOPIC_STATUS | LINK_TOPIC_ROOM | LINK_TOPIC_CHAT;
}
