/*
 * The first line of the input names a directory of etc/, and the other lines are edits (edit.h) to
 * its files, taken as one object by name. Content that is accepted is then played.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "edit.h"
#include "fuzz.h"
#include "play.h"
#include "rig.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/content/inks.h"
#include "roguehold/data/content/lore_file.h"

enum {
    ACTIONS = 60
};

struct part {
    const char *directory;
    bool (*loads)(const char *etc, struct fault *fault);
    void (*play)(const char *etc, struct rng *rng);
};

/* A temporary etc/, whose other directories are links to the real ones. */
struct trial {
    const struct part *part;
    struct path etc;
};

static bool dungeon_loads(const char *etc, struct fault *fault)
{
    struct content *content = content_load(etc, fault);
    bool is_sound = content != NULL;
    content_free(content);
    return is_sound;
}

static bool cities_load(const char *etc, struct fault *fault)
{
    struct city_atlas atlas = {0};
    bool is_sound = city_file_load_all(path_join(etc, "cities").text, &atlas, fault);
    city_atlas_release(&atlas);
    return is_sound;
}

static bool catalogues_load(const char *etc, struct fault *fault)
{
    struct languages languages = {0};
    bool is_sound = languages_load(&languages, etc, fault);
    if (is_sound) {
        languages_release(&languages);
    }
    return is_sound;
}

static bool theme_loads(const char *etc, struct fault *fault)
{
    struct palette palette = {0};
    bool is_sound = inks_load(&palette, path_join(etc, "theme").text, fault);
    palette_release(&palette);
    return is_sound;
}

static bool lore_loads(const char *etc, struct fault *fault)
{
    struct languages languages = {0};
    REQUIRE_THAT(languages_load(&languages, etc, fault), fault->text);
    struct lore *lore = lore_file_load(etc, &languages.catalogs[0], fault);
    bool is_sound = lore != NULL;
    lore_free(lore);
    languages_release(&languages);
    return is_sound;
}

/* Under the rules as they would come back from the database. */
static void play_dungeon(const char *etc, struct rng *rng)
{
    struct fault fault;
    struct content *loaded = memory_require(content_load(etc, &fault));
    struct content *stored = content_parse(loaded->text, &fault);
    REQUIRE_THAT(stored != NULL && strcmp(stored->hash, loaded->hash) == 0, fault.text);
    const struct rules *rules = &stored->rules;
    struct run *run = memory_new(sizeof *run);
    int mode = rng_below(rng, rules->mode_count);
    run_start(rules, mode, rng_next(rng), run);
    play_some(rules, run, rng, ACTIONS / 2);
    if (run->outcome == OUTCOME_LIVING) {
        run_enter_floor(rules, run, rng_between(rng, 1, rules->modes[mode].last_floor));
        play_some(rules, run, rng, ACTIONS / 2);
    }
    play_require_saveable(rules, run);
    free(run);
    content_free(stored);
    content_free(loaded);
}

static void play_screens(const char *etc, struct rng *rng)
{
    static const char *const tour[] = {
        "g",      "wwwaaasssddd", "/say hello\r", "/view iso\r", "/who\r",     "/help\r",
        "/top\r", "/delve\r",     "dsaw.",        "i",           "/abandon\r", "y",
    };
    struct rig rig;
    struct fault fault;
    if (!rig_open(&rig, etc, &fault)) {
        REQUIRE_THAT(fuzz_is_clean(fault.text), fault.text);
        return;
    }
    int seat = rng_below(rng, RIG_SEATS);
    rig_type(&rig, seat, rng_chance(rng, 50) ? "/language ru\r" : "");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        rig_type(&rig, seat, tour[i]);
    }
    rig_close(&rig);
}

static const struct part PARTS[] = {
    {"dungeon", dungeon_loads, play_dungeon}, {"cities", cities_load, play_screens},
    {"life", lore_loads, play_screens},       {"dialogues", lore_loads, play_screens},
    {"lang", catalogues_load, play_screens},  {"theme", theme_loads, play_screens},
};

static bool gather(void *files, const char *directory, const char *name, struct fault *fault)
{
    struct path path = path_join(directory, name);
    json_t *value = document_is_json(name) ? document_read_json(path.text, fault) : json_object();
    json_object_set_new(files, name, value);
    return value != NULL &&
           (document_is_json(name) || document_each(path.text, gather, value, fault));
}

/* Of what an edit has put where a directory was, only plain names become files. */
static void write_out(const char *directory, json_t *files)
{
    REQUIRE(mkdir(directory, S_IRWXU) == 0);
    for (void *each = json_object_iter(files); each; each = json_object_iter_next(files, each)) {
        const char *name = json_object_iter_key(each);
        struct path path = path_join(directory, name);
        if (strlen(name) > 32 || name[0] < '0' || strchr(name, '/') != NULL) {
            continue;
        }
        if (document_is_json(name)) {
            REQUIRE(json_dump_file(json_object_iter_value(each), path.text, JSON_ENCODE_ANY) == 0);
        } else {
            write_out(path.text, json_object_iter_value(each));
        }
    }
}

static void install(const struct trial *trial, json_t *files)
{
    struct path directory = path_join(trial->etc.text, trial->part->directory);
    scratch_remove(directory.text);
    write_out(directory.text, files);
}

static bool accepts(void *context, json_t *files)
{
    const struct trial *trial = context;
    struct fault fault = {""};
    install(trial, files);
    bool is_sound = trial->part->loads(trial->etc.text, &fault);
    REQUIRE_THAT(is_sound ||
                     (strstr(fault.text, trial->etc.text) != NULL && fuzz_is_clean(fault.text)),
                 fault.text);
    return is_sound;
}

static bool link_to(void *etc, const char *directory, const char *name, struct fault *fault)
{
    (void)fault;
    char *real = memory_require(realpath(path_join(directory, name).text, NULL));
    REQUIRE(symlink(real, path_join(etc, name).text) == 0);
    free(real);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *lines = fuzz_string(bytes, length);
    char *edits = lines;
    const char *name = strsep(&edits, "\n");
    struct trial trial = {&PARTS[0], scratch_directory()};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        trial.part = strcmp(name, PARTS[i].directory) == 0 ? &PARTS[i] : trial.part;
    }
    struct fault fault;
    json_t *files = json_object();
    REQUIRE_THAT(
        document_each("etc", link_to, trial.etc.text, &fault) &&
            document_each(path_join("etc", trial.part->directory).text, gather, files, &fault),
        fault.text);
    if (edit_each(&files, edits, accepts, &trial) > 0) {
        struct rng rng = rng_stream(fuzz_hash(bytes, length), 0);
        install(&trial, files);
        trial.part->play(trial.etc.text, &rng);
    }
    json_decref(files);
    scratch_remove(trial.etc.text);
    free(lines);
    return 0;
}
