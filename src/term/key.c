/*
 * A state machine with one function a state. It keeps no bytes, so an endless sequence costs
 * nothing. A control character ends any sequence, so Enter and Esc always get through.
 */
#include "roguehold/term/key.h"

#include <string.h>

#include "key_mouse.h"
#include "roguehold/base/text.h"
#include "roguehold/base/util.h"

enum state {
    GROUND,
    CHARACTER,    /* inside a UTF-8 character */
    ESCAPE,       /* after ESC */
    LATE,         /* after an ESC that silence made a key, though a slow link may have split it */
    INTERMEDIATE, /* after ESC and punctuation */
    SEQUENCE,     /* after ESC [ */
    MOUSE,        /* after ESC [ < */
    KEYPAD,       /* after ESC O */
    SKIP,         /* inside a sequence that ends after `awaited` bytes */
    STRING,       /* inside an OSC, DCS, APC, PM or SOS, which BEL or ESC \ ends */
    STRING_ESCAPE,
};

enum {
    BEL = 0x07,
    ESC = 0x1b,
    DEL = 0x7f,
    PASTE_START = 200,
    PASTE_END = 201,
    LARGEST_NUMBER = 9999,
};

/* What a state made of a byte. */
struct step {
    uint32_t code; /* the key that it completed, or 0 */
    bool again;    /* the byte is left for the next state */
};

static struct step enter(struct key_decoder *decoder, enum state state)
{
    decoder->state = (uint8_t)state;
    decoder->length = 0;
    decoder->value = 0;
    decoder->number_ended = false;
    decoder->shifted = false;
    return (struct step){0};
}

static struct step finish(struct key_decoder *decoder, uint32_t code)
{
    decoder->state = GROUND;
    return (struct step){code, false};
}

static struct step give_back(struct key_decoder *decoder, uint32_t code)
{
    decoder->state = GROUND;
    return (struct step){code, true};
}

static struct step skip(struct key_decoder *decoder, uint8_t count)
{
    decoder->awaited = count;
    return enter(decoder, SKIP);
}

static uint32_t control_key(uint8_t byte)
{
    if (byte == '\r' || byte == '\n') {
        return KEY_ENTER;
    }
    if (byte == '\b' || byte == DEL) {
        return KEY_BACKSPACE;
    }
    if (byte == '\t') {
        return KEY_TAB;
    }
    return byte <= KEY_CONTROL('z') ? byte : 0;
}

static struct step start_character(struct key_decoder *decoder, uint8_t byte, bool chord)
{
    if (byte < 0xc2 || byte > 0xf4) {
        return finish(decoder, 0);
    }
    enter(decoder, CHARACTER);
    decoder->awaited = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    decoder->length = decoder->awaited + 1;
    decoder->value = byte & (0x3fU >> decoder->awaited);
    decoder->chord = chord;
    return (struct step){0};
}

static struct step in_ground(struct key_decoder *decoder, uint8_t byte)
{
    bool same_enter = byte == '\n' && decoder->after_return;
    decoder->after_return = byte == '\r' || (byte == '\0' && decoder->after_return);
    if (byte == ESC) {
        return enter(decoder, ESCAPE);
    }
    if (byte > DEL) {
        return start_character(decoder, byte, false);
    }
    return finish(decoder, same_enter ? 0 : byte < ' ' || byte == DEL ? control_key(byte) : byte);
}

static struct step in_character(struct key_decoder *decoder, uint8_t byte)
{
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    if ((byte & 0xc0) != 0x80) {
        return give_back(decoder, 0);
    }
    uint32_t code = decoder->value = decoder->value << 6 | (byte & 0x3fU);
    if (--decoder->awaited > 0) {
        return (struct step){0};
    }
    bool valid = code >= least_of_length[decoder->length] && code < KEY_ENTER;
    return finish(decoder, valid && text_is_printable(code) && !decoder->chord ? code : 0);
}

/* ESC and a character is that key with Alt. No terminal answers with / or ?, so they were typed. */
static struct step in_escape(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ' || byte == '/' || byte == '?') {
        return give_back(decoder, KEY_ESCAPE);
    }
    if (byte == '[' || byte == 'O') {
        return enter(decoder, byte == '[' ? SEQUENCE : KEYPAD);
    }
    if (strchr("]P_^X", byte) != NULL) {
        return enter(decoder, STRING);
    }
    return byte < '0' ? enter(decoder, INTERMEDIATE) : start_character(decoder, byte, true);
}

static struct step in_late(struct key_decoder *decoder, uint8_t byte)
{
    bool continues = byte == '[' || byte == 'O' || byte == ']';
    return continues ? in_escape(decoder, byte) : give_back(decoder, 0);
}

static struct step in_intermediate(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ') {
        return give_back(decoder, 0);
    }
    return byte < '0' ? (struct step){0} : finish(decoder, 0);
}

static uint32_t lettered_key(uint8_t letter)
{
    static const uint32_t keys[DEL] = {
        ['A'] = KEY_UP,   ['B'] = KEY_DOWN, ['C'] = KEY_RIGHT,    ['D'] = KEY_LEFT,
        ['H'] = KEY_HOME, ['F'] = KEY_END,  ['Z'] = KEY_BACK_TAB, ['E'] = KEY_CENTRE,
    };
    return letter < DEL ? keys[letter] : 0;
}

static uint32_t numbered_key(struct key_decoder *decoder)
{
    static const uint32_t keys[] = {
        [1] = KEY_HOME,      [3] = KEY_DELETE, [4] = KEY_END, [5] = KEY_PAGE_UP,
        [6] = KEY_PAGE_DOWN, [7] = KEY_HOME,   [8] = KEY_END,
    };
    if (decoder->value == PASTE_START || decoder->value == PASTE_END) {
        decoder->pasting = decoder->value == PASTE_START;
    }
    return decoder->value < (uint32_t)COUNT_OF(keys) ? keys[decoder->value] : 0;
}

static struct step take_parameter(struct key_decoder *decoder, uint8_t byte)
{
    decoder->shifted = decoder->number_ended && decoder->length == 2 && byte == '2';
    if (byte < '0' || byte > '9') {
        /* A sequence that starts with a mark is a private one, and none of our keys. */
        decoder->value = decoder->length == 0 ? LARGEST_NUMBER : decoder->value;
        decoder->number_ended = true;
    } else if (!decoder->number_ended && decoder->value < LARGEST_NUMBER) {
        decoder->value = decoder->value * 10 + (byte - (uint32_t)'0');
    }
    decoder->length = decoder->length < UINT8_MAX ? decoder->length + 1 : UINT8_MAX;
    return (struct step){0};
}

static struct step in_sequence(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ') {
        return give_back(decoder, 0);
    }
    if (byte == '<' && decoder->length == 0) {
        key_mouse_start(decoder);
        return enter(decoder, MOUSE);
    }
    if (byte == '$' && decoder->length > 0 && !decoder->number_ended) {
        return finish(decoder, 0); /* rxvt ends its shifted keys so */
    }
    if (byte < '@') {
        return take_parameter(decoder, byte);
    }
    if (decoder->length == 0 && (byte == '[' || byte == 'M')) {
        return skip(decoder, byte == '[' ? 1 : 3); /* Linux's F1 to F5; an old mouse report */
    }
    if (byte == '~') {
        return finish(decoder, numbered_key(decoder));
    }
    return finish(decoder, decoder->value <= 1 ? lettered_key(byte) : 0);
}

static struct step in_mouse(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ') {
        return give_back(decoder, 0);
    }
    if (byte < '@') {
        key_mouse_take(decoder, byte);
        return (struct step){0};
    }
    return finish(decoder, key_mouse_code(decoder, byte));
}

static struct step in_keypad(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ') {
        return give_back(decoder, 0);
    }
    if (byte < '@') {
        return take_parameter(decoder, byte);
    }
    return finish(decoder, byte == 'M' ? KEY_ENTER : lettered_key(byte));
}

static struct step in_skip(struct key_decoder *decoder, uint8_t byte)
{
    if (byte < ' ') {
        return give_back(decoder, 0);
    }
    return --decoder->awaited > 0 ? (struct step){0} : finish(decoder, 0);
}

static struct step in_string(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == ESC) {
        return enter(decoder, STRING_ESCAPE);
    }
    if (byte == BEL) {
        return finish(decoder, 0);
    }
    decoder->length = 1;
    return byte < ' ' ? give_back(decoder, 0) : (struct step){0};
}

static struct step in_string_escape(struct key_decoder *decoder, uint8_t byte)
{
    return byte == '\\' ? finish(decoder, 0) : in_escape(decoder, byte);
}

static struct step take_byte(struct key_decoder *decoder, uint8_t byte)
{
    static struct step (*const states[])(struct key_decoder *, uint8_t) = {
        [GROUND] = in_ground,     [CHARACTER] = in_character,
        [ESCAPE] = in_escape,     [LATE] = in_late,
        [SEQUENCE] = in_sequence, [INTERMEDIATE] = in_intermediate,
        [KEYPAD] = in_keypad,     [SKIP] = in_skip,
        [STRING] = in_string,     [STRING_ESCAPE] = in_string_escape,
        [MOUSE] = in_mouse,
    };
    return states[decoder->state](decoder, byte);
}

/* A paste is only ever text: it cannot send a line or press any other key. */
static uint32_t as_pasted(uint32_t code)
{
    if (code == KEY_ENTER || code == KEY_TAB) {
        return ' ';
    }
    return key_is_text((struct key){.code = code}) ? code : 0;
}

bool key_decode(struct key_decoder *decoder, const uint8_t **bytes, const uint8_t *end,
                struct key *key)
{
    while (*bytes < end) {
        struct step step = take_byte(decoder, **bytes);
        *bytes += !step.again;
        uint32_t code = decoder->pasting ? as_pasted(step.code) : step.code;
        if (code != 0) {
            *key = (struct key){.code = code, .pasted = decoder->pasting};
            key->shifted = decoder->shifted && code >= KEY_UP && code <= KEY_LEFT;
            key->at = key_is_mouse(*key) ? key_mouse_cell(decoder) : key->at;
            return true;
        }
    }
    return false;
}

/* A string that has not begun, or punctuation alone, was a key with Alt. */
bool key_pending(const struct key_decoder *decoder)
{
    return decoder->state == ESCAPE || decoder->state == STRING_ESCAPE ||
           decoder->state == INTERMEDIATE || (decoder->state == STRING && decoder->length == 0);
}

/* A lone Esc also ends a paste whose end was lost, so that the keyboard is never stuck. */
bool key_flush(struct key_decoder *decoder, struct key *key)
{
    if (decoder->state != ESCAPE && decoder->state != STRING_ESCAPE) {
        decoder->state = key_pending(decoder) ? GROUND : decoder->state;
        return false;
    }
    decoder->state = LATE;
    decoder->pasting = false;
    *key = (struct key){.code = KEY_ESCAPE};
    return true;
}

bool key_is_text(struct key key)
{
    return key.code >= ' ' && key.code < KEY_ENTER;
}
