// When a document's file has changed on disk, and the document has edits of its own.
#pragma once

#include "inspector/document/document.h"

typedef struct Conflict {
    CreatureFile *file;  // as it is now; NULL if it cannot be read
    size_t place;        // of the creature in it
    Genome *merged;      // with both sides' edits; NULL if there can be none
    Diagnostics clashes; // and then why
    char *spare_path;    // a free name beside the file
} Conflict;

// Whether the file at `save_path` holds other bytes than were last read or written.
bool document_changed_on_disk(const Document *document);
// The place of the creature in a later version of that file; or NOT_FOUND.
size_t document_find_in_file(const Document *document, const CreatureFile *file);

Conflict *conflict_new(const Document *document);
void conflict_free(Conflict *conflict);
// Writes the merged creature into the file's new text, unless that has changed yet again. Then
// opens it as `result`.
bool conflict_merge(const Conflict *conflict, Subject *result, Diagnostics *diagnostics);
