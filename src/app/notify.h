/* Tells systemd how the service is doing, as sd_notify(3) describes. */
#ifndef ROGUEHOLD_APP_NOTIFY_H
#define ROGUEHOLD_APP_NOTIFY_H

/* `state` is such as "READY=1". Does nothing unless NOTIFY_SOCKET is set. */
void notify_manager(const char *state);

#endif
