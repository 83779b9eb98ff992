/* What the reader's walk shares with its values. */
#ifndef ROGUEHOLD_DATA_JSON_READER_PRIVATE_H
#define ROGUEHOLD_DATA_JSON_READER_PRIVATE_H

#include "roguehold/data/json/reader.h"

/* Fails with "expected ...", and says what is there instead. */
void reader_expected(struct node node, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
