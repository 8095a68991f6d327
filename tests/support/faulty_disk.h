// Makes SQLite's writing go wrong at a chosen call, in this process.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Fault {
    FAULT_ONCE, // that call gives an I/O error, after half of its bytes
    FAULT_FULL, // it and all later ones fail
    FAULT_KILL, // SIGKILL, after half of its bytes
    FAULT_COUNT,
} Fault;

typedef struct FaultPlan {
    Fault fault;
    int64_t call;             // of those that write, sync, truncate or delete, from 1; 0 is none
    bool lacks_shared_memory; // as some network file systems do
} FaultPlan;

typedef struct FaultyDisk FaultyDisk;

// It holds for connections opened until faulty_disk_free(). Close them first.
FaultyDisk *faulty_disk_new(FaultPlan plan);
// Returns how many such calls there were.
int64_t faulty_disk_free(FaultyDisk *disk);
