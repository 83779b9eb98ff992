#include "roguehold/view/dungeon/guide.h"

#include "column.h"

enum {
    TERM_WIDTH = 17
};

void guide_draw_modes(const struct rules *rules, const struct canvas *canvas, struct rect area)
{
    struct column column = {canvas, area};
    for (int i = 0; i < rules->mode_count; i++) {
        const char *id = rules->modes[(rules->default_mode + i) % rules->mode_count].id;
        const struct arg *args = ARGS(ARG_NOUN("mode", "mode", id), ARG_TEXT("id", id));
        column_text(
            &column, INK_BRIGHT,
            catalog_say(canvas->words, i == 0 ? "guide.usual_mode" : "guide.mode", args).text);
        column_paragraph(&column, INK_TEXT,
                         catalog_say_in(canvas->words, "guide.about", id, NULL).text);
        column_take(&column);
    }
    column_paragraph(&column, INK_DIM, catalog_say(canvas->words, "guide.modes_note", NULL).text);
}

void guide_draw_symbols(const struct canvas *canvas, struct rect area)
{
    /* Each is the name of an ink; "guide.term" and "guide.meaning" hold its words, by the id. */
    static const struct {
        const char *id, *ink;
    } symbols[] = {
        {"hall", "dungeon.hall_door"},
        {"hint", "feature.hint"},
        {"danger", "dungeon.danger"},
        {"restoration", "feature.altar_of_restoration"},
        {"blessing", "feature.altar_of_blessing"},
        {"safe_place", "feature.safe_place"},
        {"tell", "feature.tell"},
        {"passage", "feature.secret_passage"},
        {"chest", "feature.chest_none"},
        {"lock", "feature.chest_simple"},
        {"strong_lock", "feature.chest_strong"},
        {"wounded", "feature.wounded_adventurer"},
    };
    struct column column = {canvas, area};
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        struct rect row = column_take(&column);
        column_named(&(struct column){canvas, row}, theme_named(canvas->theme, symbols[i].ink),
                     catalog_say_in(canvas->words, "guide.term", symbols[i].id, NULL).text);
        canvas_text(canvas, row.x + 2 + TERM_WIDTH, row.y, row.w - 2 - TERM_WIDTH,
                    canvas_style(canvas, INK_DIM),
                    catalog_say_in(canvas->words, "guide.meaning", symbols[i].id, NULL).text);
    }
    column_take(&column);
    column_paragraph(&column, INK_TEXT, catalog_say(canvas->words, "guide.deep_note", NULL).text);
}
