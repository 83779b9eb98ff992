/* The inside of a mouse report in SGR form: ESC [ < button ; column ; row, then M or m. */
#ifndef ROGUEHOLD_TERM_KEY_MOUSE_H
#define ROGUEHOLD_TERM_KEY_MOUSE_H

#include "roguehold/term/key.h"

void key_mouse_start(struct key_decoder *decoder);
void key_mouse_take(struct key_decoder *decoder, uint8_t byte);

/* The key that the report's last byte makes it; 0 if it is malformed or of no use to us. */
uint32_t key_mouse_code(const struct key_decoder *decoder, uint8_t last);
struct point key_mouse_cell(const struct key_decoder *decoder);

#endif
