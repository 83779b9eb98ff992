#include "roguehold/domain/name.h"

#include <string.h>
#include <utf8proc.h>

#include "roguehold/base/text.h"
#include "roguehold/base/util.h"

enum {
    TYPED_BYTES = 1024,
    /* Most scripts fit one block of this many code points, whose number can then stand for them. */
    SCRIPT_BLOCK = 128,
    LATIN = -1,
    GREEK = -2,
    CYRILLIC = -3,
    EAST_ASIAN = -4,
};

/* Over SSH this user needs no authentication, so nobody could log in under it. */
static const char reserved_name[] = "guest";

static const struct {
    uint32_t first, last;
    int script;
} scattered_scripts[] = {
    {0x0000, 0x024f, LATIN},      {0x1e00, 0x1eff, LATIN},      {0x0370, 0x03ff, GREEK},
    {0x1f00, 0x1fff, GREEK},      {0x0400, 0x052f, CYRILLIC},   {0x3005, 0x30ff, EAST_ASIAN},
    {0x3400, 0x9fff, EAST_ASIAN}, {0xac00, 0xd7a3, EAST_ASIAN},
};

/* Letter for letter. In lower case, but a pair counts if it looks alike in either case. */
static const char look_alikes[] = "авекмнорстухіјѕԁԛԝһӏ"
                                  "αβεζηικμνορτυχ";
static const char latin_twins[] = "abekmhopctyxijsdqwhl"
                                  "abezhikmnoptyx";

static int script_of(uint32_t code)
{
    for (int i = 0; i < COUNT_OF(scattered_scripts); i++) {
        if (code >= scattered_scripts[i].first && code <= scattered_scripts[i].last) {
            return scattered_scripts[i].script;
        }
    }
    return (int)(code / SCRIPT_BLOCK);
}

static bool is_letter(uint32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)code);
    return property->category >= UTF8PROC_CATEGORY_LU &&
           property->category <= UTF8PROC_CATEGORY_LO && !property->ignorable;
}

/* Some scripts write their vowels as marks. */
static bool is_mark(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

static enum name_flaw check_characters(const char *cursor)
{
    uint32_t first = text_next(&cursor);
    if (!is_letter(first)) {
        return NAME_BAD_START;
    }
    while (*cursor != '\0') {
        uint32_t code = text_next(&cursor);
        bool is_native = script_of(code) == script_of(first);
        if (is_letter(code) && !is_native) {
            return NAME_MIXED_SCRIPTS;
        }
        bool is_plain = (code >= '0' && code <= '9') || code == '-' || code == '_';
        if (!is_plain && !is_letter(code) && !(is_mark(code) && is_native)) {
            return NAME_BAD_CHARACTER;
        }
    }
    return NAME_FINE;
}

enum name_flaw name_read(struct name *name, const char *typed, int shortest, int longest)
{
    char composed[TYPED_BYTES];
    text_compose(composed, sizeof composed, typed);
    const char *text = text_trim(composed);
    bool fits = text_copy(name->text, sizeof name->text, text);
    if (text[0] == '\0') {
        return NAME_EMPTY;
    }
    enum name_flaw flaw = check_characters(text);
    if (flaw != NAME_FINE) {
        return flaw;
    }
    if (!fits || text_width(text) > longest) {
        return NAME_TOO_LONG;
    }
    if (text_width(text) < shortest) {
        return NAME_TOO_SHORT;
    }
    return strcmp(name_key_of(text).text, reserved_name) == 0 ? NAME_RESERVED : NAME_FINE;
}

static uint32_t latin_twin(uint32_t code)
{
    const char *cursor = look_alikes;
    for (int i = 0; code >= 0x80 && *cursor != '\0'; i++) {
        if (text_next(&cursor) == code) {
            return (uint32_t)latin_twins[i];
        }
    }
    return code;
}

struct name_key name_key_of(const char *name)
{
    struct name_key folded;
    text_fold(folded.text, sizeof folded.text, name);

    /* A twin never takes more bytes than the letter that it replaces. */
    struct name_key key = {""};
    char *out = key.text;
    for (const char *cursor = text_trim(folded.text); *cursor != '\0';) {
        out += text_encode(latin_twin(text_next(&cursor)), out);
    }
    return key;
}
