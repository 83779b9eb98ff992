/* What the subcommands that play without a server share. */
#ifndef ROGUEHOLD_APP_OFFLINE_H
#define ROGUEHOLD_APP_OFFLINE_H

#include <jansson.h>

#include "roguehold/app/options.h"
#include "roguehold/data/content/content.h"
#include "roguehold/session/looks.h"

struct offline {
    const char *mode_id; /* where --mode goes; NULL for the default mode */
    struct content *content;
    struct looks *looks;
    int mode;
};

/*
 * Reads the options, loads the content and finds the mode. If it returns true, the caller closes
 * it. Otherwise the help or the fault has been printed, and `status` is what to exit with.
 */
bool offline_open(const struct usage *usage, int argc, char **argv, struct offline *offline,
                  enum status *status);

void offline_close(struct offline *offline);

/* Prints a value on one line, and releases it. */
void offline_print_json(json_t *json);

#endif
