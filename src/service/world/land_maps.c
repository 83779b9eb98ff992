#include "roguehold/service/world/land_maps.h"

#include <string.h>

#include "land_private.h"
#include "roguehold/service/world/district.h"

static void set_busy(struct land *land, bool is_busy)
{
    for (int i = 0; i < land->atlas->count; i++) {
        land->parcels[i].is_busy = is_busy;
    }
}

bool land_maps_hold(struct land *land)
{
    for (int i = 0; i < land->atlas->count; i++) {
        if (land->parcels[i].is_busy) {
            return false;
        }
    }
    set_busy(land, true);
    return true;
}

void land_maps_let_go(struct land *land)
{
    set_busy(land, false);
}

/* Crowds and lives are laid out by the size, and townspeople's rounds hang on the landmarks. */
static bool fits(const struct city *a, const struct city *b)
{
    bool is_fit = strcmp(a->id, b->id) == 0 && a->width == b->width && a->height == b->height &&
                  a->is_start == b->is_start && a->built_until == b->built_until &&
                  a->landmark_count == b->landmark_count;
    for (int i = 0; is_fit && i < a->landmark_count; i++) {
        is_fit = strcmp(a->landmarks[i].id, b->landmarks[i].id) == 0;
    }
    return is_fit;
}

static bool is_same(const struct city *a, const struct city *b)
{
    return a->is_open_to_all == b->is_open_to_all && strcmp(a->file, b->file) == 0 &&
           strcmp(a->comment, b->comment) == 0 &&
           memcmp(&a->spawn, &b->spawn, sizeof a->spawn) == 0 &&
           memcmp(a->landmarks, b->landmarks, sizeof a->landmarks) == 0 &&
           memcmp(a->tiles, b->tiles, (size_t)a->width * (size_t)a->height * sizeof *a->tiles) == 0;
}

enum land_maps_fit land_maps_compare(const struct land *land, const struct city_atlas *atlas)
{
    bool all_fit = atlas->count == land->atlas->count;
    bool all_same = true;
    for (int i = 0; all_fit && i < atlas->count; i++) {
        all_fit = fits(land->parcels[i].base, atlas->cities[i]);
        all_same = all_same && all_fit && is_same(land->parcels[i].base, atlas->cities[i]);
    }
    return !all_fit ? LAND_MAPS_OTHER : all_same ? LAND_MAPS_SAME : LAND_MAPS_FIT;
}

void land_maps_build(const struct land *land, const struct city_atlas *atlas,
                     struct city_atlas *built)
{
    for (built->count = 0; built->count < atlas->count; built->count++) {
        int i = built->count;
        built->cities[i] = land_replay(&land->parcels[i], atlas->cities[i]);
    }
}

/* The city stays where it is, since everyone in it points to it. */
static void take_map(struct land *land, struct city *city, struct city *built)
{
    struct city before = *city;
    *city = *built;
    city->tiles = before.tiles;
    city->version = before.version;
    land_take_tiles(land, city, built);
}

void land_maps_take(struct land *land, struct city_atlas *atlas, struct city_atlas *built)
{
    for (int i = 0; i < atlas->count; i++) {
        struct parcel *parcel = &land->parcels[i];
        struct city *base = parcel->base;
        parcel->base = atlas->cities[i];
        atlas->cities[i] = base;
        take_map(land, parcel->city, built->cities[i]);
    }
    *built = (struct city_atlas){0};
    world_outdate_life(land->players->world);
}
