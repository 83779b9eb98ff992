#include "sshd_auth.h"

#include <libssh/server.h>
#include <string.h>

#include "net/doors_private.h"
#include "roguehold/base/text.h"
#include "roguehold/net/doors_revoke.h"
#include "sshd_host.h"
#include "sshd_session.h"

/* The accessors of a message are deprecated in favour of callbacks, which cannot wait. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum {
    /* Of any kind. Enough for an agent that holds dozens of keys. */
    MOST_REQUESTS = 64
};

static const char OPEN_USER[] = "guest";

static void let_in(struct sshd *sshd, ssh_message request, int64_t account)
{
    sshd->link.peer.account = account;
    sshd->stage = SSHD_AUTHENTICATED;
    sshd_channel_expect(sshd);
    ssh_message_auth_reply_success(request, 0);
}

/* Holds the request. The ticket, not a pointer, goes to the owner: the link may die first. */
static struct doors_ticket hold(struct sshd *sshd, ssh_message request)
{
    struct sshd_host *host = sshd->link.doors->ssh;
    struct sshd_auth *auth = &sshd->auth;
    auth->held = request;
    auth->answered = false;
    auth->ticket.number = ++host->last_ticket;
    map_put(&host->questions, &auth->ticket, sizeof auth->ticket, sshd);
    return auth->ticket;
}

void sshd_auth_answer(struct sshd_host *host, struct doors_ticket ticket,
                      enum doors_verdict verdict, int64_t account)
{
    struct sshd *sshd = map_remove(&host->questions, &ticket, sizeof ticket);
    if (sshd != NULL) {
        sshd->auth.answered = true;
        sshd->auth.verdict = verdict;
        sshd->auth.account = verdict == DOORS_ACCOUNT ? account : 0;
        link_loop_watch(&sshd->link);
    }
}

void doors_revoke(struct doors *doors, int64_t account)
{
    struct link *link;
    LIST_FOREACH (link, &doors->links, place) {
        if (link->transport == &SSHD_TRANSPORT && !link->has_opened &&
            CONTAINER_OF(link, struct sshd, link)->auth.account == account) {
            link_cut(link, LINK_END_CLOSED);
        }
    }
}

/*
 * After a partial success OpenSSH offers its other keys, and then the proven one again. By then
 * nothing is hidden behind that key, and accepting it lets in a client with BatchMode=yes, which
 * will not try keyboard-interactive. Other clients may begin again from their first key.
 */
static bool has_run_out_of_keys(const struct sshd *sshd)
{
    static const char openssh[] = "SSH-2.0-OpenSSH";
    const char *client = ssh_get_clientbanner(sshd->session);
    return strcmp(sshd->auth.asked_key.text, sshd->link.peer.fingerprint) == 0 && client != NULL &&
           strncmp(client, openssh, sizeof openssh - 1) == 0;
}

/* A key comes twice: first as a question, and then signed. Only the signature proves anything. */
static void reply_to_key(struct sshd *sshd, ssh_message request)
{
    const struct sshd_auth *auth = &sshd->auth;
    char *remembered = sshd->link.peer.fingerprint;
    bool is_signed = ssh_message_auth_publickey_state(request) == SSH_PUBLICKEY_STATE_VALID;
    bool is_linked = auth->verdict == DOORS_ACCOUNT;
    bool is_unknown = auth->verdict == DOORS_STRANGER;
    if ((is_linked && is_signed) || (is_unknown && has_run_out_of_keys(sshd))) {
        let_in(sshd, request, auth->account);
    } else if (!is_linked && !(is_unknown && remembered[0] == '\0')) {
        ssh_message_reply_default(request);
    } else if (!is_signed) {
        ssh_message_auth_reply_pk_ok_simple(request);
    } else {
        text_copy(remembered, LINK_FINGERPRINT_BYTES, auth->asked_key.text);
        ssh_message_auth_reply_success(request, 1);
    }
}

static void reply_to_password(struct sshd *sshd, ssh_message request)
{
    struct sshd_auth *auth = &sshd->auth;
    if (auth->verdict != DOORS_WRONG) {
        let_in(sshd, request, auth->account);
    } else if (++auth->wrong_passwords < sshd->link.doors->limits.password_tries) {
        ssh_message_reply_default(request);
    } else {
        sshd_session_dismiss(sshd, DOORS_TOO_MANY_TRIES);
    }
}

static void take_key(struct sshd *sshd, ssh_message request)
{
    const struct doors *doors = sshd->link.doors;
    struct sshd_fingerprint key = sshd_key_fingerprint(ssh_message_auth_pubkey(request));
    enum ssh_publickey_state_e state = ssh_message_auth_publickey_state(request);
    if (key.text[0] == '\0' ||
        (state != SSH_PUBLICKEY_STATE_NONE && state != SSH_PUBLICKEY_STATE_VALID)) {
        ssh_message_reply_default(request);
    } else if (strcmp(key.text, sshd->auth.asked_key.text) == 0) {
        reply_to_key(sshd, request);
    } else {
        sshd->auth.asked_key = key;
        doors->handlers.check_key(doors->context, hold(sshd, request), &sshd->link.peer, key.text);
    }
}

static void take_password(struct sshd *sshd, ssh_message request)
{
    const struct doors *doors = sshd->link.doors;
    char *password = (char *)ssh_message_auth_password(request);
    if (password == NULL) {
        ssh_message_reply_default(request);
        return;
    }
    sshd->auth.asked_key = (struct sshd_fingerprint){""};
    doors->handlers.check_password(doors->context, hold(sshd, request), &sshd->link.peer, password);
    explicit_bzero(password, strlen(password));
}

static void take_interactive(struct sshd *sshd, ssh_message request)
{
    if (ssh_message_auth_kbdint_is_response(request)) {
        let_in(sshd, request, 0);
    } else {
        ssh_message_auth_interactive_request(request, "", "", 0, NULL, NULL);
    }
}

static void take_request(struct sshd *sshd, ssh_message request)
{
    /* A keyboard-interactive answer carries no name, so the last one given stands. */
    const char *user = ssh_message_auth_user(request);
    if (user != NULL) {
        text_clean(sshd->link.peer.user, sizeof sshd->link.peer.user, user);
    }
    int method = ssh_message_subtype(request);
    if (user != NULL && strcmp(user, OPEN_USER) == 0) {
        let_in(sshd, request, 0);
    } else if (method == SSH_AUTH_METHOD_PUBLICKEY) {
        take_key(sshd, request);
    } else if (method == SSH_AUTH_METHOD_PASSWORD) {
        take_password(sshd, request);
    } else if (method == SSH_AUTH_METHOD_INTERACTIVE) {
        take_interactive(sshd, request);
    } else {
        ssh_message_reply_default(request);
    }
}

static void take_next_message(struct sshd *sshd)
{
    struct sshd_auth *auth = &sshd->auth;
    ssh_message message = ssh_message_get(sshd->session);
    auth->may_have_message = message != NULL;
    if (message == NULL) {
        return;
    }
    if (++auth->requests > MOST_REQUESTS) {
        sshd_session_dismiss(sshd, DOORS_TOO_MANY_TRIES);
    } else if (ssh_message_type(message) == SSH_REQUEST_AUTH) {
        take_request(sshd, message);
    } else {
        /* This grants the request for the authentication service, and refuses anything else. */
        ssh_message_reply_default(message);
    }
    if (auth->held != message) {
        ssh_message_free(message);
    }
}

void sshd_auth_begin(struct sshd *sshd)
{
    ssh_set_auth_methods(sshd->session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE |
                                            SSH_AUTH_METHOD_PASSWORD);
    sshd->auth.may_have_message = true;
}

bool sshd_auth_has_work(const struct sshd *sshd)
{
    const struct sshd_auth *auth = &sshd->auth;
    return sshd->stage == SSHD_AUTHENTICATING &&
           (auth->held != NULL ? auth->answered : auth->may_have_message);
}

void sshd_auth_step(struct sshd *sshd)
{
    struct sshd_auth *auth = &sshd->auth;
    ssh_message request = auth->held;
    if (request == NULL) {
        take_next_message(sshd);
    } else if (auth->answered) {
        if (ssh_message_subtype(request) == SSH_AUTH_METHOD_PUBLICKEY) {
            reply_to_key(sshd, request);
        } else {
            reply_to_password(sshd, request);
        }
        auth->held = NULL;
        ssh_message_free(request);
    }
}

void sshd_auth_release(struct sshd *sshd)
{
    struct sshd_auth *auth = &sshd->auth;
    if (auth->held != NULL) {
        map_remove(&sshd->link.doors->ssh->questions, &auth->ticket, sizeof auth->ticket);
        ssh_message_free(auth->held);
    }
}
