// The pages of an SQLite file as they stood at its last commit, read without SQLite's help. It
// trusts nothing in the file, its log or its journal.
#pragma once

#include "core/base/memory.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct Pages {
    sqlite3_file *file;
    uint32_t size;         // of a page, in bytes
    uint32_t count;        // pages are numbered from 1
    FILE *side;            // the log or journal, or NULL
    int64_t *side_offsets; // by page; 0 where the file itself has the page
} Pages;

// Borrows the connection's file, as closing another descriptor of it would drop its locks.
Pages pages_open(sqlite3 *connection);
void pages_close(Pages *pages);
// Fills `pages->size` bytes. False if there is no such page, or it cannot be read.
bool pages_read(const Pages *pages, uint32_t number, uint8_t *bytes);

static inline uint32_t big_endian(const uint8_t *bytes, size_t length) {
    uint32_t number = 0;
    for (size_t i = 0; i < length; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}
