/* The commands that only line mode has, since a screen has keys for them. False is wrong usage. */
#ifndef ROGUEHOLD_SESSION_LINES_LINES_COMMANDS_H
#define ROGUEHOLD_SESSION_LINES_LINES_COMMANDS_H

#include "lines.h"
#include "roguehold/view/dungeon/storefront.h"

/* lines_login.c */
bool lines_login_guest(struct session *session, char *arguments);
bool lines_login_connect(struct session *session, char *arguments);
bool lines_login_create(struct session *session, char *arguments);
bool lines_login_resume(struct session *session, char *arguments);
void lines_login_greet(struct session *session);

/* lines_mode.c: on a screen too. */
bool lines_mode(struct session *session, char *arguments);

/* lines_help.c */
bool lines_help(struct session *session, char *arguments);

/* lines_places.c: each means one thing in a city, and another in the dungeon. */
bool lines_look(struct session *session, char *arguments);
bool lines_north(struct session *session, char *arguments);
bool lines_east(struct session *session, char *arguments);
bool lines_south(struct session *session, char *arguments);
bool lines_west(struct session *session, char *arguments);
bool lines_go(struct session *session, char *arguments);
bool lines_run(struct session *session, char *arguments);
bool lines_explore(struct session *session, char *arguments);
bool lines_down(struct session *session, char *arguments);
bool lines_attack(struct session *session, char *arguments);
bool lines_get(struct session *session, char *arguments);
bool lines_exits(struct session *session, char *arguments);
bool lines_threats(struct session *session, char *arguments);
bool lines_things(struct session *session, char *arguments);
bool lines_map(struct session *session, char *arguments);
bool lines_history(struct session *session, char *arguments);

/* lines_input.c */
bool lines_again(struct session *session, char *arguments);
bool lines_stop(struct session *session, char *arguments);

/* lines_dungeon.c */
bool lines_dungeon_wait(struct session *session, char *arguments);
bool lines_dungeon_search(struct session *session, char *arguments);
bool lines_dungeon_choose(struct session *session, char *arguments);

/* lines_fight.c */
bool lines_fight_hit(struct session *session, char *arguments);
bool lines_fight_dodge(struct session *session, char *arguments);

/* lines_pack.c: the hero's backpack, and in a city the player's satchel too. */
bool lines_pack_inventory(struct session *session, char *arguments);
bool lines_pack_score(struct session *session, char *arguments);
bool lines_pack_use(struct session *session, char *arguments);
bool lines_pack_wield(struct session *session, char *arguments);
bool lines_pack_eat(struct session *session, char *arguments);
bool lines_pack_drink(struct session *session, char *arguments);
bool lines_pack_read(struct session *session, char *arguments);
bool lines_pack_drop(struct session *session, char *arguments);
bool lines_pack_donate(struct session *session, char *arguments);

/* Tells of something that is carried. False if nothing of that name is. */
bool lines_pack_examine(struct session *session, const char *name);

/* lines_shop.c */
void lines_shop_open(struct session *session, enum shop shop);
bool lines_shop_buy(struct session *session, char *arguments);
bool lines_shop_sell(struct session *session, char *arguments);
bool lines_shop_heal(struct session *session, char *arguments);
bool lines_shop_craft(struct session *session, char *arguments);
bool lines_shop_give(struct session *session, char *arguments);
bool lines_shop_portal(struct session *session, char *arguments);

/* lines_stroll.c and lines_build.c */
bool lines_stroll_talk(struct session *session, char *arguments);
bool lines_build(struct session *session, char *arguments);

#endif
