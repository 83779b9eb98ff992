/* A player's export, made off the loop. */
#ifndef ROGUEHOLD_SERVICE_EXPORTS_H
#define ROGUEHOLD_SERVICE_EXPORTS_H

#include "roguehold/service/players.h"

struct exports_request;

/* Takes over `text`, which is NULL if the export failed. */
typedef void exports_answer(void *context, char *text);

/* `with_heroes` unranks the living runs. The request is valid until it is answered or cancelled. */
struct exports_request *exports_ask(struct players *players, int64_t account, bool with_heroes,
                                    exports_answer *answer, void *context);
void exports_cancel(struct exports_request *request);

#endif
