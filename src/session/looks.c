#include "roguehold/session/looks.h"

#include <stdlib.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/content/inks.h"
#include "roguehold/data/json/document.h"
#include "roguehold/view/keys/keymap.h"

static bool load_languages(struct looks *looks, const struct config *config, struct fault *fault)
{
    if (!languages_load(&looks->languages, config->content_dir, fault)) {
        return false;
    }
    for (int i = 0; i < looks->languages.count; i++) {
        keymap_teach(&looks->languages.catalogs[i], NULL);
    }
    looks->usual_language = languages_find(&looks->languages, config->language);
    return looks->usual_language != NULL ||
           fault_set(fault, "%s: server.language: there is no language %s in %s",
                     config_origin(config, "server.language"), log_quote(config->language).text,
                     path_join(config->content_dir, "lang").text);
}

static bool bind_themes(struct looks *looks, struct fault *fault)
{
    const struct palette *palette = &looks->palette;
    return theme_bind(&looks->theme, palette, fault) &&
           title_theme_bind(&looks->title, palette, fault) &&
           town_theme_bind(&looks->town, palette, fault) &&
           dungeon_theme_bind(&looks->dungeon, palette, fault);
}

struct looks *looks_load(const struct config *config, struct fault *fault)
{
    struct looks *looks = memory_new(sizeof *looks);
    if (!load_languages(looks, config, fault) ||
        !sounds_load(&looks->sounds, path_join(config->content_dir, "sounds.json").text, fault) ||
        !inks_load(&looks->palette, path_join(config->content_dir, "theme").text, fault) ||
        !bind_themes(looks, fault) ||
        !motd_load(&looks->motd, config->content_dir, &looks->languages, fault) ||
        (config->web_listen[0] != '\0' &&
         !web_files_load(&looks->web, config->content_dir, fault))) {
        looks_free(looks);
        return NULL;
    }
    return looks;
}

/* Whatever pointed into `fresh` is made to point into `looks`. */
void looks_exchange(struct looks *looks, struct looks *fresh)
{
    ptrdiff_t usual = fresh->usual_language - fresh->languages.catalogs;
    struct looks *before = memory_new(sizeof *before);
    *before = *looks;
    *looks = *fresh;
    *fresh = *before;
    free(before);

    struct catalog *catalogs = looks->languages.catalogs;
    for (int i = 1; i < looks->languages.count; i++) {
        catalogs[i].fallback = &catalogs[0];
    }
    looks->usual_language = &catalogs[usual];
    looks->theme.palette = looks->town.palette = &looks->palette;
}

void looks_free(struct looks *looks)
{
    if (looks != NULL) {
        languages_release(&looks->languages);
        palette_release(&looks->palette);
        web_files_release(&looks->web);
        sounds_release(&looks->sounds);
        motd_release(&looks->motd);
        free(looks);
    }
}
