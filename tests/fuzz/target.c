#include "tests/fuzz/target.h"

#include "formats/disk/files.h"
#include "formats/disk/folder.h"

#include <stdio.h>

// The commands come last, as they change the environment.
const FuzzTarget *const FUZZ_TARGETS[FUZZ_TARGET_COUNT] = {
    &FUZZ_FORMULA, &FUZZ_CREATURE, &FUZZ_EXPERIMENT, &FUZZ_CAM,      &FUZZ_GEN,   &FUZZ_SIM,
    &FUZZ_F0,      &FUZZ_F1,       &FUZZ_F9,         &FUZZ_KEYFRAME, &FUZZ_SMALL, &FUZZ_COMMAND};

void seeds_add(Seeds *seeds, const char *string) {
    Text seed = {0};
    text_append(&seed, string);
    LIST_PUSH(seeds, seed);
}

void seeds_add_words(Seeds *seeds, const char *words) {
    while (*words != '\0') {
        Text word = {0};
        text_append_bytes(&word, words, strcspn(words, " "));
        LIST_PUSH(seeds, word);
        words += word.length + strspn(words + word.length, " ");
    }
}

void seeds_add_table(Seeds *seeds, const FieldTable *table, const char *before, const char *after) {
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        Text name = {0};
        text_printf(&name, "%s%s%s", before, field->name, after);
        LIST_PUSH(seeds, name);
        for (size_t j = 0; field->choices != NULL && field->choices[j] != NULL; j++) {
            seeds_add(seeds, field->choices[j]);
        }
    }
    for (const Alias *alias = table->aliases; alias != NULL && alias->name != NULL; alias++) {
        seeds_add(seeds, alias->name);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own folders
static void add_files(Seeds *seeds, const char *folder, const char *part) {
    Diagnostics diagnostics = {0};
    FolderEntries entries = {0};
    PROPERTY_OF(folder_list(folder, &entries, &diagnostics), folder, &diagnostics);
    for (size_t i = 0; i < entries.count; i++) {
        char *path = path_join(folder, entries.items[i].name);
        Text bytes = {0};
        if (entries.items[i].is_folder) {
            add_files(seeds, path, part);
        } else {
            PROPERTY_OF(file_read(path, &bytes, &diagnostics), path, &diagnostics);
        }
        if (bytes.length > 0 && strstr(bytes.bytes, part) != NULL) {
            LIST_PUSH(seeds, bytes);
        } else {
            text_free(&bytes);
        }
        free(path);
    }
    folder_entries_free(&entries);
}

void seeds_add_folder(Seeds *seeds, const char *folder) {
    if (folder_exists(folder)) {
        add_files(seeds, folder, "");
    }
}

void seeds_add_samples(Seeds *seeds, const char *part) {
    add_files(seeds, "samples", part);
}

Seeds fuzz_seeds(const FuzzTarget *target, const FuzzFixture *fixture) {
    Seeds seeds = {0};
    char *folder = path_join("tests/fuzz/seeds", target->name);
    seeds_add_folder(&seeds, folder);
    free(folder);
    if (target->make_seeds != NULL) {
        target->make_seeds(fixture, &seeds);
    }
    return seeds;
}

void seeds_free(Seeds *seeds) {
    for (size_t i = 0; i < seeds->count; i++) {
        text_free(&seeds->items[i]);
    }
    LIST_FREE(seeds);
}

char *fuzz_string(FuzzInput input) {
    return string_copy_bytes(input.bytes, strnlen(input.bytes, input.length));
}

void fuzz_put_file(const char *path, const char *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    PROPERTY(file != NULL && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

void property_broken(const char *file, int line, const char *condition, const char *text,
                     const Diagnostics *diagnostics) {
    Text report = {0};
    text_printf(&report, "%s:%d: broken property: %s\n%s\n", file, line, condition,
                text != NULL ? text : "");
    if (diagnostics != NULL) {
        diagnostics_format(diagnostics, NULL, &report);
    }
    fputs(report.bytes, stderr);
    abort();
}

void check_verdict(bool is_accepted, Diagnostics *diagnostics) {
    PROPERTY_OF(is_accepted != diagnostics_failed(diagnostics, 0), NULL, diagnostics);
    Text printed = {0};
    diagnostics_format(diagnostics, NULL, &printed);
    for (size_t i = 0; i < printed.length; i++) {
        const unsigned char byte = (unsigned char)printed.bytes[i];
        PROPERTY_OF(byte == '\n' || byte == '\t' || (byte >= ' ' && byte != 0x7F), NULL,
                    diagnostics);
    }
    text_free(&printed);
    diagnostics_free(diagnostics);
}
