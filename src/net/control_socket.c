/* The server's side of the control socket. */
#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <unistd.h>

#include "control_client.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"

enum {
    HEAD_BYTES = 16,
    REST_MS = 250, /* after accept() has failed, as it does for want of descriptors */
};

struct control_socket_caller {
    struct control_socket *control;
    struct bufferevent *stream;
    struct buffer request;
    size_t length; /* 0 until its first line has come */
    bool has_asked;
    LIST_ENTRY(control_socket_caller) in_control_socket;
};

struct control_socket {
    struct event_base *base;
    int folder;
    char *name;
    struct evconnlistener *listener; /* NULL once it has stopped */
    struct timer rest_timer;
    control_socket_handler *handler;
    void *context;
    LIST_HEAD(, control_socket_caller) callers;
    int caller_count;
};

static void listen_if_room(void *context)
{
    struct control_socket *control = context;
    if (control->listener != NULL) {
        (control->caller_count < CONTROL_SOCKET_CALLERS
             ? evconnlistener_enable
             : evconnlistener_disable)(control->listener);
    }
}

static void drop(struct control_socket_caller *caller)
{
    struct control_socket *control = caller->control;
    LIST_REMOVE(caller, in_control_socket);
    bufferevent_free(caller->stream);
    if (caller->request.length > 0) {
        sodium_memzero(caller->request.bytes, caller->request.length);
    }
    buffer_release(&caller->request);
    free(caller);
    control->caller_count--;
    listen_if_room(control);
}

static void on_trouble(struct bufferevent *stream, short what, void *caller)
{
    (void)stream, (void)what;
    drop(caller);
}

static void on_sent(struct bufferevent *stream, void *caller)
{
    (void)stream;
    drop(caller);
}

/* False if it is not, and cannot become, a length within the limit. */
static bool read_head(struct control_socket_caller *caller, struct evbuffer *input)
{
    char *line = evbuffer_readln(input, NULL, EVBUFFER_EOL_LF);
    if (line == NULL) {
        return evbuffer_get_length(input) < HEAD_BYTES;
    }
    char *end;
    caller->length = strtoul(line, &end, 10);
    bool is_sound =
        *end == '\0' && caller->length > 0 && caller->length <= CONTROL_SOCKET_REQUEST_BYTES;
    free(line);
    return is_sound;
}

static void on_input(struct bufferevent *stream, void *context)
{
    struct control_socket_caller *caller = context;
    struct evbuffer *input = bufferevent_get_input(stream);
    if (caller->length == 0 && !read_head(caller, input)) {
        drop(caller);
        return;
    }
    size_t count = size_min(evbuffer_get_length(input), caller->length - caller->request.length);
    evbuffer_remove(input, buffer_reserve(&caller->request, count), count);
    buffer_extend(&caller->request, count);
    if (caller->length > 0 && caller->request.length == caller->length) {
        /* With nothing to read or write, nothing can drop it before it is answered. */
        bufferevent_disable(stream, EV_READ);
        caller->has_asked = true;
        caller->control->handler(caller->control->context, caller, &caller->request);
    }
}

void control_socket_answer(struct control_socket_caller *caller, const struct buffer *answer)
{
    bufferevent_setcb(caller->stream, NULL, on_sent, on_trouble, caller);
    evbuffer_add_printf(bufferevent_get_output(caller->stream), "%zu\n", answer->length);
    bufferevent_write(caller->stream, buffer_string(answer), answer->length);
}

static void on_accepted(struct evconnlistener *listener, evutil_socket_t fd, struct sockaddr *from,
                        int size, void *context)
{
    (void)listener, (void)from, (void)size;
    struct control_socket *control = context;
    if (!control_socket_peer_is(fd, geteuid())) {
        close(fd);
        return;
    }
    struct control_socket_caller *caller = memory_new(sizeof *caller);
    caller->control = control;
    caller->stream =
        memory_require(bufferevent_socket_new(control->base, fd, BEV_OPT_CLOSE_ON_FREE));
    const struct timeval patience = {.tv_sec = CONTROL_SOCKET_SECONDS};
    bufferevent_set_timeouts(caller->stream, &patience, &patience);
    bufferevent_setcb(caller->stream, on_input, NULL, on_trouble, caller);
    bufferevent_enable(caller->stream, EV_READ);
    LIST_INSERT_HEAD(&control->callers, caller, in_control_socket);
    control->caller_count++;
    listen_if_room(control);
}

static void on_accept_failed(struct evconnlistener *listener, void *context)
{
    struct control_socket *control = context;
    evconnlistener_disable(listener);
    timer_set(&control->rest_timer, REST_MS);
}

static bool start_listening(struct control_socket *control, const char *directory)
{
    struct sockaddr_un address = control_socket_address(directory, control->folder, control->name);
    unlinkat(control->folder, control->name, 0);
    control->listener = evconnlistener_new_bind(
        control->base, on_accepted, control, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC,
        SOMAXCONN, (struct sockaddr *)&address, sizeof address);
    return control->listener != NULL &&
           fchmodat(control->folder, control->name, S_IRUSR | S_IWUSR, 0) == 0;
}

struct control_socket *control_socket_open(struct event_base *base, const char *directory,
                                           const char *name, control_socket_handler *handler,
                                           void *context, struct fault *fault)
{
    struct control_socket *control = memory_new(sizeof *control);
    *control = (struct control_socket){
        .base = base,
        .name = memory_copy_string(name),
        .rest_timer = timer_make(base, listen_if_room, control),
        .handler = handler,
        .context = context,
    };
    control->folder = open(directory, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (control->folder < 0 || !start_listening(control, directory)) {
        fault_set(fault, "%s/%s: cannot listen: %s", directory, name, strerror(errno));
        control_socket_free(control);
        return NULL;
    }
    evconnlistener_set_error_cb(control->listener, on_accept_failed);
    return control;
}

static void drop_callers(struct control_socket *control, bool spares_askers)
{
    for (struct control_socket_caller *each = LIST_FIRST(&control->callers), *next; each != NULL;
         each = next) {
        next = LIST_NEXT(each, in_control_socket);
        if (!spares_askers || !each->has_asked) {
            drop(each);
        }
    }
}

void control_socket_stop(struct control_socket *control)
{
    if (control->listener != NULL) {
        unlinkat(control->folder, control->name, 0);
        evconnlistener_free(control->listener);
        control->listener = NULL;
    }
    drop_callers(control, true);
}

bool control_socket_is_empty(const struct control_socket *control)
{
    return control->caller_count == 0;
}

void control_socket_free(struct control_socket *control)
{
    if (control == NULL) {
        return;
    }
    control_socket_stop(control);
    drop_callers(control, false);
    timer_release(&control->rest_timer);
    if (control->folder >= 0) {
        close(control->folder);
    }
    free(control->name);
    free(control);
}
