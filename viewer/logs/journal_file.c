#include "viewer/logs/journal_file.h"

#include "formats/disk/files.h"
#include "formats/results/csv.h"

#include <errno.h>
#include <stdio.h>

static void append_id(Csv *csv, Id id) {
    if (id != 0) {
        csv_integer(csv, id);
    } else {
        csv_string(csv, NULL);
    }
}

// Empties the journal.
static void write_entries(JournalFile *file, Journal *journal, FILE *stream) {
    Text rows = {0};
    Csv csv = {.out = &rows};
    for (size_t i = 0; i < journal->count; i++) {
        const Entry *entry = &journal->items[i];
        csv_integer(&csv, entry_tick(entry));
        csv_string(&csv, ENTRY_KIND_NAMES[entry->kind]);
        append_id(&csv, entry->creature);
        append_id(&csv, entry->other);
        csv_string(&csv, entry->cause);
        csv_real(&csv, entry->amount);
        csv_string(&csv, entry->text);
        csv_end_row(&csv);
    }
    fputs(text_string(&rows), stream);
    text_free(&rows);
    file->rows += (int64_t)journal->count;
    journal_free(journal);
}

// Brings a run to the last keyframe before a creature was born, or else to the start.
static bool seek_before_birth(const BackgroundJob *job, Recording *recording, Id creature,
                              Run **run, Diagnostics *diagnostics) {
    const Keyframes *keyframes = recording_keyframes(recording);
    size_t low = 0, high = creature != 0 ? keyframes->count : 1;
    for (;;) {
        const size_t middle = (low + high) / 2;
        if (recording_seek(recording, keyframes->items[middle].tick, run, job_seek_options(job),
                           diagnostics) != SEEK_DONE) {
            return false;
        }
        if (middle == low) {
            return true;
        }
        *((*run)->world->last_id < creature ? &low : &high) = middle;
    }
}

static void write_all(JournalFile *file, BackgroundJob *job, Run *run, FILE *stream) {
    const World *world = run->world;
    Journal journal = {0};
    fputs("tick,kind,creature,other,cause,energy,text\n", stream);
    if (world->tick == 0) {
        journal_begin(&journal, run, file->topic);
        write_entries(file, &journal, stream);
    }
    while (world->tick < file->last_tick && !journal_topic_is_over(file->topic, world) &&
           !job_is_cancelled(job) && !ferror(stream)) {
        journal_step(&journal, run, file->topic);
        write_entries(file, &journal, stream);
        job_set_progress(job, (double)world->tick / (double)file->last_tick);
    }
}

void journal_file_write(BackgroundJob *job, Recording *recording, void *context,
                        Diagnostics *diagnostics) {
    JournalFile *file = context;
    Run *run = NULL;
    char *draft = seek_before_birth(job, recording, file->topic.creature, &run, diagnostics)
                      ? file_draft_new(file->path, diagnostics)
                      : NULL;
    if (draft != NULL) {
        FILE *stream = fopen(draft, "w");
        bool written = stream != NULL;
        if (written) {
            write_all(file, job, run, stream);
            written = !ferror(stream);
            written = fclose(stream) == 0 && written;
        }
        if (!written) {
            diagnose_file(diagnostics, file->path, "cannot write it: %s", strerror(errno));
        }
        if (!written || job_is_cancelled(job) ||
            !file_draft_keep(draft, file->path, WRITE_REPLACE, diagnostics)) {
            remove(draft);
        }
    }
    free(draft);
    run_free(run);
}
