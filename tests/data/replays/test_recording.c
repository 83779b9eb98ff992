#include <stdlib.h>
#include <zlib.h>

#include "data/replays/recording_private.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/bot/bot.h"
#include "roguehold/data/replays/recording.h"
#include "roguehold/view/dungeon/narrator.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "support/theatre.h"

enum {
    FRAMES = 240
};

struct take {
    struct moment moments[FRAMES];
    int count;
    struct buffer chapter;
    struct rules rules;
    struct moment read;
};

/* A hero who is strong enough to get on at that depth. */
static struct take *shoot(const struct rules *rules, uint64_t seed, int depth)
{
    struct take *take = memory_new(sizeof *take);
    struct recording *recording = recording_new();
    struct run run;
    struct bot bot = {.style = BOT_CAREFUL};
    take->rules = *rules;
    run_start(rules, rules_find_mode(rules, "campaign"), seed, &run);
    run_enter_floor(rules, &run, depth);
    hero_raise(&run.hero, STAT_MAX_HEALTH, 30 * depth);
    hero_raise(&run.hero, STAT_STRENGTH, 3 * depth);
    run.hero.blessings[1] = 2;
    run.reputation.bonds[2] = BOND_FRIEND;
    for (struct events events = {.count = 0}; take->count < FRAMES; take->count++) {
        struct moment *moment = &take->moments[take->count];
        perceive(rules, &run, &moment->sight);
        moment->events = events;
        struct moment copy = *moment;
        recording_add(recording, rules, &copy);
        run_apply(rules, &run, bot_choose(rules, &bot, &moment->sight), &events);
    }
    recording_cut(recording, &take->chapter);
    recording_free(recording);
    return take;
}

static void free_take(struct take *take)
{
    buffer_release(&take->chapter);
    free(take);
}

static struct recording *open_chapter(const struct buffer *chapter)
{
    struct fault fault;
    struct recording *recording = recording_open(chapter->bytes, chapter->length, &fault);
    assert_non_null(recording);
    return recording;
}

/* The screen, with the hero's pages and the events' sentences. The caller frees it. */
static char *picture(struct theatre *theatre, const struct rules *rules, struct moment *moment)
{
    static const enum dungeon_page pages[] = {PAGE_MAP, PAGE_BACKPACK, PAGE_CHARACTER, PAGE_POUCH};
    struct buffer text = {0};
    struct feed log = {0};
    moment->sight.choices.count = 0;
    narrator_tell(&log, theatre->stage->canvas.words, rules, &moment->events);
    const struct dungeon_scene scene = {&theatre->theme, rules, &moment->sight, &log,
                                        .name = "Ada"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        canvas_begin(&theatre->stage->canvas, 110, 36);
        dungeon_view_draw(&(struct dungeon_view){.page = pages[i]}, &scene,
                          &theatre->stage->canvas);
        buffer_add_string(&text, stage_text(theatre->stage));
    }
    feed_release(&log);
    return (char *)text.bytes;
}

static void assert_same_picture(struct theatre *theatre, struct take *take, int frame)
{
    char *live = picture(theatre, &theatre->scene.rules, &take->moments[frame]);
    char *replayed = picture(theatre, &take->rules, &take->read);
    assert_string_equal(live, replayed);
    free(live);
    free(replayed);
}

static void assert_same_moment(const struct rules *rules, const struct catalog *words,
                               const struct moment *live, const struct moment *read)
{
    const struct sight *a = &live->sight;
    const struct sight *b = &read->sight;
    assert_memory_equal(&a->grid, &b->grid, sizeof a->grid);
    assert_memory_equal(&a->statistics, &b->statistics, sizeof a->statistics);
    assert_memory_equal(a->items, b->items, sizeof a->items);
    assert_memory_equal(a->adventurers, b->adventurers, sizeof a->adventurers);
    assert_memory_equal(a->reputation.bonds, b->reputation.bonds, sizeof a->reputation.bonds);
    assert_true(a->systems == b->systems && a->monster_count == b->monster_count);
    assert_int_equal(live->events.count, read->events.count);
    for (int i = 0; i < live->events.count; i++) {
        assert_string_equal(narrator_say(words, rules, &live->events.list[i]).text,
                            narrator_say(words, rules, &read->events.list[i]).text);
    }
}

static void a_replay_shows_what_the_player_saw_in_any_order(void **state)
{
    struct theatre *theatre = *state;
    static const int depths[] = {1, 10, 21};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        struct take *take = shoot(&theatre->scene.rules, (uint64_t)i + 1, depths[i]);
        struct recording *recording = open_chapter(&take->chapter);
        assert_int_equal(recording_frames(recording), FRAMES);
        for (int step = 0; step < FRAMES; step++) {
            int frame = step * 7 % FRAMES;
            recording_look(recording, frame, &take->rules, &take->read);
            assert_same_moment(&take->rules, theatre->stage->canvas.words, &take->moments[frame],
                               &take->read);
            if (step % 20 == 0) {
                assert_same_picture(theatre, take, frame);
            }
        }
        assert_in_range(take->chapter.length, 1, 30 * FRAMES);
        recording_free(recording);
        free_take(take);
    }
}

static int first_fight(const struct take *take)
{
    int frame = 0;
    while (take->moments[frame].sight.monster_count == 0 ||
           take->moments[frame].events.count == 0) {
        assert_true(++frame < FRAMES);
    }
    return frame;
}

static void content_is_found_by_id_and_what_is_gone_gets_a_stand_in(void **state)
{
    struct theatre *theatre = *state;
    struct take *take = shoot(&theatre->scene.rules, 1, 1);
    struct recording *recording = open_chapter(&take->chapter);
    struct rules *rules = &take->rules;
    int frame = first_fight(take);
    int type = take->moments[frame].sight.monsters[0].type;
    int last = rules->monster_count - 1;
    const struct monster_type seen = rules->monsters[type];
    rules->monsters[type] = rules->monsters[last];
    rules->monsters[last] = seen;
    recording_look(recording, frame, rules, &take->read);
    assert_int_equal(take->read.sight.monsters[0].type, last);
    assert_same_picture(theatre, take, frame);

    text_copy(rules->monsters[last].id, RULES_ID_SIZE, "newcomer");
    recording_look(recording, frame, rules, &take->read);
    const struct monster_type *stand_in = &rules->monsters[take->read.sight.monsters[0].type];
    assert_string_equal(stand_in->id, seen.id);
    assert_int_equal(stand_in->look.glyph, '?');
    recording_free(recording);
    free_take(take);
}

static void other_players_names_are_kept_as_clean_text(void **state)
{
    struct take *take = shoot(&((struct theatre *)*state)->scene.rules, 1, 1);
    struct moment *moment = &take->moments[0];
    struct recording *recording = recording_new();
    moment->sight.fallen = (struct fallen){1, {"Борис"}};
    moment->sight.chalker = (struct name){"E\x1b[2Jve"};
    events_add(&moment->events, (struct event){.kind = EVENT_CHALK_READ, .name = {"Eve"}});
    buffer_clear(&take->chapter);
    recording_add(recording, &take->rules, moment);
    recording_cut(recording, &take->chapter);
    recording_free(recording);
    recording = open_chapter(&take->chapter);
    recording_look(recording, 0, &take->rules, &take->read);
    assert_true(fallen_is(&take->read.sight.fallen, 1));
    assert_string_equal(take->read.sight.fallen.name.text, "Борис");
    assert_string_equal(take->read.sight.chalker.text, "E[2Jve");
    assert_string_equal(take->read.events.list[0].name.text, "Eve");
    recording_free(recording);
    free_take(take);
}

/* The file was written once, by version 1, and is never made anew. */
static void a_chapter_of_the_first_version_stays_watchable(void **state)
{
    struct theatre *theatre = *state;
    struct take *take = memory_new(sizeof *take);
    take->rules = *&theatre->scene.rules;
    assert_true(scratch_read_file("tests/fuzz/corpus/replays/version-1", &take->chapter));
    struct recording *recording = open_chapter(&take->chapter);
    recording_look(recording, recording_frames(recording) - 1, &take->rules, &take->read);
    char *text = picture(theatre, &take->rules, &take->read);
    static const char *const seen[] = {"Floor 5", "Turn 841",       "The zombie kills you.",
                                       "sword",   "agility elixir", "iron ore",
                                       "@z+"};
    for (int i = 0; i < COUNT_OF(seen); i++) {
        assert_contains(text, seen[i]);
    }
    free(text);
    recording_free(recording);
    free_take(take);
}

static void a_cut_or_newer_chapter_is_refused_with_the_cause(void **state)
{
    struct take *take = shoot(&((struct theatre *)*state)->scene.rules, 1, 1);
    struct fault fault;
    for (size_t length = 1; length < take->chapter.length; length += 37) {
        assert_null(recording_open(take->chapter.bytes, length, &fault));
        assert_contains(fault.text, "damaged");
    }
    take->chapter.bytes[0] = RECORDING_VERSION + 1;
    assert_null(recording_open(take->chapter.bytes, take->chapter.length, &fault));
    assert_contains(fault.text, "version 2");
    free_take(take);
}

/* The chapter of a body that has a few bytes changed, with a checksum that holds. */
static struct buffer spoil(const struct buffer *body, struct rng *rng)
{
    uint8_t bytes[4096];
    uint8_t packed[2 * sizeof bytes];
    uLongf size = sizeof packed;
    assert_true(body->length <= sizeof bytes);
    memcpy(bytes, body->bytes, body->length);
    for (int i = 0; i < 3; i++) {
        int at = rng_below(rng, (int)body->length);
        bytes[at] = (uint8_t)((bytes[at] & 0x80) | rng_below(rng, 0x80));
    }
    assert_int_equal(compress2(packed, &size, bytes, body->length, Z_NO_COMPRESSION), Z_OK);
    struct buffer chapter = {0};
    varint_put(&chapter, RECORDING_VERSION);
    varint_put(&chapter, (uint32_t)body->length);
    buffer_add(&chapter, packed, size);
    return chapter;
}

static void whatever_is_accepted_can_be_drawn(void **state)
{
    struct theatre *theatre = *state;
    struct take *take = memory_new(sizeof *take);
    struct rng rng = rng_stream(1, 0);
    int accepted = 0;
    assert_true(scratch_read_file("tests/fuzz/corpus/replays/inflated-retreat", &take->chapter));
    for (int i = 0; i < 150; i++) {
        struct fault fault;
        struct buffer chapter = spoil(&take->chapter, &rng);
        struct recording *recording = recording_open(chapter.bytes, chapter.length, &fault);
        if (recording != NULL) {
            accepted++;
            take->rules = theatre->scene.rules;
            recording_look(recording, 0, &take->rules, &take->read);
            assert_true(grid_contains(&take->read.sight.grid, take->read.sight.hero.at));
            free(picture(theatre, &take->rules, &take->read));
        }
        recording_free(recording);
        buffer_release(&chapter);
    }
    assert_in_range(accepted, 10, 140);
    free_take(take);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_shows_what_the_player_saw_in_any_order),
        cmocka_unit_test(content_is_found_by_id_and_what_is_gone_gets_a_stand_in),
        cmocka_unit_test(other_players_names_are_kept_as_clean_text),
        cmocka_unit_test(a_chapter_of_the_first_version_stays_watchable),
        cmocka_unit_test(whatever_is_accepted_can_be_drawn),
        cmocka_unit_test(a_cut_or_newer_chapter_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, theatre_open, theatre_close);
}
