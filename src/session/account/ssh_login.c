/* Passes SSH's questions on to the accounts, before the peer has a session. */
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "session/hall_private.h"

struct question {
    struct hall *hall;
    struct doors_ticket ticket;
    struct account_request *request;
    LIST_ENTRY(question) in_hall;
};

static void on_answer(void *context, const struct account_answer *answer)
{
    struct question *question = context;
    enum doors_verdict verdict = answer->verdict == ACCOUNT_GRANTED   ? DOORS_ACCOUNT
                                 : answer->verdict == ACCOUNT_UNKNOWN ? DOORS_STRANGER
                                                                      : DOORS_WRONG;
    doors_answer(question->hall->doors, question->ticket, verdict, answer->account);
    LIST_REMOVE(question, in_hall);
    free(question);
}

static void ask(struct hall *hall, struct doors_ticket ticket, const struct link_peer *peer,
                struct account_plea plea)
{
    struct question *question = memory_new(sizeof *question);
    question->hall = hall;
    question->ticket = ticket;
    LIST_INSERT_HEAD(&hall->questions, question, in_hall);
    plea.origin = hall_origin_of(peer);
    plea.welcomes_strangers = true;
    plea.answer = on_answer;
    plea.context = question;
    question->request = accounts_ask(hall->realm->accounts, &plea);
}

void ssh_login_check_key(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                         const char *fingerprint)
{
    ask(context, ticket, peer,
        (struct account_plea){.purpose = ACCOUNT_FIND_KEY, .fingerprint = fingerprint});
}

void ssh_login_check_password(void *context, struct doors_ticket ticket,
                              const struct link_peer *peer, const char *password)
{
    ask(context, ticket, peer,
        (struct account_plea){.purpose = ACCOUNT_LOG_IN, .name = peer->user, .secret = password});
}

void ssh_login_cancel(struct hall *hall)
{
    struct question *next;
    for (struct question *question = LIST_FIRST(&hall->questions); question != NULL;
         question = next) {
        next = LIST_NEXT(question, in_hall);
        accounts_cancel(question->request);
        free(question);
    }
    LIST_INIT(&hall->questions);
}
