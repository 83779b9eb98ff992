/*
 * Stands between SQLite and the real files, and spoils chosen writes, syncs and truncations.
 * It also leaves syncs out, which no process can tell, and so keeps tests quick.
 */
#ifndef ROGUEHOLD_TESTS_FAULTY_DISK_H
#define ROGUEHOLD_TESTS_FAULTY_DISK_H

#include <sqlite3.h>
#include <stdatomic.h>
#include <stdbool.h>

enum {
    FAULTY_DISK_EXIT = 77 /* the status of a process that it ended */
};

struct faulty_disk {
    sqlite3_vfs vfs;
    sqlite3_vfs *real;

    atomic_int operations;  /* so far; the first is number 1 */
    atomic_int fails_from;  /* a spoilt write writes its first half */
    atomic_int fails_until; /* the first that works again */
    bool is_fatal;          /* the process ends in place of failing */
    atomic_bool hangs;      /* operations wait until this is cleared */
    atomic_int unsynced;    /* writes to the write-ahead log since its last sync */
};

/* Serves every database that is opened from now on. Remove it after they are all closed. */
void faulty_disk_insert(struct faulty_disk *disk);
void faulty_disk_remove(struct faulty_disk *disk);

/* Every operation fails from now on; or none. */
void faulty_disk_break(struct faulty_disk *disk);
void faulty_disk_mend(struct faulty_disk *disk);

#endif
