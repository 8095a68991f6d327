// For tests that run `biotope sweep`.
#pragma once

#include "formats/disk/files.h"
#include "formats/sweep/sweep_tables.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

// Twelve quick runs.
#define STUDY "traffic --vary founders=20:40:10 --vary shoulder=true,false --seeds 2 --ticks 110"

// Starts a line of the shell, with our programs on its PATH and no launcher's variables.
static inline Program shell_start(const Scratch *scratch, const char *line) {
    char *script = string_printf("PATH=\"$BIOTOPE_BIN:$PATH\"; %s", line);
    const Program program =
        program_start((Launch){.folder = scratch->folder,
                               .words = WORDS("/bin/sh", "-c", script),
                               .environment = WORDS("SLURM_ARRAY_TASK_ID", "SLURM_PROCID",
                                                    "PMI_RANK", "OMPI_COMM_WORLD_RANK")});
    free(script);
    return program;
}

// Requires the status, and the text on standard output or standard error.
static inline void expect(const Scratch *scratch, const char *line, int status, const char *text) {
    Program program = shell_start(scratch, line);
    program_wait(&program);
    text_printf(&program.err, "%s\n", text_string(&program.out));
    assert_status(&program, status);
    assert_contains(text_string(&program.err), text);
    program_free(&program);
}

static inline void expect_same_tables(Scratch *scratch, const char *first, const char *second) {
    for (size_t i = 0; i < SWEEP_TABLE_COUNT; i++) {
        char *a = path_join(first, SWEEP_TABLE_NAMES[i]),
             *b = path_join(second, SWEEP_TABLE_NAMES[i]);
        assert_string_equal(scratch_read(scratch, a), scratch_read(scratch, b));
        free(a);
        free(b);
    }
}
