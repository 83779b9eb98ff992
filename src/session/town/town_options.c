#include "town_options.h"

#include <strings.h>

#include "session/commands/commands.h"
#include "town_draw.h"

static const char *const switches[] = {"off", "on", NULL};
static const char *const views[] = {[VIEWPOINT_TOP] = "top", [VIEWPOINT_ISO] = "iso", NULL};

static struct preferences chosen_by(const struct session *session)
{
    return session->player->character.preferences;
}

/* As /set takes a value: by its word, or by its name in the player's language. */
static bool is_value(const struct session *session, const char *typed, const char *word)
{
    return strcasecmp(typed, word) == 0 ||
           text_is_alike(typed, catalog_say_in(session->words, "setting_value", word, NULL).text);
}

/*
 * Changes `*choice` to the word that was typed, if any, and tells the player how it now stands, by
 * the message "GROUP.WORD". False if it is none of the words.
 */
static bool choose(struct session *session, const char *group, const char *const *words,
                   const char *typed, int *choice)
{
    bool is_known = typed[0] == '\0';
    for (int i = 0; words[i] != NULL; i++) {
        if (is_value(session, typed, words[i])) {
            *choice = i;
            is_known = true;
        }
    }
    if (is_known) {
        session_say(session, TONE_NOTICE, "option.now",
                    ARGS(ARG_NOUN("state", group, words[*choice])));
    }
    return is_known;
}

static bool choose_switch(struct session *session, const char *group, const char *typed,
                          bool *is_on)
{
    int choice = *is_on;
    bool is_known = choose(session, group, switches, typed, &choice);
    *is_on = choice != 0;
    return is_known;
}

static void set_view(struct session *session, enum viewpoint view)
{
    if (view == VIEWPOINT_ISO && !town_draw_can_iso(session)) {
        session_say(session, TONE_WARNING, "town.iso_needs", NULL);
        return;
    }
    struct preferences chosen = chosen_by(session);
    chosen.view = view;
    player_set_preferences(session->player, chosen);
    if (session->lines != NULL || session->player->whereabouts != PLAYER_IN_TOWN) {
        /* Nothing else would show that it worked. */
        session_say(session, TONE_NOTICE, "option.now",
                    ARGS(ARG_NOUN("state", "option.view", views[view])));
    }
}

static void switch_view(struct session *session)
{
    set_view(session, town_draw_is_iso(session) ? VIEWPOINT_TOP : VIEWPOINT_ISO);
}

static void set_zoom(struct session *session, int zoom)
{
    struct preferences chosen = chosen_by(session);
    chosen.zoom = int_clamp(zoom, PREFERENCES_ZOOM_LEAST, PREFERENCES_ZOOM_MOST);
    player_set_preferences(session->player, chosen);
}

bool town_options_key(struct session *session, enum intent intent)
{
    if (intent == INTENT_VIEW) {
        switch_view(session);
    } else if (intent != INTENT_ZOOM_IN && intent != INTENT_ZOOM_OUT) {
        return false;
    } else if (town_draw_is_iso(session)) {
        set_zoom(session, chosen_by(session).zoom + (intent == INTENT_ZOOM_IN ? 1 : -1));
    } else {
        session_say(session, TONE_NOTICE, "option.zoom_needs", NULL);
    }
    return true;
}

bool town_options_view(struct session *session, char *arguments)
{
    if (arguments[0] == '\0') {
        switch_view(session);
        return true;
    }
    for (int view = 0; views[view] != NULL; view++) {
        if (is_value(session, arguments, views[view])) {
            set_view(session, (enum viewpoint)view);
            return true;
        }
    }
    return false;
}

bool town_options_zoom(struct session *session, char *arguments)
{
    int zoom = chosen_by(session).zoom;
    if (arguments[0] != '\0' &&
        !commands_read_number(arguments, PREFERENCES_ZOOM_LEAST, PREFERENCES_ZOOM_MOST, &zoom)) {
        return false;
    }
    set_zoom(session, zoom);
    session_say(session, TONE_NOTICE, "option.zoom", ARGS(ARG_NUMBER("zoom", zoom)));
    return true;
}

bool town_options_animation(struct session *session, char *arguments)
{
    static const char *const amounts[] = {
        [ANIMATION_FULL] = "full", [ANIMATION_LOW] = "reduced", [ANIMATION_OFF] = "off", NULL};
    struct preferences chosen = chosen_by(session);
    int choice = (int)chosen.animation;
    bool is_known = choose(session, "option.animation", amounts, arguments, &choice);
    chosen.animation = (enum animation)choice;
    player_set_preferences(session->player, chosen);
    return is_known;
}

bool town_options_camera(struct session *session, char *arguments)
{
    static const char *const ways[] = {"jump", "ease", NULL};
    struct preferences chosen = chosen_by(session);
    int choice = chosen.easing;
    bool is_known = choose(session, "option.camera", ways, arguments, &choice);
    chosen.easing = choice != 0;
    player_set_preferences(session->player, chosen);
    return is_known;
}

/* A volume of 0 turns it off, and leaves the volume for when it is turned on again. */
bool town_options_sound(struct session *session, char *arguments)
{
    struct preferences chosen = chosen_by(session);
    int volume;
    if (commands_read_number(arguments, 0, PREFERENCES_VOLUME_MOST, &volume)) {
        chosen.sound = volume > 0;
        chosen.volume = volume > 0 ? volume : chosen.volume;
    } else if (is_value(session, arguments, "on") || is_value(session, arguments, "off")) {
        chosen.sound = is_value(session, arguments, "on");
    } else if (arguments[0] != '\0') {
        return false;
    }
    player_set_preferences(session->player, chosen);
    session_say(session, TONE_NOTICE, chosen.sound ? "option.volume" : "option.silence",
                ARGS(ARG_NUMBER("volume", chosen.volume)));
    return true;
}

bool town_options_mouse(struct session *session, char *arguments)
{
    struct preferences chosen = chosen_by(session);
    bool is_known = choose_switch(session, "option.mouse", arguments, &chosen.mouse);
    player_set_preferences(session->player, chosen);
    return is_known;
}

bool town_options_debug(struct session *session, char *arguments)
{
    bool *is_on = &session->gauges.is_debugging;
    *is_on = arguments[0] == '\0' ? !*is_on : *is_on;
    return choose_switch(session, "option.debug", arguments, is_on);
}
