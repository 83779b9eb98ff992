#include "locate.h"

#include <string.h>
#include <unistd.h>

#include "roguehold/base/util.h"

/* In a checkout, and installed. */
static const char *const configs[] = {"etc/roguehold.conf", "etc/roguehold/roguehold.conf"};

/* Cuts the last name off a path. False if only one was left. */
static bool go_up(struct path *path)
{
    char *slash = strrchr(path->text, '/');
    if (slash != NULL) {
        *slash = '\0';
    }
    return slash != NULL;
}

static bool exists(struct path path)
{
    return access(path.text, F_OK) == 0;
}

static struct path directory_of(struct path path)
{
    return go_up(&path) ? path_join(path.text[0] != '\0' ? "" : "/", path.text)
                        : path_join("", ".");
}

struct path locate_config(void)
{
    struct path usual = path_join("", configs[0]);
    struct path above = {""};
    if (exists(usual) || readlink("/proc/self/exe", above.text, sizeof above.text - 1) < 0) {
        return usual;
    }
    while (go_up(&above)) {
        for (int i = 0; i < COUNT_OF(configs); i++) {
            struct path path = path_join(above.text[0] != '\0' ? above.text : "/", configs[i]);
            if (exists(path)) {
                return path;
            }
        }
    }
    return usual;
}

struct path locate_content(const char *config_path)
{
    struct path beside = directory_of(path_join("", config_path));
    return exists(document_find(path_join(beside.text, "dungeon").text))
               ? beside
               : directory_of(locate_config());
}
