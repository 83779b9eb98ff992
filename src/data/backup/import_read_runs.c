/* Reads an export's finished runs and living heroes. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "import_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/backup/export.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/domain/bot_mode.h"

/* A stored mode, which may be a bot's. */
static void read_mode(struct node node, char out[RULES_ID_SIZE])
{
    import_read_id(node, out, RULES_ID_SIZE);
    if (bot_mode_plain(out)[0] == '\0' || strchr(bot_mode_plain(out), ':') != NULL) {
        node_fail(node, "expected the id of a mode");
    }
}

/* The other server's number for the run and its ranking there mean nothing here. */
static void pass_over_standing(struct node node)
{
    node_get(node, "run");
    node_bool_or(node_get(node, "ranked"), false);
}

static int64_t read_closing(struct node run, const struct import *import)
{
    struct node node = node_get(run, "closes_at");
    return import_has(node) ? node_int64(node, 1, import->now + 2 * (int64_t)CLOCK_DAY_SECONDS) : 0;
}

static void read_statistics(struct node node, struct statistics *totals)
{
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        int *total = statistics_at(totals, i);
        *total = node_int(node_get(node, export_statistic_key(i)), 0,
                          total == &totals->floor_reached ? DEPTH_MAX : TOTAL_MAX);
    }
}

static uint64_t read_seed(struct node node)
{
    char digits[24];
    import_read_text(node, digits, sizeof digits);
    errno = 0;
    uint64_t seed = strtoull(digits, NULL, 10);
    if (errno != 0 || digits[strspn(digits, "0123456789")] != '\0') {
        node_fail(node, "expected a number below 2^64 in quotes, or null");
    }
    return seed;
}

static enum outcome read_outcome(struct node node)
{
    static const char *const fates[] = {NULL, "died", "won", "abandoned", "day_over"};
    return (enum outcome)int_min(node_choice(node, fates, COUNT_OF(fates)), OUTCOME_ABANDONED);
}

static void read_run(struct node node, const struct import *import, struct import_run *run)
{
    struct score *score = &run->score;
    pass_over_standing(node);
    read_mode(node_get(node, "mode"), score->mode);
    score->outcome = read_outcome(node_get(node, "outcome"));
    import_read_id(node_get(node, "killer"), score->killer, sizeof score->killer);
    node_int64(node_get(node, "ended_at"), 0, INT64_MAX);
    score->ended_at = import_read_time(node_get(node, "ended_at"), import, 0);
    score->closes_at = read_closing(node, import);
    read_statistics(node, &score->statistics);
    run->seed = read_seed(node_get(node, "seed"));
    run->started_at = import_read_time(node_get(node, "started_at"), import, score->ended_at);
}

void import_read_runs(struct node list, struct import *import)
{
    import->run_count = node_count(list, 0, IMPORT_RUNS_MOST);
    import->runs = memory_new_array((size_t)import->run_count + 1, sizeof *import->runs);
    for (int i = 0; i < import->run_count; i++) {
        read_run(node_at(list, i), import, &import->runs[i]);
    }
}

/* Stored content names its files in lower case. */
static void gather_file(struct node file, void *bundle)
{
    char name[64];
    text_fold(name, sizeof name, file.key);
    if (json_object_get(bundle, name) != NULL) {
        node_fail(file, "given twice");
    }
    json_object_set(bundle, name, file.value);
}

/* As after an upgrade, a hero from older rules takes the current content if its own will not do. */
static const struct content *read_content(struct node hero, const struct import *import)
{
    struct node version = node_get(hero, "rules_version");
    int rules = node_int(version, 1, INT32_MAX);
    if (rules > RULES_VERSION) {
        node_fail(version, "the hero is from a newer Roguehold (rules %d; this version plays %d)",
                  rules, RULES_VERSION);
    }
    struct node node = node_get(hero, "content");
    json_t *bundle = memory_require(json_object());
    node_each(node, gather_file, bundle);
    char *text = memory_require(json_dumps(bundle, JSON_COMPACT | JSON_SORT_KEYS));
    json_decref(bundle);
    struct fault fault = {""};
    const struct content *content = NULL;
    if (!node_failed(node)) {
        bool is_current = strcmp(text, import->current->text) == 0;
        content = is_current ? content_share(import->current) : content_parse(text, &fault);
    }
    free(text);
    if (content == NULL && !node_failed(node) && rules < RULES_VERSION) {
        content = content_share(import->current);
    }
    if (content == NULL) {
        node_fail(node, "%s", fault.text);
    }
    return content;
}

/* What the file says of a hero in short has to be what its state says. */
static void require_agreement(struct node node, const struct import_hero *hero)
{
    const struct run *run = &hero->state.run;
    const struct mode *mode = &hero->content->rules.modes[run->mode];
    struct statistics totals;
    read_statistics(node, &totals);
    if (run->outcome != OUTCOME_LIVING) {
        node_fail(node_get(node, "state"), "the hero is not living");
    } else if (strcmp(bot_mode_plain(hero->mode), mode->id) != 0) {
        node_fail(node_get(node, "mode"), "its state is of the mode %s", mode->id);
    } else if (mode->daily != (hero->state.closes_at != 0) || (mode->daily && hero->state.by_bot)) {
        node_fail(node_get(node, "closes_at"), "a player's daily has this, and no other run");
    } else if (node_int(node_get(node, "floor"), 1, DEPTH_MAX) != run->depth ||
               node_int(node_get(node, "health"), 1, TOTAL_MAX) != run->hero.health ||
               memcmp(&totals, &run->statistics, sizeof totals) != 0) {
        node_fail(node, "its floor, health or statistics are not those of its state");
    }
}

static void read_hero(struct node node, const struct import *import, struct import_hero *hero)
{
    pass_over_standing(node);
    read_mode(node_get(node, "mode"), hero->mode);
    for (const struct import_hero *other = import->heroes; other < hero; other++) {
        if (strcmp(other->mode, hero->mode) == 0) {
            node_fail(node_get(node, "mode"), "another hero has this mode");
        }
    }
    hero->started_at = import_read_time(node_get(node, "started_at"), import, import->now);
    hero->state.closes_at = read_closing(node, import);
    hero->state.by_bot = bot_mode_is(hero->mode);
    hero->state.content = hero->content = read_content(node, import);
    if (hero->content == NULL) {
        return;
    }
    struct fault fault;
    struct node state = node_get(node, "state");
    if (run_json_decode(&hero->content->rules, state.value, &hero->state.run, &fault)) {
        require_agreement(node, hero);
    } else {
        node_fail(state, "%s", fault.text);
    }
}

static void pass_over_hero(struct node node)
{
    static const char *const keys[] = {"mode",       "floor",     "health",
                                       "started_at", "closes_at", "unreadable"};
    pass_over_standing(node);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        node_get(node, keys[i]);
    }
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        node_get(node, export_statistic_key(i));
    }
    if (node_exists(node_get(node, "content")) || node_exists(node_get(node, "rules_version"))) {
        node_fail(node_get(node, "state"), "missing; expected the hero's state");
    }
}

void import_read_heroes(struct node list, struct import *import)
{
    int count = node_count(list, 0, IMPORT_HEROES_MOST);
    import->heroes = memory_new_array((size_t)count + 1, sizeof *import->heroes);
    for (int i = 0; i < count && !node_failed(list); i++) {
        struct node node = node_at(list, i);
        if (node_exists(node_get(node, "state"))) {
            read_hero(node, import, &import->heroes[import->hero_count++]);
        } else {
            pass_over_hero(node);
            import->stateless++;
        }
    }
}
