/* Clients send Enter as CR, LF, CR LF or CR NUL. This makes each of them one CR. */
#ifndef ROGUEHOLD_NET_ENTER_KEY_H
#define ROGUEHOLD_NET_ENTER_KEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed, and lasts as long as the stream: the two halves may come in different reads. */
struct enter {
    bool after_return;
};

/* Works in place, and returns the new length. */
size_t enter_fold(struct enter *enter, uint8_t *bytes, size_t length);

#endif
