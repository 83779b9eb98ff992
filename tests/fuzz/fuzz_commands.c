/* Each line of the input is a slash command from a guest, while Ada stands in the town. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "rig.h"
#include "roguehold/base/memory.h"
#include "session/commands/commands.h"
#include "session/session.h"

enum {
    GUEST,
    ADA
};

static void require_words_to_lose_only_spaces(const char *line)
{
    char *copy = memory_copy_string(line);
    char *rest = copy;
    while (*rest != '\0') {
        const char *word = commands_take_word(&rest);
        line += strspn(line, " ");
        REQUIRE(strlen(word) == strcspn(line, " ") && strncmp(line, word, strlen(word)) == 0);
        line += strlen(word);
    }
    REQUIRE(line[strspn(line, " ")] == '\0');
    free(copy);
}

/* Whatever is offered has its help, and would be offered for its own name. */
static void require_sound_completions(const struct session *session, const char *line)
{
    const char *names[COMMANDS_MOST];
    const char *again[COMMANDS_MOST];
    int count = commands_list(session, line, names);
    for (int i = 0; i < count; i++) {
        REQUIRE(commands_list(session, names[i], again) > 0);
        REQUIRE(strstr(commands_describe(session, names[i], "usage").text, names[i]) != NULL);
    }
}

static void command(struct rig *rig, const char *line)
{
    rig_type(rig, GUEST, "");
    struct session *session = TAILQ_LAST(&rig->hall->sessions, session_list);
    session_set_panel(session, NULL);
    require_sound_completions(session, line);

    char clean[512];
    struct buffer keys = {0};
    text_clean(clean, sizeof clean, line);
    buffer_add_format(&keys, "/%s\r", clean);
    rig_type(rig, GUEST, buffer_string(&keys));
    buffer_release(&keys);

    /* The line was taken whole, and nothing that a guest says sends anyone else away. */
    REQUIRE(TAILQ_LAST(&rig->hall->sessions, session_list)->prompt == NULL);
    REQUIRE(players_find(&rig->hall->realm->players, "Ada") != NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct rig rig;
    struct fault fault;
    REQUIRE_THAT(rig_open(&rig, "etc", &fault), fault.text);
    rig_type(&rig, ADA, "rAda\rcorrect horse\rcorrect horse\r");
    rig_type(&rig, GUEST, "g");
    char *lines = fuzz_string(bytes, length);
    for (char *rest = lines; rest != NULL;) {
        const char *line = strsep(&rest, "\n");
        require_words_to_lose_only_spaces(line);
        command(&rig, line);
    }
    free(lines);
    rig_close(&rig);
    return 0;
}
