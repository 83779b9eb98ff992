#include "personalise.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/term/patch.h"
#include "roguehold/view/keys/remap.h"
#include "session/lines/lines.h"
#include "session/session.h"

static const struct catalog *shared_words(const struct session *session)
{
    return languages_find(&session->hall->looks->languages, session->words->code);
}

void personalise_set_words(struct session *session, const struct catalog *words)
{
    struct own_keys *own = session->personalisation.own;
    if (own != NULL) {
        own->words = *words;
        keymap_teach(&own->words, &own->keymap);
    }
    session->words = own != NULL ? &own->words : words;
    patch_forget(&session->screen);
    lines_take_words(session);
}

void personalise_release(struct session *session)
{
    if (session->personalisation.own != NULL) {
        const struct catalog *words = shared_words(session);
        free(session->personalisation.own);
        session->personalisation.own = NULL;
        personalise_set_words(session, words);
    }
    if (!session->is_ended) {
        frame_adapt(session);
    }
}

/* The keymap stays where it is while it changes, since the key being handled points to it. */
static void apply_keys(struct session *session)
{
    struct personalisation *personalisation = &session->personalisation;
    const char *keys = session->player->keys;
    if (keys != NULL && personalisation->own == NULL) {
        personalisation->own = memory_new(sizeof *personalisation->own);
    }
    if (personalisation->own != NULL) {
        remap_read(&personalisation->own->keymap, keys != NULL ? keys : "");
        personalise_set_words(session, shared_words(session));
    }
}

void personalise_apply(struct session *session)
{
    apply_keys(session);
    lines_follow_preference(session);
    frame_adapt(session);
}

enum chosen_charset personalise_charset(const struct session *session)
{
    return session->personalisation.charset == CHOSEN_CHARSET_AUTO && session->player != NULL
               ? session->player->character.preferences.charset
               : session->personalisation.charset;
}

struct profile personalise_profile(const struct session *session, struct profile guessed)
{
    enum chosen_charset charset = personalise_charset(session);
    enum chosen_depth depth = session->personalisation.depth;
    if (depth == CHOSEN_DEPTH_AUTO && session->player != NULL) {
        depth = session->player->character.preferences.depth;
    }
    /* Whoever reads another language can show its letters, whatever their terminal claims. */
    guessed.unicode = charset != CHOSEN_CHARSET_AUTO
                          ? charset == CHOSEN_CHARSET_UNICODE
                          : guessed.unicode || session->words->fallback != NULL;
    static const enum colour_depth depths[] = {[CHOSEN_DEPTH_16] = COLOURS_16,
                                               [CHOSEN_DEPTH_256] = COLOURS_256,
                                               [CHOSEN_DEPTH_24_BIT] = COLOURS_24_BIT};
    guessed.depth = depth != CHOSEN_DEPTH_AUTO ? depths[depth] : guessed.depth;
    return guessed;
}

struct key personalise_key(const struct session *session, struct key key)
{
    key.keymap = session->words->keymap;
    const struct languages *languages = &session->hall->looks->languages;
    if (key.code > '~' && key_is_text(key)) {
        /* Layouts share letters, so another language's counts only for a letter still unplaced. */
        key.place = languages_place(languages, session->words->code, key.code);
        key.place = key_place(key) > '~' ? languages_place(languages, NULL, key.code) : key.place;
    }
    return key;
}

void personalise_frame(const struct session *session)
{
    if (session->player != NULL && session->player->character.preferences.colourblind) {
        recolour_grid(&session->hall->looks->theme.colourblind, &session->hall->grid);
    }
}
