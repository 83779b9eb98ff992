/* A group of the table of preferences, as a tab of the settings screen. */
#include <string.h>

#include "choices.h"
#include "session/panels/panels.h"
#include "settings_tabs.h"

static const struct preference *row_at(const struct session *session, int index)
{
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        if (strcmp(row->group, settings_panel_of(session)->name) == 0 && index-- == 0) {
            break;
        }
    }
    return row;
}

static int count_rows(const struct session *session)
{
    int count = 0;
    while (row_at(session, count) != NULL) {
        count++;
    }
    return count;
}

static void describe(const void *context, int index, struct settings_row *shown)
{
    const struct session *session = context;
    const struct preference *row = row_at(session, index);
    int count = choices_count(session, row);
    shown->name = settings_label_of(choices_describe(session, row, "name").text);
    shown->chosen = choices_position(session, row);
    shown->value = choices_mark(session, row, shown->chosen).label;
    shown->turns = true;
    if (count <= SETTINGS_CHOICES_MOST) {
        for (; shown->choice_count < count; shown->choice_count++) {
            shown->choices[shown->choice_count] =
                choices_mark(session, row, shown->choice_count).label;
        }
    } else if (row->kind == PREFERENCE_NUMBER) {
        shown->gauge = shown->chosen;
        shown->gauge_most = count - 1;
    } else if (row->kind == PREFERENCE_COLOUR) {
        shown->swatch = session->hall->looks->town.colours[shown->chosen].colour;
    }
}

static void explain(const struct session *session, struct settings_page *page)
{
    const struct preference *row = row_at(session, page->row);
    struct choice_mark now = choices_mark(session, row, choices_position(session, row));
    page->note = catalog_say(session->words, "settings.note",
                             ARGS(ARG_TEXT("help", choices_describe(session, row, "help").text),
                                  ARG_TEXT("name", row->name), ARG_TEXT("word", now.word.text)));
    page->hints = catalog_say(session->words, "settings.hints", NULL);
}

/* Words go round, and numbers stop at their ends. */
static bool take_key(struct session *session, struct key key)
{
    const struct preference *row = row_at(session, settings_panel_of(session)->row);
    int turn = key.code == KEY_ENTER || key_place(key) == ' ' ? 1 : panel_side_turn(key);
    int count = choices_count(session, row);
    int at = choices_position(session, row);
    if (turn != 0) {
        choices_turn_to(session, row,
                        row->kind == PREFERENCE_NUMBER
                            ? int_clamp(at + turn * row->step, 0, count - 1)
                            : (at + turn + count) % count);
    } else if (key.code == KEY_DELETE || key.code == KEY_BACKSPACE) {
        choices_reset(session, row);
    } else {
        return false;
    }
    return true;
}

static void choose(struct session *session, int choice)
{
    choices_turn_to(session, row_at(session, settings_panel_of(session)->row), choice);
}

const struct settings_tab settings_tab_preferences = {count_rows, describe,        explain,
                                                      take_key,   choices_say_all, choose};
