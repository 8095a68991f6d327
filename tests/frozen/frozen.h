// The files that version 1.0.0 wrote and read. They never change: see docs/compatibility.md.
#pragma once

#include "formats/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <inttypes.h>

#define FROZEN_FOLDER "tests/frozen/v1"

// A world's folder holds creature.xml, experiment.xml and that experiment's run.biotope.
typedef struct FrozenRun {
    const char *world;
    const char *creature_hash;
    const char *hash;         // at the experiment's end
    const char *resumed_hash; // TICKS_RESUMED later
    bool breeds;              // else only interventions bring births, deaths and new genes
} FrozenRun;

#define TICKS_RESUMED "60"

static const FrozenRun FROZEN_RUNS[] = {
    {"blocks", "b15c572e0a090a6c", "73b3b6971742de37", "684a7cd9669c6419", true},
    {"boids", "314d1a6678b7ee31", "4e0253ba39e39d13", "873b85635551f27c", false},
    {"cambrium", "b84f707a8ddaa0c5", "11633ec1ae0a8f35", "aa386564201f6c08", true},
    {"critters", "32e9c283ab3bbef3", "0ee9ae6f54e7a9b0", "961dc22a5cbe428d", true},
    {"floys", "a01f572d0249e943", "9f0934c481cbbbb8", "d61fbbad2be563c0", true},
    {"sticks", "d145cba2fec9471d", "3f5eecccd0373971", "7ea1c19b7779168a", true},
    {"traffic", "d531b03e3d215873", "b45f0e2d106bff42", "19a596a5266e5f2c", false},
};

// Tests work on a copy, since resuming writes.
static inline Scratch frozen_copy(void) {
    Scratch scratch = scratch_new();
    const char *contents = FROZEN_FOLDER "/.";
    Program copy = RUN_IN(NULL, "/bin/cp", "-R", contents, scratch.folder);
    assert_status(&copy, 0);
    program_free(&copy);
    return scratch;
}

// Runs a line of the shell, with our programs on its PATH and no display.
static inline Program frozen_shell(const Scratch *scratch, const char *line) {
    char *script = string_printf("PATH=\"$BIOTOPE_BIN:$PATH\"; %s", line);
    const Program program = program_run(
        (Launch){.folder = scratch->folder,
                 .words = WORDS("/bin/sh", "-c", script),
                 .environment = WORDS("DISPLAY", "WAYLAND_DISPLAY", "BIOTOPE_NO_SCHEMA")});
    free(script);
    return program;
}

// Requires the status, and the text on standard output or standard error. Success must come with
// no warning, unless the text is one.
PRINTF_LIKE(4, 5)
static inline void frozen_expect(const Scratch *scratch, int status, const char *text,
                                 const char *format, ...) {
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    Program program = frozen_shell(scratch, line.bytes);
    text_append(&program.err, text_string(&program.out));
    const char *said = text_string(&program.err);
    const bool warns = status == 0 && strstr(said, "warning:") != NULL;
    if (program.status != status || strstr(said, text) == NULL ||
        (warns && strstr(text, "warning:") == NULL)) {
        check_fail(__FILE__, __LINE__, "%s\nshould give %d and \"%s\", but gave %d:\n%s",
                   line.bytes, status, text, program.status, said);
    }
    program_free(&program);
    text_free(&line);
}
