/* The table of settings. Parsing, checking and printing all read its rows. */
#ifndef ROGUEHOLD_DATA_SETTINGS_H
#define ROGUEHOLD_DATA_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

enum setting_type {
    SETTING_TEXT,
    SETTING_NUMBER,
    SETTING_SWITCH
};

struct setting {
    const char *name;
    enum setting_type type;
    size_t offset;       /* in struct config */
    bool needs_restart;  /* a reload leaves it as it was */
    const char *initial; /* as an operator would write it */
    int lowest, highest; /* for a number; for text, `lowest` is 1 if it may not be empty */
};

/* Ends with a row whose name is NULL. */
extern const struct setting settings[];

struct config;
struct fault;

/* Checks a value against its row and stores it. `origin` says where it was written. */
bool config_assign(struct config *config, const char *name, const char *value, const char *origin,
                   struct fault *fault);

#endif
