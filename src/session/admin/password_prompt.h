/* A new password from standard input: unseen and twice at a terminal, or else the first line. */
#ifndef ROGUEHOLD_SESSION_ADMIN_PASSWORD_PROMPT_H
#define ROGUEHOLD_SESSION_ADMIN_PASSWORD_PROMPT_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"

/* One byte more than a password may have is kept, so that a longer one is refused and not cut. */
bool password_prompt_read(struct buffer *password, struct fault *fault);

#endif
