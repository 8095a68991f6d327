// A fuzz target gives arbitrary bytes to one parser, and checks what must hold of the result.
// libFuzzer drives the targets in `make fuzz`, and test_replay.c in `make test`.
#pragma once

#include "core/base/field.h"

typedef struct FuzzFixture FuzzFixture; // each target that needs one has its own

typedef struct FuzzInput {
    const char *bytes; // with no NUL after them
    size_t length;
} FuzzInput;

typedef LIST(Text) Seeds;

typedef struct FuzzTarget {
    const char *name;
    // Optional: what is too dear to make for each input.
    FuzzFixture *(*prepare)(void);
    void (*release)(FuzzFixture *fixture);
    // Optional: appends sound inputs that are made, beside those in tests/fuzz/seeds/NAME.
    void (*make_seeds)(const FuzzFixture *fixture, Seeds *seeds);
    // Optional: appends the words of the format, for libFuzzer's dictionary.
    void (*make_words)(Seeds *words);
    // Returns whether the parser accepted the input. A broken property aborts.
    bool (*run)(FuzzFixture *fixture, FuzzInput input);
} FuzzTarget;

extern const FuzzTarget FUZZ_FORMULA, FUZZ_CREATURE, FUZZ_EXPERIMENT, FUZZ_CAM, FUZZ_GEN, FUZZ_SIM,
    FUZZ_F0, FUZZ_F1, FUZZ_F9, FUZZ_KEYFRAME, FUZZ_COMMAND, FUZZ_SMALL;
enum { FUZZ_TARGET_COUNT = 12 };
extern const FuzzTarget *const FUZZ_TARGETS[FUZZ_TARGET_COUNT];

// The made seeds and the stored ones. Like all here, it is run from the root of the source tree.
Seeds fuzz_seeds(const FuzzTarget *target, const FuzzFixture *fixture);
void seeds_add(Seeds *seeds, const char *string);
// Appends each file of a folder, if there is such a folder.
void seeds_add_folder(Seeds *seeds, const char *folder);
// Appends each file under samples/ that holds this text.
void seeds_add_samples(Seeds *seeds, const char *part);
// Appends each of the words, which have blanks between them.
void seeds_add_words(Seeds *seeds, const char *words);
// Appends the fields' names, choices and aliases, with `before` and `after` around each name.
void seeds_add_table(Seeds *seeds, const FieldTable *table, const char *before, const char *after);
void seeds_free(Seeds *seeds);

// Up to the first NUL. The caller frees it.
char *fuzz_string(FuzzInput input);
// Unlike file_write(), it does not wait for the disk.
void fuzz_put_file(const char *path, const char *bytes, size_t length);

#define PROPERTY(condition)                                                                        \
    ((condition) ? (void)0 : property_broken(__FILE__, __LINE__, #condition, NULL, NULL))
// Also shows a text and the diagnostics, either of which may be NULL.
#define PROPERTY_OF(condition, text, diagnostics)                                                  \
    ((condition) ? (void)0 : property_broken(__FILE__, __LINE__, #condition, text, diagnostics))

_Noreturn void property_broken(const char *file, int line, const char *condition, const char *text,
                               const Diagnostics *diagnostics);
// Input is refused if and only if there is an error, and the messages can be printed. Frees them.
void check_verdict(bool is_accepted, Diagnostics *diagnostics);
