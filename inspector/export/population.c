#include "inspector/export/population.h"

#include <strings.h>

// Without what would make it a folder, a hidden file, an option, or illegal on Windows.
static void append_as_file_name(Text *out, const char *name) {
    text_append(out, name[0] == '\0' ? "unnamed" : "");
    for (const char *at = name; *at != '\0'; at++) {
        if ((unsigned char)*at <= ' ' || strchr("/\\:*?\"<>|", *at) != NULL ||
            (at == name && strchr(".-", *at) != NULL)) {
            text_append_char(out, '_');
        } else {
            text_append_char(out, *at);
        }
    }
}

static char *path_for(const char *pattern, const CreatureFile *file, size_t place) {
    Text path = {0};
    for (const char *at = pattern; *at != '\0';) {
        if (string_starts_with(at, "{index}")) {
            text_printf(&path, "%zu", creature_file_index(file, place));
            at += strlen("{index}");
        } else if (string_starts_with(at, "{name}")) {
            append_as_file_name(&path, file->creatures.items[place].genome->name);
            at += strlen("{name}");
        } else {
            text_append_char(&path, *at++);
        }
    }
    return text_release(&path);
}

// Some file systems ignore letter case.
static bool check_paths(const Results *results, const CreatureFile *file, char *const *paths,
                        Diagnostics *diagnostics) {
    for (size_t i = 0; i < file->creatures.count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (strcasecmp(paths[i], paths[j]) == 0) {
                diagnostic_hint(diagnose_file(diagnostics, paths[i],
                                              "creatures %zu and %zu would both be written here",
                                              creature_file_index(file, j),
                                              creature_file_index(file, i)),
                                "put {index} in the name");
                return false;
            }
        }
        if (!results_check_path(results, paths[i], diagnostics)) {
            return false;
        }
    }
    return true;
}

static bool export_one(const Results *results, CreatureFile *file, size_t place, const char *path,
                       Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Document *document = document_new(subject_in_file(file, place));
    size_t network = NOT_FOUND;
    const bool written = results_prepare(results, document, &network, diagnostics) &&
                         results_give(results, document, network, path, diagnostics);
    document->subject.file = NULL; // which the next creature needs
    document_free(document);
    diagnostics_name_file(diagnostics, first, path);
    return written;
}

// A mistake in a file of names, say, is the same for every creature.
static void drop_repeats(Diagnostics *diagnostics, size_t first) {
    bool all_known = true;
    for (size_t i = first; all_known && i < diagnostics->count; i++) {
        const Diagnostic *added = &diagnostics->items[i];
        all_known = false;
        for (size_t j = 0; !all_known && j < first; j++) {
            all_known = string_equal(added->message, diagnostics->items[j].message) &&
                        string_equal(added->file, diagnostics->items[j].file);
        }
    }
    if (all_known) {
        diagnostics_truncate(diagnostics, first);
    }
}

void population_export(const Results *results, const char *path, Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open(path, diagnostics);
    if (file == NULL) {
        return;
    }
    const size_t count = file->creatures.count;
    char **paths = NEW_ARRAY(char *, count);
    for (size_t i = 0; i < count; i++) {
        paths[i] = path_for(arguments_text(results->arguments, "export"), file, i);
    }
    if (count == 0) {
        diagnose_file(diagnostics, path, "the file holds no creature");
    } else if (check_paths(results, file, paths, diagnostics)) {
        size_t written = 0;
        for (size_t i = 0; i < count; i++) {
            const size_t first = diagnostics->count;
            written += export_one(results, file, i, paths[i], diagnostics);
            drop_repeats(diagnostics, first);
        }
        diagnose_note(diagnostics, "wrote %zu of %zu file%s", written, count, count > 1 ? "s" : "");
    }
    for (size_t i = 0; i < count; i++) {
        free(paths[i]);
    }
    free(paths);
    creature_file_free(file);
}
