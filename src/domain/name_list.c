#include "roguehold/domain/name_list.h"

#include <fnmatch.h>
#include <string.h>
#include <utf8proc.h>

#include "roguehold/base/text.h"
#include "roguehold/base/util.h"

/* Each of these passes for the letter under it. */
static const char stand_ins[] = "01345789l";
static const char letters[] = "oieastbgi";

bool name_list_next(const char **list, struct name *name)
{
    static const char separators[] = ", \t";
    *list += strspn(*list, separators);
    size_t length = strcspn(*list, separators);
    *name = (struct name){""};
    memcpy(name->text, *list, size_min(length, sizeof name->text - 1));
    *list += length;
    return length > 0;
}

static uint32_t without_accent(uint32_t code)
{
    utf8proc_int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)code, parts, 4,
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK, NULL);
    return count == 1 ? (uint32_t)parts[0] : code;
}

/* Coarser than name_key_of(), which must let "Ada1" and "Adal" be two players. */
static struct name_key outline_of(const char *name)
{
    struct name_key key = name_key_of(name);
    struct name_key outline = {""};
    char *out = outline.text;
    const char *end = outline.text + sizeof outline.text - TEXT_CHAR_BYTES;
    for (const char *cursor = key.text; *cursor != '\0' && out < end;) {
        uint32_t code = without_accent(text_next(&cursor));
        const char *stand_in = code < 0x80 ? strchr(stand_ins, (int)code) : NULL;
        if (code == 'n' && out > outline.text && out[-1] == 'r') {
            out[-1] = 'm';
        } else if (code != '-' && code != '_') {
            out +=
                text_encode(stand_in != NULL ? (uint32_t)letters[stand_in - stand_ins] : code, out);
        }
    }
    return outline;
}

static bool has_outline(const char *list, const char *name)
{
    struct name_key outline = outline_of(name);
    struct name listed;
    while (name_list_next(&list, &listed)) {
        if (fnmatch(outline_of(listed.text).text, outline.text, FNM_NOESCAPE) == 0) {
            return true;
        }
    }
    return false;
}

bool name_list_resembles(const char *list, const char *name)
{
    struct name stem;
    text_copy(stem.text, sizeof stem.text, name);
    /* Any of the digits at the end may be a letter in disguise, and the rest a number. */
    for (size_t length = strlen(stem.text); !has_outline(list, stem.text); length--) {
        if (length == 0 || strchr("0123456789-_", stem.text[length - 1]) == NULL) {
            return false;
        }
        stem.text[length - 1] = '\0';
    }
    return true;
}
