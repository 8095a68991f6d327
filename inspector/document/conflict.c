#include "inspector/document/conflict.h"

#include "core/worlds/genome_merge.h"
#include "formats/creature_writing.h"

bool document_changed_on_disk(const Document *document) {
    if (document->save_path == NULL) {
        return false;
    }
    return document->saved_bytes.length > 0 || document->subject.file == NULL
               ? file_differs(document->save_path, &document->saved_bytes)
               : creature_file_changed_on_disk(document->subject.file);
}

static char *spare_path(const char *path) {
    const char *extension = path_extension(path);
    char *stem = string_printf("%.*s-mine", (int)(extension - path), path);
    char *spare = path_unused(stem, creature_extension_is_known(path) ? extension : ".xml");
    free(stem);
    return spare;
}

size_t document_find_in_file(const Document *document, const CreatureFile *file) {
    const Subject *subject = &document->subject;
    const bool is_alone =
        subject->file == NULL ||
        !string_equal_loosely(path_extension(subject->path), path_extension(document->save_path));
    return creature_file_find_again(file, document->saved, is_alone ? 0 : subject->index,
                                    is_alone ? 1 : subject->file->creatures.count);
}

Conflict *conflict_new(const Document *document) {
    Conflict *conflict = NEW(Conflict);
    conflict->spare_path = spare_path(document->save_path);
    conflict->file = creature_file_open(document->save_path, &conflict->clashes);
    if (conflict->file == NULL) {
        return conflict;
    }
    diagnostics_free(&conflict->clashes);
    conflict->place = document_find_in_file(document, conflict->file);
    if (conflict->place == NOT_FOUND) {
        diagnose_error(&conflict->clashes, "the file no longer holds this creature");
    } else {
        conflict->merged = genome_merge(document->saved, document_genome(document),
                                        conflict->file->creatures.items[conflict->place].genome,
                                        &conflict->clashes);
    }
    return conflict;
}

void conflict_free(Conflict *conflict) {
    if (conflict == NULL) {
        return;
    }
    creature_file_free(conflict->file);
    genome_free(conflict->merged);
    diagnostics_free(&conflict->clashes);
    free(conflict->spare_path);
    free(conflict);
}

bool conflict_merge(const Conflict *conflict, Subject *result, Diagnostics *diagnostics) {
    CreatureFile *file = conflict->file;
    return creature_file_save(file, conflict->place, conflict->merged, file->path, WRITE_NEW,
                              diagnostics) &&
           subject_from_file(file->path, creature_file_index(file, conflict->place), result,
                             diagnostics);
}
