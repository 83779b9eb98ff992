/* What the hero can choose, on the spot or at a city's counter, as numbered lines. */
#include "prose_parts.h"
#include "view/dungeon/describe.h"
#include "view/dungeon/parts.h"
#include "view/dungeon/shop/wares.h"

void prose_choices(struct prose *prose, const struct dungeon_scene *scene)
{
    const struct choices *choices = &scene->sight->choices;
    if (choices->count > 0) {
        prose_say(prose, TONE_NOTICE, "lines.choices", ARGS(ARG_NUMBER("count", choices->count)));
    }
    for (int i = 0; i < choices->count; i++) {
        const struct choice *choice = &choices->list[i];
        struct phrase line = choice_menu_label(scene, prose->words, choice);
        describe_append(&line, ". ", choice_menu_consequence(scene, prose->words, choice));
        prose_numbered(prose, i + 1, line.text);
    }
}

static void tell_portal(struct prose *prose, const struct dungeon_scene *scene,
                        const struct choice *choice)
{
    const char *band = rules_band(scene->rules, scene->sight->mode, choice->amount);
    prose_say(prose, TONE_PLAIN, band != NULL ? "lines.counter.floor_of" : "lines.counter.floor",
              ARGS(ARG_NUMBER("floor", choice->amount),
                   ARG_NOUN("band", "band", band != NULL ? band : "")));
    if (choice->picked_clean) {
        prose_go_on(prose, "lines.counter.picked_clean", NULL);
    }
}

static void tell_ware(struct prose *prose, const struct dungeon_scene *scene,
                      const struct choice *choice, int number)
{
    const struct catalog *words = prose->words;
    struct phrase line =
        catalog_say_in(words, "lines.ware", choice_kind_names[choice->kind],
                       ARGS(ARG_TEXT("item", prose_item_line(scene, words, choice->item).text),
                            ARG_NOUN("name", "item", scene->rules->items[choice->item.type].id),
                            ARG_NUMBER("price", choice->price), ARG_NUMBER("left", choice->amount),
                            ARG_NUMBER("count", choice->item.value)));
    if (choice->kind == CHOICE_CRAFT) {
        describe_append(&line, " ",
                        wares_list_parts(scene, words, &scene->rules->deep.recipes[choice->type]));
    }
    prose_numbered(prose, number, line.text);
}

void prose_counter(struct prose *prose, const struct dungeon_scene *scene, enum choice_kind kind)
{
    const struct choices *choices = &scene->sight->choices;
    int count = 0;
    for (const struct choice *each = choices->list; each < choices->list + choices->count; each++) {
        if (each->kind != kind) {
            continue;
        }
        count++;
        if (kind == CHOICE_PORTAL) {
            tell_portal(prose, scene, each);
        } else if (kind == CHOICE_HEAL) {
            prose_say(prose, TONE_PLAIN,
                      each->amount > 0 ? "lines.ware.heal" : "event.cannot_unhurt",
                      ARGS(ARG_NUMBER("price", each->price), ARG_NUMBER("amount", each->amount)));
        } else {
            tell_ware(prose, scene, each, count);
        }
    }
    prose_add(prose, count > 0 ? TONE_NOTICE : TONE_PLAIN,
              catalog_say_in(prose->words, count > 0 ? "lines.counter.how" : "shop.empty",
                             choice_kind_names[kind],
                             ARGS(ARG_NUMBER("purse", scene->sight->hero.purse)))
                  .text);
}
