/* Finds the config file and the content when the operator does not say where they are. */
#ifndef ROGUEHOLD_APP_LOCATE_H
#define ROGUEHOLD_APP_LOCATE_H

#include "roguehold/data/json/document.h"

/*
 * etc/roguehold.conf in the working directory. Or else the nearest above the program itself: that
 * of the checkout that built it, or the one that was installed with it, wherever that was moved to.
 */
struct path locate_config(void);

/* The config file's own directory if the content is there, or else that of locate_config(). */
struct path locate_content(const char *config_path);

#endif
