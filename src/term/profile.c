#include "roguehold/term/profile.h"

#include <fnmatch.h>
#include <stddef.h>

#include "roguehold/base/util.h"

enum {
    MTTS_UTF8 = 4,
    MTTS_256_COLOURS = 8,
    MTTS_24_BIT = 256,
};

/* The first pattern that matches wins. An unfamiliar terminal is far more likely new than old. */
static const struct {
    const char *pattern;
    struct profile profile;
} terminals[] = {
    {"screen*256*", {COLOURS_256, true, false}},  {"screen*", {COLOURS_16, true, false}},
    {"*direct*", {COLOURS_24_BIT, true, true}},   {"*truecolor*", {COLOURS_24_BIT, true, true}},
    {"*kitty*", {COLOURS_24_BIT, true, true}},    {"*ghostty*", {COLOURS_24_BIT, true, true}},
    {"alacritty*", {COLOURS_24_BIT, true, true}}, {"wezterm*", {COLOURS_24_BIT, true, true}},
    {"foot*", {COLOURS_24_BIT, true, true}},      {"*256*", {COLOURS_256, true, true}},
    {"*color", {COLOURS_16, true, true}},         {"linux*", {COLOURS_16, true, true}},
    {"rxvt*", {COLOURS_16, true, true}},          {"vt[0-9]*", {COLOURS_16, false, false}},
    {"*ansi*", {COLOURS_16, false, false}},       {"dumb", {COLOURS_16, false, false}},
    {"unknown", {COLOURS_16, false, false}},      {"", {COLOURS_16, false, false}},
};

static bool matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text != NULL ? text : "", FNM_CASEFOLD) == 0;
}

static struct profile profile_of_terminal(const char *term)
{
    for (int i = 0; i < COUNT_OF(terminals); i++) {
        if (matches(terminals[i].pattern, term)) {
            return terminals[i].profile;
        }
    }
    return (struct profile){COLOURS_256, true, true};
}

/* What a client says outright counts for more than its terminal's name. */
struct profile profile_guess(const struct profile_facts *facts)
{
    struct profile profile = profile_of_terminal(facts->term);
    if (facts->mtts != 0) {
        profile.depth = facts->mtts & MTTS_256_COLOURS ? COLOURS_256 : COLOURS_16;
        profile.unicode = facts->mtts & MTTS_UTF8;
    } else if (!matches("", facts->locale)) {
        profile.unicode = matches("*utf-8*", facts->locale) || matches("*utf8*", facts->locale);
    }
    if (facts->mtts & MTTS_24_BIT || matches("truecolor", facts->colorterm) ||
        matches("24bit", facts->colorterm)) {
        profile.depth = COLOURS_24_BIT;
    }
    profile.unicode |= facts->utf8_agreed;
    return profile;
}
