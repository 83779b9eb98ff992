/*
 * Turns a terminal's bytes into keys. The decoder can stop after any byte and has a fixed size.
 * A sequence that it does not know is swallowed whole. A zeroed decoder is ready for use.
 *
 *     while (key_decode(&decoder, &bytes, end, &key)) { ... }
 *     if (key_pending(&decoder)) { call key_flush() after a short silence }
 */
#ifndef ROGUEHOLD_TERM_KEY_H
#define ROGUEHOLD_TERM_KEY_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/geometry.h"

/* Numbered after the last of Unicode. */
enum key_name {
    KEY_ENTER = 0x110000,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_TAB,
    KEY_BACK_TAB,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_CENTRE,     /* amid the arrows of a keypad: its 5, without Num Lock */
    KEY_MOUSE_MOVE, /* the mouse's come last */
    KEY_MOUSE_DRAG, /* these three are the left button's */
    KEY_MOUSE_PRESS,
    KEY_MOUSE_RELEASE,
    KEY_MOUSE_RIGHT,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
};

/* KEY_CONTROL('l') is Ctrl-L. */
#define KEY_CONTROL(letter) ((letter) - 'a' + 1)

struct keymap;

struct key {
    uint32_t code;   /* a printable character, a key_name or a KEY_CONTROL */
    bool pasted;     /* then always a printable character: line breaks and tabs come as spaces */
    bool shifted;    /* an arrow, with Shift */
    struct point at; /* for the mouse: the screen's cell, from 0, 0. It may lie off the screen */

    /* The decoder leaves these two empty, for whoever knows the player. */
    uint32_t place;              /* of a letter in a layout that key_place() does not know */
    const struct keymap *keymap; /* what the player has made keys mean */
};

struct key_decoder {
    uint8_t state;
    uint8_t awaited;   /* bytes still to come of a character or a mouse report */
    uint8_t length;    /* bytes so far of a character or a sequence; stops at 255 */
    bool after_return; /* so a line feed is part of the same Enter */
    bool pasting;
    bool chord;         /* the character being read was typed with Alt */
    bool number_ended;  /* the sequence is past its first number */
    bool shifted;       /* and its second says Shift alone */
    uint32_t value;     /* that number, or the character so far */
    uint16_t report[3]; /* a mouse report's button, column and row */
    uint8_t report_index;
};

/* Advances *bytes to just after the next key. False when it reached `end` without one. */
bool key_decode(struct key_decoder *decoder, const uint8_t **bytes, const uint8_t *end,
                struct key *key);

/* Whether only silence can tell what the last bytes meant, as with a lone Esc. */
bool key_pending(const struct key_decoder *decoder);

/* Reports that silence. True if it completed a key. */
bool key_flush(struct key_decoder *decoder, struct key *key);

/* Whether it is a character that can be typed into a line. */
bool key_is_text(struct key key);

bool key_is_mouse(struct key key);

/*
 * The key's place on the keyboard, for commands: 'w' for w, W, ц and Ц. Other keys keep their
 * code. Pasted text has no place, and gives 0.
 */
uint32_t key_place(struct key key);

#endif
