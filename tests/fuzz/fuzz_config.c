/* The input is a config file, as bytes on the disk. Its first line is also tried as a --set. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/config.h"
#include "roguehold/data/json/document.h"
#include "roguehold/net/address.h"

static const char NAME[] = "test.conf";

/* The settings in force as `roguehold check` prints them, or NULL if the file is refused. */
static char *settings_of(const uint8_t *bytes, size_t length, struct fault *fault)
{
    struct buffer text = {0};
    struct config config;
    char *printed = NULL;
    config_start(&config);
    if (document_decode(NAME, bytes, length, &text, fault) &&
        config_parse(&config, NAME, buffer_string(&text), fault) && config_check(&config, fault)) {
        size_t size;
        FILE *out = memory_require(open_memstream(&printed, &size));
        config_print(&config, out);
        fclose(out);
    }
    config_release(&config);
    buffer_release(&text);
    return printed;
}

static void require_same_settings(const struct buffer *file, const char *expected)
{
    struct fault fault;
    char *printed = settings_of(file->bytes, file->length, &fault);
    REQUIRE_THAT(printed != NULL, fault.text);
    REQUIRE_THAT(strcmp(printed, expected) == 0, printed);
    free(printed);
}

/* What is printed reads back the same, even after an editor has given it a BOM and CRLF. */
static void require_to_read_back(const char *printed)
{
    struct buffer file = {0};
    buffer_add_string(&file, printed);
    require_same_settings(&file, printed);
    buffer_clear(&file);
    buffer_add_string(&file, "\xef\xbb\xbf");
    for (const char *each = printed; *each != '\0'; each++) {
        buffer_add(&file, *each == '\n' ? "\r\n" : each, *each == '\n' ? 2 : 1);
    }
    require_same_settings(&file, printed);
    buffer_release(&file);
}

static void try_as_override(const char *assignment)
{
    struct config config;
    struct fault fault = {""};
    config_start(&config);
    bool is_sound = config_override(&config, assignment, &fault) &&
                    address_check_endpoints(config.ssh_listen, &fault) &&
                    address_check_ranges(config.limits.trusted, &fault);
    REQUIRE_THAT(is_sound || (fault.text[0] != '\0' && fuzz_is_clean(fault.text)), fault.text);
    config_release(&config);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct fault fault = {""};
    char *printed = settings_of(bytes, length, &fault);
    if (printed != NULL) {
        require_to_read_back(printed);
    } else {
        REQUIRE_THAT(strstr(fault.text, NAME) != NULL && fuzz_is_clean(fault.text), fault.text);
    }
    free(printed);

    char *line = fuzz_string(bytes, length);
    line[strcspn(line, "\n")] = '\0';
    try_as_override(line);
    free(line);
    return 0;
}
