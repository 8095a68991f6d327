#include "inspector/export/population.h"

#include "core/base/printable.h"

#include <strings.h>

// The creatures of a file, or else those alive at a tick.
typedef struct Members {
    CreatureFile *file;
    Subjects living;
    size_t count;
} Members;

// What picks it alone: its --index in a file, and its --id in a recording.
static size_t number_of(const Members *members, size_t place) {
    return members->file != NULL ? creature_file_index(members->file, place)
                                 : (size_t)members->living.items[place].id;
}

static const char *number_mark(const Members *members) {
    return members->file != NULL ? "{index}" : "{id}";
}

static const char *name_of(const Members *members, size_t place) {
    return members->file != NULL ? members->file->creatures.items[place].genome->name
                                 : members->living.items[place].creature.genome->name;
}

static Subject take_subject(Members *members, size_t place) {
    if (members->file != NULL) {
        return subject_in_file(members->file, place);
    }
    const Subject subject = members->living.items[place];
    members->living.items[place] = (Subject){0};
    return subject;
}

// Without what would make it a folder, a hidden file, an option, or illegal on Windows.
static void append_as_file_name(Text *out, const char *given) {
    char *name = printable_copy(given);
    text_append(out, name[0] == '\0' ? "unnamed" : "");
    for (const char *at = name; *at != '\0'; at++) {
        if ((unsigned char)*at <= ' ' || strchr("/\\:*?\"<>|", *at) != NULL ||
            (at == name && strchr(".-", *at) != NULL)) {
            text_append_char(out, '_');
        } else {
            text_append_char(out, *at);
        }
    }
    free(name);
}

static char *path_for(const char *pattern, const Members *members, size_t place) {
    Text path = {0};
    for (const char *at = pattern; *at != '\0';) {
        if (string_starts_with(at, number_mark(members))) {
            text_printf(&path, "%zu", number_of(members, place));
            at += strlen(number_mark(members));
        } else if (string_starts_with(at, "{name}")) {
            append_as_file_name(&path, name_of(members, place));
            at += strlen("{name}");
        } else {
            text_append_char(&path, *at++);
        }
    }
    return text_release(&path);
}

// Some file systems ignore letter case.
static bool check_paths(const Results *results, const Members *members, char *const *paths,
                        Diagnostics *diagnostics) {
    for (size_t i = 0; i < members->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (strcasecmp(paths[i], paths[j]) == 0) {
                diagnostic_hint(diagnose_file(diagnostics, paths[i],
                                              "creatures %zu and %zu would both be written here",
                                              number_of(members, j), number_of(members, i)),
                                "put %s in the name", number_mark(members));
                return false;
            }
        }
        if (!results_check_path(results, paths[i], diagnostics)) {
            return false;
        }
    }
    return true;
}

static bool export_one(const Results *results, Members *members, size_t place, const char *path,
                       Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Document *document = document_new(take_subject(members, place));
    if (results->figure.activity) {
        subject_note_rest(&document->subject, diagnostics);
    }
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

// There are none after an error.
static Members members_open(const Arguments *arguments, const char *path,
                            Diagnostics *diagnostics) {
    Members members = {0};
    if (arguments_has(arguments, "tick")) {
        members.living =
            subjects_from_tick(path, arguments_integer(arguments, "tick", 0), diagnostics);
        members.count = members.living.count;
        return members;
    }
    members.file = creature_file_open(path, diagnostics);
    members.count = members.file != NULL ? members.file->creatures.count : 0;
    if (members.file != NULL && members.count == 0) {
        diagnose_file(diagnostics, path, "the file holds no creature");
    }
    return members;
}

static void members_free(Members *members) {
    if (members->file != NULL) {
        creature_file_free(members->file);
    }
    for (size_t i = 0; i < members->living.count; i++) {
        subject_free(&members->living.items[i]);
    }
    LIST_FREE(&members->living);
}

void population_export(const Results *results, const char *path, Diagnostics *diagnostics) {
    Members members = members_open(results->arguments, path, diagnostics);
    const size_t count = members.count;
    char **paths = NEW_ARRAY(char *, count);
    for (size_t i = 0; i < count; i++) {
        paths[i] = path_for(arguments_text(results->arguments, "export"), &members, i);
    }
    if (count > 0 && check_paths(results, &members, paths, diagnostics)) {
        size_t written = 0;
        for (size_t i = 0; i < count; i++) {
            const size_t first = diagnostics->count;
            written += export_one(results, &members, i, paths[i], diagnostics);
            drop_repeats(diagnostics, first);
        }
        diagnose_note(diagnostics, "wrote %zu of %zu file%s", written, count, count > 1 ? "s" : "");
    }
    for (size_t i = 0; i < count; i++) {
        free(paths[i]);
    }
    free(paths);
    members_free(&members);
}
