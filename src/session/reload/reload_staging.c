/* Reads the files for a reload, and finds what differs from those in force. */
#include <stdlib.h>
#include <string.h>

#include "reload_private.h"
#include "roguehold/base/log.h"

static void warn(void *context, const char *problem)
{
    struct staging *staging = context;
    log_warn("gap in the content problem=%s", problem);
    if (staging->warnings++ == 0) {
        fault_set(&staging->first_warning, "%s", problem);
    }
}

static bool has_same_modes(const struct rules *a, const struct rules *b)
{
    bool is_same = a->mode_count == b->mode_count;
    for (int i = 0; is_same && i < a->mode_count; i++) {
        is_same = strcmp(a->modes[i].id, b->modes[i].id) == 0;
    }
    return is_same;
}

static bool has_same_choices(const struct looks *a, const struct looks *b)
{
    bool is_same =
        a->languages.count == b->languages.count && a->town.colour_count == b->town.colour_count;
    for (int i = 0; is_same && i < a->languages.count; i++) {
        is_same = strcmp(a->languages.catalogs[i].code, b->languages.catalogs[i].code) == 0;
    }
    return is_same;
}

static void compare_parts(struct staging *staging, const struct assets *current)
{
    const struct assets *fresh = &staging->assets;
    for (enum assets_part part = 0; part < ASSETS_PARTS; part++) {
        bool differs = part == ASSETS_DUNGEON
                           ? strcmp(current->content->hash, fresh->content->hash) != 0
                           : !fingerprint_equal(current->prints[part], fresh->prints[part]);
        staging->changes[part] = differs;
        staging->changes_looks |= differs && part >= ASSETS_FIRST_OF_LOOKS;
        if (differs && part != ASSETS_CITIES) {
            config_list_add(&staging->changed, assets_part_name(part));
        }
    }
    staging->changes_looks |=
        strcmp(current->looks->usual_language->code, fresh->looks->usual_language->code) != 0;
    staging->changes_lore = staging->changes[ASSETS_LIFE] || staging->changes[ASSETS_DIALOGUES];
    staging->changes_lists = !has_same_choices(current->looks, fresh->looks) ||
                             !has_same_modes(&current->content->rules, &fresh->content->rules);
}

/* What waits for a restart is checked too, so that a reload that passes promises a start. */
void staging_read(struct staging *staging, const struct config *config, const struct assets *assets)
{
    struct config *fresh = &staging->config;
    struct fault *fault = &staging->refusal;
    staging->is_refused =
        !config_read_again(config, fresh, fault) || !assets_check_addresses(fresh, fault);
    if (staging->is_refused) {
        return;
    }
    config_compare(config, fresh, &staging->changed, &staging->needs_restart);
    staging->is_refused = !assets_load(&staging->assets, fresh, fault);
    if (!staging->is_refused) {
        assets_audit(&staging->assets, warn, staging);
        compare_parts(staging, assets);
    }
}

void staging_fit_maps(struct staging *staging, const struct land *land, const struct assets *assets)
{
    enum land_maps_fit fit = land_maps_compare(land, &staging->assets.atlas);
    if (fit == LAND_MAPS_FIT) {
        land_maps_build(land, &staging->assets.atlas, &staging->built);
        staging->changes_maps = true;
        config_list_add(&staging->changed, assets_part_name(ASSETS_CITIES));
    } else if (fit == LAND_MAPS_OTHER) {
        staging->assets.prints[ASSETS_CITIES] = assets->prints[ASSETS_CITIES];
        config_list_add(&staging->needs_restart, assets_part_name(ASSETS_CITIES));
    }
}

void staging_free(struct staging *staging)
{
    for (int i = 0; i < staging->life_count; i++) {
        life_free(staging->lives[i]);
    }
    free(staging->lives);
    city_atlas_release(&staging->built);
    assets_release(&staging->assets);
    config_release(&staging->config);
    buffer_release(&staging->changed);
    buffer_release(&staging->needs_restart);
    free(staging);
}
