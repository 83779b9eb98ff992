#include "enter_key.h"

size_t enter_fold(struct enter *enter, uint8_t *bytes, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = bytes[i];
        bool is_second_half = enter->after_return && (byte == '\n' || byte == '\0');
        enter->after_return = byte == '\r';
        if (!is_second_half) {
            bytes[kept++] = byte == '\n' ? '\r' : byte;
        }
    }
    return kept;
}
