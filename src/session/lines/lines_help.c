/* The help in line mode: a few lines for where the player is, the commands, and some topics. */
#include <stdio.h>
#include <string.h>

#include "lines_commands.h"
#include "session/commands/commands.h"

/* Each has the messages "lines.topic.ID.name" and "lines.topic.ID.text". */
static const char *const topics[] = {"game", "moving", "fighting", "dungeon", "wilds", "typing"};

static struct phrase topic_part(const struct session *session, int topic, const char *part)
{
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "lines.topic.%s", topics[topic]);
    return catalog_say_in(session->words, group, part, NULL);
}

static void introduce(struct session *session)
{
    const struct player *player = session->player;
    struct prose *prose = lines_prose(session);
    struct prose_list names = {0};
    for (int i = 0; i < COUNT_OF(topics); i++) {
        prose_list_add(&names, topic_part(session, i, "name").text);
    }
    prose_say(prose, TONE_PLAIN,
              player == NULL                          ? "lines.help.title"
              : player->whereabouts == PLAYER_IN_TOWN ? "lines.help.town"
                                                      : "lines.help.dungeon",
              NULL);
    prose_say(prose, TONE_PLAIN, "lines.help.more",
              ARGS(ARG_TEXT("topics", prose_list_or(&names, session->words).text)));
}

static void explain_command(struct session *session, const char *name)
{
    prose_say(lines_prose(session), TONE_PLAIN, "lines.help.command",
              ARGS(ARG_TEXT("usage", commands_describe(session, name, "usage").text),
                   ARG_TEXT("help", commands_describe(session, name, "help").text)));
}

static void list_synonyms(struct session *session, const char *name)
{
    struct phrase words = commands_words_of(session->words, name);
    struct prose_list others = {0};
    char *rest = words.text;
    for (commands_take_word(&rest); rest[0] != '\0';) {
        prose_list_add(&others, commands_take_word(&rest));
    }
    if (others.count > 0) {
        prose_go_on(lines_prose(session), "lines.help.synonyms",
                    ARGS(ARG_TEXT("words", others.joined.text)));
    }
}

static void name_commands(struct session *session)
{
    const char *names[COMMANDS_MOST];
    struct buffer line = {0};
    for (int i = 0, count = commands_list(session, "", names); i < count; i++) {
        struct phrase words = commands_words_of(session->words, names[i]);
        buffer_add_format(&line, "%.*s%s", (int)strcspn(words.text, " "), words.text,
                          i + 1 < count ? ", " : ".");
    }
    prose_add(lines_prose(session), TONE_PLAIN, buffer_string(&line));
    prose_say(lines_prose(session), TONE_NOTICE, "lines.help.all", NULL);
    buffer_release(&line);
}

static void explain_commands(struct session *session)
{
    const char *names[COMMANDS_MOST];
    for (int i = 0, count = commands_list(session, "", names); i < count; i++) {
        explain_command(session, names[i]);
    }
}

static void list_modes(struct session *session)
{
    const struct rules *rules = &session->hall->content->rules;
    struct prose *prose = lines_prose(session);
    for (int i = 0; i < rules->mode_count; i++) {
        const char *id = rules->modes[(rules->default_mode + i) % rules->mode_count].id;
        prose_say(prose, TONE_PLAIN, "lines.help.mode",
                  ARGS(ARG_NOUN("mode", "mode", id), ARG_TEXT("id", id),
                       ARG_NOUN("about", "guide.about", id)));
    }
    prose_say(prose, TONE_PLAIN, "guide.modes_note", NULL);
}

static bool explain_topic(struct session *session, const char *typed)
{
    for (int i = 0; i < COUNT_OF(topics); i++) {
        if (text_is_alike(typed, topics[i]) ||
            text_is_alike(typed, topic_part(session, i, "name").text)) {
            prose_add(lines_prose(session), TONE_PLAIN, topic_part(session, i, "text").text);
            return true;
        }
    }
    return false;
}

bool lines_help(struct session *session, char *arguments)
{
    const char *typed = commands_take_word(&arguments);
    typed += typed[0] == '/';
    if (typed[0] == '\0') {
        introduce(session);
    } else if (lines_word_is(session, typed, "commands")) {
        name_commands(session);
    } else if (lines_word_is(session, typed, "all")) {
        explain_commands(session);
    } else if (lines_word_is(session, typed, "modes")) {
        list_modes(session);
    } else if (!explain_topic(session, typed)) {
        const char *name = commands_resolve(session, typed, true);
        if (name != NULL && commands_is_hidden(session, name)) {
            session_say(session, TONE_WARNING, "command.needs_operator", NULL);
        } else if (name != NULL) {
            explain_command(session, name);
            list_synonyms(session, name);
        }
    }
    return true;
}
