#include "roguehold/view/life/satchel_view.h"

#include <stdio.h>

#include "roguehold/view/ui/page.h"
#include "roguehold/view/ui/widgets.h"

enum {
    GRID_COLUMNS = 5,
    GRID_ROWS = SATCHEL_SLOTS / GRID_COLUMNS,
    SLOT_WIDTH = 15, /* with the line to its left, */
    SLOT_HEIGHT = 3, /* and the one above it */
    SHEET_WIDTH = GRID_COLUMNS * SLOT_WIDTH + 1,
    BAR_WIDTH = 20,

    /* Rows of the sheet. */
    HEALTH_ROW = 1,
    FIGURES_ROW = 2,
    GRID_ROW = 4,
    ABOUT_ROW = GRID_ROW + GRID_ROWS * SLOT_HEIGHT + 1,
    NOTICE_ROW = ABOUT_ROW + 3,
};

_Static_assert(SATCHEL_SLOTS % GRID_COLUMNS == 0, "the grid has whole rows");

static struct rect sheet_of(int columns, int rows)
{
    return widget_centre(page_room(columns, rows), SHEET_WIDTH, NOTICE_ROW + 1);
}

/* Inside its lines. */
static struct rect slot_area(struct rect sheet, int slot)
{
    return (struct rect){sheet.x + 1 + slot % GRID_COLUMNS * SLOT_WIDTH,
                         sheet.y + GRID_ROW + 1 + slot / GRID_COLUMNS * SLOT_HEIGHT, SLOT_WIDTH - 1,
                         SLOT_HEIGHT - 1};
}

int satchel_view_step(int slot, enum direction direction)
{
    struct point at =
        point_step((struct point){slot % GRID_COLUMNS, slot / GRID_COLUMNS}, direction);
    return (at.y + GRID_ROWS) % GRID_ROWS * GRID_COLUMNS + (at.x + GRID_COLUMNS) % GRID_COLUMNS;
}

int satchel_view_pick(int columns, int rows, struct point at)
{
    int slot = SATCHEL_SLOTS - 1;
    while (slot >= 0 && !rect_contains(slot_area(sheet_of(columns, rows), slot), at)) {
        slot--;
    }
    return slot;
}

static void draw_lines(const struct canvas *canvas, struct rect sheet)
{
    const struct ink *inks = canvas->theme->inks;
    int top = sheet.y + GRID_ROW;
    for (int column = 0; column <= GRID_COLUMNS; column++) {
        struct rect line = {sheet.x + column * SLOT_WIDTH, top, 1, GRID_ROWS * SLOT_HEIGHT};
        canvas_fill(canvas, line, &inks[INK_DIVIDER]);
    }
    for (int row = 0; row <= GRID_ROWS; row++) {
        canvas_fill(canvas, (struct rect){sheet.x, top + row * SLOT_HEIGHT, SHEET_WIDTH, 1},
                    &inks[INK_RULE]);
        for (int column = 0; column <= GRID_COLUMNS; column++) {
            static const uint32_t joints[3][3] = {
                {U'╭', U'┬', U'╮'}, {U'├', U'┼', U'┤'}, {U'╰', U'┴', U'╯'}};
            uint32_t joint =
                joints[(row > 0) + (row == GRID_ROWS)][(column > 0) + (column == GRID_COLUMNS)];
            canvas_put(canvas, sheet.x + column * SLOT_WIDTH, top + row * SLOT_HEIGHT,
                       &(struct ink){inks[INK_RULE].style, joint, '+'});
        }
    }
}

static void draw_slot(const struct satchel_view *view, const struct canvas *canvas,
                      struct rect area, int slot)
{
    const struct stack *stack = &view->estate->satchel[slot];
    if (slot == view->slot) {
        widget_selection(canvas, area);
    }
    if (stack->count == 0) {
        return;
    }
    char text[PALETTE_NAME_BYTES];
    snprintf(text, sizeof text, "town.thing.%s", stack->good);
    const struct ink *ink = theme_named(canvas->theme, text);
    grid_put(canvas->grid, area.x + 2, area.y, canvas_glyph(canvas, ink), style_of(ink->style.fg));
    snprintf(text, sizeof text, "%d", stack->count);
    canvas_right(canvas, area.x, area.y, area.w - 1, canvas_style(canvas, INK_BRIGHT), text);
    canvas_text(canvas, area.x + 1, area.y + 1, area.w - 1, canvas_style(canvas, INK_TEXT),
                catalog_say_in(canvas->words, "good", stack->good, NULL).text);
}

static void draw_line(const struct canvas *canvas, struct rect sheet, int row, const char *key,
                      const struct arg *args)
{
    canvas_text(canvas, sheet.x, sheet.y + row, sheet.w, canvas_style(canvas, INK_TEXT),
                catalog_say(canvas->words, key, args).text);
}

static void draw_standing(const struct satchel_view *view, const struct canvas *canvas,
                          struct rect sheet)
{
    const struct lore *lore = view->lore;
    const struct estate *estate = view->estate;
    const struct title_rank *title = estate_title(lore, estate);
    bool is_highest = title == &lore->titles[lore->title_count - 1];
    const struct title_rank *next = is_highest ? title : title + 1;
    struct spread damage = estate_damage(lore, estate);
    const struct arg *args = ARGS(
        ARG_NUMBER("health", estate->health), ARG_NUMBER("most", estate->max_health),
        ARG_NOUN("title", "rank", title->id), ARG_NUMBER("renown", estate_renown(lore, estate)),
        ARG_NOUN("next", "rank", next->id), ARG_NUMBER("needed", next->renown),
        ARG_NUMBER("materials", estate_materials(lore, estate)),
        ARG_NUMBER("radius", title->radius), ARG_NUMBER("lightest", damage.least),
        ARG_NUMBER("heaviest", damage.most), ARG_NUMBER("slain", estate->slain));
    widget_health_bar(canvas, sheet.x, sheet.y + HEALTH_ROW, BAR_WIDTH, estate->health,
                      estate->max_health, catalog_say(canvas->words, "satchel.health", args).text);
    struct rect beside = {sheet.x + BAR_WIDTH + 2, sheet.y, sheet.w - BAR_WIDTH - 2, 1};
    draw_line(canvas, beside, HEALTH_ROW, is_highest ? "satchel.highest" : "satchel.renown", args);
    draw_line(canvas, sheet, FIGURES_ROW, "satchel.figures", args);
}

int satchel_view_uses(const struct good *good, struct good_use uses[GOOD_USES_MOST])
{
    const struct good_use all[GOOD_USES_MOST] = {{"satchel.heals", good->heals},
                                                 {"satchel.builds", good->materials},
                                                 {"satchel.arms", good->damage},
                                                 {"satchel.honours", good->renown}};
    int count = 0;
    for (int i = 0; i < GOOD_USES_MOST; i++) {
        if (all[i].amount > 0) {
            uses[count++] = all[i];
        }
    }
    return count;
}

static void draw_about(const struct satchel_view *view, const struct canvas *canvas,
                       struct rect sheet)
{
    const struct stack *stack = &view->estate->satchel[view->slot];
    const struct good *good = lore_good(view->lore, stack->good);
    if (good == NULL) {
        draw_line(canvas, sheet, ABOUT_ROW, stack->count > 0 ? "satchel.unknown" : "satchel.empty",
                  NULL);
        return;
    }
    struct good_use uses[GOOD_USES_MOST];
    int count = int_min(satchel_view_uses(good, uses), NOTICE_ROW - ABOUT_ROW);
    for (int i = 0; i < count; i++) {
        draw_line(canvas, sheet, ABOUT_ROW + i, uses[i].key,
                  ARGS(ARG_NUMBER("amount", uses[i].amount)));
    }
}

void satchel_view_draw(const struct satchel_view *view, const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    struct rect sheet = sheet_of(canvas->grid->width, canvas->grid->height);
    struct rect frame = {sheet.x - 2, sheet.y - 1, sheet.w + 4, sheet.h + 2};
    widget_panel(canvas, frame, catalog_say(words, "satchel.title", NULL).text);
    widget_panel_footer(canvas, frame, catalog_say(words, "satchel.footer", NULL).text);
    widget_hints(canvas, catalog_say(words, "satchel.hints", NULL).text);
    draw_standing(view, canvas, sheet);
    draw_lines(canvas, sheet);
    for (int slot = 0; slot < SATCHEL_SLOTS; slot++) {
        draw_slot(view, canvas, slot_area(sheet, slot), slot);
    }
    draw_about(view, canvas, sheet);
    canvas_text(canvas, sheet.x, sheet.y + NOTICE_ROW, sheet.w, canvas_style(canvas, INK_NOTICE),
                view->notice);
}
