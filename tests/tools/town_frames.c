/*
 * Times the town's frames, drawn and turned into bytes, for a viewer who walks to and fro through
 * the first city among a district's worth of others. Prints a table; exits 1 if a frame's median or
 * 99th percentile is over its budget. Run it from the checkout's root, in a release build.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "roguehold/base/rng.h"
#include "support/townscape.h"

enum {
    FRAMES = 600,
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
    {VIEWPOINT_ISO, COLOURS_24_BIT, 160, 50, -2, 59, LONGEST_US},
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

int main(void)
{
    void *town;
    townscape_open(&town);
    bool is_fast = true;
    puts("view colour window  zoom others median_us p99_us first_us bytes/frame");
    for (int i = 0; i < COUNT_OF(TRIALS); i++) {
        is_fast &= run(town, &TRIALS[i]);
    }
    townscape_close(&town);
    return is_fast ? EXIT_SUCCESS : EXIT_FAILURE;
}
