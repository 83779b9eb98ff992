/* What the hero can do where it stands, each with what would come of it. */
#include "column.h"
#include "describe.h"
#include "parts.h"
#include "roguehold/view/ui/widgets.h"

enum {
    MENU_WIDTH = 59,
    INDENT = 2,
    TEXT_WIDTH = MENU_WIDTH - 4 - INDENT,
};

/* What a choice's `type` stands for. */
struct matter {
    struct arg subject;
    struct phrase effect;
};

static struct matter matter_of(const struct dungeon_scene *scene, const struct catalog *words,
                               const struct choice *choice)
{
    const struct deep_rules *deep = &scene->rules->deep;
    if (choice->kind == CHOICE_BLESSING) {
        const struct blessing_type *blessing = &deep->blessings[choice->type];
        return (struct matter){ARG_NOUN("subject", "blessing", blessing->id),
                               describe_blessing(words, blessing)};
    }
    if (choice->kind == CHOICE_DISARM) {
        const struct trap_type *trap = &deep->traps[choice->type];
        return (struct matter){
            ARG_NOUN("subject", "trap", trap->id),
            catalog_say_in(words, "choice.trap", describe_trap_effect(trap), NULL)};
    }
    if (choice->kind == CHOICE_TELEPORT) {
        return (struct matter){ARG_NOUN("subject", "city", deep->cities[choice->type].id), {""}};
    }
    bool is_person = choice->kind == CHOICE_TEND || choice->kind == CHOICE_FINISH;
    return (struct matter){is_person ? describe_adventurer_as(scene, "subject", choice->type)
                                     : ARG_TEXT("subject", ""),
                           {""}};
}

/* `group` is "choice.label" or "choice.outcome". */
static struct phrase say(const struct dungeon_scene *scene, const struct catalog *words,
                         const char *group, const struct choice *choice)
{
    const struct rules *rules = scene->rules;
    struct matter matter = matter_of(scene, words, choice);
    bool costs_item = choice->kind == CHOICE_TEND && choice->item.type != RULES_NONE;
    return catalog_say_in(
        words, group, choice_kind_names[choice->kind],
        ARGS(matter.subject, ARG_TEXT("effect", matter.effect.text),
             ARG_NOUN("item", "item", costs_item ? rules->items[choice->item.type].id : ""),
             ARG_NUMBER("amount", choice->amount),
             ARG_NUMBER("share", rules->deep.wounded.killed_share)));
}

struct phrase choice_menu_label(const struct dungeon_scene *scene, const struct catalog *words,
                                const struct choice *choice)
{
    return say(scene, words, "choice.label", choice);
}

struct phrase choice_menu_consequence(const struct dungeon_scene *scene,
                                      const struct catalog *words, const struct choice *choice)
{
    if (choice->hindrance != HINDRANCE_NONE) {
        return describe_hindrance(words, choice->hindrance);
    }
    struct phrase text = say(scene, words, "choice.outcome", choice);
    if (choice->kind == CHOICE_PASSAGE) {
        describe_append(&text, " ",
                        catalog_say_in(words, "choice.hall",
                                       scene->sight->hall_entered ? "spent" : "fresh", NULL));
    }
    return text;
}

/* Its label, and under that what would come of it. */
static int height_of(const struct dungeon_scene *scene, const struct catalog *words, int number)
{
    const struct choice *choice = &scene->sight->choices.list[number];
    return 1 +
           canvas_wrapped_height(choice_menu_consequence(scene, words, choice).text, TEXT_WIDTH);
}

static void draw_choice(const struct dungeon_scene *scene, struct column *column, int number)
{
    const struct canvas *canvas = column->canvas;
    const struct choice *choice = &scene->sight->choices.list[number];
    bool is_open = choice->hindrance == HINDRANCE_NONE;
    if (column->rest.h > 0) {
        grid_put(canvas->grid, column->rest.x - INDENT, column->rest.y, (uint32_t)('1' + number),
                 canvas_style(canvas, is_open ? INK_KEY : INK_FAINT));
    }
    column_text(column, is_open ? INK_BRIGHT : INK_DIM,
                choice_menu_label(scene, canvas->words, choice).text);
    column_paragraph(column, is_open ? INK_DIM : INK_WARNING,
                     choice_menu_consequence(scene, canvas->words, choice).text);
}

void choice_menu_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                      struct rect area, struct dungeon_list *list)
{
    const struct choices *choices = &scene->sight->choices;
    int count = int_min(choices->count, DUNGEON_MENU_ROWS);
    int rows = count == 0;
    for (int i = 0; i < count; i++) {
        rows += height_of(scene, canvas->words, i);
    }
    int gaps = count > 0 && rows + count + 3 <= area.h ? count - 1 : 0;
    struct rect panel = widget_centre(area, MENU_WIDTH, rows + gaps + 4);
    struct rect inside =
        widget_panel(canvas, panel, catalog_say(canvas->words, "choice.title", NULL).text);
    struct column column = {canvas,
                            {inside.x + INDENT, inside.y + 1, inside.w - INDENT, inside.h - 1}};
    list->panel = panel;
    for (int i = 0; i < count; i++) {
        struct rect lines = {.y = column.rest.y, .h = height_of(scene, canvas->words, i)};
        dungeon_menu_place_row(list, canvas, i, lines);
        draw_choice(scene, &column, i);
        if (gaps > 0) {
            column_take(&column);
        }
    }
    if (count == 0) {
        column_text(&column, INK_TEXT, catalog_say(canvas->words, "choice.none", NULL).text);
    }
    widget_panel_footer(canvas, panel, catalog_say(canvas->words, "dungeon.close", NULL).text);
}
