/* roguehold serve: the event loop, its signals, and the way out. */
#include <event2/event.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands.h"
#include "notify.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"
#include "roguehold/base/version.h"
#include "roguehold/data/database.h"
#include "roguehold/session/reload.h"

enum {
    STOPPING_POLL_MS = 10
};

static const int handled_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct server {
    struct config *config;
    struct event_base *base;
    struct hall *hall;
    struct timer stop_timer;
    int64_t stop_by_ms; /* 0 until it is told to stop */
};

static void check_stopped(void *context)
{
    struct server *server = context;
    if (hall_is_empty(server->hall) || clock_ms() >= server->stop_by_ms) {
        event_base_loopbreak(server->base);
    } else {
        timer_set(&server->stop_timer, STOPPING_POLL_MS);
    }
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    (void)what;
    struct server *server = context;
    if (number == SIGHUP) {
        reload_ask(server->hall, NULL, NULL);
    } else if (server->stop_by_ms == 0) {
        log_info("stopping");
        notify_manager("STOPPING=1");
        server->stop_by_ms = clock_ms() + (int64_t)server->config->storage.shutdown_seconds * 1000;
        hall_stop(server->hall);
        check_stopped(server);
    }
}

static enum status run(struct server *server, struct assets *assets)
{
    const struct hall_settings settings = {server->config, assets->content, &assets->atlas,
                                           assets->lore, assets->looks};
    struct fault fault;
    server->hall = hall_open(server->base, &settings, &fault);
    if (server->hall == NULL) {
        return options_fail(STATUS_FAILED, "%s", fault.text);
    }
    reload_start(server->hall, server->config, assets);
    log_announce("ready", "started version=%s", ROGUEHOLD_VERSION);
    notify_manager("READY=1");
    log_stop_waiting();
    event_base_dispatch(server->base);
    if (!hall_is_saved(server->hall)) {
        /* The writer is still trying, and cannot be joined. To the next start this is a crash. */
        log_error("stopped with the last moments of play unsaved: the database cannot be written");
        _exit(STATUS_FAILED);
    }
    hall_close(server->hall);
    log_info("stopped");
    return STATUS_DONE;
}

static enum status run_with_signals(struct config *config, struct assets *assets)
{
    struct server server = {.config = config, .base = event_base_new()};
    if (server.base == NULL) {
        return options_fail(STATUS_FAILED, "cannot start the event loop");
    }
    server.stop_timer = timer_make(server.base, check_stopped, &server);
    struct event *signals[COUNT_OF(handled_signals)];
    for (int i = 0; i < COUNT_OF(signals); i++) {
        signals[i] =
            memory_require(evsignal_new(server.base, handled_signals[i], on_signal, &server));
        event_add(signals[i], NULL);
    }
    enum status status = run(&server, assets);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        event_free(signals[i]);
    }
    timer_release(&server.stop_timer);
    event_base_free(server.base);
    return status;
}

static void warn(void *context, const char *problem)
{
    (void)context;
    log_warn("gap in the content problem=%s", problem);
}

static void on_libevent_message(int severity, const char *message)
{
    if (severity >= EVENT_LOG_WARN) {
        log_warn("libevent complained cause=%s", message);
    }
}

static enum status serve(struct config *config)
{
    signal(SIGHUP, SIG_IGN); /* until there is something to reload */
    memory_steady_heap();
    database_set_up();
    log_set_level(config->log.level);
    event_set_log_callback(on_libevent_message);
    struct assets assets;
    struct fault fault;
    if (!assets_load(&assets, config, &fault)) {
        return options_fail(STATUS_FAILED, "%s", fault.text);
    }
    assets_audit(&assets, warn, NULL);

    /* A peer that has gone and a file that may not grow are errors to handle, not reasons to die.
     */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    enum status status = run_with_signals(config, &assets);
    assets_release(&assets);
    return status;
}

enum status serve_main(int argc, char **argv)
{
    const struct usage usage = {
        .command = "serve",
        .summary = "Runs the server in the foreground, logging to stderr. SIGTERM and SIGINT save\n"
                   "everything and stop it. SIGHUP reloads the config and the content.",
    };
    struct config config;
    enum status status;
    if (options_read(&usage, argc, argv, &config, &status)) {
        status = serve(&config);
        config_release(&config);
    }
    return status;
}
