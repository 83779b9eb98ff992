#include "roguehold/session/admin_shell.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "admin_desk.h"
#include "admin_offline.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/net/control_socket.h"

/* A server that is starting or stopping has the directory, and does not listen. */
enum {
    PATIENCE_MS = 60 * 1000,
    RETRY_US = 50 * 1000,
};

struct shell {
    struct admin_client client;
    const struct admin_command *command;
    char actor[AUDIT_ACTOR_BYTES];
    struct buffer arguments;

    /* Loaded only if it is needed: a server must be reachable while its files are being edited. */
    struct languages languages;
    const struct catalog *words;
};

static void print_plain(FILE *out, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text != TEXT_EMPHASIS) {
            fputc(*text, out);
        }
    }
}

static int report(int status, const char *complaint, const char *output)
{
    print_plain(stdout, output);
    if (status != ADMIN_DONE) {
        fflush(stdout);
        fputs("roguehold: ", stderr);
        print_plain(stderr, complaint);
        fputc('\n', stderr);
    }
    return status;
}

static bool load_words(struct shell *shell, struct fault *fault)
{
    const struct config *config = shell->client.config;
    if (shell->words == NULL && languages_load(&shell->languages, config->content_dir, fault)) {
        const struct catalog *usual = languages_find(&shell->languages, config->language);
        shell->words = usual != NULL ? usual : &shell->languages.catalogs[0];
    }
    return shell->words != NULL;
}

/* Says so if there is none. */
static const struct admin_command *find(const char *name)
{
    const struct admin_command *command = admin_command_find(name);
    struct text_guess guess = {.word = name};
    for (int i = 0; admin_command_at(i) != NULL; i++) {
        text_guess_offer(&guess, admin_shell_name(admin_command_at(i)));
    }
    struct fault fault;
    if (text_guess_is_close(&guess)) {
        fault_set(&fault, "unknown admin command '%s'; did you mean '%s'?", name, guess.best);
    } else {
        fault_set(&fault, "unknown admin command '%s'; try 'roguehold admin --help'", name);
    }
    report(command != NULL ? ADMIN_DONE : ADMIN_USAGE, fault.text, "");
    return command;
}

static enum control_socket_result ask_server(const struct shell *shell, struct buffer *answer,
                                             struct fault *fault)
{
    const struct admin_client *client = &shell->client;
    struct buffer request = {0};
    buffer_add_format(&request, ADMIN_PROTOCOL "\n%s\n%s%s\n", shell->actor,
                      admin_shell_name(shell->command), buffer_string(&shell->arguments));
    buffer_add(&request, buffer_string(&client->input), client->input.length);
    enum control_socket_result result =
        control_socket_ask(client->config->state_dir, STATE_SOCKET,
                           admin_offline_owner(client->config).st_uid, &request, answer, fault);
    buffer_release(&request);
    return result;
}

static int report_answer(struct buffer *answer)
{
    char *output = (char *)answer->bytes;
    const char *head = strsep(&output, "\n");
    return output != NULL && head[0] >= '0' && head[0] <= '2'
               ? report(head[0] - '0', head + 1, output)
               : report(ADMIN_FAILED, "the server's answer makes no sense", "");
}

/* -1 if a server has the state directory. */
static int run_offline(struct shell *shell)
{
    struct fault fault;
    if (!load_words(shell, &fault)) {
        return report(ADMIN_FAILED, fault.text, "");
    }
    struct admin_call *call =
        admin_call_new(shell->command, shell->actor, buffer_string(&shell->arguments));
    call->config = shell->client.config;
    call->words = shell->words;
    buffer_add(&call->input, buffer_string(&shell->client.input), shell->client.input.length);
    int status = admin_offline_run(call)
                     ? report((int)call->status, call->complaint.text, buffer_string(&call->output))
                     : -1;
    admin_call_free(call);
    return status;
}

static int deliver(struct shell *shell)
{
    for (int64_t until_ms = clock_ms() + PATIENCE_MS; clock_ms() < until_ms; usleep(RETRY_US)) {
        struct buffer answer = {0};
        struct fault fault;
        enum control_socket_result result = ask_server(shell, &answer, &fault);
        int status = result == CONTROL_SOCKET_ANSWERED ? report_answer(&answer)
                     : result == CONTROL_SOCKET_FAILED ? report(ADMIN_FAILED, fault.text, "")
                                                       : run_offline(shell);
        buffer_release(&answer);
        if (status >= 0) {
            return status;
        }
    }
    return report(ADMIN_FAILED, "a server has the state directory, but not " STATE_SOCKET, "");
}

static void name_actor(struct shell *shell)
{
    const char *sudoer = getuid() == 0 ? getenv("SUDO_USER") : NULL;
    const struct passwd *user = getpwuid(getuid());
    char actor[sizeof shell->actor];
    if (sudoer != NULL || user != NULL) {
        snprintf(actor, sizeof actor, "shell:%s", sudoer != NULL ? sudoer : user->pw_name);
    } else {
        snprintf(actor, sizeof actor, "shell:%u", getuid());
    }
    text_clean(shell->actor, sizeof shell->actor, actor);
}

int admin_shell_run(const struct config *config, int argc, char **argv)
{
    struct shell shell = {.client = {.config = config, .argc = argc - 1, .argv = argv + 1},
                          .command = find(argv[0])};
    if (shell.command == NULL) {
        return ADMIN_USAGE;
    }
    name_actor(&shell);
    for (int i = 1; i < argc; i++) {
        struct phrase word;
        text_clean(word.text, sizeof word.text, argv[i]);
        buffer_add_format(&shell.arguments, " %s", word.text);
    }
    const struct admin_steps *steps = shell.command->steps;
    int status = steps->client != NULL ? (int)steps->client(&shell.client) : ADMIN_DONE;
    status = status == ADMIN_DONE ? deliver(&shell) : status;
    buffer_release(&shell.client.input);
    buffer_release(&shell.arguments);
    languages_release(&shell.languages);
    return status;
}

static void explain(const struct admin_command *command, const struct catalog *words)
{
    struct phrase usage = admin_shell_usage(command, words);
    int padding = int_max(1, 36 - text_width(usage.text));
    printf("%c %s%*s", command->steps->traits & ADMIN_NEEDS_SERVER ? '*' : ' ', usage.text, padding,
           "");
    print_plain(stdout, admin_describe(command, words, "help").text);
    putchar('\n');
}

int admin_shell_help(const struct config *config, const char *name)
{
    struct shell shell = {.client.config = config, .command = name != NULL ? find(name) : NULL};
    struct fault fault;
    if (name != NULL && shell.command == NULL) {
        return ADMIN_USAGE;
    }
    if (!load_words(&shell, &fault)) {
        return report(ADMIN_FAILED, fault.text, "");
    }
    puts("Usage: roguehold admin [--config FILE] [--set SECTION.KEY=VALUE]... COMMAND\n");
    for (int i = 0; admin_command_at(i) != NULL; i++) {
        if (name == NULL || admin_command_at(i) == shell.command) {
            explain(admin_command_at(i), shell.words);
        }
    }
    printf("\n%s\n", catalog_say(shell.words, "admin.shell_help", NULL).text);
    languages_release(&shell.languages);
    return ADMIN_DONE;
}
