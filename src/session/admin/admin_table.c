/* The operators' rows of the command table. commands_at() goes on into them. */
#include "admin_table.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

#define NAMED(name)                                                                                \
    {                                                                                              \
        name, NULL, FOR_OPERATORS, NULL                                                            \
    }

/* In the order of the help. */
static const struct admin_command commands[] = {
    {NAMED("users"), "who", &admin_who},
    {NAMED("whois"), NULL, &admin_whois},
    {NAMED("broadcast"), NULL, &admin_broadcast},
    {NAMED("kick"), NULL, &admin_kick},
    {NAMED("ban"), NULL, &admin_ban},
    {NAMED("unban"), NULL, &admin_unban},
    {NAMED("bans"), NULL, &admin_bans},
    {NAMED("mute"), NULL, &admin_mute},
    {NAMED("unmute"), NULL, &admin_unmute},
    {NAMED("mutes"), NULL, &admin_mutes},
    {NAMED("reports"), NULL, &admin_reports},
    {NAMED("resolve"), NULL, &admin_resolve},
    {NAMED("reopen"), NULL, &admin_reopen},
    {NAMED("op"), NULL, &admin_op},
    {NAMED("deop"), NULL, &admin_deop},
    {NAMED("ops"), NULL, &admin_ops},
    {NAMED("repass"), "passwd", &admin_passwd},
    {NAMED("unkey"), NULL, &admin_unkey},
    {NAMED("rename"), NULL, &admin_rename},
    {NAMED("adduser"), NULL, &admin_adduser},
    {NAMED("deluser"), NULL, &admin_deluser},
    {NAMED("unscore"), NULL, &admin_unscore},
    {NAMED("season"), NULL, &admin_season},
    {NAMED("registration"), NULL, &admin_registration},
    {NAMED("shutdown"), NULL, &admin_shutdown},
    {NAMED("reload"), NULL, &admin_reload},
    {NAMED("backup"), NULL, &admin_backup},
    {NAMED("restore"), NULL, &admin_restore},
    {NAMED("exportplayer"), "export", &admin_export},
    {NAMED("import"), NULL, &admin_import},
    {NAMED("audit"), NULL, &admin_audit},
};

_Static_assert(COUNT_OF(commands) <= COMMANDS_ADMIN_MOST, "commands_list() has room for them all");

const struct admin_command *admin_command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const char *admin_shell_name(const struct admin_command *command)
{
    return command->shell_name != NULL ? command->shell_name : command->command.name;
}

const struct admin_command *admin_command_find(const char *name)
{
    /* Those who know unban and unmute guess this, and the nearest name does the reverse. */
    if (text_is_alike(name, "unop")) {
        name = "deop";
    }
    for (const struct admin_command *each = commands; each < commands + COUNT_OF(commands);
         each++) {
        if (text_is_alike(each->command.name, name) ||
            text_is_alike(admin_shell_name(each), name)) {
            return each;
        }
    }
    return NULL;
}

struct phrase admin_describe(const struct admin_command *command, const struct catalog *words,
                             const char *part)
{
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "command.%s", command->command.name);
    return catalog_say_in(words, group, part, NULL);
}

struct phrase admin_shell_usage(const struct admin_command *command, const struct catalog *words)
{
    struct phrase typed = admin_describe(command, words, "usage");
    struct phrase usage;
    snprintf(usage.text, sizeof usage.text, "%s%.900s", admin_shell_name(command),
             typed.text + strcspn(typed.text, " "));
    return usage;
}
