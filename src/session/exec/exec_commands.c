/* The table of SSH commands, the help that is made from it, and the reading of a command line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "exec.h"
#include "roguehold/base/text.h"
#include "session/commands/commands.h"
#include "session/session.h"

/* Its messages are "exec.command.NAME.usage" and "exec.command.NAME.help". */
struct exec_command {
    const char *name;
    bool needs_account;
    bool (*start)(struct session *session, char *arguments);
};

static bool help(struct session *session, char *arguments);

/* In the order of the help. */
static const struct exec_command commands[] = {
    {"top", false, exec_top},       {"who", false, exec_who},
    {"replay", false, exec_replay}, {"summary", false, exec_summary},
    {"export", true, exec_export},  {"bot", false, exec_bot},
    {"help", false, help},
};

static struct phrase plain(struct phrase phrase)
{
    struct phrase clean;
    text_clean(clean.text, sizeof clean.text, phrase.text);
    return clean;
}

static struct phrase describe(const struct session *session, const struct exec_command *command,
                              const char *part)
{
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "exec.command.%s", command->name);
    return plain(catalog_say_in(session->words, group, part, NULL));
}

/* NULL, and the session is ended, if there is none. */
static const struct exec_command *find(struct session *session, const char *name)
{
    struct buffer names = {0};
    const struct exec_command *found = NULL;
    for (const struct exec_command *each = commands; each < commands + COUNT_OF(commands); each++) {
        found = strcasecmp(each->name, name) == 0 ? each : found;
        buffer_add_format(&names, "%s%s", each > commands ? ", " : "", each->name);
    }
    if (found == NULL) {
        exec_fail_usage(session, "exec.unknown",
                        ARGS(ARG_TEXT("typed", name), ARG_TEXT("choices", buffer_string(&names))));
    }
    buffer_release(&names);
    return found;
}

static void explain(struct session *session, const struct exec_command *command)
{
    exec_print(session, describe(session, command, "usage").text);
    exec_print(session, "\n    ");
    exec_print(session, describe(session, command, "help").text);
    exec_print(session, "\n");
    exec_finish(session, EXIT_SUCCESS);
}

static bool help(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    if (arguments[0] != '\0') {
        return false;
    }
    if (name[0] != '\0') {
        const struct exec_command *command = find(session, name);
        if (command != NULL) {
            explain(session, command);
        }
        return true;
    }
    exec_print(session, plain(catalog_say(session->words, "exec.heading", NULL)).text);
    exec_print(session, "\n\n");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        explain(session, &commands[i]);
    }
    return true;
}

bool exec_take_flag(char *arguments, const char *flag)
{
    size_t length = strlen(flag);
    for (char *at = strstr(arguments, flag); at != NULL; at = strstr(at + 1, flag)) {
        if ((at == arguments || at[-1] == ' ') && (at[length] == '\0' || at[length] == ' ')) {
            const char *rest = at + length + strspn(at + length, " ");
            memmove(at, rest, strlen(rest) + 1);
            return true;
        }
    }
    return false;
}

static void run(struct session *session, const struct exec_command *command, char *arguments)
{
    if (exec_take_flag(arguments, "--help")) {
        explain(session, command);
    } else if (command->needs_account && link_peer(session->link)->account == 0) {
        exec_fail(session, "exec.needs_account", ARGS(ARG_TEXT("command", command->name)));
    } else if (!command->start(session, arguments)) {
        exec_fail_usage(session, "exec.usage",
                        ARGS(ARG_TEXT("usage", describe(session, command, "usage").text),
                             ARG_TEXT("help", describe(session, command, "help").text)));
    }
}

void exec_commands_run(struct session *session, const char *typed)
{
    char line[LINK_COMMAND_BYTES];
    text_copy(line, sizeof line, typed);
    char *arguments = text_trim(line);
    const char *name = commands_take_word(&arguments);
    const struct exec_command *command = find(session, strcmp(name, "--help") == 0 ? "help" : name);
    if (command != NULL) {
        run(session, command, arguments);
    }
}
