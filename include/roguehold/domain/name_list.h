/* Lists of names as an operator writes them, parted by commas or white space. */
#ifndef ROGUEHOLD_DOMAIN_NAME_LIST_H
#define ROGUEHOLD_DOMAIN_NAME_LIST_H

#include <stdbool.h>

#include "roguehold/domain/name.h"

/* Takes the first name off the list. False if there is none. */
bool name_list_next(const char **list, struct name *name);

/*
 * Whether a reader could take the name for one in the list: "Adm1n", "ad_min" and "Admin2" for
 * "admin". A '*' in the list stands for any letters.
 */
bool name_list_resembles(const char *list, const char *name);

#endif
