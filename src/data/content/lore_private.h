/* What the readers of the lore and of its dialogues share. */
#ifndef ROGUEHOLD_DATA_CONTENT_LORE_PRIVATE_H
#define ROGUEHOLD_DATA_CONTENT_LORE_PRIVATE_H

#include "roguehold/data/content/lore_file.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/json/reader.h"

enum {
    LORE_AMOUNT_MOST = 9999
};

struct lore_source {
    struct lore *lore;
    const struct catalog *words;
};

/* Fails at `node` unless there is a message "GROUP.ID". */
void lore_file_need_words(struct node node, const struct lore_source *source, const char *group,
                          const char *id);

/* The good that the node names; NULL after a fault. */
const struct good *lore_file_good(struct node node, const struct lore *lore);

/* Adds each dialogue of a directory to the lore, which must have its goods. */
bool dialogue_file_load_all(const char *directory, struct lore_source *source, struct fault *fault);

#endif
