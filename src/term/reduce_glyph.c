#include "reduce.h"

#include <utf8proc.h>

#include "roguehold/base/text.h"

struct likeness {
    char ascii;
    const char *glyphs;
};

static const struct likeness likenesses[] = {
    {'-', "─━═╌┄‐‑–—−"}, {'|', "│┃║╎┆¦▏▕"}, {'.', "·∙…․"},         {':', "░"},
    {'*', "•●◆♦★☆✦♥♠♣"}, {'o', "○◇°øØ"},    {'x', "×✗"},           {'+', "†‡±✓"},
    {'"', "«»“”„"},      {'\'', "‘’‚′ъь"},  {'<', "←◄◀‹≤"},        {'>', "→►▶▸›≥"},
    {'^', "↑▲∩"},        {'v', "↓▼"},       {'~', "≈∼"},           {'=', "≡"},
    {'/', "╱÷"},         {'\\', "╲"},       {'$', "¢£¥€₽"}, {'#', "■□№"},
    {'s', "ß§"},         {'l', "ł"},        {'d', "đð"},           {'a', "æ"},
};

/* One Latin letter for each of а to я, since a stand-in must keep the width. */
static const char cyrillic[] = "abvgdezzijklmnoprstufhccss'y'eua";

static char listed_likeness(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(likenesses); i++) {
        for (const char *glyphs = likenesses[i].glyphs; *glyphs != '\0';) {
            if (text_next(&glyphs) == code) {
                return likenesses[i].ascii;
            }
        }
    }
    return '\0';
}

/* The letter under the accents, or the plain form of a styled one: é gives e, and ² gives 2. */
static uint32_t base_of(uint32_t code)
{
    utf8proc_int32_t parts[8];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)code, parts, COUNT_OF(parts),
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return count > 0 && count <= COUNT_OF(parts) ? (uint32_t)parts[0] : code;
}

static char letter_likeness(uint32_t code)
{
    uint32_t base = base_of(code);
    uint32_t lower = text_lower(base);
    if (lower >= U'а' && lower <= U'я') {
        uint32_t latin = (uint8_t)cyrillic[lower - U'а'];
        return (char)(lower == base ? latin : text_upper(latin));
    }
    return (char)(base >= ' ' && base <= '~' ? base : '?');
}

char reduce_glyph(uint32_t code)
{
    if (code <= '~') {
        return (char)code;
    }
    char listed = listed_likeness(code);
    if (listed != '\0') {
        return listed;
    }
    if (code >= U'─' && code <= U'▟') {
        return code < U'▀' ? '+' : '#'; /* corners and joints, then blocks */
    }
    return letter_likeness(code);
}
