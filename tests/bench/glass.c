#include "glass.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum {
    COLUMNS = 80,
    ROWS = 24
};

VTerm *glass_new(void)
{
    VTerm *glass = memory_require(vterm_new(ROWS, COLUMNS));
    vterm_set_utf8(glass, 1);
    vterm_screen_reset(vterm_obtain_screen(glass), 1);
    return glass;
}

void glass_read(VTerm *glass, struct client *client)
{
    uint8_t bytes[16 * 1024];
    size_t length;
    while ((length = client_receive(client, bytes, sizeof bytes)) > 0) {
        vterm_input_write(glass, (const char *)bytes, length);
    }
}

int glass_number(VTerm *glass, const char *label)
{
    for (int y = 0; y < ROWS; y++) {
        char row[COLUMNS * TEXT_CHAR_BYTES + 1] = "";
        VTermRect area = {.start_row = y, .end_row = y + 1, .end_col = COLUMNS};
        vterm_screen_get_text(vterm_obtain_screen(glass), row, sizeof row - 1, area);
        const char *found = strstr(row, label);
        if (found != NULL) {
            return (int)strtol(found + strlen(label), NULL, 10);
        }
    }
    return -1;
}
