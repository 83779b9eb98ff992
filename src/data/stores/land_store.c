#include "roguehold/data/stores/land_store.h"

#include <string.h>

#include "roguehold/base/log.h"

_Static_assert(CITY_ATLAS_MOST <= 32, "every city has a bit in a uint32_t");

void land_store_put_work(struct database *database, const char *city, const struct work *work)
{
    database_run(database,
                 "INSERT INTO works (city, stamp, account_id, kind, value, x, y, width, height,"
                 " is_round) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_TEXT(city), SQL_NUMBER(work->stamp), SQL_NUMBER(work->account),
                            SQL_TEXT(work_kind_name(work->kind)),
                            SQL_TEXT(work_value_name(work->kind, work->value)),
                            SQL_NUMBER(work->area.x), SQL_NUMBER(work->area.y),
                            SQL_NUMBER(work->area.w), SQL_NUMBER(work->area.h),
                            SQL_NUMBER(work->is_round)));
}

static bool read_deed(struct rows *rows, struct work *work)
{
    const char *kind = rows_text(rows);
    const char *value = rows_text(rows);
    for (int i = 0; i < WORK_KINDS; i++) {
        work->kind = (enum work_kind)i;
        for (work->value = 0; work->value < work_value_count(work->kind); work->value++) {
            if (strcmp(kind, work_kind_name(work->kind)) == 0 &&
                strcmp(value, work_value_name(work->kind, work->value)) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Within bounds that keep the arithmetic safe, whatever has been done to the database. */
static int read_coordinate(struct rows *rows, int lowest)
{
    return int_clamp(rows_int(rows), lowest, CITY_SIDE_MOST);
}

static bool read_work(struct rows *rows, struct work *work)
{
    work->stamp = rows_number(rows);
    work->account = rows_number(rows);
    work->area.x = read_coordinate(rows, -CITY_SIDE_MOST);
    work->area.y = read_coordinate(rows, -CITY_SIDE_MOST);
    work->area.w = read_coordinate(rows, 1);
    work->area.h = read_coordinate(rows, 1);
    work->is_round = rows_int(rows) != 0;
    return read_deed(rows, work);
}

void land_store_each_work(struct database *database, const struct city *city,
                          void (*visit)(void *context, const struct work *work), void *context)
{
    struct rows rows =
        database_query(database,
                       "SELECT stamp, account_id, x, y, width, height, is_round, kind, value"
                       " FROM works WHERE city = ? AND stamp > ? ORDER BY stamp",
                       SQL_VALUES(SQL_TEXT(city->id), SQL_NUMBER(city->built_until)));
    while (rows_next(&rows)) {
        struct work work;
        if (read_work(&rows, &work)) {
            visit(context, &work);
        } else {
            log_warn("work left out city=%s stamp=%lld reason=unknown_kind", city->id,
                     (long long)work.stamp);
        }
    }
}

int64_t land_store_last_stamp(struct database *database, const char *city)
{
    return database_number(database, "SELECT max(stamp) FROM works WHERE city = ?",
                           SQL_VALUES(SQL_TEXT(city)));
}

void land_store_remove_works(struct database *database, const char *city, int64_t account,
                             int64_t after)
{
    database_run(database, "DELETE FROM works WHERE account_id = ? AND city = ? AND stamp > ?",
                 SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(city), SQL_NUMBER(after)));
}

void land_store_open_city(struct database *database, int64_t account, const char *city)
{
    database_run(database, "INSERT OR IGNORE INTO open_cities (account_id, city) VALUES (?, ?)",
                 SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(city)));
}

uint32_t land_store_open_cities(struct database *database, int64_t account,
                                const struct city_atlas *atlas)
{
    struct rows rows = database_query(database, "SELECT city FROM open_cities WHERE account_id = ?",
                                      SQL_VALUES(SQL_NUMBER(account)));
    uint32_t open = 0;
    while (rows_next(&rows)) {
        int index = city_atlas_find(atlas, rows_text(&rows));
        open |= index >= 0 ? UINT32_C(1) << index : 0;
    }
    return open;
}

static json_t *export_work(struct rows *rows)
{
    static const char *const TEXTS[] = {"city", "kind", "value"};
    static const char *const NUMBERS[] = {"stamp", "x", "y", "width", "height"};
    json_t *work = json_object();
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        json_object_set_new(work, TEXTS[i], json_string(rows_text(rows)));
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        json_object_set_new(work, NUMBERS[i], json_integer(rows_number(rows)));
    }
    json_object_set_new(work, "round", json_boolean(rows_int(rows) != 0));
    return work;
}

json_t *land_store_export_works(struct database *database, int64_t account)
{
    json_t *works = json_array();
    struct rows rows =
        database_query(database,
                       "SELECT city, kind, value, stamp, x, y, width, height, is_round"
                       " FROM works WHERE account_id = ? ORDER BY stamp, city",
                       SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        json_array_append_new(works, export_work(&rows));
    }
    return works;
}

json_t *land_store_export_open_cities(struct database *database, int64_t account)
{
    json_t *cities = json_array();
    struct rows rows =
        database_query(database, "SELECT city FROM open_cities WHERE account_id = ? ORDER BY city",
                       SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        json_array_append_new(cities, json_string(rows_text(&rows)));
    }
    return cities;
}
