#include "sshd_channel.h"

#include <libssh/server.h>
#include <string.h>

#include "net/tcp.h"
#include "roguehold/base/text.h"
#include "sshd_mirror.h"
#include "sshd_session.h"

enum {
    /* libssh's buffers grow to the largest piece, and never shrink: 16 KB would cost 30 more. */
    PIECE_BYTES = 4096,
    PIECES_A_TURN = 16,
    /* During a rekey that libssh began, it queues our writes where no status shows them. */
    MOST_UNSENT_BYTES = 64 * 1024,
    GRANTED = 0,
    DENIED = -1,
};

/* libssh does not hold a client to its window, so all is taken, and the link's limits apply. */
static int on_data(ssh_session session, ssh_channel handle, void *data, uint32_t length,
                   int is_stderr, void *context)
{
    (void)session, (void)handle;
    struct sshd *sshd = context;
    if (length == 0 || is_stderr) {
        return (int)length;
    }
    bool has_pty = sshd->link.terminal.key_at_a_time;
    link_receive(&sshd->link, data,
                 has_pty ? enter_fold(&sshd->channel.enter, data, length) : length);
    explicit_bzero(data, length);
    sshd->input_packets++;
    return (int)length;
}

static void on_eof(ssh_session session, ssh_channel handle, void *context)
{
    (void)session, (void)handle;
    struct sshd *sshd = context;
    sshd->link.input_ended |= !sshd->channel.ended_by_peer;
    sshd->channel.ended_by_peer = true;
}

static void on_close(ssh_session session, ssh_channel handle, void *context)
{
    (void)session, (void)handle;
    struct sshd *sshd = context;
    sshd->channel.closed_by_peer = true;
    if (sshd->channel.goodbye != SSHD_SEND_STATUS) {
        /* It has read everything. Hanging up on it now would make its exit look like a failure. */
        link_limit_deadline(&sshd->link, TCP_LINGER_MS);
        sshd->channel.owes_last_word = true;
    } else {
        sshd->link.hung_up = true;
    }
}

static int on_resize(ssh_session session, ssh_channel handle, int columns, int rows, int width,
                     int height, void *context)
{
    (void)session, (void)handle, (void)width, (void)height;
    struct sshd *sshd = context;
    struct link_terminal terminal = sshd->link.terminal;
    terminal.columns = columns;
    terminal.rows = rows;
    link_set_terminal(&sshd->link, &terminal);
    return GRANTED;
}

static int on_pty(ssh_session session, ssh_channel handle, const char *type, int columns, int rows,
                  int width, int height, void *context)
{
    struct sshd *sshd = context;
    struct link_terminal terminal = sshd->link.terminal;
    peer_text_type(terminal.type, type);
    terminal.key_at_a_time = true;
    link_set_terminal(&sshd->link, &terminal);
    return on_resize(session, handle, columns, rows, width, height, context);
}

static int on_variable(ssh_session session, ssh_channel handle, const char *name, const char *value,
                       void *context)
{
    (void)session, (void)handle;
    struct sshd *sshd = context;
    struct link_terminal terminal = sshd->link.terminal;
    if (!peer_text_variable(&terminal, &sshd->channel.locale_ranks, name, value)) {
        return DENIED;
    }
    link_set_terminal(&sshd->link, &terminal);
    return GRANTED;
}

static int on_shell(ssh_session session, ssh_channel handle, void *context)
{
    (void)session;
    struct sshd *sshd = context;
    if (sshd->channel.started || !sshd_mirror_is_safe(handle)) {
        return DENIED;
    }
    struct link_terminal terminal = sshd->link.terminal;
    terminal.line_mode = !terminal.key_at_a_time || strcmp(terminal.type, "dumb") == 0;
    link_set_terminal(&sshd->link, &terminal);
    sshd->channel.started = true;
    return GRANTED;
}

/* A command that is too long is refused, because a part of one may mean something else. */
static int on_command(ssh_session session, ssh_channel handle, const char *command, void *context)
{
    struct link_peer *peer = &((struct sshd *)context)->link.peer;
    if (strlen(command) >= sizeof peer->command || on_shell(session, handle, context) != GRANTED) {
        return DENIED;
    }
    peer->has_command = true;
    text_clean(peer->command, sizeof peer->command, command);
    return GRANTED;
}

static ssh_channel on_open(ssh_session session, void *context)
{
    struct sshd_channel *channel = &((struct sshd *)context)->channel;
    if (channel->handle != NULL) {
        return NULL;
    }
    channel->callbacks = (struct ssh_channel_callbacks_struct){
        .size = sizeof channel->callbacks,
        .userdata = context,
        .channel_data_function = on_data,
        .channel_eof_function = on_eof,
        .channel_close_function = on_close,
        .channel_pty_request_function = on_pty,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_variable,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
    };
    channel->handle = ssh_channel_new(session);
    if (channel->handle != NULL) {
        ssh_set_channel_callbacks(channel->handle, &channel->callbacks);
    }
    return channel->handle;
}

void sshd_channel_expect(struct sshd *sshd)
{
    sshd->channel.server_callbacks = (struct ssh_server_callbacks_struct){
        .size = sizeof sshd->channel.server_callbacks,
        .userdata = sshd,
        .channel_open_request_session_function = on_open,
    };
    ssh_set_server_callbacks(sshd->session, &sshd->channel.server_callbacks);
}

/* libssh would take any amount, and buffer it without bound. This is how much it can really send.
 */
static size_t room(const struct sshd *sshd)
{
    const struct sshd_channel *channel = &sshd->channel;
    if (!channel->started || channel->closed_by_peer || channel->write_refused ||
        channel->unsent_bytes >= MOST_UNSENT_BYTES || sshd->link.protocol_has_output ||
        sshd->socket_full || sshd->exchanging || sshd->link.state == LINK_ENDED) {
        return 0;
    }
    return size_min(ssh_channel_window_size(channel->handle), PIECE_BYTES);
}

bool sshd_channel_has_work(const struct sshd *sshd)
{
    return link_output_length(&sshd->link) > 0 && room(sshd) > 0;
}

static size_t send_piece(struct sshd *sshd, enum link_stream stream, const uint8_t *bytes,
                         uint32_t length)
{
    struct sshd_channel *channel = &sshd->channel;
    int count = stream == LINK_ERRORS ? ssh_channel_write_stderr(channel->handle, bytes, length)
                                      : ssh_channel_write(channel->handle, bytes, length);
    if (count == SSH_ERROR) {
        link_cut(&sshd->link, LINK_END_HANG_UP);
    }
    size_t taken = count > 0 ? (size_t)count : 0;
    channel->write_refused = taken == 0;
    channel->unsent_bytes += taken;
    sshd_session_review(sshd);
    return taken;
}

size_t sshd_channel_send(struct sshd *sshd, enum link_stream stream, const uint8_t *bytes,
                         size_t length)
{
    size_t sent = 0;
    for (int i = 0; i < PIECES_A_TURN && sent < length && room(sshd) > 0; i++) {
        if (!sshd_session_prepare_write(sshd)) {
            break;
        }
        size_t piece = size_min(length - sent, room(sshd));
        sent += send_piece(sshd, stream, bytes + sent, (uint32_t)piece);
    }
    return sent;
}

/* Dropbear may sleep after its close until a packet comes, and takes a hang-up for a failure. */
void sshd_channel_have_last_word(struct sshd *sshd)
{
    if (sshd->channel.owes_last_word) {
        sshd->channel.owes_last_word = false;
        ssh_send_ignore(sshd->session, "");
    }
}

/* One message a step: with output pending, ssh_channel_close() would leave the close unsent. */
bool sshd_channel_finish(struct sshd *sshd)
{
    struct sshd_channel *channel = &sshd->channel;
    enum sshd_goodbye part = channel->goodbye++;
    if (part == SSHD_SEND_STATUS) {
        ssh_channel_request_send_exit_status(channel->handle, sshd->link.exit_status);
    } else if (part == SSHD_SEND_EOF) {
        ssh_channel_send_eof(channel->handle);
    } else {
        ssh_channel_close(channel->handle);
    }
    sshd_session_review(sshd);
    return part == SSHD_SEND_CLOSE;
}
