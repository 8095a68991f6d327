// Saving and exporting a document.
#include "inspector/document.h"

#include "formats/figures/diagram.h"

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

static bool holds_last_save(const Document *document, const char *path) {
    const Text *saved = &document->saved_bytes;
    if (saved->length == 0 || !file_is_same(path, document->save_path)) {
        return false;
    }
    Text bytes = read_quietly(path);
    const bool same =
        bytes.length == saved->length && memcmp(bytes.bytes, saved->bytes, saved->length) == 0;
    text_free(&bytes);
    return same;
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
    if (!write_present(document, path, holds_last_save(document, path) ? WRITE_REPLACE : mode,
                       diagnostics)) {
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

bool document_export(const Document *document, size_t network, const char *path, WriteMode mode,
                     Diagnostics *diagnostics) {
    if (!document_require_network(document, diagnostics)) {
        return false;
    }
    const Subject *subject = &document->subject;
    // A figure must not pass off an edited creature as the one that lived in a run.
    const bool differs_from_run =
        subject->file == NULL && !genome_equal(document_genome(document), subject->creature.genome);
    char *title = string_printf("%s%s", subject->title, differs_from_run ? ", edited" : "");
    const bool all = network == NOT_FOUND;
    const Diagram diagram = {.title = title,
                             .networks = &document->networks.items[all ? 0 : network],
                             .network_count = all ? document->networks.count : 1};
    const bool written = diagram_export(&diagram, path, mode, diagnostics);
    free(title);
    return written;
}
