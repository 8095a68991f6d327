// Saving and exporting a document.
#include "inspector/document/document.h"

#include "formats/creature_writing.h"
#include "inspector/document/conflict.h"

bool document_has_unsaved_edits(const Document *document) {
    return !genome_equal(document_genome(document), document->saved);
}

// Empty if the file cannot be read.
static Text read_quietly(const char *path) {
    Text bytes = {0};
    Diagnostics ignored = {0};
    if (!file_read(path, &bytes, &ignored)) {
        text_clear(&bytes);
    }
    diagnostics_free(&ignored);
    return bytes;
}

static bool write_present(Document *document, const char *path, WriteMode mode,
                          Diagnostics *diagnostics) {
    Subject *subject = &document->subject;
    if (subject->file != NULL) {
        return creature_file_save(subject->file, subject->index, document_genome(document), path,
                                  mode, diagnostics);
    }
    Creature edited = subject->creature;
    edited.genome = document->history.items[document->present];
    return creature_write(&edited, path, mode, diagnostics);
}

bool document_save(Document *document, const char *path, WriteMode mode, Diagnostics *diagnostics) {
    const bool is_own = document->save_path != NULL && file_is_same(path, document->save_path);
    if (is_own && mode == WRITE_NEW && document_changed_on_disk(document)) {
        creature_file_report_change(path, diagnostics);
        return false;
    }
    const bool holds_last_save = is_own && document->saved_bytes.length > 0;
    if (!write_present(document, path, holds_last_save ? WRITE_REPLACE : mode, diagnostics)) {
        return false;
    }
    char *own_path = string_copy(path); // which may be `save_path` itself
    free(document->save_path);
    document->save_path = own_path;
    text_free(&document->saved_bytes);
    document->saved_bytes = read_quietly(own_path);
    genome_free(document->saved);
    document->saved = genome_copy(document_genome(document));
    document_end_gesture(document);
    return true;
}
