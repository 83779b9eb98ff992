/* Who is online, a page at a time. */
#ifndef ROGUEHOLD_VIEW_SCREENS_ROSTER_H
#define ROGUEHOLD_VIEW_SCREENS_ROSTER_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/domain/name.h"
#include "roguehold/view/ui/canvas.h"

enum {
    ROSTER_PAGE_MOST = 40
};

/* Anyone may see this. */
struct roster_entry {
    struct name name;
    uint32_t colour;
    const char *title; /* the id of their rank; may be NULL */
    bool is_guest;
    int depth;                 /* 0 in town */
    char place[RULES_ID_SIZE]; /* the id of the city, or of the mode */
};

struct roster {
    struct roster_entry entries[ROSTER_PAGE_MOST];
    int count;
    int skipped; /* players on earlier pages */
    int total;
};

int roster_capacity(int columns, int rows);

/* Where that player is, in a few words. */
struct phrase roster_place(const struct catalog *words, const struct roster_entry *entry);

void roster_draw(const struct roster *roster, const struct canvas *canvas);

#endif
