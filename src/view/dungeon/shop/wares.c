#include "wares.h"

#include "view/dungeon/column.h"
#include "view/dungeon/describe.h"

enum {
    NAME_WIDTH = 20,
    PRICE_WIDTH = 7,
    STOCK_WIDTH = 4,
};

static bool has_item(const struct choice *choice)
{
    return choice->kind != CHOICE_HEAL && choice->kind != CHOICE_PORTAL;
}

static void draw_name(const struct dungeon_scene *scene, struct column *column,
                      const struct choice *choice)
{
    const struct catalog *words = column->canvas->words;
    if (choice->kind == CHOICE_HEAL) {
        column_named(column, &scene->theme->features[FEATURE_ALTAR_OF_RESTORATION],
                     catalog_say(words, "shop.healing", NULL).text);
    } else if (choice->kind == CHOICE_PORTAL) {
        column_named(
            column, &scene->theme->features[FEATURE_SAFE_PLACE],
            catalog_say(words, "dungeon.floor", ARGS(ARG_NUMBER("floor", choice->amount))).text);
    } else {
        column_item(column, scene->rules, choice->item);
    }
}

static struct phrase in_brief(const struct dungeon_scene *scene, const struct catalog *words,
                              const struct choice *choice)
{
    if (has_item(choice)) {
        return describe_item(scene, words, "dungeon.brief", choice->item);
    }
    if (choice->kind == CHOICE_HEAL) {
        return catalog_say(words, "dungeon.brief.food", ARGS(ARG_NUMBER("value", choice->amount)));
    }
    const char *band = rules_band(scene->rules, scene->sight->mode, choice->amount);
    struct phrase text =
        band != NULL ? catalog_say_in(words, "band", band, NULL) : (struct phrase){""};
    if (choice->picked_clean) {
        describe_append(&text, ", ", catalog_say(words, "shop.picked_clean", NULL));
    }
    return text;
}

/* Red says that the purse is too light, so what is out of reach for another reason is only dim. */
static enum ink_id price_ink(const struct choice *choice)
{
    if (choice->hindrance == HINDRANCE_NONE) {
        return INK_GOLD;
    }
    return choice->hindrance == HINDRANCE_NO_MONEY ? INK_BAD : INK_DIM;
}

void wares_draw_row(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect row,
                    const struct choice *choice)
{
    const struct catalog *words = canvas->words;
    bool has_price = choice->kind != CHOICE_GIVE && choice->kind != CHOICE_PORTAL;
    int right = row.w - (has_price ? PRICE_WIDTH : 0);
    int middle = right - (choice->kind == CHOICE_BUY ? STOCK_WIDTH : 0);
    draw_name(scene, &(struct column){canvas, {row.x, row.y, NAME_WIDTH - 1, 1}}, choice);
    canvas_text(canvas, row.x + NAME_WIDTH, row.y, middle - NAME_WIDTH,
                canvas_style(canvas, INK_DIM), in_brief(scene, words, choice).text);
    if (choice->kind == CHOICE_BUY) {
        canvas_right(
            canvas, row.x + middle, row.y, STOCK_WIDTH, canvas_style(canvas, INK_DIM),
            catalog_say(words, "dungeon.count", ARGS(ARG_NUMBER("count", choice->amount))).text);
    }
    if (has_price) {
        canvas_right(
            canvas, row.x + right, row.y, PRICE_WIDTH, canvas_style(canvas, price_ink(choice)),
            catalog_say(words, "shop.price", ARGS(ARG_NUMBER("price", choice->price))).text);
    }
}

struct phrase wares_list_parts(const struct dungeon_scene *scene, const struct catalog *words,
                               const struct recipe *recipe)
{
    struct phrase parts = {""};
    for (int i = 0; i < recipe->part_count; i++) {
        int item = recipe->parts[i].item;
        describe_append(
            &parts, ", ",
            catalog_say(words, "shop.part",
                        ARGS(ARG_NOUN("item", "item", scene->rules->items[item].id),
                             ARG_NUMBER("needed", recipe->parts[i].count),
                             ARG_NUMBER("held", pouch_count(&scene->sight->hero.pouch, item)))));
    }
    return catalog_say(words, "shop.needs", ARGS(ARG_TEXT("parts", parts.text)));
}

static struct phrase in_full(const struct dungeon_scene *scene, const struct catalog *words,
                             const struct choice *choice)
{
    if (!has_item(choice) || choice->kind == CHOICE_GIVE) {
        return catalog_say_in(words, "shop.about", choice_kind_names[choice->kind], NULL);
    }
    const struct item_type *type = &scene->rules->items[choice->item.type];
    struct phrase text = describe_item(scene, words, "dungeon.does", choice->item);
    if (type->kind == ITEM_WEAPON) {
        struct signed_number gain = describe_signed(describe_gain(scene, choice->item));
        describe_append(&text, " ",
                        catalog_say(words, "shop.gain", ARGS(ARG_TEXT("number", gain.text))));
    }
    describe_append(&text, "; ", describe_boons(words, type->boons, true));
    return catalog_say(words, "shop.sentence", ARGS(ARG_TEXT("text", text.text)));
}

/* What stands in the way comes first, in case the rest does not fit. */
void wares_draw_detail(const struct dungeon_scene *scene, const struct canvas *canvas,
                       struct rect area, const struct choice *choice)
{
    struct column column = {canvas, area};
    bool lacks_parts = choice->hindrance == HINDRANCE_NO_RESOURCES;
    if (choice->hindrance != HINDRANCE_NONE && !lacks_parts) {
        column_text(&column, INK_WARNING,
                    describe_hindrance(canvas->words, choice->hindrance).text);
    }
    if (choice->kind == CHOICE_CRAFT) {
        column_paragraph(
            &column, lacks_parts ? INK_WARNING : INK_GOOD,
            wares_list_parts(scene, canvas->words, &scene->rules->deep.recipes[choice->type]).text);
    }
    column_paragraph(&column, INK_TEXT, in_full(scene, canvas->words, choice).text);
}
