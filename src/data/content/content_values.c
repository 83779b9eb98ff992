/* The kinds of value that several content files share. */
#include <stdio.h>

#include "content_private.h"

void content_new_id(struct node row, const struct rules *rules, content_finder *find,
                    char id[RULES_ID_SIZE])
{
    struct node node = node_get(row, "id");
    node_id(node, id, RULES_ID_SIZE);
    if (find(rules, id) != RULES_NONE) {
        node_fail(node, "\"%s\" is already the id of an earlier entry", id);
    }
}

int content_reference(struct node node, const struct rules *rules, content_finder *find,
                      const char *noun)
{
    char id[RULES_ID_SIZE];
    node_id(node, id, sizeof id);
    int index = find(rules, id);
    if (index == RULES_NONE) {
        node_fail(node, "there is no %s \"%s\"", noun, id);
    }
    return node_failed(node) ? 0 : index;
}

struct curve content_curve(struct node node, int lowest)
{
    if (!json_is_object(node.value)) {
        int always = node_int(node, lowest, AMOUNT_MAX);
        return (struct curve){always, 0, always};
    }
    struct curve curve;
    curve.first = node_int(node_get(node, "first"), lowest, AMOUNT_MAX);
    curve.per_ten_floors = node_int(node_get(node, "per_ten_floors"), -AMOUNT_MAX, AMOUNT_MAX);
    /* The limit must lie the way that the curve goes. */
    curve.limit = node_int(node_get(node, "limit"), curve.per_ten_floors > 0 ? curve.first : lowest,
                           curve.per_ten_floors < 0 ? curve.first : AMOUNT_MAX);
    return curve;
}

struct range content_range(struct node node, int lowest, int highest)
{
    struct range range;
    range.lowest = node_int(node_get(node, "lowest"), lowest, highest);
    range.highest = node_int(node_get(node, "highest"), range.lowest, highest);
    return range;
}

void content_stats(struct node node, int lowest, int highest, int stats[STAT_COUNT])
{
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = node_int(node_get(node, stat_names[stat]), lowest, highest);
    }
}

struct look content_look(struct node row)
{
    static const char *const colours[] = {"white", "grey", "red",  "orange",  "yellow",
                                          "green", "cyan", "blue", "magenta", "brown"};
    struct look look = {.glyph = node_glyph(node_get(row, "glyph"))};
    int colour = node_choice(node_get(row, "colour"), colours, COUNT_OF(colours));
    snprintf(look.colour, sizeof look.colour, "%s", colours[colour]);
    return look;
}

void content_numbers(struct node object, const char *const *names, int count, int lowest,
                     int *numbers)
{
    for (int i = 0; i < count && node_exists(object); i++) {
        numbers[i] = node_int_or(node_get(object, names[i]), lowest, AMOUNT_MAX, 0);
    }
}

int content_band_start(struct node node, int previous)
{
    return node_int(node, previous + 1, previous == 0 ? 1 : DEPTH_MAX);
}
