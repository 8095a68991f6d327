// Writes the journal of a whole run, or of one creature's whole life, as CSV.
#pragma once

#include "core/run/watching/journal.h"
#include "viewer/playback/job.h"

// The context of a job.
typedef struct JournalFile {
    char *path; // is replaced only once all is written
    JournalTopic topic;
    int64_t last_tick;
    int64_t rows; // written
} JournalFile;

JobWork journal_file_write;
