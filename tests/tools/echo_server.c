/*
 * The doors with no game behind them, for the end-to-end tests.
 *
 *     echo_server telnet=127.0.0.1:0 ssh=127.0.0.1:0 host_key=FILE connections=5 ...
 *
 * It describes each new link to the peer in a line, and then echoes. Some keys do more: see KEYS.
 * The account "ada" has the password "lovelace" and the key given as linked_key=FINGERPRINT.
 * Answers about them come a turn of the loop later, or with hold_answers=1 on SIGUSR1, which also
 * resumes every paused link. SIGTERM says goodbye on every link and ends when they are gone.
 */
#include <event2/event.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "net/ssh/sshd.h"
#include "roguehold/base/buffer.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/net/doors.h"
#include "support/door_limits.h"

enum {
    ADA = 7,
    FRAME_BYTES = 16 * 1024,
    LUMP_BYTES = 512 * 1024,
    QUIT_STATUS = 3,
};

struct visitor {
    struct link *link;
    bool streaming;
    int frames;
    LIST_ENTRY(visitor) place;
};

struct answer {
    struct doors_ticket ticket;
    enum doors_verdict verdict;
    STAILQ_ENTRY(answer) place;
};

struct server {
    struct event_base *base;
    struct doors *doors;
    struct doors_settings settings;
    const char *linked_key;
    int hold_answers;
    LIST_HEAD(, visitor) visitors;
    STAILQ_HEAD(, answer) answers;
    struct event *answer_timer;
};

static void say(struct visitor *visitor, const char *text)
{
    link_write(visitor->link, text, strlen(text));
}

static void describe(struct visitor *visitor, const char *occasion)
{
    const struct link_peer *peer = link_peer(visitor->link);
    const struct link_terminal *terminal = link_terminal(visitor->link);
    struct buffer line = {0};
    buffer_add_format(&line, "<%s|door=%s|address=%s|trusted=%d|user=%s|account=%" PRId64, occasion,
                      link_door_name(peer->door), peer->address_text.text, peer->trusted,
                      peer->user, peer->account);
    buffer_add_format(&line, "|key=%s|command=%s|size=%dx%d|type=%s|colorterm=%s",
                      peer->fingerprint, peer->command, terminal->columns, terminal->rows,
                      terminal->type, terminal->colorterm);
    buffer_add_format(&line, "|language=%s|ctype=%s|mtts=%d|utf8=%d|keys=%d>\r\n",
                      terminal->language, terminal->ctype, terminal->mtts, terminal->charset_utf8,
                      terminal->key_at_a_time);
    say(visitor, buffer_string(&line));
    buffer_release(&line);
}

static void write_dots(struct visitor *visitor, size_t count)
{
    char *dots = memset(memory_new(count), '.', count);
    link_write(visitor->link, dots, count);
    free(dots);
}

static void write_lump(struct visitor *visitor)
{
    write_dots(visitor, LUMP_BYTES);
}

/* Draws frames as a game would: whenever the link is not busy. */
static void stream(struct visitor *visitor)
{
    visitor->streaming = true;
    while (!link_is_busy(visitor->link)) {
        write_dots(visitor, FRAME_BYTES);
        visitor->frames++;
    }
}

static void stop_stream(struct visitor *visitor)
{
    visitor->streaming = false;
    say(visitor, "<stopped>");
}

static void quit(struct visitor *visitor)
{
    say(visitor, "<bye>");
    link_close(visitor->link, QUIT_STATUS);
}

static void log_in(struct visitor *visitor)
{
    link_mark_logged_in(visitor->link);
    say(visitor, "<logged in>");
}

static void pause_input(struct visitor *visitor)
{
    link_pause(visitor->link);
    say(visitor, "<paused>");
}

/* After the next rekey, libssh starts one of its own at once, and not after a gigabyte. */
static void hasten_rekey(struct visitor *visitor)
{
    ssh_session session = CONTAINER_OF(visitor->link, struct sshd, link)->session;
    ssh_options_set(session, SSH_OPTIONS_REKEY_DATA, &(uint64_t){FRAME_BYTES});
    say(visitor, "<hastened>");
}

static const struct {
    uint8_t key;
    void (*act)(struct visitor *visitor);
} KEYS[] = {
    {'!', quit},        {'+', log_in},     {'%', pause_input},  {'{', stream},
    {'}', stop_stream}, {'#', write_lump}, {'^', hasten_rekey},
};

/* Takes plain bytes up to the next special key, or else that key alone. */
static size_t on_input(void *owner, const uint8_t *bytes, size_t length)
{
    struct visitor *visitor = owner;
    size_t plain = length;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const uint8_t *found = memchr(bytes, KEYS[i].key, plain);
        if (found == bytes) {
            KEYS[i].act(visitor);
            return 1;
        }
        plain = found != NULL ? (size_t)(found - bytes) : plain;
    }
    link_write(visitor->link, bytes, plain);
    return plain;
}

/* The command "cat" echoes until its input ends. Any other answers at once. */
static void run_command(struct visitor *visitor, const char *command)
{
    if (strcmp(command, "lump") == 0) {
        write_lump(visitor);
    } else if (strcmp(command, "fail") == 0) {
        link_write_error(visitor->link, "<failed>", 8);
        link_close(visitor->link, 1);
    }
    if (strcmp(command, "cat") != 0) {
        link_close(visitor->link, 0);
    }
}

static void *on_opened(void *context, struct link *link)
{
    struct server *server = context;
    struct visitor *visitor = memory_new(sizeof *visitor);
    visitor->link = link;
    LIST_INSERT_HEAD(&server->visitors, visitor, place);
    describe(visitor, "opened");
    if (link_peer(link)->has_command) {
        run_command(visitor, link_peer(link)->command);
    }
    return visitor;
}

static void on_input_ended(void *owner)
{
    struct visitor *visitor = owner;
    say(visitor, "<end>");
    link_close(visitor->link, 0);
}

static void on_terminal_changed(void *owner)
{
    describe(owner, "changed");
}

static void on_drained(void *owner)
{
    struct visitor *visitor = owner;
    if (visitor->streaming) {
        stream(visitor);
    }
}

static void on_closed(void *owner, enum link_end end)
{
    struct visitor *visitor = owner;
    log_info("closed end=%s frames=%d", link_end_name(end), visitor->frames);
    LIST_REMOVE(visitor, place);
    free(visitor);
}

static void give_answers(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct server *server = context;
    while (!STAILQ_EMPTY(&server->answers)) {
        struct answer *answer = STAILQ_FIRST(&server->answers);
        STAILQ_REMOVE_HEAD(&server->answers, place);
        doors_answer(server->doors, answer->ticket, answer->verdict, ADA);
        log_info("answered");
        free(answer);
    }
}

static void answer_later(struct server *server, struct doors_ticket ticket,
                         enum doors_verdict verdict)
{
    struct answer *answer = memory_new(sizeof *answer);
    *answer = (struct answer){.ticket = ticket, .verdict = verdict};
    STAILQ_INSERT_TAIL(&server->answers, answer, place);
    log_info("asked");
    if (!server->hold_answers) {
        evtimer_add(server->answer_timer, &(struct timeval){0});
    }
}

static void check_key(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                      const char *fingerprint)
{
    (void)peer;
    struct server *server = context;
    bool linked = strcmp(fingerprint, server->linked_key) == 0;
    answer_later(server, ticket, linked ? DOORS_ACCOUNT : DOORS_STRANGER);
}

static void check_password(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                           const char *password)
{
    struct server *server = context;
    if (strcmp(peer->user, "ada") != 0) {
        doors_answer(server->doors, ticket, DOORS_STRANGER, 0);
        return;
    }
    answer_later(server, ticket, strcmp(password, "lovelace") == 0 ? DOORS_ACCOUNT : DOORS_WRONG);
}

static void word_notice(void *context, enum doors_notice notice, char *text, size_t size)
{
    (void)context;
    snprintf(text, size, "<notice %s>", doors_notice_name(notice));
}

static void on_emptied(void *context)
{
    struct server *server = context;
    event_base_loopbreak(server->base);
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    struct server *server = context;
    give_answers(number, what, server);
    if (number == SIGTERM) {
        doors_stop(server->doors);
    }
    struct visitor *visitor;
    LIST_FOREACH (visitor, &server->visitors, place) {
        if (number == SIGTERM) {
            quit(visitor);
        } else {
            link_resume(visitor->link);
        }
    }
}

static bool take_argument(struct server *server, const char *argument)
{
    struct doors_settings *settings = &server->settings;
    struct doors_limits *limits = &settings->limits;
    const struct {
        const char *prefix;
        const char **text;
        int *number;
    } rows[] = {
        {"telnet=", .text = &settings->listen[LINK_TELNET]},
        {"ssh=", .text = &settings->listen[LINK_SSH]},
        {"trusted=", .text = &settings->trusted},
        {"host_key=", .text = &settings->host_key_path},
        {"linked_key=", .text = &server->linked_key},
        {"hold_answers=", .number = &server->hold_answers},
        {"connections=", .number = &limits->connections},
        {"connections_per_address=", .number = &limits->connections_per_address},
        {"strangers=", .number = &limits->strangers},
        {"strangers_per_address=", .number = &limits->strangers_per_address},
        {"handshake_seconds=", .number = &limits->handshake_seconds},
        {"handshakes_per_second=", .number = &limits->handshakes_per_second},
        {"handshake_queue=", .number = &limits->handshake_queue},
        {"input_bytes_per_second=", .number = &limits->input_bytes_per_second},
        {"large_windows=", .number = &limits->large_windows},
        {"stall_seconds=", .number = &limits->stall_seconds},
        {"close_seconds=", .number = &limits->close_seconds},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        size_t length = strlen(rows[i].prefix);
        if (strncmp(argument, rows[i].prefix, length) != 0) {
            continue;
        }
        if (rows[i].text != NULL) {
            *rows[i].text = argument + length;
        } else if (rows[i].number != NULL) {
            *rows[i].number = (int)strtol(argument + length, NULL, 10);
        }
        return true;
    }
    return false;
}

static void serve(struct server *server)
{
    struct event *term = evsignal_new(server->base, SIGTERM, on_signal, server);
    struct event *user = evsignal_new(server->base, SIGUSR1, on_signal, server);
    server->answer_timer = evtimer_new(server->base, give_answers, server);
    evsignal_add(term, NULL);
    evsignal_add(user, NULL);
    log_announce("ready", "started");
    event_base_dispatch(server->base);
    give_answers(-1, 0, server);
    event_free(server->answer_timer);
    event_free(user);
    event_free(term);
}

int main(int argc, char **argv)
{
    static const struct doors_handlers handlers = {
        .link = {on_opened, on_input, on_input_ended, on_terminal_changed, on_drained, on_closed},
        .check_key = check_key,
        .check_password = check_password,
        .word_notice = word_notice,
        .emptied = on_emptied,
    };
    struct server server = {.settings.limits = usual_door_limits(), .linked_key = ""};
    STAILQ_INIT(&server.answers);
    for (int i = 1; i < argc; i++) {
        if (!take_argument(&server, argv[i])) {
            log_error("no such setting: %s", argv[i]);
            return 2;
        }
    }
    struct fault fault;
    server.base = memory_require(event_base_new());
    server.doors = doors_open(server.base, &server.settings, &handlers, &server, &fault);
    int status = server.doors == NULL;
    if (server.doors == NULL) {
        log_error("%s", fault.text);
    } else {
        serve(&server);
    }
    doors_free(server.doors);
    event_base_free(server.base);
    return status;
}
