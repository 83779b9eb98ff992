/* Stands in for libFuzzer in `make test`: the program fuzz_NAME runs each file of corpus/NAME. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "fuzz.h"
#include "roguehold/base/memory.h"
#include "support/testing.h"

/* The copy has exactly the file's size, so that ASan sees a read past its end. */
static void replay(void **path)
{
    struct stat status;
    assert_int_equal(stat(*path, &status), 0);
    size_t length = (size_t)status.st_size;
    uint8_t *bytes = memory_new(length);
    FILE *file = memory_require(fopen(*path, "rb"));
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    LLVMFuzzerTestOneInput(bytes, length);
    free(bytes);
}

int main(int argc, char **argv)
{
    (void)argc;
    char pattern[256];
    snprintf(pattern, sizeof pattern, "tests/fuzz/corpus/%s/*", strrchr(argv[0], '_') + 1);
    glob_t found;
    REQUIRE_THAT(glob(pattern, 0, NULL, &found) == 0, pattern);
    int failed = 0;
    for (char **path = found.gl_pathv; *path != NULL; path++) {
        const struct CMUnitTest tests[] = {
            {.name = *path, .test_func = replay, .initial_state = *path},
        };
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    globfree(&found);
    return failed > 0;
}
