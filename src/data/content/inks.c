#include "roguehold/data/content/inks.h"

#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/json/reader.h"

static void read_glyphs(struct node node, struct ink *ink)
{
    struct node glyph = node_get(node, "glyph");
    struct node ascii = node_get(node, "ascii");
    ink->glyph = node_exists(glyph) ? node_glyph(glyph) : ' ';
    ink->ascii = node_exists(ascii) ? node_glyph(ascii) : ink->glyph;
    if (ink->ascii > '~') {
        node_fail(ascii, "expected an ASCII character, for terminals without Unicode");
    }
}

static struct ink read_ink(struct node node)
{
    struct ink ink = {.style.bg = COLOUR_NONE, .glyph = ' ', .ascii = ' '};
    if (!json_is_object(node.value)) {
        ink.style.fg = node_colour(node);
        return ink;
    }
    ink.style.fg = node_colour(node_get(node, "fg"));
    if (node_exists(node_get(node, "bg"))) {
        ink.style.bg = node_colour(node_get(node, "bg"));
    }
    ink.style.attributes = node_bool_or(node_get(node, "bold"), false) ? STYLE_BOLD : 0;
    read_glyphs(node, &ink);
    return ink;
}

static void add_ink(struct node node, void *palette)
{
    if (strlen(node.key) >= PALETTE_NAME_BYTES) {
        node_fail(node, "expected a name of under %d bytes", PALETTE_NAME_BYTES);
        return;
    }
    char name[PALETTE_NAME_BYTES];
    text_fold(name, sizeof name, node.key);
    if (!palette_add(palette, name, read_ink(node))) {
        node_fail(node, "the theme already has an ink of this name");
    }
}

static void read_inks(struct node root, void *palette)
{
    node_each(root, add_ink, palette);
}

static bool load_file(void *palette, const char *directory, const char *name, struct fault *fault)
{
    return !document_is_json(name) ||
           reader_load(path_join(directory, name).text, read_inks, palette, fault);
}

bool inks_load(struct palette *palette, const char *directory, struct fault *fault)
{
    palette->origin = memory_copy_string(directory);
    if (!document_each(directory, load_file, palette, fault)) {
        palette_release(palette);
        return false;
    }
    return true;
}
