#include "account_care.h"

#include "roguehold/base/log.h"
#include "session/exec/exec_bot.h"

/*
 * The player leaves first, like any other. So the town, watchers and the recorder let go of it as
 * they always do, and all that it had to save is in the writer's queue ahead of the erasure.
 */
static void erase(struct session *session)
{
    struct account account = session->player->account;
    if (session->player->busy) {
        session_say(session, TONE_BAD, "refusal.failed", NULL);
        return;
    }
    log_info("logout name=%s reason=erasing", account.name.text);
    exec_bot_dismiss(session->hall, account.id);
    session_log_out(session);
    deadline_restart(session);
    login_ask(session, (struct account_plea){.purpose = ACCOUNT_ERASE, .account = account.id});
}

void account_care_take_grant(struct session *session, enum account_purpose purpose)
{
    if (purpose == ACCOUNT_CONFIRM) {
        erase(session);
    } else {
        session_say(session, TONE_GOOD,
                    purpose == ACCOUNT_ERASE ? "care.erased" : "care.password_changed", NULL);
    }
}

/* Neither takes arguments, so that nobody types a password where the screen shows it. */
bool account_care_password(struct session *session, char *arguments)
{
    (void)arguments;
    if (session->player->account.password_hash[0] == '\0') {
        session_say(session, TONE_WARNING, "care.no_password", NULL);
    } else {
        forms_open(session, ACCOUNT_CHANGE_PASSWORD);
    }
    return true;
}

bool account_care_erase(struct session *session, char *arguments)
{
    (void)arguments;
    forms_open(session, ACCOUNT_CONFIRM);
    return true;
}
