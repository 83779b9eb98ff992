/* What a newcomer is taught, each thing when it first comes up. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_TIP_H
#define ROGUEHOLD_VIEW_DUNGEON_TIP_H

#include "roguehold/base/catalog.h"
#include "roguehold/domain/dungeon/perception.h"

/* An account keeps a bit for each that it has been shown, so add new ones at the end. */
enum tip {
    TIP_NONE,
    TIP_START,
    TIP_MONSTER,
    TIP_PERIL,
    TIP_HURT,
    TIP_WEAPON,
    TIP_SCROLL,
    TIP_ELIXIR,
    TIP_EXIT,
    TIP_TRAVEL,
    TIP_LEAVING,
    TIP_CHOICE,
    TIP_TELL,
    TIP_SAFE_PLACE,
    TIP_BOSS,
    TIP_TRAP,
    TIP_WOUNDED,
    TIP_COUNT
};

/*
 * The most urgent that applies and has no bit in `seen`. `shown` is the one on the screen, which
 * stays until it has been followed, is no longer so, or gives way to one more urgent.
 */
enum tip tip_choose(const struct rules *rules, const struct sight *sight, uint32_t seen,
                    enum tip shown);

/* `is_typed` names the commands of line mode instead of keys. */
struct phrase tip_say(const struct catalog *words, enum tip tip, bool is_typed);

#endif
