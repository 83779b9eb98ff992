/* The xlogfile: a line for each finished run, in NetHack's tab-separated form. */
#ifndef ROGUEHOLD_VIEW_RECORDS_XLOG_H
#define ROGUEHOLD_VIEW_RECORDS_XLOG_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/catalog.h"
#include "roguehold/domain/record.h"

/* Programs read it, so it is always in English. No text can add a field or a line. */
void xlog_add(struct buffer *out, const struct catalog *english, const struct ending_entry *entry);

#endif
