/* roguehold map: prints a city's map file, as loaded or with all that has been built on it. */
#include <stdio.h>

#include "commands.h"
#include "roguehold/data/config.h"
#include "roguehold/data/content/city_file.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/service/world/land.h"

struct request {
    const char *city; /* NULL for the starting one */
    bool built;
};

static enum status refuse_city(const struct city_atlas *atlas, const char *id)
{
    struct buffer known = {0};
    for (int i = 0; i < atlas->count; i++) {
        buffer_add_format(&known, "%s%s", i > 0 ? ", " : "", atlas->cities[i]->id);
    }
    options_fail(STATUS_USAGE, "--city: unknown city '%s'; expected one of: %s", id,
                 buffer_string(&known));
    buffer_release(&known);
    return STATUS_USAGE;
}

static enum status print_city(const struct city *city)
{
    struct buffer text = {0};
    city_file_print(city, &text);
    fputs(buffer_string(&text), stdout);
    buffer_release(&text);
    return STATUS_DONE;
}

/* It only reads the database, so the server may be running. */
static enum status print_built(const struct config *config, const struct city_atlas *atlas,
                               int index)
{
    struct fault fault;
    struct land *land = land_load(atlas, path_join(config->state_dir, STATE_DATABASE).text, &fault);
    if (land == NULL) {
        return options_fail(STATUS_FAILED, "%s", fault.text);
    }
    struct city *map = land_copy_map(land, atlas->cities[index]);
    enum status status = print_city(map);
    city_free(map);
    land_free(land);
    return status;
}

static enum status print_map(const struct config *config, struct request request)
{
    struct city_atlas atlas;
    struct fault fault;
    if (!city_file_load_all(path_join(config->content_dir, "cities").text, &atlas, &fault)) {
        return options_fail(STATUS_FAILED, "%s", fault.text);
    }
    int index = request.city != NULL ? city_atlas_find(&atlas, request.city) : atlas.start;
    enum status status;
    if (index < 0) {
        status = refuse_city(&atlas, request.city);
    } else {
        status =
            request.built ? print_built(config, &atlas, index) : print_city(atlas.cities[index]);
    }
    city_atlas_release(&atlas);
    return status;
}

enum status map_main(int argc, char **argv)
{
    struct request request = {0};
    const struct option_row rows[] = {
        {"city", "ID", "the city (default: the starting one)", .text = &request.city},
        {"built", NULL, "with all that has been built on it", .flag = &request.built},
    };
    const struct usage usage = {"map", "Prints a city as a map file.", rows, COUNT_OF(rows)};
    struct config config;
    enum status status;
    if (options_read(&usage, argc, argv, &config, &status)) {
        status = print_map(&config, request);
        config_release(&config);
    }
    return status;
}
