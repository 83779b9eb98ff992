/* The steps of each operator's command, by the file that has them. */
#ifndef ROGUEHOLD_SESSION_ADMIN_TABLE_H
#define ROGUEHOLD_SESSION_ADMIN_TABLE_H

#include "admin.h"

/* admin_audit.c */
extern const struct admin_steps admin_audit;

/* admin_backup.c */
extern const struct admin_steps admin_backup, admin_restore;

/* admin_transfer.c */
extern const struct admin_steps admin_export, admin_import;

#endif
