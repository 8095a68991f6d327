// One run of a sweep, in runs/COMBINATION-SEED.csv: the table of `biotope stats` between two
// comment lines.
//
// The last line ends in a checksum of all before it, so a file is whole or counts as missing. That
// takes the place of locks, renaming and syncing, which network file systems do slowly or wrongly.
#pragma once

#include "formats/sweep/sweep_folder.h"

#include <stdio.h>

#define SWEEP_RUNS_FOLDER "runs"

char *run_file_path(const SweepFolder *folder, size_t run); // the caller frees

typedef struct RunFileWriter {
    char *path;
    FILE *stream;
    const FieldTable *series;
    uint64_t checksum;
    int error; // the first errno
} RunFileWriter;

// Errors are kept until the end, which frees the writer.
RunFileWriter run_file_begin(const SweepFolder *folder, size_t run);
void run_file_add(RunFileWriter *writer, const Sample *sample);
bool run_file_end(RunFileWriter *writer, uint64_t hash, Diagnostics *diagnostics);
void run_file_abandon(RunFileWriter *writer);
bool run_file_write_failure(const SweepFolder *folder, size_t run, const char *cause,
                            Diagnostics *diagnostics);

typedef struct RunFile {
    SweepResult result;
    Text text;
    const char *rows, *rows_end; // within the text, if the run is done
    LIST(size_t) measures;       // of each column; NOT_FOUND for one that is not known
    bool has_todays_columns;     // so that its rows can be copied as they are
} RunFile;

// False if it cannot be read, or belongs to another sweep. Free it in any case.
bool run_file_read(const SweepFolder *folder, size_t run, RunFile *file, Diagnostics *diagnostics);
// The same, and an error if the run is not done.
bool run_file_read_done(const SweepFolder *folder, size_t run, RunFile *file,
                        Diagnostics *diagnostics);
Sample run_file_sample(const RunFile *file, const char *row);
const char *run_file_next_row(const char *row);
void run_file_free(RunFile *file);
