/* The commands of chat. */
#include "session/admin/moderation.h"
#include "session/commands/commands.h"
#include "talk.h"

enum {
    NAMES_A_MESSAGE = 12 /* so many of the longest fit in a phrase */
};

static void list_ignored(struct session *session, const struct post_answer *answer)
{
    struct buffer names = {0};
    for (int i = 0; i < answer->ignored_count; i++) {
        buffer_add_format(&names, "%s%s", names.length > 0 ? ", " : "", answer->ignored[i].text);
        if (i + 1 == answer->ignored_count || (i + 1) % NAMES_A_MESSAGE == 0) {
            session_say(session, TONE_NOTICE, "post.ignoring",
                        ARGS(ARG_TEXT("names", buffer_string(&names))));
            buffer_clear(&names);
        }
    }
    if (answer->ignored_count == 0) {
        session_say(session, TONE_NOTICE, "post.ignoring_nobody", NULL);
    }
    buffer_release(&names);
}

static const char *message_for(const struct post_answer *answer)
{
    static const char *const by_purpose[POST_PURPOSE_COUNT][2] = {
        [POST_TELL] = {"post.kept", "post.mailbox_full"},
        [POST_IGNORE] = {"post.ignored", "post.ignores_full"},
        [POST_UNIGNORE] = {"post.unignored", "post.not_ignored"},
        [POST_REPORT] = {"post.reported", "post.too_many_reports"},
    };
    static const char *const by_verdict[POST_VERDICT_COUNT] = {
        [POST_UNKNOWN] = "post.unknown",
        [POST_ONESELF] = "post.oneself",
        [POST_FAILED] = "refusal.failed",
    };
    const char *message = by_verdict[answer->verdict];
    return message != NULL ? message : by_purpose[answer->purpose][answer->verdict != POST_DONE];
}

static void on_answer(void *context, const struct post_answer *answer)
{
    struct session *session = context;
    session->post_request = NULL;
    if (answer->purpose == POST_LIST_IGNORED && answer->verdict == POST_DONE) {
        list_ignored(session, answer);
    } else if (answer->purpose != POST_MAIL || answer->verdict != POST_DONE) {
        session_say(session, answer->verdict == POST_DONE ? TONE_NOTICE : TONE_WARNING,
                    message_for(answer), ARGS(ARG_TEXT("name", answer->name.text)));
    }
    if (answer->purpose == POST_REPORT && answer->verdict == POST_DONE) {
        moderation_tell_operators(session->hall, "admin.reports.new",
                                  ARGS(ARG_TEXT("reporter", session->player->account.name.text),
                                       ARG_TEXT("accused", answer->name.text)));
    }
    session_go_on(session);
}

static void ask(struct session *session, enum post_purpose purpose, const char *name,
                const char *text)
{
    if (session_may_act(session)) {
        const struct post_plea plea = {purpose, name, text, on_answer, session};
        session->post_request = post_ask(session->player, &session->hall->realm->chat, &plea);
    }
}

static bool speak_in_town(struct session *session, enum chat_channel channel, const char *text)
{
    if (session->player->whereabouts != PLAYER_IN_TOWN) {
        session_say(session, TONE_WARNING, "chat.alone", NULL);
        return true;
    }
    talk_say(session, channel, NULL, text);
    return text[0] != '\0';
}

bool talk_command_say(struct session *session, char *arguments)
{
    if (session->player->whereabouts != PLAYER_IN_TOWN && watch_say(session, arguments)) {
        return arguments[0] != '\0';
    }
    return speak_in_town(session, CHAT_SAY, arguments);
}

bool talk_command_me(struct session *session, char *arguments)
{
    return speak_in_town(session, CHAT_EMOTE, arguments);
}

bool talk_command_chat(struct session *session, char *arguments)
{
    talk_say(session, CHAT_ALL, NULL, arguments);
    return arguments[0] != '\0';
}

/* Someone who is still arriving, or has just hung up, hears nothing. */
static bool is_listening(const struct player *player)
{
    const struct session *owner = player != NULL ? player->owner : NULL;
    return owner != NULL && owner->is_welcomed;
}

bool talk_command_tell(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    const struct player *recipient = players_find(&session->hall->realm->players, name);
    struct chat_line line;
    if (is_listening(recipient)) {
        talk_say(session, CHAT_TELL, recipient, arguments);
    } else if (talk_compose(session, CHAT_TELL, arguments, &line)) {
        ask(session, POST_TELL, name, line.text);
    }
    return arguments[0] != '\0';
}

bool talk_command_mail(struct session *session, char *arguments)
{
    (void)arguments;
    ask(session, POST_MAIL, "", "");
    return true;
}

bool talk_command_ignore(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    if (arguments[0] == '\0') {
        ask(session, name[0] != '\0' ? POST_IGNORE : POST_LIST_IGNORED, name, "");
    }
    return arguments[0] == '\0';
}

bool talk_command_unignore(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    bool is_usable = name[0] != '\0' && arguments[0] == '\0';
    if (is_usable) {
        ask(session, POST_UNIGNORE, name, "");
    }
    return is_usable;
}

bool talk_command_report(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    struct chat_line reason;
    chat_set_text(&reason, arguments, session->hall->config->limits.chat_length);
    if (name[0] != '\0' &&
        !moderation_denies_guest(session, session->hall->config->guests.report, "report")) {
        ask(session, POST_REPORT, name, reason.text);
    }
    return name[0] != '\0';
}
