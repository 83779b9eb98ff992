#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "roguehold/base/text.h"
#include "roguehold/base/util.h"
#include "roguehold/base/version.h"

static const struct command {
    const char *name;
    enum status (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"serve", serve_main, "runs the server"},
    {"check", check_main, "validates the config and the content"},
    {"admin", admin_main, "runs an operator's command"},
    {"floor", floor_main, "prints generated floors"},
    {"map", map_main, "prints a city as a map file"},
    {"bot", bot_main, "plays one run by the bot protocol, with no server"},
    {"verify", verify_main, "replays stored runs and compares the results"},
    {"sim", sim_main, "lets a bot play whole games"},
};

static void print_usage(FILE *out)
{
    fputs("Usage: roguehold COMMAND [OPTION]...\n\nA roguelike server for ssh, telnet and the "
          "browser.\n\n",
          out);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(out, "  %-8s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\nEach command has --help. Exit status: 0 done, 1 failed, 2 wrong usage.\n", out);
}

static enum status dispatch(int argc, char **argv)
{
    const char *name = argv[0];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_usage(stdout);
        return STATUS_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        puts("roguehold " ROGUEHOLD_VERSION);
        return STATUS_DONE;
    }
    struct text_guess guess = {.word = name};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(argc, argv);
        }
        text_guess_offer(&guess, commands[i].name);
    }
    if (text_guess_is_close(&guess)) {
        return options_fail(STATUS_USAGE, "unknown command '%s'; did you mean '%s'?", name,
                            guess.best);
    }
    return options_fail(STATUS_USAGE, "unknown command '%s'\nTry 'roguehold --help'.", name);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_USAGE;
    }
    if (sodium_init() < 0) {
        return (int)options_fail(STATUS_FAILED, "libsodium cannot start");
    }
    enum status status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = options_fail(STATUS_FAILED, "cannot write the output");
    }
    return (int)status;
}
