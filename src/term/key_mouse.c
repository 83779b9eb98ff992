#include "key_mouse.h"

#include <string.h>

enum {
    BUTTON,
    COLUMN,
    ROW,
    MALFORMED
};

enum {
    LARGEST_NUMBER = 9999,
    MODIFIERS = 4 | 8 | 16, /* Shift, Alt and Ctrl */
};

void key_mouse_start(struct key_decoder *decoder)
{
    memset(decoder->report, 0, sizeof decoder->report);
    decoder->report_index = BUTTON;
}

void key_mouse_take(struct key_decoder *decoder, uint8_t byte)
{
    if (decoder->report_index == MALFORMED) {
        return;
    }
    uint16_t *number = &decoder->report[decoder->report_index];
    if (byte >= '0' && byte <= '9') {
        *number = (uint16_t)int_min(*number * 10 + byte - '0', LARGEST_NUMBER);
    } else {
        decoder->report_index = byte == ';' ? decoder->report_index + 1 : MALFORMED;
    }
}

uint32_t key_mouse_code(const struct key_decoder *decoder, uint8_t last)
{
    static const struct {
        uint8_t button, last;
        uint32_t code;
    } reports[] = {
        {35, 'M', KEY_MOUSE_MOVE},   {32, 'M', KEY_MOUSE_DRAG}, {0, 'M', KEY_MOUSE_PRESS},
        {0, 'm', KEY_MOUSE_RELEASE}, {2, 'M', KEY_MOUSE_RIGHT}, {64, 'M', KEY_WHEEL_UP},
        {65, 'M', KEY_WHEEL_DOWN},
    };
    const uint16_t *report = decoder->report;
    bool is_whole = decoder->report_index == ROW && report[COLUMN] > 0 && report[ROW] > 0;
    for (int i = 0; is_whole && i < COUNT_OF(reports); i++) {
        if (reports[i].button == (report[BUTTON] & ~MODIFIERS) && reports[i].last == last) {
            return reports[i].code;
        }
    }
    return 0;
}

struct point key_mouse_cell(const struct key_decoder *decoder)
{
    return (struct point){decoder->report[COLUMN] - 1, decoder->report[ROW] - 1};
}

bool key_is_mouse(struct key key)
{
    return key.code >= KEY_MOUSE_MOVE;
}
