// What a folder holds.
#pragma once

#include "core/base/diagnostics.h"

typedef struct FolderEntry {
    char *name;
    bool is_folder; // or a link to one
} FolderEntry;

typedef LIST(FolderEntry) FolderEntries;

// Replaces the entries: folders first, each kind by name, and without "." and "..". After an
// error, which names the folder and the cause, they are as they were.
bool folder_list(const char *folder, FolderEntries *entries, Diagnostics *diagnostics);
void folder_entries_free(FolderEntries *entries);
bool folder_exists(const char *path);
