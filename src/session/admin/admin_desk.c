#include "admin_desk.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "admin.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/net/control_socket.h"

static void reply(struct control_socket_caller *caller, enum admin_status status,
                  const char *complaint, const char *output)
{
    struct buffer answer = {0};
    buffer_add_format(&answer, "%d%.*s\n", (int)status, (int)strcspn(complaint, "\n"), complaint);
    buffer_add_string(&answer, output);
    control_socket_answer(caller, &answer);
    buffer_release(&answer);
}

static void on_answer(void *caller, const struct admin_call *call)
{
    reply(caller, call->status, call->complaint.text, buffer_string(&call->output));
}

static void on_request(void *context, struct control_socket_caller *caller, struct buffer *request)
{
    struct hall *hall = context;
    char *rest = (char *)request->bytes;
    const char *protocol = strsep(&rest, "\n");
    const char *actor = strsep(&rest, "\n");
    char *line = strsep(&rest, "\n");
    const struct admin_command *command = rest != NULL && strcmp(protocol, ADMIN_PROTOCOL) == 0
                                              ? admin_command_find(commands_take_word(&line))
                                              : NULL;
    if (command == NULL) {
        reply(caller, ADMIN_FAILED, "the running server is of another version; restart it", "");
        return;
    }
    struct admin_call *call = admin_call_new(command, actor, line);
    call->hall = hall;
    call->config = hall->config;
    call->words = hall->looks->usual_language;

    size_t head = (size_t)(rest - (char *)request->bytes);
    sodium_memzero(request->bytes, head);
    buffer_consume(request, head);
    call->input = *request;
    *request = (struct buffer){0};
    admin_start(call, on_answer, caller);
}

static bool load_rulings(struct hall *hall, struct fault *fault)
{
    struct path path = path_join(hall->config->state_dir, STATE_DATABASE);
    struct database *database =
        database_open(path.text, DATABASE_READ, hall->config->storage.stall_ms, fault);
    if (database == NULL) {
        return false;
    }
    database_begin(database);
    sanctions_load(&hall->desk->sanctions, database);
    accounts_close_registration(hall->realm->accounts,
                                sanction_store_registration_is_closed(database));
    bool is_read = database_end(database, fault) || fault_prefix(fault, "%s", path.text);
    database_close(database);
    return is_read;
}

bool admin_desk_open(struct hall *hall, struct fault *fault)
{
    struct admin_desk *desk = hall->desk = memory_new(sizeof *desk);
    desk->labourer =
        pool_new(hall->base, &(struct pool_settings){"admin", 1, NULL, .yields = true});
    desk->control = control_socket_open(hall->base, hall->config->state_dir, STATE_SOCKET,
                                        on_request, hall, fault);
    bulletins_start(hall);
    return desk->control != NULL && load_rulings(hall, fault);
}

void admin_desk_stop(struct admin_desk *desk)
{
    control_socket_stop(desk->control);
    timer_cancel(&desk->bulletins.countdown);
}

bool admin_desk_is_empty(const struct admin_desk *desk)
{
    return desk->calls == 0 && control_socket_is_empty(desk->control);
}

void admin_desk_free(struct admin_desk *desk)
{
    if (desk != NULL) {
        control_socket_free(desk->control);
        pool_free(desk->labourer);
        sanctions_release(&desk->sanctions);
        timer_release(&desk->bulletins.countdown);
        free(desk);
    }
}
