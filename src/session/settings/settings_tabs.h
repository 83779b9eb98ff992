/* The tabs of the settings screen: one for each group of preferences, then keys, then the account.
 */
#ifndef ROGUEHOLD_SESSION_SETTINGS_SETTINGS_TABS_H
#define ROGUEHOLD_SESSION_SETTINGS_SETTINGS_TABS_H

#include "roguehold/view/screens/settings_page.h"
#include "session/session.h"

struct settings_panel {
    struct panel panel;
    int tab, row, top;
    const char *name;   /* the tab's */
    struct phrase news; /* of the last key; shown in place of the row's help */
    enum ink_id news_ink;
    struct settings_spots spots;

    /* On the keys' tab. */
    enum {
        SETTINGS_BROWSING,
        SETTINGS_AWAITING_KEY,
        SETTINGS_CONFIRMING_SWAP, /* for `wanted` */
        SETTINGS_CONFIRMING_RESET,
    } state;
    uint32_t wanted;
};

struct settings_tab {
    int (*count)(const struct session *session);
    void (*describe)(const void *session, int index, struct settings_row *row);
    void (*explain)(const struct session *session, struct settings_page *page); /* note and hints */
    bool (*key)(struct session *session, struct key key);
    void (*say)(struct session *session);                /* all of it, for line mode */
    void (*choose)(struct session *session, int choice); /* NULL if its rows have no choices */
};

extern const struct settings_tab settings_tab_preferences, settings_tab_keys, settings_tab_account;

struct settings_panel *settings_panel_of(const struct session *session);

/* The row of a list that a key leads to from `row`; -1 if it is no such key. */
int settings_row_after(struct key key, int row, int count);

#endif
