#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/dungeon/summary.h"
#include "roguehold/view/ui/page.h"

static int count_lines(const char *text)
{
    int count = 0;
    for (; (text = strchr(text, '\n')) != NULL; text++) {
        count++;
    }
    return count;
}

/* Copies the line at `*text`, and steps over it. */
static struct phrase take_line(const char **text)
{
    struct phrase line;
    size_t length = strcspn(*text, "\n");
    size_t kept = size_min(length, sizeof line.text - 1);
    memcpy(line.text, *text, kept);
    line.text[kept] = '\0';
    *text += length + 1;
    return line;
}

static const char *skip_lines(const char *text, int count)
{
    for (; count > 0; count--) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static int widest_of(const char *text, int count)
{
    int widest = 0;
    for (; count > 0; count--) {
        widest = int_max(widest, text_width(take_line(&text).text));
    }
    return widest;
}

void summary_draw(const struct record *record, const char *text, struct point *from,
                  const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    struct rect room = page_room(canvas->grid->width, canvas->grid->height);
    int total = count_lines(text);
    int shown = int_min(total, room.h);
    from->y = int_clamp(from->y, 0, total - shown);
    text = skip_lines(text, from->y);
    from->x = int_clamp(from->x, 0, widest_of(text, shown) - room.w);

    const struct arg *args =
        ARGS(ARG_NUMBER("run", record->score.run), ARG_NUMBER("total", total),
             ARG_NUMBER("first", from->y + 1), ARG_NUMBER("last", from->y + shown));
    const char *hints = record->replay == REPLAY_READY ? "with_replay" : "alone";
    page_open(canvas, catalog_say(words, "summary.page", args).text,
              catalog_say(words, "page.range", args).text,
              catalog_say_in(words, "summary.hints", hints, NULL).text);
    struct rect clip = grid_clip(canvas->grid, room);
    for (int y = 0; y < shown; y++) {
        struct phrase line = take_line(&text);
        canvas_text(canvas, room.x - from->x, room.y + y, room.w + from->x,
                    canvas_style(canvas, line.text[0] == ' ' ? INK_TEXT : INK_TITLE), line.text);
    }
    canvas->grid->clip = clip;
}
