/* roguehold check: validates the config and the content, and prints the settings in force. */
#include <stdio.h>

#include "commands.h"
#include "roguehold/session/assets.h"

static void report(void *context, const char *problem)
{
    (void)context;
    options_fail(STATUS_FAILED, "%s", problem);
}

static enum status check(const struct config *config)
{
    struct assets assets;
    struct fault fault;
    if (!assets_load(&assets, config, &fault)) {
        return options_fail(STATUS_FAILED, "%s", fault.text);
    }
    int problems = assets_audit(&assets, report, NULL);
    assets_release(&assets);
    config_print(config, stdout);
    return problems > 0 ? STATUS_FAILED : STATUS_DONE;
}

enum status check_main(int argc, char **argv)
{
    const struct usage usage = {
        .command = "check",
        .summary = "Validates the config and the content, and prints the settings in force.",
    };
    struct config config;
    enum status status;
    if (options_read(&usage, argc, argv, &config, &status)) {
        status = check(&config);
        config_release(&config);
    }
    return status;
}
