#include "roguehold/view/keys/remap.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

static const enum intent fixed_intents[] = {INTENT_CHAT, INTENT_COMMAND, INTENT_BACK,
                                            INTENT_REPAINT};

/* Ctrl-C leaves. Terminals send the other four for Backspace, Tab and Enter. */
static const uint32_t fixed_keys[] = {
    KEY_UP,           KEY_DOWN,         KEY_LEFT,         KEY_RIGHT,        KEY_CONTROL('c'),
    KEY_CONTROL('h'), KEY_CONTROL('i'), KEY_CONTROL('j'), KEY_CONTROL('m'), KEY_CENTRE,
};

void remap_reset(struct keymap *keymap)
{
    *keymap = (struct keymap){0};
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        memcpy(keymap->keys[i], row->keys, sizeof row->keys);
    }
}

bool remap_is_fixed(const struct binding *binding)
{
    for (int i = 0; i < COUNT_OF(fixed_intents); i++) {
        if (binding->intent == fixed_intents[i]) {
            return true;
        }
    }
    return false;
}

static bool has_key(const uint32_t *keys, int count, uint32_t key)
{
    for (int i = 0; key != 0 && i < count; i++) {
        if (keys[i] == key) {
            return true;
        }
    }
    return false;
}

static bool is_fixed_key(uint32_t key)
{
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        if (remap_is_fixed(row) && has_key(row->keys, BINDING_KEYS, key)) {
            return true;
        }
    }
    return key >= KEY_MOUSE_MOVE || has_key(fixed_keys, COUNT_OF(fixed_keys), key);
}

/* Whether a row of the town still works while that panel is open. */
static bool reaches(const struct binding *row, enum keymap_scope panel)
{
    enum direction direction;
    bool is_step = keymap_direction(row->intent, &direction);
    return (panel == KEYMAP_SATCHEL && (is_step || row->intent == INTENT_SATCHEL)) ||
           (panel == KEYMAP_TOOL && (is_step || row->intent == INTENT_BUILD));
}

static bool meet(const struct binding *a, const struct binding *b)
{
    return (a->scope & b->scope) != 0 || reaches(a, b->scope) || reaches(b, a->scope);
}

const struct binding *remap_rival(const struct keymap *keymap, const struct binding *binding,
                                  uint32_t key, const struct binding *after)
{
    const struct binding *row;
    int first = after != NULL ? keymap_index(after) + 1 : 0;
    for (int i = first; (row = keymap_binding(i)) != NULL; i++) {
        if (row != binding && meet(row, binding) &&
            has_key(keymap_keys(keymap, row), BINDING_KEYS, key)) {
            return row;
        }
    }
    return NULL;
}

enum remap_verdict remap_judge(const struct keymap *keymap, const struct binding *binding,
                               uint32_t key)
{
    if (remap_is_fixed(binding)) {
        return REMAP_FIXED_ACTION;
    }
    if (is_fixed_key(key)) {
        return REMAP_FIXED_KEY;
    }
    return remap_rival(keymap, binding, key, NULL) != NULL ? REMAP_TAKEN : REMAP_FREE;
}

/* A row that loses its first key is offered `amends`. */
static bool take(struct keymap *keymap, const struct binding *binding, uint32_t key,
                 uint32_t amends)
{
    if (remap_judge(keymap, binding, key) >= REMAP_FIXED_ACTION) {
        return false;
    }
    uint32_t *own = keymap->keys[keymap_index(binding)];
    for (int k = 0; k < BINDING_KEYS; k++) {
        own[k] = k == 0 ? key : own[k] == key ? 0 : own[k];
    }
    for (const struct binding *rival = NULL; (rival = remap_rival(keymap, binding, key, rival));) {
        uint32_t *keys = keymap->keys[keymap_index(rival)];
        bool is_free = remap_rival(keymap, rival, amends, NULL) == NULL &&
                       !has_key(keys, BINDING_KEYS, amends);
        for (int k = 0; k < BINDING_KEYS; k++) {
            keys[k] = keys[k] != key ? keys[k] : k == 0 && is_free ? amends : 0;
        }
    }
    return true;
}

bool remap_bind(struct keymap *keymap, const struct binding *binding, uint32_t key)
{
    return take(keymap, binding, key, keymap_keys(keymap, binding)[0]);
}

void remap_print(const struct keymap *keymap, struct buffer *out)
{
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        if (keymap->keys[i][0] != row->keys[0]) {
            buffer_add_format(out, "%s%s=%s", out->length > 0 ? " " : "", keymap_action(row),
                              keymap_spell_key(keymap->keys[i][0]).text);
        }
    }
}

void remap_read(struct keymap *keymap, const char *text)
{
    remap_reset(keymap);
    char *copy = memory_copy_string(text);
    char *rest = copy;
    for (char *entry = strsep(&rest, " "); entry != NULL; entry = strsep(&rest, " ")) {
        const struct binding *row = keymap_find(strsep(&entry, "="));
        if (row == NULL || entry == NULL) {
            continue;
        }
        uint32_t key = keymap_read_key(entry);
        if (key != 0 || strcmp(entry, keymap_spell_key(0).text) == 0) {
            take(keymap, row, key, 0);
        }
    }
    free(copy);
}
