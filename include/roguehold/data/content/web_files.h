/* The files of etc/web/, read once, so that no request touches the disk or names a path on it. */
#ifndef ROGUEHOLD_DATA_CONTENT_WEB_FILES_H
#define ROGUEHOLD_DATA_CONTENT_WEB_FILES_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/base/map.h"

struct web_file {
    const char *type;
    struct buffer plain;
    struct buffer gzipped; /* empty if that saves nothing */
};

struct web_files {
    struct map by_name; /* "site.css", "vendor/xterm.mjs" */
    char version[17];   /* changes with any of them */
};

/* Takes the kinds of file that a page can use. A missing directory holds none. */
bool web_files_load(struct web_files *files, const char *etc_directory, struct fault *fault);

/* NULL if there is none. */
const struct web_file *web_files_find(const struct web_files *files, const char *name);

void web_files_release(struct web_files *files);

#endif
