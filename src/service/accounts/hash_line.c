#include "hash_line.h"

void hash_line_start(struct hash_line *line)
{
    *line = (struct hash_line){0};
    TAILQ_INIT(&line->requests);
}

void hash_line_release(struct hash_line *line)
{
    fair_queue_release(&line->by_address);
}

bool hash_line_join(struct hash_line *line, struct account_request *request, int most_at_once)
{
    const struct origin *origin = &request->plea.origin;
    request->is_in_line = true;
    TAILQ_INSERT_TAIL(&line->requests, request, in_line);
    line->length++;
    return origin->trusted ||
           fair_queue_enter(&line->by_address, &request->pass, origin->address, most_at_once);
}

struct account_request *hash_line_leave(struct hash_line *line, struct account_request *request)
{
    if (!request->is_in_line) {
        return NULL;
    }
    request->is_in_line = false;
    TAILQ_REMOVE(&line->requests, request, in_line);
    line->length--;
    struct fair_queue_pass *next = fair_queue_leave(&line->by_address, &request->pass);
    return next != NULL ? CONTAINER_OF(next, struct account_request, pass) : NULL;
}

struct account_request *hash_line_least_deserving(struct hash_line *line)
{
    struct account_request *request;
    TAILQ_FOREACH_REVERSE (request, &line->requests, hash_line_requests, in_line) {
        if (request->pass.lane != NULL && !request->pass.is_through) {
            return request;
        }
    }
    return TAILQ_LAST(&line->requests, hash_line_requests);
}

int accounts_ahead_of(const struct account_request *request)
{
    int ahead = 0;
    while (request->is_in_line &&
           (request = TAILQ_PREV(request, hash_line_requests, in_line)) != NULL) {
        ahead++;
    }
    return ahead;
}
