#include "personalise.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/keys/remap.h"
#include "session/lines.h"
#include "session/session.h"

static const struct catalog *shared_words(const struct session *session)
{
    return languages_find(&session->hall->looks->languages, session->words->code);
}

void tailor_set_words(struct session *session, const struct catalog *words)
{
    struct own_keys *own = session->tailor.own;
    if (own != NULL) {
        own->words = *words;
        keymap_teach(&own->words, &own->keymap);
    }
    session->words = own != NULL ? &own->words : words;
    lines_take_words(session);
}

void tailor_release(struct session *session)
{
    if (session->tailor.own != NULL) {
        const struct catalog *words = shared_words(session);
        free(session->tailor.own);
        session->tailor.own = NULL;
        tailor_set_words(session, words);
    }
    if (!session->is_ended) {
        frame_adapt(session);
    }
}

/* The keymap stays where it is while it changes, since the key being handled points to it. */
static void apply_keys(struct session *session)
{
    struct tailor *tailor = &session->tailor;
    const char *keys = session->player->keys;
    if (keys != NULL && tailor->own == NULL) {
        tailor->own = memory_new(sizeof *tailor->own);
    }
    if (tailor->own != NULL) {
        remap_read(&tailor->own->keymap, keys != NULL ? keys : "");
        tailor_set_words(session, shared_words(session));
    }
}

void tailor_apply(struct session *session)
{
    apply_keys(session);
    lines_follow_preference(session);
    frame_adapt(session);
}

enum chosen_charset tailor_charset(const struct session *session)
{
    return session->tailor.charset == CHOSEN_CHARSET_AUTO && session->player != NULL
               ? session->player->character.preferences.charset
               : session->tailor.charset;
}

struct profile tailor_profile(const struct session *session, struct profile guessed)
{
    enum chosen_charset charset = tailor_charset(session);
    enum chosen_depth depth = session->tailor.depth;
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

struct key tailor_key(const struct session *session, struct key key)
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

void tailor_frame(const struct session *session)
{
    if (session->player != NULL && session->player->character.preferences.colourblind) {
        recolour_grid(&session->hall->looks->theme.colourblind, &session->hall->grid);
    }
}
