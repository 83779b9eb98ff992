/* The command line: a command if it begins with a slash, and otherwise chat. */
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "modes.h"
#include "roguehold/base/memory.h"
#include "roguehold/view/ui/dialog.h"
#include "session/session.h"
#include "session/settings/choices.h"

enum {
    /* Room for "/tell NAME " before the longest line of chat. */
    COMMAND_ALLOWANCE = NAME_MOST_CHARACTERS + 8
};

void prompt_open(struct session *session, const char *text)
{
    prompt_close(session);
    session->prompt = memory_new(sizeof *session->prompt);
    editor_start(session->prompt, session->hall->config->limits.chat_length +
                                      (text[0] == '/' ? COMMAND_ALLOWANCE : 0));
    editor_set(session->prompt, text);
}

void prompt_close(struct session *session)
{
    free(session->prompt);
    session->prompt = NULL;
}

/* Nobody stands near a hero, so from the dungeon plain chat goes to the whole server. */
static enum chat_channel usual_channel(const struct session *session)
{
    return session->player != NULL && session->player->whereabouts == PLAYER_IN_TOWN ? CHAT_SAY
                                                                                     : CHAT_ALL;
}

static void submit(struct session *session)
{
    struct editor line = *session->prompt;
    char *text = text_trim(line.text);
    prompt_close(session);
    if (text[0] == '\0' || strcmp(text, "/") == 0) {
        return;
    }
    session_set_panel(session, NULL);
    if (session->player != NULL && session->player->whereabouts == PLAYER_AT_END) {
        player_go_to_town(session->player);
    }
    if (text[0] == '/') {
        commands_run(session, text + 1);
    } else if (session->watching.watcher != NULL) {
        watch_say(session, text);
    } else if (session->player != NULL) {
        talk_say(session, usual_channel(session), NULL, text);
    }
}

/* The commands that the line may be the start of. */
static int candidates(const struct session *session, const char *names[COMMANDS_MOST])
{
    const char *text = session->prompt->text;
    return text[0] == '/' ? commands_list(session, text + 1, names) : 0;
}

/* The modes, settings or values that the line's last word, `*last`, may be the start of. */
static struct phrase candidate_words(const struct session *session, const char *name,
                                     const char **last)
{
    const char *space = strchr(session->prompt->text, ' ');
    if (space == NULL) {
        return (struct phrase){""};
    }
    *last = space + 1;
    if (strcmp(name, "set") == 0) {
        return choices_candidates(session, space + 1, last);
    }
    return commands_takes_mode(name) ? modes_list(session, space + 1) : (struct phrase){""};
}

static void complete(struct session *session)
{
    const char *names[COMMANDS_MOST];
    if (candidates(session, names) != 1) {
        return;
    }
    const char *space = strchr(session->prompt->text, ' ');
    const char *last = NULL;
    struct phrase words = candidate_words(session, names[0], &last);
    struct buffer line = {0};
    if (space == NULL) {
        buffer_add_format(&line, "/%s ", names[0]);
    } else if (words.text[0] != '\0' && strchr(words.text, ',') == NULL) {
        buffer_add_format(&line, "/%s%.*s%s ", names[0], (int)(last - space), space, words.text);
    }
    if (line.length > 0) {
        editor_set(session->prompt, buffer_string(&line));
    }
    buffer_release(&line);
}

void prompt_key(struct session *session, struct key key)
{
    if (key.code == KEY_ENTER) {
        submit(session);
    } else if (key.code == KEY_ESCAPE) {
        prompt_close(session);
    } else if (key.code == KEY_TAB) {
        complete(session);
    } else {
        editor_key(session->prompt, key);
    }
}

static void suggest(const struct session *session, struct buffer *out, int width)
{
    const char *names[COMMANDS_MOST];
    int count = candidates(session, names);
    if (count == 1) {
        const char *last = NULL;
        struct phrase words = candidate_words(session, names[0], &last);
        buffer_add_format(
            out, "%c%s%c  %s", TEXT_EMPHASIS, commands_describe(session, names[0], "usage").text,
            TEXT_EMPHASIS,
            words.text[0] != '\0' ? words.text : commands_describe(session, names[0], "help").text);
    }
    for (int i = 0; count > 1 && i < count && (int)(out->length + strlen(names[i])) < width; i++) {
        buffer_add_format(out, "%s ", names[i]);
    }
}

static const char *label_of(const struct session *session)
{
    bool is_command = session->prompt->text[0] == '/';
    if (!is_command && session->watching.watcher != NULL) {
        return session->player != NULL ? "prompt.watch" : "prompt.watch_as_guest";
    }
    if (is_command || session->player == NULL) {
        return "prompt.command";
    }
    return usual_channel(session) == CHAT_SAY ? "prompt.say" : "prompt.chat";
}

void prompt_draw(struct session *session, const struct canvas *canvas)
{
    const char *label = label_of(session);
    struct buffer suggestions = {0};
    suggest(session, &suggestions, canvas->grid->width - 2);
    dialog_draw_prompt(canvas, catalog_say(session->words, label, NULL).text, session->prompt,
                       buffer_string(&suggestions));
    buffer_release(&suggestions);
}
