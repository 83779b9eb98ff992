#include "roguehold/term/key.h"

#include "roguehold/base/text.h"

/* Where each of а to я is on a Russian keyboard. */
static const char russian_places[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";

uint32_t key_place(struct key key)
{
    if (key.pasted) {
        return 0;
    }
    if (key.place != 0) {
        return key.place;
    }
    if (!key_is_text(key)) {
        return key.code;
    }
    uint32_t lower = text_lower(key.code);
    if (lower >= U'а' && lower <= U'я') {
        return (uint8_t)russian_places[lower - U'а'];
    }
    if (lower == U'і') {
        return 's'; /* Ukrainian keyboards have it in place of ы */
    }
    return lower == U'ё' ? '`' : lower;
}
