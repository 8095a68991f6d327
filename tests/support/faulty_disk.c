#include "tests/support/faulty_disk.h"

#include "tests/support/check.h"

#include <signal.h>
#include <sqlite3.h>

// The methods of one kind of file, with ours in the place of some.
typedef struct Methods {
    sqlite3_io_methods ours;
    const sqlite3_io_methods *real;
    FaultyDisk *disk;
} Methods;

struct FaultyDisk {
    sqlite3_vfs ours;
    sqlite3_vfs *real;
    Methods methods[4];
    FaultPlan plan;
    int64_t calls;
};

static bool is_due(FaultyDisk *disk) {
    disk->calls++;
    return disk->calls == disk->plan.call ||
           (disk->plan.fault == FAULT_FULL && disk->plan.call > 0 && disk->calls > disk->plan.call);
}

static int strike(const FaultyDisk *disk, int code) {
    if (disk->plan.fault == FAULT_KILL) {
        raise(SIGKILL);
    }
    return code;
}

static const Methods *methods_of(const sqlite3_file *file) {
    return (const Methods *)file->pMethods;
}

static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset) {
    const Methods *methods = methods_of(file);
    if (!is_due(methods->disk)) {
        return methods->real->xWrite(file, bytes, length, offset);
    }
    if (methods->disk->plan.fault == FAULT_FULL) {
        return SQLITE_FULL;
    }
    methods->real->xWrite(file, bytes, length / 2, offset);
    return strike(methods->disk, SQLITE_IOERR_WRITE);
}

// No test outlives the machine, so the wait itself is left out.
static int sync_file(sqlite3_file *file, int flags) {
    (void)flags;
    FaultyDisk *disk = methods_of(file)->disk;
    return is_due(disk) ? strike(disk, SQLITE_IOERR_FSYNC) : SQLITE_OK;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size) {
    const Methods *methods = methods_of(file);
    return is_due(methods->disk) ? strike(methods->disk, SQLITE_IOERR_TRUNCATE)
                                 : methods->real->xTruncate(file, size);
}

static int refuse_to_map(sqlite3_file *file, int region, int size, int extends,
                         void volatile **memory) {
    (void)file, (void)region, (void)size, (void)extends;
    *memory = NULL;
    return SQLITE_IOERR_SHMMAP;
}

static int delete_file(sqlite3_vfs *vfs, const char *name, int syncs) {
    (void)syncs;
    FaultyDisk *disk = (FaultyDisk *)vfs;
    return is_due(disk) ? strike(disk, SQLITE_IOERR_DELETE)
                        : disk->real->xDelete(disk->real, name, 0);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got) {
    FaultyDisk *disk = (FaultyDisk *)vfs;
    const int code = disk->real->xOpen(disk->real, name, file, flags, got);
    if (code != SQLITE_OK) {
        return code;
    }
    Methods *methods = disk->methods;
    while (methods->real != NULL && methods->real != file->pMethods) {
        methods++;
        REQUIRE(methods < disk->methods + COUNT_OF(disk->methods));
    }
    *methods = (Methods){*file->pMethods, file->pMethods, disk};
    methods->ours.xWrite = write_file;
    methods->ours.xSync = sync_file;
    methods->ours.xTruncate = truncate_file;
    methods->ours.xShmMap = disk->plan.lacks_shared_memory ? refuse_to_map : methods->ours.xShmMap;
    file->pMethods = &methods->ours;
    return SQLITE_OK;
}

FaultyDisk *faulty_disk_new(FaultPlan plan) {
    FaultyDisk *disk = NEW(FaultyDisk);
    disk->plan = plan;
    disk->real = sqlite3_vfs_find(NULL);
    disk->ours = *disk->real;
    disk->ours.zName = "faulty";
    disk->ours.xOpen = open_file;
    disk->ours.xDelete = delete_file;
    REQUIRE(sqlite3_vfs_register(&disk->ours, 1) == SQLITE_OK);
    return disk;
}

int64_t faulty_disk_free(FaultyDisk *disk) {
    const int64_t calls = disk->calls;
    sqlite3_vfs_unregister(&disk->ours);
    sqlite3_vfs_register(disk->real, 1);
    free(disk);
    return calls;
}
