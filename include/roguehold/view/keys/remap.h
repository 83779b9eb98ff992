/*
 * Changing what keys mean. A player changes the first key of a row, and no key ever means two
 * things in one place. The command line, Esc, Enter and the arrows stay as they are, so that
 * whatever else has been done can be undone.
 */
#ifndef ROGUEHOLD_VIEW_KEYS_REMAP_H
#define ROGUEHOLD_VIEW_KEYS_REMAP_H

#include "roguehold/base/buffer.h"
#include "roguehold/view/keys/keymap.h"

enum remap_verdict {
    REMAP_FREE,
    REMAP_TAKEN,        /* remap_bind() would take it from another row */
    REMAP_FIXED_ACTION, /* these two are refusals */
    REMAP_FIXED_KEY,
};

void remap_reset(struct keymap *keymap);
bool remap_is_fixed(const struct binding *binding);

enum remap_verdict remap_judge(const struct keymap *keymap, const struct binding *binding,
                               uint32_t key);

/* The next row after `after` (NULL to start) that has the key where `binding` works; or NULL. */
const struct binding *remap_rival(const struct keymap *keymap, const struct binding *binding,
                                  uint32_t key, const struct binding *after);

/*
 * A row that loses its first key gets the one that `binding` had, or none if that one means
 * something else where the row works. False, and nothing is changed, for a refusal.
 */
bool remap_bind(struct keymap *keymap, const struct binding *binding, uint32_t key);

/* What differs from the table, as "west=h weapons=a"; nothing if nothing does. */
void remap_print(const struct keymap *keymap, struct buffer *out);

/* Skips what it does not know. A row that has come since gives way to the player's keys. */
void remap_read(struct keymap *keymap, const char *text);

#endif
