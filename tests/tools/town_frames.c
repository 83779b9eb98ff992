/*
 * Times the town's longest callbacks, for `make bench`. First its frames, drawn and turned into
 * bytes, for a viewer who walks to and fro through the first city among a district's worth of
 * others. Then what costs more the larger a city is, on a map of the greatest size. Prints two
 * tables; exits 1 if a figure is over its budget. Run it from the checkout's root, in a release
 * build.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "roguehold/base/rng.h"
#include "roguehold/domain/city/work.h"
#include "support/townscape.h"

enum {
    FRAMES = 600,
    ROUNDS = 300,
    FRAME_MS = 100,
    LEG_STEPS = 50,
    CROWD_STEPS = 12, /* from the spawn point */
    LONGEST_US = 2000,
};

struct trial {
    enum viewpoint view;
    enum colour_depth depth;
    int width, height, zoom, others;
    int median_most_us;
};

static const struct trial TRIALS[] = {
    {VIEWPOINT_TOP, COLOURS_256, 80, 24, 0, 0, 100},
    {VIEWPOINT_TOP, COLOURS_256, 80, 24, 0, 59, 100},
    {VIEWPOINT_TOP, COLOURS_24_BIT, 80, 24, 0, 59, 100},
    {VIEWPOINT_TOP, COLOURS_256, 160, 50, 0, 59, LONGEST_US},
    {VIEWPOINT_TOP, COLOURS_256, 400, 150, 0, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_256, 80, 24, 0, 0, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 80, 24, 0, 0, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 80, 24, 0, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_256, 160, 50, 0, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 160, 50, -1, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 200, 52, -2, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 200, 52, -1, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_24_BIT, 200, 52, 0, 59, LONGEST_US},
    {VIEWPOINT_ISO, COLOURS_256, 400, 150, 0, 59, LONGEST_US},
};

static int now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int)(now.tv_sec * 1000000 + now.tv_nsec / 1000);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void gather(struct townscape *town, const struct trial *trial, struct rng *rng)
{
    townscape_visit(town, town->atlas.cities[town->atlas.start]->id);
    townscape_settle(town);
    townscape_use(town, trial->view, trial->depth, true);
    town->view.preferences.zoom = trial->zoom;
    for (int i = 0; i < trial->others; i++) {
        char name[24];
        snprintf(name, sizeof name, "Walker%d", i);
        int dx = rng_between(rng, -CROWD_STEPS, CROWD_STEPS);
        townscape_add(town, name, dx, rng_between(rng, -CROWD_STEPS, CROWD_STEPS) / 2, NORTH);
    }
}

static void move_everyone(struct townscape *town, int frame, struct rng *rng)
{
    town->scene.now_ms += FRAME_MS;
    for (int i = 1; i < town->count; i++) {
        enum direction way = rng_below(rng, DIRECTION_COUNT);
        if (city_is_open(town->city, point_step(town->figures[i].stance.at, way))) {
            townscape_step(town, &town->figures[i], way);
        }
    }
    townscape_step(town, &town->figures[0], (frame + LEG_STEPS / 2) / LEG_STEPS % 2 ? WEST : EAST);
}

static bool run(struct townscape *town, const struct trial *trial)
{
    struct rng rng = rng_stream(1, 0);
    int times[FRAMES];
    size_t bytes = 0;
    gather(town, trial, &rng);
    for (int frame = 0; frame < FRAMES; frame++) {
        move_everyone(town, frame, &rng);
        int start = now_us();
        townscape_draw(town, trial->width, trial->height);
        bytes += townscape_send(town);
        times[frame] = now_us() - start;
    }
    int first = times[0];
    qsort(times, FRAMES, sizeof *times, compare_ints);
    int median = times[FRAMES / 2];
    int worst = times[FRAMES * 99 / 100];
    printf("%-4s %-6s %3dx%-3d %4d %6d %9d %6d %8d %11zu\n",
           trial->view == VIEWPOINT_ISO ? "iso" : "top",
           trial->depth == COLOURS_256 ? "256" : "24-bit", trial->width, trial->height, trial->zoom,
           trial->others, median, worst, first, bytes / FRAMES);
    return median <= trial->median_most_us && worst <= LONGEST_US;
}

/* The first city, with level grass added to its east and south. */
static void enlarge(struct city *city)
{
    struct city *large = city_new(CITY_SIDE_MOST, CITY_SIDE_MOST);
    for (int i = 0; i < large->width * large->height; i++) {
        struct point at = rect_cell(city_bounds(large), i);
        bool is_kept = rect_contains(rect_grow(city_bounds(city), -30), at);
        large->tiles[i] = is_kept ? city_tile_at(city, at) : (struct city_tile){.height = 4};
    }
    work_adopt(city, large);
    city->width = city->height = CITY_SIDE_MOST;
    city_survey(city);
}

static void preview(struct townscape *town, int round, int width, int height)
{
    struct point at = {200 + round % 8, 200};
    struct work pond = {.kind = WORK_POND, .area = {at.x - 4, at.y - 4, 9, 9}, .is_round = true};
    struct work_trial trial = work_try(town->city, &pond);
    if (trial.verdict != WORK_ALLOWED) {
        fprintf(stderr, "the pond is refused: %s\n", work_verdict_name(trial.verdict));
        exit(EXIT_FAILURE);
    }
    town->scene.city = trial.after;
    town->scene.preview = (struct scene_preview){true, false, at, pond.area, true};
    townscape_draw(town, width, height);
    townscape_send(town);
    town->scene.city = town->city;
    city_free(trial.after);
}

static void preview_from_above(struct townscape *town, int round)
{
    town->view.preferences.view = VIEWPOINT_TOP;
    preview(town, round, 80, 24);
}

static void preview_isometric(struct townscape *town, int round)
{
    town->view.preferences.view = VIEWPOINT_ISO;
    preview(town, round, 160, 50);
}

static void open_district(struct townscape *town, int round)
{
    (void)round;
    struct crowd *crowd = crowd_new(town->city);
    life_free(
        life_new(&(struct life_setting){.lore = town->lore, .city = town->city, .crowd = crowd}));
    crowd_free(crowd);
}

static bool measure(struct townscape *town, const char *name, void (*job)(struct townscape *, int))
{
    int times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        int start = now_us();
        job(town, round);
        times[round] = now_us() - start;
    }
    int first = times[0];
    qsort(times, ROUNDS, sizeof *times, compare_ints);
    printf("%-36s %9d %6d %8d\n", name, times[ROUNDS / 2], times[ROUNDS * 99 / 100], first);
    return times[ROUNDS * 99 / 100] <= LONGEST_US;
}

static bool run_largest(struct townscape *town)
{
    struct city *first = town->atlas.cities[town->atlas.start];
    enlarge(first);
    townscape_visit(town, first->id);
    townscape_place(town, (struct point){204, 206});
    printf("\n%-36s median_us p99_us first_us\n", "on 256 x 256 cells");
    bool is_fast = measure(town, "a pond's preview, from above, 80x24", preview_from_above);
    is_fast &= measure(town, "a pond's preview, isometric, 160x50", preview_isometric);
    return measure(town, "opening a district", open_district) && is_fast;
}

int main(void)
{
    void *town;
    townscape_open(&town);
    bool is_fast = true;
    puts("view colour window  zoom others median_us p99_us first_us bytes/frame");
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        is_fast &= run(town, &TRIALS[i]);
    }
    is_fast &= run_largest(town);
    townscape_close(&town);
    return is_fast ? EXIT_SUCCESS : EXIT_FAILURE;
}
