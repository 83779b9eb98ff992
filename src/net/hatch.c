/* The server's side of the hatch. */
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

#include "hatch_socket.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"

enum {
    HEAD_BYTES = 16,
    REST_MS = 250, /* after accept() has failed, as it does for want of descriptors */
};

struct hatch_caller {
    struct hatch *hatch;
    struct bufferevent *stream;
    struct buffer request;
    size_t length; /* 0 until its first line has come */
    bool has_asked;
    LIST_ENTRY(hatch_caller) in_hatch;
};

struct hatch {
    struct event_base *base;
    int folder;
    char *name;
    struct evconnlistener *listener; /* NULL once it has stopped */
    struct timer rest_timer;
    hatch_handler *handler;
    void *context;
    LIST_HEAD(, hatch_caller) callers;
    int caller_count;
};

static void listen_if_room(void *context)
{
    struct hatch *hatch = context;
    if (hatch->listener != NULL) {
        (hatch->caller_count < HATCH_CALLERS ? evconnlistener_enable
                                             : evconnlistener_disable)(hatch->listener);
    }
}

static void drop(struct hatch_caller *caller)
{
    struct hatch *hatch = caller->hatch;
    LIST_REMOVE(caller, in_hatch);
    bufferevent_free(caller->stream);
    if (caller->request.length > 0) {
        sodium_memzero(caller->request.bytes, caller->request.length);
    }
    buffer_release(&caller->request);
    free(caller);
    hatch->caller_count--;
    listen_if_room(hatch);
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
static bool read_head(struct hatch_caller *caller, struct evbuffer *input)
{
    char *line = evbuffer_readln(input, NULL, EVBUFFER_EOL_LF);
    if (line == NULL) {
        return evbuffer_get_length(input) < HEAD_BYTES;
    }
    char *end;
    caller->length = strtoul(line, &end, 10);
    bool is_sound = *end == '\0' && caller->length > 0 && caller->length <= HATCH_REQUEST_BYTES;
    free(line);
    return is_sound;
}

static void on_input(struct bufferevent *stream, void *context)
{
    struct hatch_caller *caller = context;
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
        caller->hatch->handler(caller->hatch->context, caller, &caller->request);
    }
}

void hatch_answer(struct hatch_caller *caller, const struct buffer *answer)
{
    bufferevent_setcb(caller->stream, NULL, on_sent, on_trouble, caller);
    evbuffer_add_printf(bufferevent_get_output(caller->stream), "%zu\n", answer->length);
    bufferevent_write(caller->stream, buffer_string(answer), answer->length);
}

static void on_accepted(struct evconnlistener *listener, evutil_socket_t fd, struct sockaddr *from,
                        int size, void *context)
{
    (void)listener, (void)from, (void)size;
    struct hatch *hatch = context;
    if (!hatch_peer_is(fd, geteuid())) {
        close(fd);
        return;
    }
    struct hatch_caller *caller = memory_new(sizeof *caller);
    caller->hatch = hatch;
    caller->stream = memory_require(bufferevent_socket_new(hatch->base, fd, BEV_OPT_CLOSE_ON_FREE));
    const struct timeval patience = {.tv_sec = HATCH_SECONDS};
    bufferevent_set_timeouts(caller->stream, &patience, &patience);
    bufferevent_setcb(caller->stream, on_input, NULL, on_trouble, caller);
    bufferevent_enable(caller->stream, EV_READ);
    LIST_INSERT_HEAD(&hatch->callers, caller, in_hatch);
    hatch->caller_count++;
    listen_if_room(hatch);
}

static void on_accept_failed(struct evconnlistener *listener, void *context)
{
    struct hatch *hatch = context;
    evconnlistener_disable(listener);
    timer_set(&hatch->rest_timer, REST_MS);
}

static bool start_listening(struct hatch *hatch, const char *directory)
{
    struct sockaddr_un address = hatch_address(directory, hatch->folder, hatch->name);
    unlinkat(hatch->folder, hatch->name, 0);
    hatch->listener = evconnlistener_new_bind(
        hatch->base, on_accepted, hatch, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, SOMAXCONN,
        (struct sockaddr *)&address, sizeof address);
    return hatch->listener != NULL &&
           fchmodat(hatch->folder, hatch->name, S_IRUSR | S_IWUSR, 0) == 0;
}

struct hatch *hatch_open(struct event_base *base, const char *directory, const char *name,
                         hatch_handler *handler, void *context, struct fault *fault)
{
    struct hatch *hatch = memory_new(sizeof *hatch);
    *hatch = (struct hatch){
        .base = base,
        .name = memory_copy_string(name),
        .rest_timer = timer_make(base, listen_if_room, hatch),
        .handler = handler,
        .context = context,
    };
    hatch->folder = open(directory, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (hatch->folder < 0 || !start_listening(hatch, directory)) {
        fault_set(fault, "%s/%s: cannot listen: %s", directory, name, strerror(errno));
        hatch_free(hatch);
        return NULL;
    }
    evconnlistener_set_error_cb(hatch->listener, on_accept_failed);
    return hatch;
}

static void drop_callers(struct hatch *hatch, bool spares_askers)
{
    for (struct hatch_caller *each = LIST_FIRST(&hatch->callers), *next; each != NULL;
         each = next) {
        next = LIST_NEXT(each, in_hatch);
        if (!spares_askers || !each->has_asked) {
            drop(each);
        }
    }
}

void hatch_stop(struct hatch *hatch)
{
    if (hatch->listener != NULL) {
        unlinkat(hatch->folder, hatch->name, 0);
        evconnlistener_free(hatch->listener);
        hatch->listener = NULL;
    }
    drop_callers(hatch, true);
}

bool hatch_is_empty(const struct hatch *hatch)
{
    return hatch->caller_count == 0;
}

void hatch_free(struct hatch *hatch)
{
    if (hatch == NULL) {
        return;
    }
    hatch_stop(hatch);
    drop_callers(hatch, false);
    timer_release(&hatch->rest_timer);
    if (hatch->folder >= 0) {
        close(hatch->folder);
    }
    free(hatch->name);
    free(hatch);
}
