/* roguehold admin: parts its own options from the operator's command. */
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "roguehold/base/memory.h"
#include "roguehold/session/admin_shell.h"

struct words {
    char **list;
    int count;
};

struct parting {
    struct words options, command;
    bool wants_help;
};

static void add(struct words *words, char *word)
{
    words->list[words->count++] = word;
}

/* The options may stand anywhere before a "--". After the command's name, any other is its own. */
static void part(struct parting *parting, int argc, char **argv)
{
    add(&parting->options, argv[0]);
    bool takes_options = true;
    for (int i = 1; i < argc; i++) {
        const char *word = takes_options ? argv[i] : "";
        bool is_first = parting->command.count == 0;
        if (strcmp(word, "--") == 0) {
            takes_options = false;
        } else if (strcmp(word, "--help") == 0 ||
                   (is_first && (strcmp(word, "-h") == 0 || strcmp(word, "help") == 0))) {
            parting->wants_help = true;
        } else if ((strcmp(word, "--config") == 0 || strcmp(word, "--set") == 0) && i + 1 < argc) {
            add(&parting->options, argv[i++]);
            add(&parting->options, argv[i]);
        } else if (strncmp(word, "--config=", 9) == 0 || strncmp(word, "--set=", 6) == 0 ||
                   (is_first && word[0] == '-')) {
            add(&parting->options, argv[i]);
        } else {
            add(&parting->command, argv[i]);
        }
    }
}

static enum status run(const struct parting *parting, const struct config *config)
{
    if (parting->wants_help) {
        return (enum status)admin_shell_help(config, parting->command.list[0]);
    }
    if (parting->command.count == 0) {
        return options_fail(STATUS_USAGE, "expected a command\nTry 'roguehold admin --help'.");
    }
    return (enum status)admin_shell_run(config, parting->command.count, parting->command.list);
}

enum status admin_main(int argc, char **argv)
{
    struct parting parting = {
        .options.list = memory_new_array((size_t)argc + 1, sizeof(char *)),
        .command.list = memory_new_array((size_t)argc + 1, sizeof(char *)),
    };
    part(&parting, argc, argv);
    const struct usage usage = {.command = "admin", .summary = "Runs an operator's command."};
    struct config config;
    enum status status;
    if (options_read(&usage, parting.options.count, parting.options.list, &config, &status)) {
        status = run(&parting, &config);
        config_release(&config);
    }
    free(parting.options.list);
    free(parting.command.list);
    return status;
}
