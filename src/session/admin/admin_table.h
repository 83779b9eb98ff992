/* The steps of each operator's command, by the file that has them. */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_TABLE_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_TABLE_H

#include "admin_words.h"

/* admin_accounts.c */
extern const struct admin_steps admin_whois, admin_op, admin_deop, admin_ops, admin_rename,
    admin_unkey, admin_deluser;

/* admin_boards.c */
extern const struct admin_steps admin_unscore, admin_season;

/* admin_passwords.c */
extern const struct admin_steps admin_passwd, admin_adduser;

/* admin_reports.c */
extern const struct admin_steps admin_reports, admin_resolve, admin_reopen;

/* admin_sanctions.c */
extern const struct admin_steps admin_kick, admin_ban, admin_unban, admin_bans, admin_mute,
    admin_unmute, admin_mutes;

/* admin_server.c */
extern const struct admin_steps admin_broadcast, admin_registration, admin_shutdown;

/* admin_who.c */
extern const struct admin_steps admin_who;

/* admin_reload.c */
extern const struct admin_steps admin_reload;

/* admin_audit.c */
extern const struct admin_steps admin_audit;

/* admin_backup.c */
extern const struct admin_steps admin_backup, admin_restore;

/* admin_transfer.c */
extern const struct admin_steps admin_export, admin_import;

#endif
