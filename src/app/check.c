/* roguehold check: validates the config and the content, and prints the settings in force. */
#include <stdio.h>

#include "commands.h"
#include "roguehold/data/config.h"

enum status check_main(int argc, char **argv)
{
    const struct usage usage = {
        .command = "check",
        .summary = "Validates the config and the content, and prints the settings in force.",
    };
    struct config config;
    enum status status;
    if (!options_read(&usage, argc, argv, &config, &status)) {
        return status;
    }
    config_print(&config, stdout);
    config_release(&config);
    return status;
}
