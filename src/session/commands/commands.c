/* The table. commands_run.c does what it says. */
#include "commands.h"

#include <string.h>

#include "navigation.h"
#include "session/account/account_care.h"
#include "session/account/download.h"
#include "session/admin/admin_game.h"
#include "session/chat/motd.h"
#include "session/chat/talk.h"
#include "session/dungeon/chalk.h"
#include "session/lines/lines_commands.h"
#include "session/panels/boards.h"
#include "session/settings/choices.h"
#include "session/settings/rebind.h"
#include "session/town/hero_in_town.h"
#include "session/town/town_land.h"
#include "session/town/town_options.h"

/* In the order of the help. */
static const struct command commands[] = {
    {"guest", NULL, FOR_LINE_STRANGERS, lines_login_guest},
    {"connect", NULL, FOR_LINE_STRANGERS, lines_login_connect},
    {"resume", NULL, FOR_LINE_STRANGERS, lines_login_resume},
    {"create", NULL, FOR_LINES, lines_login_create},
    {"look", NULL, FOR_LINES, lines_look},
    {"north", NULL, FOR_LINE_PLAYERS, lines_north},
    {"east", NULL, FOR_LINE_PLAYERS, lines_east},
    {"south", NULL, FOR_LINE_PLAYERS, lines_south},
    {"west", NULL, FOR_LINE_PLAYERS, lines_west},
    {"go", NULL, FOR_LINE_PLAYERS, lines_go},
    {"run", NULL, FOR_LINE_PLAYERS, lines_run},
    {"explore", NULL, FOR_LINE_PLAYERS, lines_explore},
    {"down", NULL, FOR_LINE_PLAYERS, lines_down},
    {"stop", NULL, FOR_LINE_PLAYERS, lines_stop},
    {"attack", NULL, FOR_LINE_PLAYERS, lines_attack},
    {"hit", NULL, FOR_LINE_PLAYERS, lines_fight_hit},
    {"dodge", NULL, FOR_LINE_DUNGEON, lines_fight_dodge},
    {"wait", NULL, FOR_LINE_DUNGEON, lines_dungeon_wait},
    {"search", NULL, FOR_LINE_DUNGEON, lines_dungeon_search},
    {"choose", NULL, FOR_LINE_PLAYERS, lines_dungeon_choose},
    {"get", NULL, FOR_LINE_PLAYERS, lines_get},
    {"exits", NULL, FOR_LINE_PLAYERS, lines_exits},
    {"threats", NULL, FOR_LINE_PLAYERS, lines_threats},
    {"things", NULL, FOR_LINE_PLAYERS, lines_things},
    {"map", NULL, FOR_LINE_PLAYERS, lines_map},
    {"inventory", NULL, FOR_LINE_PLAYERS, lines_pack_inventory},
    {"score", NULL, FOR_LINE_PLAYERS, lines_pack_score},
    {"wield", NULL, FOR_LINE_PLAYERS, lines_pack_wield},
    {"eat", NULL, FOR_LINE_PLAYERS, lines_pack_eat},
    {"drink", NULL, FOR_LINE_PLAYERS, lines_pack_drink},
    {"read", NULL, FOR_LINE_PLAYERS, lines_pack_read},
    {"use", NULL, FOR_LINE_PLAYERS, lines_pack_use},
    {"drop", NULL, FOR_LINE_PLAYERS, lines_pack_drop},
    {"donate", NULL, FOR_LINE_TOWN, lines_pack_donate},
    {"talk", NULL, FOR_LINE_TOWN, lines_stroll_talk},
    {"buy", NULL, FOR_LINE_TOWN, lines_shop_buy},
    {"sell", NULL, FOR_LINE_TOWN, lines_shop_sell},
    {"heal", NULL, FOR_LINE_TOWN, lines_shop_heal},
    {"craft", NULL, FOR_LINE_TOWN, lines_shop_craft},
    {"give", NULL, FOR_LINE_TOWN, lines_shop_give},
    {"portal", NULL, FOR_LINE_TOWN, lines_shop_portal},
    {"history", NULL, FOR_LINE_PLAYERS, lines_history},
    {"again", NULL, FOR_LINE_PLAYERS, lines_again},

    {"delve", "d", FOR_PLAYERS, navigation_delve},
    {"town", NULL, FOR_PLAYERS, navigation_town},
    {"shop", NULL, FOR_TOWN, hero_in_town_shop},
    {"say", "s", FOR_PLAYERS, talk_command_say},
    {"chat", "c", FOR_PLAYERS, talk_command_chat},
    {"tell", "msg", FOR_PLAYERS, talk_command_tell},
    {"me", "emote", FOR_PLAYERS, talk_command_me},
    {"watch", NULL, FOR_ANYONE, watch_command},
    {"unwatch", NULL, FOR_ANYONE, watch_command_stop},
    {"watchers", NULL, FOR_ANYONE, watch_command_watchers},
    {"motd", NULL, FOR_ANYONE, motd_command},
    {"who", NULL, FOR_ANYONE, navigation_who},
    {"join", NULL, FOR_TOWN, town_travel_join},
    {"teleport", "tp", FOR_TOWN, town_travel_teleport},
    {"coach", NULL, FOR_TOWN, town_coach_command},
    {"build", NULL, FOR_TOWN, town_tool_build},
    {"top", "scores", FOR_ANYONE, boards_command_top},
    {"stats", NULL, FOR_ANYONE, boards_command_stats},
    {"player", "profile", FOR_ANYONE, boards_command_player},
    {"chalk", NULL, FOR_PLAYERS, chalk_command},
    {"replay", NULL, FOR_ANYONE, replay_panel_command_replay},
    {"summary", "morgue", FOR_ANYONE, replay_panel_command_summary},
    {"abandon", NULL, FOR_PLAYERS, navigation_abandon},
    {"settings", "options", FOR_PLAYERS, panel_settings_command},
    {"set", NULL, FOR_PLAYERS, choices_command_set},
    {"bind", NULL, FOR_PLAYERS, rebind_command},
    {"register", NULL, FOR_GUESTS, preferences_register},
    {"code", NULL, FOR_GUESTS, preferences_code},
    {"key", NULL, FOR_SSH_PLAYERS, preferences_key},
    {"password", "passwd", FOR_PLAYERS, account_care_password},
    {"sshkeys", NULL, FOR_PLAYERS, panel_ssh_keys_command},
    {"export", NULL, FOR_PLAYERS, download_command},
    {"erase", NULL, FOR_PLAYERS, account_care_erase},
    {"mode", NULL, FOR_ANYONE, lines_mode},
    {"language", "lang", FOR_ANYONE, preferences_language},
    {"colour", "color", FOR_PLAYERS, preferences_colour},
    {"display", NULL, FOR_ANYONE, preferences_display},
    {"mail", NULL, FOR_PLAYERS, talk_command_mail},
    {"ignore", NULL, FOR_PLAYERS, talk_command_ignore},
    {"unignore", NULL, FOR_PLAYERS, talk_command_unignore},
    {"report", NULL, FOR_PLAYERS, talk_command_report},
    {"view", NULL, FOR_SCREEN_PLAYERS, town_options_view},
    {"zoom", NULL, FOR_SCREEN_PLAYERS, town_options_zoom},
    {"animation", NULL, FOR_SCREEN_PLAYERS, town_options_animation},
    {"camera", NULL, FOR_SCREEN_PLAYERS, town_options_camera},
    {"sound", NULL, FOR_PLAYERS, town_options_sound},
    {"mouse", NULL, FOR_SCREEN_PLAYERS, town_options_mouse},
    {"debug", NULL, FOR_SCREEN_PLAYERS, town_options_debug},
    {"edit", NULL, FOR_OPERATORS, town_tool_edit},
    {"rollback", NULL, FOR_OPERATORS, town_tool_rollback},
    {"admin", NULL, FOR_OPERATORS, admin_game_command},
    {"help", "?", FOR_ANYONE, navigation_help},
    {"logout", NULL, FOR_PLAYERS, navigation_logout},
    {"quit", "exit", FOR_ANYONE, navigation_quit},
};

_Static_assert(COUNT_OF(commands) <= COMMANDS_MOST - COMMANDS_ADMIN_MOST,
               "commands_list() has room for them all");

const struct command *commands_at(int index)
{
    if (index < COUNT_OF(commands)) {
        return &commands[index];
    }
    const struct admin_command *further = admin_command_at(index - COUNT_OF(commands));
    return further != NULL ? &further->command : NULL;
}

bool commands_takes_mode(const char *name)
{
    for (const struct command *each = commands; each < commands + COUNT_OF(commands); each++) {
        if (strcmp(each->name, name) == 0) {
            return each->run == navigation_delve || each->run == boards_command_top ||
                   each->run == boards_command_stats;
        }
    }
    return false;
}
