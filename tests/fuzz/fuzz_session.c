/*
 * The input is keys for the whole server, from two players. Three bytes that UTF-8 never uses are
 * stage directions. Keys go in pieces, each answered with a frame; a piece ends at a direction, a
 * NUL or a line's end.
 */
#include "fuzz.h"
#include "rig.h"

enum {
    HANG_UP = 0xfd,
    CHANGE_SEATS = 0xfe,
    RESIZE = 0xff, /* to the next two bytes: half the columns, and the rows */
    LONGEST_PIECE = 16,
};

static size_t piece_length(const uint8_t *bytes, size_t length)
{
    size_t count = 0;
    while (count < size_min(length, LONGEST_PIECE) && bytes[count] < HANG_UP && bytes[count] != 0) {
        if (bytes[count++] == '\r') {
            break;
        }
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct rig rig;
    struct fault fault;
    REQUIRE_THAT(rig_open(&rig, "etc", &fault), fault.text);
    int seat = 0;
    for (size_t at = 0; at < length; at++) {
        size_t keys = piece_length(bytes + at, length - at);
        if (keys > 0) {
            rig_send(&rig, seat, bytes + at, keys);
            at += keys - 1;
        } else if (bytes[at] == HANG_UP) {
            rig_hang_up(&rig, seat);
        } else if (bytes[at] == CHANGE_SEATS) {
            seat = (seat + 1) % RIG_SEATS;
        } else if (bytes[at] == RESIZE && at + 2 < length) {
            rig_resize(&rig, seat, bytes[at + 1] * 2 + bytes[at + 2] % 2, bytes[at + 2]);
            at += 2;
        }
    }
    rig_close(&rig);
    return 0;
}
