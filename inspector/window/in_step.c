#include "inspector/window/in_step.h"

#include "core/base/numbers.h"
#include "formats/recording/recording.h"

#include <inttypes.h>
#include <pthread.h>

// A live run is stepped this far beyond what its file held, before that is opened again.
enum { FARTHEST_STEPPING = 500 };

typedef struct Wish {
    char *path;
    uint64_t tick, revision;
    Id id;
} Wish;

struct InStep {
    Wish wanted;
    bool is_due;
    Id turning_to;           // or 0
    uint64_t waived_edition; // of the document whose edits the user gave up for that
    Text excuse;

    bool is_busy;
    pthread_t thread;
    atomic_bool is_done, cancel;
    // The thread's, while it is busy:
    Ui *ui;
    Wish asked;
    Recording *recording;
    Run *run;
    Subject subject;
    bool is_found;
    Diagnostics trouble;
};

InStep *in_step_new(void) {
    return NEW(InStep);
}

static void close_recording(InStep *step) {
    if (step->run != NULL) {
        run_free(step->run);
    }
    recording_close(step->recording);
    step->run = NULL;
    step->recording = NULL;
}

void in_step_free(InStep *step) {
    if (step == NULL) {
        return;
    }
    if (step->is_busy) {
        atomic_store(&step->cancel, true);
        pthread_join(step->thread, NULL);
    }
    if (step->is_found) {
        subject_free(&step->subject);
    }
    close_recording(step);
    diagnostics_free(&step->trouble);
    text_free(&step->excuse);
    free(step->wanted.path);
    free(step->asked.path);
    free(step);
}

// 0 if the window shows something that is not from a tick of a run.
static Id shown_id(const Inspector *inspector) {
    const Document *document = inspector->document;
    return document != NULL ? document->subject.id : 0;
}

static void ask_to_turn(Inspector *inspector, Id id) {
    const InStep *step = inspector->in_step;
    const bool is_shown = id == shown_id(inspector) &&
                          string_equal(inspector->document->subject.path, step->wanted.path);
    ui_raise(inspector->ui);
    if (!is_shown || step->excuse.length > 0) {
        inspector_ask_to_depart(inspector,
                                (Departure){.kind = DEPART_TO_CREATURE, .id = id, .is_led = true});
    }
}

bool in_step_take_line(Inspector *inspector, const char *line) {
    InStep *step = inspector->in_step;
    Words words = {0};
    Diagnostics ignored = {0};
    uint64_t number = 0;
    uint64_t revision = 0;
    const bool has_number = words_split(line, &words, &ignored) && words.count > 1 &&
                            number_parse_unsigned(words.items[1], &number) && number <= INT64_MAX;
    const bool moves = has_number && words.count == 4 && string_equal(words.items[0], "at") &&
                       number_parse_unsigned(words.items[2], &revision);
    const bool turns = has_number && string_equal(words.items[0], "turn-to");
    if (moves) {
        free(step->wanted.path);
        step->wanted = (Wish){string_copy(words.items[3]), number, revision, 0};
        step->is_due = true;
    } else if (turns) {
        ask_to_turn(inspector, (Id)number);
    }
    words_free(&words);
    diagnostics_free(&ignored);
    return moves || turns;
}

void in_step_turn_to(Inspector *inspector, Id id) {
    InStep *step = inspector->in_step;
    step->turning_to = id;
    step->waived_edition = inspector->document != NULL ? inspector->document->edition : 0;
    step->is_due = true;
    ui_request_frame(inspector->ui);
}

static bool reach(InStep *step, int64_t tick) {
    if (step->recording != NULL && tick > recording_summary(step->recording)->last_tick &&
        (step->run == NULL || tick < step->run->world->tick ||
         tick > step->run->world->tick + FARTHEST_STEPPING)) {
        close_recording(step);
    }
    if (step->recording == NULL) {
        step->recording = recording_open(step->asked.path, &step->trouble);
    }
    if (step->recording == NULL) {
        return false;
    }
    const int64_t last_tick = recording_summary(step->recording)->last_tick;
    if ((step->run == NULL || tick <= last_tick) &&
        recording_seek(step->recording, tick < last_tick ? tick : last_tick, &step->run,
                       (SeekOptions){1, &step->cancel}, &step->trouble) != SEEK_DONE) {
        return false;
    }
    while (step->run->world->tick < tick && !atomic_load(&step->cancel)) {
        run_step(step->run, NULL, NULL);
    }
    return step->run->world->tick == tick;
}

static void *fetch(void *argument) {
    InStep *step = argument;
    Diagnostics absence = {0};
    step->is_found =
        reach(step, (int64_t)step->asked.tick) &&
        subject_from_run(step->recording, step->run, step->asked.id, &step->subject, &absence);
    diagnostics_free(&absence);
    atomic_store(&step->is_done, true);
    ui_wake(step->ui);
    return NULL;
}

// Edits outlast a move in time, and are tried on what the creature senses then.
static void take_subject(Inspector *inspector, InStep *step) {
    Document *document = inspector->document;
    const bool turns = step->asked.id == step->turning_to;
    const bool is_waived = turns && document != NULL && document->edition == step->waived_edition;
    if (document != NULL && step->asked.id == shown_id(inspector) &&
        genome_equal(step->subject.creature.genome, document->subject.creature.genome)) {
        document_move_in_time(document, step->subject);
    } else if (!turns && step->asked.id != shown_id(inspector)) {
        subject_free(&step->subject);
    } else if (document == NULL || is_waived || !document_has_unsaved_edits(document)) {
        inspector_take_document(inspector, document_new(step->subject));
    } else {
        text_append(&step->excuse, "kept for its edits");
        subject_free(&step->subject);
    }
}

static void finish(Inspector *inspector, InStep *step) {
    pthread_join(step->thread, NULL);
    step->is_busy = false;
    text_clear(&step->excuse);
    if (step->is_found) {
        take_subject(inspector, step);
    } else if (diagnostics_failed(&step->trouble, 0)) {
        text_append(&step->excuse, "the run cannot be read");
        ui_toast_diagnostics(inspector->ui, &step->trouble);
    } else {
        text_printf(&step->excuse, "not alive at %" PRId64, (int64_t)step->asked.tick);
    }
    step->turning_to = step->asked.id == step->turning_to ? 0 : step->turning_to;
    step->is_found = false;
    diagnostics_free(&step->trouble);
}

void in_step_update(Inspector *inspector) {
    InStep *step = inspector->in_step;
    if (inspector->dialog.kind == DIALOG_EXPORT) { // the figure must stay what its preview shows
        return;
    }
    if (step->is_busy && atomic_load(&step->is_done)) {
        finish(inspector, step);
    }
    const Id id = step->turning_to != 0 ? step->turning_to : shown_id(inspector);
    if (step->is_busy || !step->is_due || id == 0 || step->wanted.path == NULL) {
        return;
    }
    if (!string_equal(step->asked.path, step->wanted.path) ||
        step->asked.revision != step->wanted.revision) {
        close_recording(step);
    }
    free(step->asked.path);
    step->asked =
        (Wish){string_copy(step->wanted.path), step->wanted.tick, step->wanted.revision, id};
    step->ui = inspector->ui;
    atomic_store(&step->is_done, false);
    step->is_busy = pthread_create(&step->thread, NULL, fetch, step) == 0;
    step->is_due = !step->is_busy;
}

const char *in_step_excuse(const Inspector *inspector) {
    const InStep *step = inspector->in_step;
    return step != NULL && shown_id(inspector) != 0 && step->excuse.length > 0 ? step->excuse.bytes
                                                                               : NULL;
}
