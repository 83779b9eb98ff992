#include "roguehold/data/runs/journal.h"

#include <inttypes.h>
#include <stdlib.h>

#include "roguehold/base/log.h"
#include "roguehold/base/map.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/runs/run_store.h"

enum {
    DIGIT_BITS = 7,
    MORE_FOLLOWS = 0x80,
    MOST_DIGITS = 9, /* 63 bits */
};

/* What the journal holds of one run beyond its history. */
struct tail {
    int64_t run;
    bool is_living;
    struct segment segment;
    int64_t played; /* 0, or how many actions it has had, if some are cut off by a gap */
};

struct recovery {
    struct database *database;
    struct map tails; /* by run */
    int recovered;
};

static void encode_number(struct buffer *records, int64_t number)
{
    uint64_t rest = (uint64_t)number;
    for (; rest >= MORE_FOLLOWS; rest >>= DIGIT_BITS) {
        buffer_add_byte(records, (uint8_t)(rest | MORE_FOLLOWS));
    }
    buffer_add_byte(records, (uint8_t)rest);
}

static size_t decode_number(const uint8_t *bytes, size_t length, int64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < length && i < MOST_DIGITS; i++) {
        *number |= (int64_t)(bytes[i] & ~MORE_FOLLOWS) << (DIGIT_BITS * i);
        if ((bytes[i] & MORE_FOLLOWS) == 0) {
            return i + 1;
        }
    }
    return 0;
}

void journal_encode(struct buffer *records, struct journal_record record)
{
    uint8_t packed[ACTION_BYTES_MAX];
    encode_number(records, record.run);
    encode_number(records, record.sequence);
    buffer_add(records, packed, action_pack(record.action, packed));
}

size_t journal_decode(const uint8_t *bytes, size_t length, struct journal_record *record)
{
    size_t run = decode_number(bytes, length, &record->run);
    size_t sequence = run > 0 ? decode_number(bytes + run, length - run, &record->sequence) : 0;
    size_t head = run + sequence;
    size_t action = sequence > 0 ? action_unpack(bytes + head, length - head, &record->action) : 0;
    return action > 0 ? head + action : 0;
}

void journal_append(struct database *database, int64_t row, const struct buffer *records)
{
    database_run(database, "INSERT OR REPLACE INTO journal VALUES (?, ?)",
                 SQL_VALUES(SQL_NUMBER(row), SQL_BLOB(records->bytes, records->length)));
}

void journal_trim(struct database *database, int64_t first_needed)
{
    database_run(database, "DELETE FROM journal WHERE id < ?",
                 SQL_VALUES(SQL_NUMBER(first_needed)));
}

static struct tail *tail_of(struct recovery *recovery, int64_t run)
{
    struct tail *tail = map_get(&recovery->tails, &run, sizeof run);
    if (tail == NULL) {
        tail = memory_new(sizeof *tail);
        tail->run = run;
        struct rows rows = database_query(
            recovery->database, "SELECT sequence FROM runs WHERE id = ? AND ended_at IS NULL",
            SQL_VALUES(SQL_NUMBER(run)));
        tail->is_living = rows_next(&rows);
        tail->segment.first = tail->is_living ? rows_number(&rows) : 0;
        map_put(&recovery->tails, &run, sizeof run, tail);
    }
    return tail;
}

/* Takes only the very next action of each run: earlier ones are in its history already. */
static void extend(struct tail *tail, struct journal_record record)
{
    int64_t next = tail->segment.first + tail->segment.count;
    if (record.sequence == next) {
        uint8_t packed[ACTION_BYTES_MAX];
        buffer_add(&tail->segment.actions, packed, action_pack(record.action, packed));
        tail->segment.count++;
    } else if (record.sequence > next && record.sequence - next < INT32_MAX) {
        tail->played = record.sequence + 1;
    }
}

static bool sort_records(struct recovery *recovery, const uint8_t *bytes, size_t length)
{
    struct journal_record record;
    size_t used;
    while ((used = journal_decode(bytes, length, &record)) > 0) {
        struct tail *tail = tail_of(recovery, record.run);
        if (tail->is_living) {
            extend(tail, record);
        }
        bytes += used;
        length -= used;
    }
    return length == 0;
}

static void store_tail(void *context, const void *key, void *value)
{
    (void)key;
    struct recovery *recovery = context;
    struct tail *tail = value;
    run_store_add_history(recovery->database, tail->run, &tail->segment, NULL);
    if (tail->played > tail->segment.first + tail->segment.count) {
        run_store_set_sequence(recovery->database, tail->run, tail->played);
    }
    recovery->recovered += tail->segment.count > 0;
    buffer_release(&tail->segment.actions);
}

int journal_recover(struct database *database)
{
    struct recovery recovery = {.database = database};
    struct rows rows =
        database_query(database, "SELECT id, records FROM journal ORDER BY id", NULL);
    while (rows_next(&rows)) {
        int64_t row = rows_number(&rows);
        size_t length;
        const uint8_t *bytes = rows_blob(&rows, &length);
        if (!sort_records(&recovery, bytes, length)) {
            log_error("damaged journal row=%" PRId64, row);
        }
    }
    map_each(&recovery.tails, store_tail, &recovery);
    map_release(&recovery.tails, free);
    database_run(database, "DELETE FROM journal", NULL);
    return recovery.recovered;
}
