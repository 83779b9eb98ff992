/* What players do to their own accounts: the password, SSH keys, and erasing it all. */
#ifndef ROGUEHOLD_SESSION_ACCOUNT_ACCOUNT_CARE_H
#define ROGUEHOLD_SESSION_ACCOUNT_ACCOUNT_CARE_H

#include "session/session.h"

/* Acts on a granted ACCOUNT_CHANGE_PASSWORD, ACCOUNT_CONFIRM or ACCOUNT_ERASE. */
void account_care_take_grant(struct session *session, enum account_purpose purpose);

/* The commands. False means wrong usage. */
bool account_care_password(struct session *session, char *arguments);
bool account_care_erase(struct session *session, char *arguments);
bool panel_ssh_keys_command(struct session *session, char *arguments);

/* As from the settings screen, to which it goes back. */
void panel_open_ssh_keys(struct session *session);

#endif
