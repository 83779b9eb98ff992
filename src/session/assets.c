#include "roguehold/session/assets.h"

#include "roguehold/base/log.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/content/lore_file.h"
#include "roguehold/data/json/document.h"
#include "roguehold/net/address.h"

static const char *const parts[ASSETS_PARTS] = {
    [ASSETS_DUNGEON] = "dungeon/",     [ASSETS_CITIES] = "cities/", [ASSETS_LIFE] = "life/",
    [ASSETS_DIALOGUES] = "dialogues/", [ASSETS_LANG] = "lang/",     [ASSETS_THEME] = "theme/",
    [ASSETS_SOUNDS] = "sounds.json",   [ASSETS_WEB] = "web/",       [ASSETS_MOTD] = "motd.txt",
};

const char *assets_part_name(enum assets_part part)
{
    return parts[part];
}

static void take_prints(struct assets *assets, const char *directory)
{
    for (enum assets_part part = 0; part < ASSETS_PARTS; part++) {
        assets->prints[part] = part == ASSETS_MOTD
                                   ? fingerprint_of(directory, motd_is_file)
                                   : fingerprint_of(path_join(directory, parts[part]).text, NULL);
    }
}

bool assets_check_addresses(const struct config *config, struct fault *fault)
{
    const struct {
        const char *setting;
        const char *value;
        bool (*check)(const char *list, struct fault *fault);
    } lists[] = {
        {"telnet.listen", config->telnet_listen, address_check_endpoints},
        {"ssh.listen", config->ssh_listen, address_check_endpoints},
        {"web.listen", config->web_listen, address_check_endpoints},
        {"limits.trusted", config->limits.trusted, address_check_ranges},
        {"log.level", config->log.level, log_check_level},
        {"metrics.allow_from", config->metrics.allow_from, address_check_ranges},
        {"proxy.protocol_from", config->proxy.protocol_from, address_check_ranges},
        {"proxy.forwarded_from", config->proxy.forwarded_from, address_check_ranges},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (!lists[i].check(lists[i].value, fault)) {
            return fault_prefix(fault, "%s: %s", config_origin(config, lists[i].setting),
                                lists[i].setting);
        }
    }
    return true;
}

bool assets_load(struct assets *assets, const struct config *config, struct fault *fault)
{
    *assets = (struct assets){0};
    if (!assets_check_addresses(config, fault)) {
        return false;
    }
    take_prints(assets, config->content_dir);
    assets->content = content_load(config->content_dir, fault);
    if (assets->content != NULL &&
        city_file_load_all(path_join(config->content_dir, "cities").text, &assets->atlas, fault)) {
        assets->looks = looks_load(config, fault);
    }
    if (assets->looks != NULL) {
        assets->lore =
            lore_file_load(config->content_dir, &assets->looks->languages.catalogs[0], fault);
    }
    if (assets->lore == NULL) {
        assets_release(assets);
        return false;
    }
    return true;
}

int assets_audit(const struct assets *assets, languages_report *report, void *context)
{
    const struct looks *looks = assets->looks;
    int problems = languages_audit(&looks->languages, report, context);
    return problems + dungeon_theme_audit(&assets->content->rules, &looks->languages.catalogs[0],
                                          &looks->palette, report, context);
}

void assets_release(struct assets *assets)
{
    lore_free(assets->lore);
    looks_free(assets->looks);
    city_atlas_release(&assets->atlas);
    content_free(assets->content);
    *assets = (struct assets){0};
}
