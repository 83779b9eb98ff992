/* What belongs to the player, in words. */
#include "roguehold/view/life/satchel_view.h"
#include "roguehold/view/prose/prose_town.h"

void prose_estate_standing(struct prose *prose, const struct lore *lore,
                           const struct estate *estate)
{
    const struct title_rank *title = estate_title(lore, estate);
    bool is_highest = title == &lore->titles[lore->title_count - 1];
    const struct title_rank *next = is_highest ? title : title + 1;
    struct spread damage = estate_damage(lore, estate);
    prose_say(prose, TONE_PLAIN, is_highest ? "satchel.highest" : "satchel.renown",
              ARGS(ARG_NOUN("title", "rank", title->id), ARG_NOUN("next", "rank", next->id),
                   ARG_NUMBER("renown", estate_renown(lore, estate)),
                   ARG_NUMBER("needed", next->renown)));
    prose_say(prose, TONE_PLAIN, "lines.estate.figures",
              ARGS(ARG_NUMBER("health", estate->health), ARG_NUMBER("most", estate->max_health),
                   ARG_NUMBER("lightest", damage.least), ARG_NUMBER("heaviest", damage.most),
                   ARG_NUMBER("slain", estate->slain), ARG_NUMBER("radius", title->radius),
                   ARG_NUMBER("materials", estate_materials(lore, estate))));
}

void prose_estate_satchel(struct prose *prose, const struct estate *estate)
{
    struct prose_list list = {0};
    for (const struct stack *each = estate->satchel; each < estate->satchel + SATCHEL_SLOTS;
         each++) {
        prose_list_count(&list, prose->words, "good", each->good, each->count);
    }
    prose_say_list(prose, "lines.estate", "satchel", &list);
    if (list.count == 0) {
        prose_say(prose, TONE_PLAIN, "lines.estate.empty", NULL);
    }
}

void prose_estate_good(struct prose *prose, const struct lore *lore, const struct stack *stack)
{
    const struct good *good = lore_good(lore, stack->good);
    prose_say(prose, TONE_PLAIN, "lines.estate.good",
              ARGS(ARG_NOUN("good", "good", stack->good), ARG_NUMBER("count", stack->count)));
    if (good == NULL) {
        prose_go_on(prose, "satchel.unknown", NULL);
        return;
    }
    struct good_use uses[GOOD_USES_MOST];
    for (int i = 0, count = satchel_view_uses(good, uses); i < count; i++) {
        prose_go_on(prose, uses[i].key, ARGS(ARG_NUMBER("amount", uses[i].amount)));
    }
}
