/* The web site: what answers each request at the web door. See net/web.h for a request's life. */
#ifndef ROGUEHOLD_SESSION_SITE_SITE_H
#define ROGUEHOLD_SESSION_SITE_SITE_H

#include "roguehold/net/web.h"
#include "roguehold/view/web/web_page.h"
#include "session/hall_private.h"

/* How a route's errors are told. */
enum site_form {
    SITE_PAGE,
    SITE_JSON, /* {"error": "..."} */
    SITE_TEXT,
};

/* A plain value: an answer that comes later keeps a copy, which is good while the request is. */
struct site_call {
    struct hall *hall;
    struct web_request *request;
    const struct site_route *route; /* NULL if none fits */
    const char *tail;               /* what the route's star stands for, decoded; or "" */
    const struct catalog *words;
    bool language_is_chosen;
};

struct site_route {
    const char *path; /* a star at its end stands for any text */
    void (*serve)(const struct site_call *call);
    enum site_form form;
    const char *menu; /* the key of its label in every page's menu, or NULL */
};

/* site_routes.c. The first that fits is taken, and the last has no path. */
extern const struct site_route site_routes[];

/* The doors' `requested`. */
void site_serve(void *hall, struct web_request *request);

/* A page with nothing written yet. site_send_page() ends, sends and releases it. */
struct web_page site_page(const struct site_call *call);
void site_send_page(const struct site_call *call, struct web_page *page);

/* Answers with the message of that key, in the route's form. */
void site_fail(const struct site_call *call, enum web_status status, const char *key,
               const struct arg *args);

/* site_language.c: by ?lang=, by Accept-Language, or else the server's. */
void site_choose_language(struct site_call *call);

/* How much a header such as Accept-Encoding wants `name`, from 0 to 1000. It may be NULL. */
int site_quality_of(const char *header, const char *name);

#endif
