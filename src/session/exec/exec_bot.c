/* ssh HOST bot [MODE] [--code CODE] [--protocol VERSION] */
#include "exec_bot.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/domain/bot_mode.h"
#include "session/commands/commands.h"
#include "session/commands/modes.h"

struct bot_options {
    const char *mode, *code, *version;
};

static bool read_options(char *arguments, struct bot_options *options)
{
    *options = (struct bot_options){"", "", "1"};
    while (arguments[0] != '\0') {
        char *value = commands_take_word(&arguments);
        const char *flag = value[0] == '-' ? strsep(&value, "=") : "--mode";
        const char **field = strcmp(flag, "--code") == 0       ? &options->code
                             : strcmp(flag, "--protocol") == 0 ? &options->version
                             : strcmp(flag, "--mode") == 0     ? &options->mode
                                                               : NULL;
        if (field == NULL || (field == &options->mode && options->mode[0] != '\0')) {
            return false;
        }
        *field = value != NULL ? value : commands_take_word(&arguments);
        if (**field == '\0') {
            return false;
        }
    }
    return true;
}

static void on_account(void *context, const struct account_answer *answer)
{
    struct session *session = context;
    session->account_request = NULL;
    if (answer->verdict == ACCOUNT_GRANTED) {
        session->code = answer->purpose == ACCOUNT_NEW_GUEST ? answer->code : session->code;
        exec_bot_join(session, answer->account);
    } else {
        const char *why = login_refusal(answer->purpose, answer->verdict);
        exec_bot_fail(session, "no_account", catalog_say(session->words, why, NULL).text);
    }
}

/* A stranger's bot plays as a new guest, under the same limits as a stranger. */
static void ask_for_account(struct session *session, const char *code)
{
    if (!session->hall->config->guests.bots) {
        exec_bot_fail(session, "no_account", catalog_say(session->words, "guests.bots", NULL).text);
        return;
    }
    const struct link_peer *peer = link_peer(session->link);
    struct phrase stem = catalog_say(session->hall->looks->usual_language, "bot.guest_name", NULL);
    const struct account_plea plea = {
        .purpose = code[0] != '\0' ? ACCOUNT_RESUME : ACCOUNT_NEW_GUEST,
        .origin = hall_origin_of(peer),
        .name = stem.text,
        .secret = code,
        .fingerprint = peer->fingerprint,
        .answer = on_account,
        .context = session,
    };
    session->account_request = accounts_ask(session->hall->realm->accounts, &plea);
}

/* False if the bot has been told why not. */
static bool admit(struct session *session, struct bot_task *self, const struct bot_options *options)
{
    const struct mode *mode = modes_find(session, options->mode);
    int version;
    if (!commands_read_number(options->version, 1, PROTOCOL_VERSION, &version)) {
        char latest[RULES_ID_SIZE];
        snprintf(latest, sizeof latest, "%d", PROTOCOL_VERSION);
        exec_bot_fail(session, "unknown_version", latest);
    } else if (session->hall->config->bots.connections == 0) {
        exec_bot_fail(session, "closed", "");
    } else if (mode == NULL) {
        exec_bot_fail(session, "unknown_mode", modes_list_ids(session).text);
    } else if (!bot_mode_of(mode, self->mode)) {
        exec_bot_fail(session, "closed_mode", mode->id);
    } else if (session->hall->is_paused) {
        exec_bot_fail(session, "storage", "");
    }
    return !self->is_over;
}

void exec_bot_dismiss(struct hall *hall, int64_t account)
{
    for (struct bot_run *run = LIST_FIRST(&hall->realm->bot_runs.all), *next; run != NULL;
         run = next) {
        next = LIST_NEXT(run, in_all);
        if (run->account.id == account && run->owner != NULL) {
            exec_bot_fail(run->owner, "dismissed", "");
        }
    }
}

bool exec_bot(struct session *session, char *arguments)
{
    struct bot_options options;
    if (!read_options(arguments, &options)) {
        return false;
    }
    if (!admit(session, exec_bot_begin(session), &options)) {
        return true;
    }
    int64_t account = link_peer(session->link)->account;
    if (account != 0 && options.code[0] == '\0') {
        exec_bot_join(session, account);
    } else {
        ask_for_account(session, options.code);
    }
    return true;
}
