/* An account's SSH keys, on the screen and in prose. After the keys come rows to add and to link.
 */
#ifndef ROGUEHOLD_SESSION_ACCOUNT_SSH_KEYS_PAGE_H
#define ROGUEHOLD_SESSION_ACCOUNT_SSH_KEYS_PAGE_H

#include "roguehold/data/stores/key_store.h"
#include "roguehold/view/prose/prose.h"
#include "roguehold/view/screens/settings_spots.h"
#include "roguehold/view/ui/canvas.h"

struct ssh_keys_page {
    struct linked_keys keys; /* owned */
    int most;
    const char *offered; /* the fingerprint of this connection's key; may be empty */
    const char *pasted;
    int row, top;
    struct settings_spots spots;
    enum {
        SSH_KEYS_BROWSING,
        SSH_KEYS_CONFIRMING, /* the removal of the row's key */
        SSH_KEYS_PASTING,
    } state;
    struct phrase news; /* may be empty */
    bool news_is_good;
};

/* Takes a copy of the list. */
void ssh_keys_page_fill(struct ssh_keys_page *page, const struct linked_keys *keys);

int ssh_keys_page_rows(const struct ssh_keys_page *page);
void ssh_keys_page_draw(struct ssh_keys_page *page, const struct canvas *canvas);
void ssh_keys_page_speak(const struct ssh_keys_page *page, struct prose *prose);

#endif
