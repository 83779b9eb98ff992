/* Holds the content against the catalogue and the theme, which name and colour it. */
#include <stdio.h>

#include "roguehold/view/dungeon/dungeon_theme.h"

struct audit {
    const struct catalog *words;
    const struct palette *palette;
    dungeon_theme_report *report;
    void *context;
    int problems;
};

static void complain(struct audit *audit, const struct fault *problem)
{
    audit->report(audit->context, problem->text);
    audit->problems++;
}

static void audit_ink(struct audit *audit, const char *group, const char *id, const char *ink)
{
    if (palette_find(audit->palette, ink) == NULL) {
        struct fault problem;
        fault_set(&problem, "theme: no file defines the ink \"%s\", the colour of the %s \"%s\"",
                  ink, group, id);
        complain(audit, &problem);
    }
}

/* `look` may be NULL. */
static void audit_entry(struct audit *audit, const char *group, const char *id,
                        const struct look *look)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s", group, id);
    if (catalog_find(audit->words, key) == NULL) {
        struct fault problem;
        fault_set(&problem, "lang/%s: the %s \"%s\" has no name: add the message %s",
                  audit->words->code, group, id, key);
        complain(audit, &problem);
    }
    if (look != NULL) {
        audit_ink(audit, group, id, look->colour);
    }
}

static void audit_monster(struct audit *audit, const struct monster_type *monster)
{
    audit_entry(audit, "monster", monster->id, &monster->look);
    for (int i = 0; i < monster->move_count; i++) {
        audit_entry(audit, "move", monster->moves[i].id, NULL);
    }
}

static void audit_bands(struct audit *audit, const struct plan *plan)
{
    for (int i = 0; i < plan->band_count; i++) {
        char wall[CATALOG_KEY_BYTES];
        snprintf(wall, sizeof wall, "band.%s.wall", plan->bands[i].id);
        audit_entry(audit, "band", plan->bands[i].id, NULL);
        audit_ink(audit, "band", plan->bands[i].id, wall);
    }
}

static void audit_deep(struct audit *audit, const struct deep_rules *deep)
{
    for (int i = 0; i < deep->blessing_count; i++) {
        audit_entry(audit, "blessing", deep->blessings[i].id, NULL);
    }
    for (int i = 0; i < deep->chalk_count; i++) {
        audit_entry(audit, "chalk", deep->chalks[i].id, NULL);
    }
    for (int i = 0; i < deep->hint_count; i++) {
        audit_entry(audit, "hint", deep->hints[i].id, NULL);
    }
    for (int i = 0; i < deep->prop_count; i++) {
        audit_entry(audit, "prop", deep->props[i].id, &deep->props[i].look);
    }
    for (int i = 0; i < deep->trap_count; i++) {
        audit_entry(audit, "trap", deep->traps[i].id, &deep->traps[i].look);
    }
    for (int i = 0; i < deep->adventurer_count; i++) {
        audit_entry(audit, "adventurer", deep->adventurers[i].id, &deep->adventurers[i].look);
    }
}

int dungeon_theme_audit(const struct rules *rules, const struct catalog *words,
                        const struct palette *palette, dungeon_theme_report *report, void *context)
{
    struct audit audit = {words, palette, report, context, 0};
    for (int i = 0; i < rules->monster_count; i++) {
        audit_monster(&audit, &rules->monsters[i]);
    }
    for (int i = 0; i < rules->item_count; i++) {
        audit_entry(&audit, "item", rules->items[i].id, &rules->items[i].look);
    }
    for (int i = 0; i < rules->mode_count; i++) {
        audit_entry(&audit, "mode", rules->modes[i].id, NULL);
        audit_entry(&audit, "guide.about", rules->modes[i].id, NULL);
    }
    for (int i = 0; i < rules->plan_count; i++) {
        audit_bands(&audit, &rules->plans[i]);
    }
    audit_deep(&audit, &rules->deep);
    return audit.problems;
}
