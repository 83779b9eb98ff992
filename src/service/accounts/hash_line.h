/* The requests that need a hasher, oldest first, and whose turn it is. It starts no work itself. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_HASH_LINE_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_HASH_LINE_H

#include "account_request.h"

struct hash_line {
    TAILQ_HEAD(hash_line_requests, account_request) requests;
    int length;
    struct fair_queue by_address;
};

void hash_line_start(struct hash_line *line);
void hash_line_release(struct hash_line *line);

/* False if it has to wait, as `most_at_once` from its address are through already. */
bool hash_line_join(struct hash_line *line, struct account_request *request, int most_at_once);

/* Returns the request that is through in its place, or NULL. It need not be in the line. */
struct account_request *hash_line_leave(struct hash_line *line, struct account_request *request);

/*
 * Who gives way when the line is too long: the newest of those that wait behind their own address,
 * so that a few addresses cannot fill it and keep everyone else out; or else the newest of all.
 */
struct account_request *hash_line_least_deserving(struct hash_line *line);

#endif
