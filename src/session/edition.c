/* Reads the files for a reload, and finds what differs from those in force. */
#include <stdlib.h>
#include <string.h>

#include "reload_private.h"
#include "roguehold/base/log.h"

static void warn(void *context, const char *problem)
{
    struct edition *edition = context;
    log_warn("gap in the content problem=%s", problem);
    if (edition->warnings++ == 0) {
        fault_set(&edition->first_warning, "%s", problem);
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

static void compare_parts(struct edition *edition, const struct assets *current)
{
    const struct assets *fresh = &edition->assets;
    for (enum assets_part part = 0; part < ASSETS_PARTS; part++) {
        bool differs = part == ASSETS_DUNGEON
                           ? strcmp(current->content->hash, fresh->content->hash) != 0
                           : !fingerprint_equal(current->prints[part], fresh->prints[part]);
        edition->changes[part] = differs;
        edition->changes_looks |= differs && part >= ASSETS_FIRST_OF_LOOKS;
        if (differs && part != ASSETS_CITIES) {
            config_list_add(&edition->changed, assets_part_name(part));
        }
    }
    edition->changes_looks |=
        strcmp(current->looks->usual_language->code, fresh->looks->usual_language->code) != 0;
    edition->changes_lore = edition->changes[ASSETS_LIFE] || edition->changes[ASSETS_DIALOGUES];
    edition->changes_lists = !has_same_choices(current->looks, fresh->looks) ||
                             !has_same_modes(&current->content->rules, &fresh->content->rules);
}

/* What waits for a restart is checked too, so that a reload that passes promises a start. */
void edition_read(struct edition *edition, const struct config *config, const struct assets *assets)
{
    struct config *fresh = &edition->config;
    struct fault *fault = &edition->refusal;
    edition->is_refused =
        !config_read_again(config, fresh, fault) || !assets_check_addresses(fresh, fault);
    if (edition->is_refused) {
        return;
    }
    config_compare(config, fresh, &edition->changed, &edition->needs_restart);
    edition->is_refused = !assets_load(&edition->assets, fresh, fault);
    if (!edition->is_refused) {
        assets_audit(&edition->assets, warn, edition);
        compare_parts(edition, assets);
    }
}

void edition_fit_maps(struct edition *edition, const struct land *land, const struct assets *assets)
{
    enum land_maps_fit fit = land_maps_compare(land, &edition->assets.atlas);
    if (fit == LAND_MAPS_FIT) {
        land_maps_build(land, &edition->assets.atlas, &edition->built);
        edition->changes_maps = true;
        config_list_add(&edition->changed, assets_part_name(ASSETS_CITIES));
    } else if (fit == LAND_MAPS_OTHER) {
        edition->assets.prints[ASSETS_CITIES] = assets->prints[ASSETS_CITIES];
        config_list_add(&edition->needs_restart, assets_part_name(ASSETS_CITIES));
    }
}

void edition_free(struct edition *edition)
{
    for (int i = 0; i < edition->life_count; i++) {
        life_free(edition->lives[i]);
    }
    free(edition->lives);
    city_atlas_release(&edition->built);
    assets_release(&edition->assets);
    config_release(&edition->config);
    buffer_release(&edition->changed);
    buffer_release(&edition->needs_restart);
    free(edition);
}
