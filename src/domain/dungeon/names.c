/* How files and message catalogues name the values of the enumerations. */
#include "roguehold/domain/dungeon/adventurer.h"
#include "roguehold/domain/dungeon/choice.h"
#include "roguehold/domain/dungeon/feature.h"

const char *const stat_names[STAT_COUNT] = {"max_health", "agility", "strength"};
const char *const item_kind_names[ITEM_KIND_COUNT] = {"weapon",   "food", "elixir",  "scroll",
                                                      "treasure", "key",  "resource"};
const char *const boon_names[BOON_COUNT] = {"guard",  "cleave",   "stun",     "ambush",
                                            "thirst", "appetite", "keenness", "haggling"};
const char *const gait_names[GAIT_COUNT] = {"still", "shamble", "prowl",
                                            "blink", "pace",    "slither"};
const char *const system_names[SYSTEM_COUNT] = {"halls",     "passages",   "safe_places", "hints",
                                                "packs",     "containers", "adventurers", "wounded",
                                                "resources", "traps",      "deep_kinds",  "legacy"};
const char *const hall_event_names[HALL_EVENT_COUNT] = {"nothing", "boss", "reward", "restoration",
                                                        "blessing"};
const char *const shape_names[SHAPE_COUNT] = {"slam", "nova",  "burst",   "lane",
                                              "cone", "cross", "chequer", "rain"};
const char *const lock_names[LOCK_COUNT] = {"none", "simple", "strong"};
const char *const temper_names[TEMPER_COUNT] = {"bold", "timid", "aloof"};
const char *const adventurer_state_names[ADVENTURER_STATE_COUNT] = {"exploring", "fighting",
                                                                    "calling", "helping"};
const char *const feature_kind_names[FEATURE_KIND_COUNT] = {"safe_place",
                                                            "secret_passage",
                                                            "tell",
                                                            "hint",
                                                            "trap",
                                                            "chalk",
                                                            "chest",
                                                            "prop",
                                                            "resource",
                                                            "wounded_adventurer",
                                                            "altar_of_restoration",
                                                            "altar_of_blessing",
                                                            "seal"};
const char *const choice_kind_names[CHOICE_KIND_COUNT] = {
    "passage", "teleport", "restore", "blessing", "unlock", "pick_lock", "disarm", "tend",
    "finish",  "buy",      "sell",    "heal",     "craft",  "give",      "portal"};
const char *const hindrance_names[HINDRANCE_COUNT] = {"none",    "not_here", "no_key",
                                                      "no_food", "no_money", "no_resources",
                                                      "no_room", "sold_out", "unhurt"};
