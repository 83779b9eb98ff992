#include "faulty_disk.h"

#include <limits.h>
#include <unistd.h>

#include "roguehold/base/util.h"

/* Lies just after the real file, whose own methods serve for all that cannot be spoilt. */
struct wrapping {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    struct faulty_disk *disk;
    bool is_log;
};

static const struct wrapping *wrapping_of(const sqlite3_file *file)
{
    return CONTAINER_OF(file->pMethods, struct wrapping, methods);
}

static bool next_is_spoilt(struct faulty_disk *disk)
{
    while (disk->hangs) {
        usleep(1000);
    }
    int number = ++disk->operations;
    return number >= disk->fails_from && number < disk->fails_until;
}

static int fail(const struct faulty_disk *disk, int error)
{
    if (disk->is_fatal) {
        _exit(FAULTY_DISK_EXIT);
    }
    return error;
}

static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    const struct wrapping *wrapping = wrapping_of(file);
    struct faulty_disk *disk = wrapping->disk;
    disk->unsynced += wrapping->is_log;
    if (!next_is_spoilt(disk)) {
        return wrapping->real->xWrite(file, bytes, length, offset);
    }
    wrapping->real->xWrite(file, bytes, length / 2, offset);
    return fail(disk, disk->operations % 3 == 0 ? SQLITE_FULL : SQLITE_IOERR_WRITE);
}

static int sync_file(sqlite3_file *file, int flags)
{
    (void)flags;
    const struct wrapping *wrapping = wrapping_of(file);
    if (next_is_spoilt(wrapping->disk)) {
        return fail(wrapping->disk, SQLITE_IOERR_FSYNC);
    }
    if (wrapping->is_log) {
        wrapping->disk->unsynced = 0;
    }
    return SQLITE_OK;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    const struct wrapping *wrapping = wrapping_of(file);
    return next_is_spoilt(wrapping->disk) ? fail(wrapping->disk, SQLITE_IOERR_TRUNCATE)
                                          : wrapping->real->xTruncate(file, size);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *granted)
{
    struct faulty_disk *disk = CONTAINER_OF(vfs, struct faulty_disk, vfs);
    int result = disk->real->xOpen(disk->real, name, file, flags, granted);
    if (file->pMethods != NULL) {
        struct wrapping *wrapping = (void *)((char *)file + disk->real->szOsFile);
        *wrapping = (struct wrapping){*file->pMethods, file->pMethods, disk,
                                      .is_log = (flags & SQLITE_OPEN_WAL) != 0};
        wrapping->methods.xWrite = write_file;
        wrapping->methods.xSync = sync_file;
        wrapping->methods.xTruncate = truncate_file;
        file->pMethods = &wrapping->methods;
    }
    return result;
}

void faulty_disk_insert(struct faulty_disk *disk)
{
    sqlite3_vfs *real = sqlite3_vfs_find(NULL);
    *disk = (struct faulty_disk){.vfs = *real, .real = real};
    disk->vfs.zName = "faulty";
    disk->vfs.szOsFile += (int)sizeof(struct wrapping);
    disk->vfs.xOpen = open_file;
    sqlite3_vfs_register(&disk->vfs, true);
}

void faulty_disk_remove(struct faulty_disk *disk)
{
    sqlite3_vfs_unregister(&disk->vfs);
    sqlite3_vfs_register(disk->real, true);
}

void faulty_disk_break(struct faulty_disk *disk)
{
    disk->fails_from = 0;
    disk->fails_until = INT_MAX;
}

void faulty_disk_mend(struct faulty_disk *disk)
{
    disk->fails_until = 0;
}
