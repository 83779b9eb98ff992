/* A subcommand's flags, declared once in a table that serves both parsing and --help. */
#ifndef ROGUEHOLD_APP_OPTIONS_H
#define ROGUEHOLD_APP_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_USAGE = 2
};

/* Exactly one of `flag`, `text`, `number` and `seed` says where the value goes. */
struct option_row {
    const char *name;  /* without the dashes; in the first row, "" for a bare argument */
    const char *value; /* its placeholder in the help, such as "N"; NULL for a flag */
    const char *help;
    bool *flag;
    const char **text;
    int *number;
    int lowest, highest; /* for `number` */
    uint64_t *seed;
    bool *given; /* if not NULL, set when the option is present */
};

struct usage {
    const char *command; /* "floor" */
    const char *summary;
    const struct option_row *rows;
    int row_count;
};

struct config;

/*
 * Parses a subcommand's arguments (argv[0] is its name), with the --config, --set and --help that
 * every one has, and loads the config. Returns true if the subcommand should go on. Otherwise it
 * has printed the help or the fault, and `status` is what to exit with.
 */
bool options_read(const struct usage *usage, int argc, char **argv, struct config *config,
                  enum status *status);

/* Prints "roguehold: ..." to stderr and returns `status`. */
enum status options_fail(enum status status, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
