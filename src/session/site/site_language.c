/* What a browser prefers: "ru-RU, ru;q=0.9, en;q=0.8". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "site.h"

struct wish {
    char name[48];
    int quality;
};

static int read_quality(const char *text, size_t length)
{
    const char *equals = memchr(text, '=', length);
    double quality = equals != NULL ? strtod(equals + 1, NULL) : 1;
    if (quality >= 1) {
        return 1000;
    }
    return quality > 0 ? (int)(quality * 1000) : 0;
}

/* False at the end of the list. */
static bool next_wish(const char **cursor, struct wish *wish)
{
    const char *text = *cursor + strspn(*cursor, ", \t");
    size_t length = strcspn(text, ",");
    snprintf(wish->name, sizeof wish->name, "%.*s", (int)strcspn(text, ",; \t"), text);
    wish->quality = read_quality(text, length);
    *cursor = text + length;
    return length > 0;
}

int site_quality_of(const char *header, const char *name)
{
    struct wish wish;
    while (header != NULL && next_wish(&header, &wish)) {
        if (strcasecmp(wish.name, name) == 0) {
            return wish.quality;
        }
    }
    return 0;
}

static const struct catalog *most_wanted(const struct looks *looks, const char *header)
{
    const struct catalog *best = looks->usual_language;
    int best_quality = 0;
    struct wish wish;
    while (header != NULL && next_wish(&header, &wish)) {
        const struct catalog *known = languages_find(&looks->languages, wish.name);
        if (known != NULL && wish.quality > best_quality) {
            best = known;
            best_quality = wish.quality;
        }
    }
    return best;
}

void site_choose_language(struct site_call *call)
{
    const struct looks *looks = call->hall->looks;
    const char *code = web_parameter(call->request, "lang");
    call->words = code != NULL ? languages_find(&looks->languages, code) : NULL;
    call->language_is_chosen = call->words != NULL;
    if (call->words == NULL) {
        call->words = most_wanted(looks, web_header(call->request, "Accept-Language"));
    }
}
